//! Searches, as plain data on their way to a [`Thinker`](crate::Thinker) and back.

use ttt_coach::{Exercise, Recommendation, Ruling};
use ttt_core::{Board, Move, Opening, Survey};

use crate::{Attempt, Choice, ComputerTurn, Puzzle, PuzzleError, PuzzlePlan, Review};

/// A search that a [`Session`](crate::Session) wants done. It owns all that it needs.
///
/// A job equals only its own clones, so a host can tell when to stop one and start the next.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Job {
    pub(super) serial: u64,
    pub(super) task: Task,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Task {
    /// One agent makes all the moves that have the same `game`.
    Move {
        turn: ComputerTurn,
        game: u64,
    },
    /// A random level opening.
    Deal(ComputerTurn),
    /// So many marks of swap2.
    Place(ComputerTurn, usize),
    /// The better answer in swap2 for this player.
    Choose(ComputerTurn, ttt_core::Player),
    Hint(Board),
    Values(Board),
    /// As for values, but for longer.
    Analysis(Board),
    /// A game, and how many of its moves were a prescribed opening.
    Review(Board, usize),
    MakePuzzle(PuzzlePlan),
    Judge(Problem, Move),
    PuzzleHint(Puzzle),
    SolvePuzzle(Puzzle),
}

/// A puzzle of any kind.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Problem {
    Win(Box<Puzzle>),
    OneMove(Box<Exercise>),
}

/// What a [`Job`] has found, in the end or on the way.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct JobResult {
    pub(super) job: Job,
    pub(super) finding: Finding,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Finding {
    Move(Move),
    Opening(Box<Opening>),
    Choice(Choice),
    Hint(Box<Recommendation>),
    Values { survey: Box<Survey>, is_final: bool },
    MovesReviewed(usize),
    Review(Review),
    Puzzle(Result<PuzzleFinding, PuzzleError>),
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum PuzzleFinding {
    Made(Problem),
    Judged(Box<Puzzle>, Move, Attempt),
    /// The move wins, but not in time: in so many moves, if that is known.
    Slower(Move, Option<usize>),
    Ruled(Move, Box<Ruling>),
    Hint(Box<Recommendation>),
    Solution(Box<Puzzle>),
}
