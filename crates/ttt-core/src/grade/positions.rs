//! Seeded positions with the value of every move, to grade an agent by or to train one on.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::iter::FusedIterator;

use crate::dice::Dice;
use crate::{Board, Limits, MoveValue, Rules, Solver, Value};

/// So many positions in a row that have been seen before mean that few or none are left.
const MOST_REPEATS: usize = 100_000;
/// So many in a row without a proof mean that the board is beyond the limits.
const MOST_FAILURES: usize = 200;

/// A position that is not over, and the proven value of every move in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolvedPosition {
    board: Board,
    moves: Vec<MoveValue>,
    best: MoveValue,
}

impl SolvedPosition {
    /// Solves a position of your own; `None` if it is over, or a move is unproven at a limit.
    pub fn new(board: Board, limits: &Limits) -> Option<Self> {
        let moves = Solver::with_limits(limits.clone()).analyze(&board).moves;
        if moves.iter().any(|judged| judged.value == Value::Unknown) {
            return None;
        }
        let best = *moves.iter().min_by_key(|judged| {
            let length = judged.plies.map_or(i64::MAX, |plies| plies as i64);
            (
                Reverse(points(judged.value)),
                if judged.value == Value::Win { length } else { -length },
            )
        })?;
        Some(Self { board, moves, best })
    }

    /// The position, with the moves that led to it.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The value for the side to move.
    pub fn value(&self) -> Value {
        self.best.value
    }

    /// Every legal move, row by row. A limit may have left a length unproven, but no value.
    pub fn moves(&self) -> &[MoveValue] {
        &self.moves
    }

    /// A move that keeps the value: the quickest win or the longest defence that is proven.
    pub fn best(&self) -> MoveValue {
        self.best
    }
}

pub(super) fn points(value: Value) -> u8 {
    match value {
        Value::Win => 2,
        Value::Draw | Value::Unknown => 1,
        Value::Loss => 0,
    }
}

/// An iterator of solved positions, of which no two are equal or symmetric.
///
/// Each comes from a random point of a seeded game. In three games of four the players win or
/// block when they can; all other moves are random. A position that the limits leave unsolved is
/// skipped, so on a large board only sharp and late ones remain. The iterator ends when 100,000
/// positions in a row are not new, when 200 in a row are not solved, or at the stop signal.
///
/// ```
/// use ttt_core::{Rules, SolvedPositions};
///
/// assert_eq!(SolvedPositions::new(Rules::CLASSIC, 1).count(), 627);
/// ```
#[derive(Clone, Debug)]
pub struct SolvedPositions {
    rules: Rules,
    limits: Limits,
    dice: Dice,
    seen: HashSet<u128>,
    repeats: usize,
    failures: usize,
}

impl SolvedPositions {
    /// The nodes for each position, unless [`SolvedPositions::with_limits`] says otherwise.
    pub const NODES: u64 = 200_000;

    /// The same rules and seed give the same positions on every platform.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let limits = Limits::unlimited().with_nodes(Self::NODES);
        Self { rules, limits, dice: Dice::new(seed), seen: HashSet::new(), repeats: 0, failures: 0 }
    }

    /// Sets the limits for each position.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    fn sample(&mut self) -> Board {
        let (dice, mut board) = (&mut self.dice, Board::new(self.rules));
        let is_careful = dice.below(4) > 0;
        loop {
            let urgent = is_careful.then(|| dice.win_or_block(&board)).flatten();
            let cell = urgent.or_else(|| dice.pick(board.legal_moves()));
            if cell.is_none_or(|cell| board.play(cell).is_err()) {
                return board.rewound(dice.below(board.history().len() as u32) as usize);
            }
        }
    }
}

impl Iterator for SolvedPositions {
    type Item = SolvedPosition;

    fn next(&mut self) -> Option<SolvedPosition> {
        while self.repeats < MOST_REPEATS
            && self.failures < MOST_FAILURES
            && !self.limits.is_stopped()
        {
            let board = self.sample();
            if !self.seen.insert(board.canonical_key()) {
                self.repeats += 1;
                continue;
            }
            self.repeats = 0;
            let Some(solved) = SolvedPosition::new(board, &self.limits) else {
                self.failures += 1;
                continue;
            };
            self.failures = 0;
            return Some(solved);
        }
        None
    }
}

impl FusedIterator for SolvedPositions {}
