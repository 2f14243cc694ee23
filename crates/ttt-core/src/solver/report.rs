//! What the solver answers.

use std::fmt;

use crate::Move;

/// The result with best play, for the side to move. Displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The mover can force a win.
    Win,
    /// Neither side can force a win.
    Draw,
    /// The opponent can force a win.
    Loss,
    /// The search ended without a proof.
    Unknown,
}

impl Value {
    /// The same result as the other side sees it.
    #[must_use]
    pub const fn for_opponent(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            Self::Draw | Self::Unknown => self,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
            Self::Unknown => "unknown",
        })
    }
}

/// What the solver proved about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The result for the side to move.
    pub value: Value,
    /// Both sides' moves up to and including the winning one, when the winner hurries and the loser
    /// holds out. `None` for a draw, or if the length is not proven; 0 if the game is already lost.
    pub plies: Option<usize>,
    /// A move that keeps the value, and the length too if that is proven.
    /// `None` if the game is over or the value unknown.
    pub best_move: Option<Move>,
    /// Positions visited.
    pub nodes: u64,
}

/// The worth of one move, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    pub cell: Move,
    /// The result after it.
    pub value: Value,
    /// The length of the win or loss, counting this move; `None` for a draw or if not proven.
    pub plies: Option<usize>,
}

/// The worth of every move in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The position as a whole. Its `nodes` counts the whole analysis.
    pub solution: Solution,
    /// Every legal move, row by row.
    pub moves: Vec<MoveValue>,
    /// Best play by both sides, as [`Solver::best_line`](crate::Solver::best_line) gives it.
    pub line: Vec<Move>,
}
