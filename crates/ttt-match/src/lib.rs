#![doc = include_str!("../README.md")]

mod contest;
mod contestant;
#[cfg(not(target_family = "wasm"))]
mod engine;
mod pace;
#[cfg(not(target_family = "wasm"))]
mod process;
mod sprt;
mod tally;

pub use contest::{Forfeit, Match, MatchGame};
pub use contestant::{Contestant, MatchError};
pub use pace::Pace;
pub use sprt::{ParseSprtError, Sprt};
pub use tally::{Elo, Pairs, Tally};
