//! Which cells each side holds, with no thought of turns.

use crate::hash::mix_wide;
use crate::lines::{DIRECTIONS, Line};
use crate::rule::fouls::{REACH, Window, Windows};
use crate::{Move, Moves, Player, Rules, Symmetry};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Marks {
    pub(crate) rules: Rules,
    /// The side that moved first, which renju calls Black.
    pub(crate) starter: Player,
    /// The column and row of [`Marks::sent`].
    sent: Option<[u8; 2]>,
    /// For each side and row, a bit for each column.
    rows: [[u32; Rules::MAX_SIDE]; 2],
}

impl Marks {
    pub(crate) fn new(rules: Rules, starter: Player) -> Self {
        Self { rules, starter, sent: None, rows: [[0; Rules::MAX_SIDE]; 2] }
    }

    /// The middle cell of the small board in which the mover must play, if there is just one.
    #[inline]
    pub(crate) fn sent(&self) -> Option<Move> {
        self.sent.map(|[column, row]| Move::new(column.into(), row.into()))
    }

    #[inline]
    pub(crate) fn send(&mut self, middle: Option<Move>) {
        self.sent = middle.map(|cell| [cell.column() as u8, cell.row() as u8]);
    }

    /// A bit for each column of a row in which `player` has a mark.
    #[inline]
    pub(crate) fn row(&self, row: usize, player: Player) -> u32 {
        self.rows[player.index()][row]
    }

    /// The same for either side.
    #[inline]
    pub(crate) fn taken(&self, row: usize) -> u32 {
        self.rows[0][row] | self.rows[1][row]
    }

    /// Whether a cell is on the board, and has no mark.
    pub(crate) fn is_empty(&self, cell: Move) -> bool {
        self.rules.contains(cell) && self.taken(cell.row()) >> cell.column() & 1 == 0
    }

    #[inline]
    pub(crate) fn has(&self, cell: Move, player: Player) -> bool {
        self.rules.contains(cell) && self.rows[player.index()][cell.row()] >> cell.column() & 1 == 1
    }

    #[inline]
    pub(crate) fn toggle(&mut self, cell: Move, player: Player) {
        self.rows[player.index()][cell.row()] ^= 1 << cell.column();
    }

    /// The empty cells of the first so many rows, row by row.
    #[inline]
    pub(crate) fn empty_cells(&self, rows: usize) -> impl Iterator<Item = Move> + Clone {
        let whole_row = (1 << self.rules.width()) - 1;
        (0..rows).flat_map(move |row| {
            let mut empty = whole_row & !self.taken(row);
            std::iter::from_fn(move || {
                let column = (empty != 0).then(|| empty.trailing_zeros())?;
                empty &= empty - 1;
                Some(Move::new(column as usize, row))
            })
        })
    }

    /// The empty cells, of which there are `count`; or none, if that is 0.
    #[inline]
    pub(crate) fn vacancies(&self, count: usize) -> Moves {
        let (whole_row, mut empty) = ((1 << self.rules.width()) - 1, [0; Rules::MAX_SIDE]);
        for (row, columns) in empty[..self.rules.height()].iter_mut().enumerate() {
            *columns = whole_row & !self.taken(row);
        }
        Moves::new(empty, count)
    }

    /// The empty cells of the lines that hold only marks of `player`, and lack just so many. The
    /// rule may not let such a line win.
    pub(crate) fn gaps<const LACKING: usize>(&self, player: Player) -> Moves {
        if self.rules.rule().block_side().is_some() {
            return self.gaps_line_by_line(player, LACKING);
        }
        let (own, length) = (&self.rows[player.index()], self.rules.win_length());
        let whole_row = (1 << self.rules.width()) - 1;
        let empty = |row: usize| whole_row & !self.taken(row);
        let mut gaps = [0_u32; Rules::MAX_SIDE];
        for (across, down) in [(1_i32, 0), (0, 1), (1, 1), (-1, 1)] {
            // A row has bits to spare, and none is set off the board, so no line wraps round.
            let turn = |step: usize| (across * step as i32) as u32;
            for top in 0..self.rules.height().saturating_sub(down * (length - 1)) {
                // For each number of gaps so far, a bit for each column in which such a line starts.
                let mut starts = [u32::MAX, 0, 0];
                for step in 0..length {
                    let row = top + down * step;
                    let [own, empty] = [own[row], empty(row)].map(|it| it.rotate_right(turn(step)));
                    let [none, one, two] = starts;
                    starts = [none & own, one & own | none & empty, two & own | one & empty];
                }
                for step in (0..length).take_while(|_| starts[LACKING] != 0) {
                    let row = top + down * step;
                    gaps[row] |= starts[LACKING].rotate_left(turn(step)) & empty(row);
                }
            }
        }
        Moves::new(gaps, gaps.iter().map(|columns| columns.count_ones() as usize).sum())
    }

    fn gaps_line_by_line(&self, player: Player, lacking: usize) -> Moves {
        let mut gaps = [0_u32; Rules::MAX_SIDE];
        for line in Line::all(self.rules) {
            let others = line.cells().filter(|&cell| !self.has(cell, player));
            if others.clone().count() == lacking && others.clone().all(|it| self.is_empty(it)) {
                others.for_each(|cell| gaps[cell.row()] |= 1 << cell.column());
            }
        }
        Moves::new(gaps, gaps.iter().map(|columns| columns.count_ones() as usize).sum())
    }

    pub(crate) fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut image = Self::new(symmetry.reshape(self.rules), self.starter);
        for player in [Player::X, Player::O] {
            let rows = self.rows[player.index()];
            let count = rows.iter().map(|columns| columns.count_ones() as usize).sum();
            for cell in Moves::new(rows, count) {
                image.toggle(symmetry.apply(cell, self.rules), player);
            }
        }
        image.send(self.sent().map(|middle| symmetry.apply(middle, self.rules)));
        image
    }

    /// Whether, row by row, X's first mark that only one of the two has is here; or failing that, O's;
    /// or failing that, whether the mover is sent to the earlier small board.
    pub(crate) fn precedes(&self, other: &Self) -> bool {
        let mut rows = self.rows.as_flattened().iter().zip(other.rows.as_flattened());
        let differing = rows.find(|(own, other)| own != other);
        differing.map_or(self.sent() < other.sent(), |(own, other)| {
            own >> (own ^ other).trailing_zeros() & 1 == 1
        })
    }

    pub(crate) fn key(&self, to_move: Player) -> u128 {
        let pack = |words: &[u32]| words.iter().fold(0, |all, &word| all << 32 | u128::from(word));
        let (rules, [x, o]) = (self.rules, &self.rows);
        let shape = [rules.width(), rules.height(), rules.win_length(), rules.rule() as usize];
        let shape = u32::from_le_bytes(shape.map(|number| number as u8));
        let sent = self.sent.map_or(0, u16::from_le_bytes).into();
        let start = mix_wide(0, pack(&[sent, shape, self.starter as u32, to_move as u32]));
        (0..rules.height())
            .step_by(2)
            .fold(start, |key, row| mix_wide(key, pack(&[x[row], o[row], x[row + 1], o[row + 1]])))
    }

    /// Whether a mark of `player` in `cell` is part of a row on the flat grid that counts.
    #[inline]
    pub(crate) fn completes_line(&self, cell: Move, player: Player) -> bool {
        let win_length = self.rules.win_length() as isize;
        let wins_along = |direction: (isize, isize)| {
            let back = self.run(cell, (-direction.0, -direction.1), player);
            back + 1 + self.run(cell, direction, player) >= win_length && {
                let flanks =
                    [-back - 1, win_length - back].map(|steps| cell.step(direction, steps));
                self.allows_flanks(flanks, player)
            }
        };
        let [a, b, c, d] = DIRECTIONS;
        wins_along(a) || wins_along(b) || wins_along(c) || wins_along(d)
    }

    /// The lines that `player` has filled, and whose flanks let them count.
    pub(crate) fn completed_lines(&self, player: Player) -> impl Iterator<Item = Line> {
        Line::all(self.rules).filter(move |line| {
            line.cells().all(|cell| self.has(cell, player))
                && self.allows_flanks(line.flanks(), player)
        })
    }

    /// How many marks of `player` follow `cell` without a gap.
    #[inline(always)]
    fn run(&self, cell: Move, (across, down): (isize, isize), player: Player) -> isize {
        // No bit is set off the board, and a row has bits to spare, so an edge ends the run.
        let rows = &self.rows[player.index()];
        let (mut row, mut bit, mut length) = (cell.row(), 1_u32 << cell.column(), 0);
        loop {
            (row, bit) = (row.wrapping_add_signed(down), bit.rotate_left(across as u32));
            if rows.get(row).is_none_or(|marks| marks & bit == 0) {
                return length;
            }
            length += 1;
        }
    }

    /// Whether a line of `player` between these cells can win.
    pub(crate) fn allows_flanks(&self, flanks: [Move; 2], player: Player) -> bool {
        let count = |side| flanks.iter().filter(|&&flank| self.has(flank, side)).count() as u32;
        self.rules
            .rule()
            .ends(player == self.starter)
            .allow(count(player), count(player.opponent()))
    }
}

impl Windows for Marks {
    fn window(&self, cell: Move, direction: usize) -> Window {
        let (mut black, mut blocked) = (0, 0);
        for steps in -REACH..=REACH {
            let other = cell.step(DIRECTIONS[direction], steps);
            let is_blocked =
                !self.rules.contains(other) || self.has(other, self.starter.opponent());
            black |= u16::from(self.has(other, self.starter)) << (steps + REACH);
            blocked |= u16::from(is_blocked) << (steps + REACH);
        }
        Window::new(black, blocked)
    }
}
