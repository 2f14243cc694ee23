//! Searches, as plain data on their way to a [`Thinker`](crate::Thinker) and back.

use ttt_core::{Board, Move, MoveValue};

use crate::{Attempt, ComputerTurn, Hint, Puzzle, PuzzleError, PuzzlePlan, Review};

/// A search that a [`Session`](crate::Session) wants done. It owns all that it needs.
///
/// A job equals only its own clones, so a host can tell when to stop one and start the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub(super) serial: u64,
    pub(super) task: Task,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Task {
    /// One agent makes all the moves that have the same `game`.
    Move {
        turn: ComputerTurn,
        game: u64,
    },
    Hint(Board),
    Values(Board),
    Review(Board),
    MakePuzzle(PuzzlePlan),
    Judge(Puzzle, Move),
    PuzzleHint(Puzzle),
    SolvePuzzle(Puzzle),
}

/// What a [`Job`] has found, in the end or on the way.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub(super) job: Job,
    pub(super) finding: Finding,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Finding {
    Move(Move),
    Hint(Hint),
    Values { values: Vec<MoveValue>, is_final: bool },
    MovesReviewed(usize),
    Review(Review),
    Puzzle(Result<PuzzleFinding, PuzzleError>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum PuzzleFinding {
    Made(Box<Puzzle>),
    Judged(Box<Puzzle>, Move, Attempt),
    Hint(Move),
    Solution(Box<Puzzle>),
}
