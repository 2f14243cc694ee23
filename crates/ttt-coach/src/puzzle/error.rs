//! Why there is no puzzle, or no verdict.

use ttt_core::{PlayError, Rule};

/// A puzzle could not be made, or a move not judged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum PuzzleError {
    /// The number of moves is out of this range.
    #[error("this kind of puzzle has {0} to {1} moves")]
    Length(usize, usize),
    /// Only renju has forbidden cells.
    #[error("only renju has forbidden cells")]
    NoForbiddenCells,
    /// The rule has no puzzles of the kind.
    #[error("{0} has no puzzles of that kind")]
    NotUnder(Rule),
    /// A stored or shared position does not have the answer that it asks for.
    #[error("that position is no such puzzle")]
    Unsound,
    /// The board has no such position, or they are too rare.
    #[error("found no win in {0} on this board; try fewer moves, another board or another seed")]
    NotFound(usize),
    /// The board has no position with just one defence against such a win, or they are too rare.
    #[error(
        "found no only defence against a win in {0} on this board; try other moves, another board or another seed"
    )]
    NoDefence(usize),
    /// The move cannot be played.
    #[error(transparent)]
    Illegal(#[from] PlayError),
    /// The search was stopped, or reached a limit.
    #[error("the search ended before it had an answer")]
    Unfinished,
}
