//! Puzzles: making them, rating them and judging answers.

mod card;
mod composer;
mod defence_maker;
mod error;
mod exercise;
mod kind;
mod problem;
mod proof;
mod win;
mod win_maker;
mod workshop;

pub use card::{Card, Goal};
pub use error::PuzzleError;
pub use exercise::{Exercise, Ruling};
pub use kind::Kind;
pub use problem::{Problem, Theme};
pub use win::{Attempt, Puzzle};
