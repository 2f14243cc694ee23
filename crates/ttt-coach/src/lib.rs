#![doc = include_str!("../README.md")]

mod evaluation;
mod exercise;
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
#[cfg(test)]
mod tests;

pub use evaluation::percent;
pub use exercise::{Exercise, Ruling};
pub use fact::{Fact, Flaw, Merit};
pub use grade::Grade;
pub use hint::{Hint, Reason};
pub use motif::{Motif, MotifKind, Sighting};
pub use puzzle::{Attempt, Puzzle, PuzzleError};
pub use recommendation::Recommendation;
pub use review::{Review, ReviewedMove};
