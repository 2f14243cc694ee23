//! The game written the slow and obvious way, to hold the fast code against.

use std::collections::HashMap;

use ttt_core::{Board, Move, Player, Rules, Value};

/// A value for the mover, and the plies to the end unless it is a draw.
pub(crate) type Verdict = (Value, Option<usize>);

#[derive(Clone)]
pub(crate) struct Grid {
    rules: Rules,
    cells: Vec<Option<Player>>,
}

impl Grid {
    pub(crate) fn of(board: &Board) -> Self {
        Self { rules: board.rules(), cells: board.rules().cells().map(|c| board.get(c)).collect() }
    }

    pub(crate) fn get(&self, cell: Move) -> Option<Player> {
        self.cells[cell.row() * self.rules.width() + cell.column()]
    }

    pub(crate) fn set(&mut self, cell: Move, mark: Option<Player>) {
        self.cells[cell.row() * self.rules.width() + cell.column()] = mark;
    }

    pub(crate) fn empty_cells(&self) -> Vec<Move> {
        self.rules.cells().filter(|&cell| self.get(cell).is_none()).collect()
    }

    /// The cells that `player` has in full lines, row by row.
    pub(crate) fn cells_in_lines(&self, player: Player) -> Vec<Move> {
        let full = |line: &Vec<Move>| line.iter().all(|&cell| self.get(cell) == Some(player));
        let mut cells: Vec<Move> = lines(self.rules).into_iter().filter(full).flatten().collect();
        cells.sort();
        cells.dedup();
        cells
    }
}

/// Every run of exactly the win length.
pub(crate) fn lines(rules: Rules) -> Vec<Vec<Move>> {
    let line = |start: Move, (across, down): (isize, usize)| {
        let cell = |step: usize| {
            let column = start.column().checked_add_signed(across * step as isize)?;
            Some(Move::new(column, start.row() + down * step)).filter(|&c| rules.contains(c))
        };
        (0..rules.win_length()).map(cell).collect::<Option<Vec<Move>>>()
    };
    let directions = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    rules.cells().flat_map(|start| directions.map(|way| line(start, way))).flatten().collect()
}

/// Minimax without any pruning, from one position on. It only remembers what it has worked out.
pub(crate) struct Oracle {
    /// The cells that were empty at the start. Bit `n` of a set stands for the `n`th.
    cells: Vec<Move>,
    /// For each side, the sets of those cells that would give it a line.
    winning_sets: [Vec<u64>; 2],
    known: HashMap<([u64; 2], usize), i32>,
}

/// A win in `n` plies scores this less `n`.
const WIN: i32 = 1000;

impl Oracle {
    /// For a board that is not over, with at most 64 empty cells.
    pub(crate) fn new(board: &Board) -> Self {
        let cells = Grid::of(board).empty_cells();
        let lines = lines(board.rules());
        let winning_sets = [Player::X, Player::O].map(|player| {
            let needed = |cell: &Move| match board.get(*cell) {
                None => Some(1 << cells.binary_search(cell).unwrap()),
                Some(owner) => (owner == player).then_some(0_u64),
            };
            lines.iter().filter_map(|line| line.iter().map(needed).sum()).collect()
        });
        Self { cells, winning_sets, known: HashMap::new() }
    }

    /// The truth about the starting position, or a later one.
    pub(crate) fn verdict(&mut self, board: &Board) -> Verdict {
        self.verdict_within(board, board.empty_count())
    }

    /// As [`Oracle::verdict`], but a game that lasts longer than `plies` counts as a draw.
    pub(crate) fn verdict_within(&mut self, board: &Board, plies: usize) -> Verdict {
        let taken = [Player::X, Player::O].map(|player| {
            let bits = self.cells.iter().enumerate();
            bits.map(|(bit, &cell)| u64::from(board.get(cell) == Some(player)) << bit).sum()
        });
        let score = self.score(taken, board.to_move(), plies.min(board.empty_count()));
        let plies = Some((WIN - score.abs()) as usize);
        match score {
            0 => (Value::Draw, None),
            1.. => (Value::Win, plies),
            _ => (Value::Loss, plies),
        }
    }

    /// The worth of a move for the side that makes it, counting the move.
    pub(crate) fn verdict_of_move(&mut self, board: &Board, cell: Move) -> Verdict {
        let (value, plies) = self.verdict(&board.after(cell).unwrap());
        (value.for_opponent(), plies.map(|plies| plies + 1))
    }

    fn score(&mut self, taken: [u64; 2], mover: Player, plies: usize) -> i32 {
        let waiter = mover.opponent();
        if self.winning_sets[waiter.index()].iter().any(|set| set & !taken[waiter.index()] == 0) {
            return -WIN;
        }
        if plies == 0 {
            return 0;
        }
        if let Some(&score) = self.known.get(&(taken, plies)) {
            return score;
        }
        let free = (0..self.cells.len()).filter(|bit| (taken[0] | taken[1]) >> bit & 1 == 0);
        let scores = free.map(|bit| {
            let mut next = taken;
            next[mover.index()] |= 1 << bit;
            let score = -self.score(next, waiter, plies - 1);
            score - score.signum()
        });
        let best = scores.max().unwrap();
        self.known.insert((taken, plies), best);
        best
    }
}
