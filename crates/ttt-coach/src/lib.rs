#![doc = include_str!("../README.md")]

mod evaluation;
mod fact;
mod grade;
mod hint;
mod motif;
mod puzzle;
mod recommendation;
mod review;
mod reviewer;
mod stopwatch;
mod story;
mod strand;

pub use evaluation::percent;
pub use fact::{Fact, Flaw, Merit};
pub use grade::Grade;
pub use hint::{Hint, Reason};
pub use motif::{Motif, MotifKind, Sighting};
pub use puzzle::{
    Attempt, Card, Exercise, Goal, Kind, Problem, Puzzle, PuzzleError, Ruling, Theme,
};
pub use recommendation::Recommendation;
pub use review::{Review, ReviewedMove};
