//! VCF, victory by continuous fours: each move threatens to complete a line.

use std::collections::HashMap;

use crate::meter::Meter;
use crate::solver::prover::Allowance;
use crate::{Board, Move, Moves, Outcome, Player, Rule};

const NODES_PER_CHECK: u64 = 64;
/// In the table, a position in which no number of fours wins.
const NEVER: usize = usize::MAX;
/// About what an entry of the table takes, while that grows.
const ENTRY_BYTES: usize = 96;

const FIRST_DEPTH: usize = 8;
/// Bounds the stack that a proof needs.
const MOST_MOVES: usize = 128;

/// A limit has come.
pub(super) struct Spent;

/// A win with its moves in reverse order, or else so many moves in which there is none.
type Verdict = Result<Vec<Move>, usize>;

pub(super) struct Search<'a> {
    board: Board,
    meter: &'a Meter<'a>,
    /// For each position, the moves in which it is known not to be won.
    failures: HashMap<u128, usize>,
    nodes: u64,
    /// The share of the limits, and the count on the meter, at which to give up.
    share: f64,
    last_node: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(board: &Board, meter: &'a Meter) -> Self {
        Self {
            board: board.clone(),
            meter,
            failures: HashMap::new(),
            nodes: 0,
            share: 1.0,
            last_node: u64::MAX,
        }
    }

    /// Some win, and not the shortest. The mover cannot complete a line yet.
    pub(super) fn any(
        board: &Board,
        &Allowance { meter, share, nodes, .. }: &Allowance,
    ) -> Result<Option<Vec<Move>>, Spent> {
        let mut search = Search {
            share,
            last_node: meter.nodes().saturating_add(nodes),
            ..Search::new(board, meter)
        };
        let mut moves = FIRST_DEPTH;
        loop {
            moves = match search.attack(moves)? {
                Ok(line) => return Ok(Some(line.into_iter().rev().collect())),
                Err(known) if known < MOST_MOVES => (2 * known).min(MOST_MOVES),
                Err(_) => return Ok(None),
            };
        }
    }

    /// The shortest win of up to `most` moves, against the longest defence.
    pub(super) fn shortest(mut self, most: usize) -> Result<Option<Vec<Move>>, Spent> {
        let now = self.board.winning_moves(self.board.to_move()).next();
        let has_threats = self.board.rules().rule().has_threats();
        if now.is_some() || self.board.is_over() || most == 0 || !has_threats {
            return Ok(now.filter(|_| most > 0).map(|cell| vec![cell]));
        }
        // The depth doubles until there is a win, and then each search asks for a shorter one.
        let (mut best, mut moves) = (None::<Vec<Move>>, 2.min(most));
        loop {
            moves = match self.attack(moves)? {
                Ok(line) => best.insert(line).len().div_ceil(2) - 1,
                Err(known) if best.is_none() && known < most => known.saturating_mul(2).min(most),
                Err(_) => return Ok(best.map(|line| line.into_iter().rev().collect())),
            };
        }
    }

    /// The mover cannot complete a line yet.
    fn attack(&mut self, moves: usize) -> Result<Verdict, Spent> {
        let key = self.board.key();
        match self.failures.get(&key) {
            Some(&known) if known >= moves => return Ok(Err(known)),
            _ if moves < 2 => return Ok(Err(moves)),
            _ => self.count_node()?,
        }
        let (attacker, marks) = (self.board.to_move(), self.board.marks());
        let (fours, threats) = (marks.gaps::<2>(attacker), marks.gaps::<1>(attacker.opponent()));
        // A mark that falls can also threaten by making the cell above it playable.
        let fours = if self.marks_fall() { self.board.legal_moves() } else { fours };
        let mut outlasts = NEVER;
        for cell in fours.clone() {
            if self.board.play(cell).is_err() {
                continue;
            }
            let is_too_slow = threats.clone().any(|it| self.completes(it, attacker.opponent()));
            let verdict = if is_too_slow { Err(NEVER) } else { self.defend(cell, &fours, moves)? };
            self.board.undo();
            match verdict {
                Ok(mut line) => {
                    line.push(cell);
                    return Ok(Ok(line));
                }
                Err(known) => outlasts = outlasts.min(known),
            }
        }
        if self.failures.len() < self.meter.limits().memory() / ENTRY_BYTES {
            self.failures.insert(key, outlasts);
        }
        Ok(Err(outlasts))
    }

    /// `four` has just been played, as the first of so many moves. Any line that it threatens is
    /// completed in one of `gaps`.
    fn defend(&mut self, four: Move, gaps: &Moves, moves: usize) -> Result<Verdict, Spent> {
        let attacker = self.board.to_move().opponent();
        let rules = self.board.rules();
        let is_in_line = |cell: &Move| {
            let apart = [Move::column, Move::row].map(|of| of(*cell).abs_diff(of(four)));
            cell.distance(four) < rules.win_length() && (apart.contains(&0) || apart[0] == apart[1])
        };
        let wins: Vec<Move> = match rules.rule().is_club() {
            true => {
                gaps.clone().filter(is_in_line).filter(|&it| self.completes(it, attacker)).collect()
            }
            false => self.board.winning_moves(attacker).collect(),
        };
        let Some(&first) = wins.first() else { return Ok(Err(NEVER)) };
        if self.board.outcome() == Some(Outcome::Win(attacker)) {
            return Ok(Ok(Vec::new()));
        }
        let mut longest = Vec::new();
        for block in self.blocks(four, first) {
            if self.board.play(block).is_err() {
                continue;
            }
            let above = self.marks_fall().then(|| block.step((0, -1), 1));
            let mut chances = wins.iter().copied().chain(above);
            let verdict = match chances.find(|&win| self.completes(win, attacker)) {
                Some(win) => Ok(vec![win]),
                None if self.board.is_over() => Err(NEVER),
                None => self.attack(moves - 1)?,
            };
            self.board.undo();
            match verdict {
                Ok(line) if line.len() >= longest.len() => longest = [line, vec![block]].concat(),
                Ok(_) => {}
                Err(known) => return Ok(Err(known.saturating_add(1))),
            }
        }
        if longest.is_empty() {
            // Renju forbids the block, so any other move will do for the line.
            let other = self.board.legal_moves().min_by_key(|cell| cell.distance(first));
            let win = wins.iter().copied().find(|&win| Some(win) != other);
            longest.extend(win.into_iter().chain(other));
        }
        Ok(Ok(longest))
    }

    fn marks_fall(&self) -> bool {
        self.board.rules().rule().marks_fall()
    }

    /// Whether `player` would complete a line in an empty cell, which it could reach at once.
    fn completes(&self, cell: Move, player: Player) -> bool {
        self.board.get(cell).is_none()
            && self.board.completes_line(cell, player)
            && (!self.marks_fall() || self.board.landing(cell.column()) == Some(cell))
    }

    /// The cells that may keep a line through `four` from being completed at `win`.
    fn blocks(&self, four: Move, win: Move) -> impl Iterator<Item = Move> + use<> {
        let (board, attacker) = (&self.board, self.board.to_move().opponent());
        let towards = |of: fn(Move) -> usize| of(win).cmp(&of(four)) as isize;
        let direction = (towards(Move::column), towards(Move::row));
        // In caro a line can also be shut in, from either end.
        let flank = |sign: isize| {
            let mut cells = (1..).map(|steps| win.step(direction, sign * steps));
            (board.rules().rule() == Rule::Caro)
                .then(|| cells.find(|&cell| board.get(cell) != Some(attacker)))?
        };
        [Some(win), flank(1), flank(-1)].into_iter().flatten()
    }

    fn count_node(&mut self) -> Result<(), Spent> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CHECK) {
            self.meter.add_nodes(NODES_PER_CHECK);
            if self.meter.nodes() >= self.last_node || self.meter.has_spent(self.share) {
                return Err(Spent);
            }
        }
        Ok(())
    }
}
