//! Hints, reviews and puzzles. Each works on a board alone, so it can run on any thread.

mod hint;
mod puzzle;
mod puzzle_maker;
mod review;

pub use hint::{Hint, Reason};
pub use puzzle::{Attempt, Puzzle, PuzzleError};
pub use review::{Review, ReviewedMove};
