//! What the solver answers.

use std::fmt;

use crate::{Move, Value};

/// What the solver proved about a position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "crate::serde_forms::UncheckedSolution"))]
#[non_exhaustive]
pub struct Solution {
    /// The result for the side to move.
    pub value: Value,
    /// Both sides' moves up to and including the last one, when the winner hurries and the loser
    /// holds out. `None` for a draw, or if the length is not proven; 0 if the game is over.
    pub plies: Option<usize>,
    /// A move that keeps the value, and the length too if that is proven.
    /// `None` if the game is over or the value unknown.
    pub best_move: Option<Move>,
    /// Positions visited.
    pub nodes: u64,
    /// Why the search ended before it had proven all that was asked; `None` if it did not.
    pub cutoff: Option<Cutoff>,
    /// While the value is unknown: neither side can force a win within this many plies.
    pub no_win_within: Option<usize>,
}

/// What ended a search early. Displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Cutoff {
    /// The limit on time or nodes or, with neither, the work that an exact length is allowed.
    Limit,
    /// The stop signal.
    Stopped,
    /// The search came to longer lines of play than it follows, and found no shorter proof.
    Depth,
}

impl fmt::Display for Cutoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Limit => "limit",
            Self::Stopped => "stopped",
            Self::Depth => "depth",
        })
    }
}

/// The worth of one move, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "crate::serde_forms::UncheckedMoveValue"))]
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Analysis {
    /// The position as a whole. Its `nodes` counts the whole analysis.
    pub solution: Solution,
    /// Every legal move, row by row.
    pub moves: Vec<MoveValue>,
    /// Best play by both sides, as [`Solver::best_line`](crate::Solver::best_line) gives it.
    pub line: Vec<Move>,
}
