#![doc = include_str!("../README.md")]

mod contest;
mod contestant;
mod duel;
#[cfg(not(target_family = "wasm"))]
mod engine;
mod error;
mod game;
mod pace;
#[cfg(not(target_family = "wasm"))]
mod process;
mod referee;
mod seat;
mod sprt;
mod tally;

pub use contest::Match;
pub use contestant::Contestant;
pub use duel::{MatchResult, play};
pub use error::MatchError;
pub use game::{Forfeit, MatchGame};
pub use pace::Pace;
pub use sprt::{ParseSprtError, Sprt};
pub use tally::{Elo, Pairs, Tally};
