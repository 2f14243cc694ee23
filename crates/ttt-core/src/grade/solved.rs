//! A position with the value of every move.

use std::cmp::Reverse;

use crate::{Board, Limits, Move, MoveValue, Solver, Value};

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
        Self::with_values(board, moves.into_iter().map(|it| (it.cell, it.value, it.plies)))
    }

    /// Takes on trust what was proven earlier: each move, with its value and its plies. `None`
    /// unless they are the legal moves, row by row, and every value is known.
    pub fn with_values(
        board: Board,
        moves: impl IntoIterator<Item = (Move, Value, Option<usize>)>,
    ) -> Option<Self> {
        let moves = moves.into_iter().map(|(cell, value, plies)| MoveValue { cell, value, plies });
        let moves = Vec::from_iter(moves);
        let known = moves.iter().map(|it| (it.value != Value::Unknown).then_some(it.cell));
        let best = *moves.iter().min_by_key(|judged| {
            let length = judged.plies.and_then(|it| it.try_into().ok()).unwrap_or(i64::MAX);
            (
                Reverse(points(judged.value)),
                if judged.value == Value::Win { length } else { -length },
            )
        })?;
        known.eq(board.legal_moves().map(Some)).then_some(Self { board, moves, best })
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

    pub(super) fn has_a_wrong_move(&self) -> bool {
        self.moves.iter().any(|judged| judged.value != self.best.value)
    }
}

pub(super) fn points(value: Value) -> u8 {
    match value {
        Value::Win => 2,
        Value::Draw | Value::Unknown => 1,
        Value::Loss => 0,
    }
}
