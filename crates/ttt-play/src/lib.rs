#![doc = include_str!("../README.md")]

mod coach;
mod command;
#[cfg(not(target_family = "wasm"))]
mod files;
mod guide;
mod known;
mod matches;
mod name;
mod notation;
#[cfg(all(feature = "clap", not(target_family = "wasm")))]
mod options;
mod record;
mod score;
mod series;
mod settings;
mod stopwatch;
mod text;

pub use coach::{Attempt, Hint, Puzzle, PuzzleError, Reason, Review, ReviewedMove};
pub use command::{Command, CommandError};
#[cfg(not(target_family = "wasm"))]
pub use files::{Autosave, FileError, load_openings};
pub use guide::{INTRODUCTION, PRESETS, Preset, RULEBOOK, describe_level, describe_rules};
pub use known::{known_value, what_is_known};
pub use matches::{
    Contestant, Elo, Forfeit, Match, MatchError, MatchGame, Pace, Tally, read_openings,
};
pub use name::{Name, NameError};
pub use notation::{CellError, Labels, Notation, ParseLabelsError};
#[cfg(all(feature = "clap", not(target_family = "wasm")))]
pub use options::{BoardOptions, GameOptions, ScreenOptions, SearchOptions, fresh_seed};
pub use record::{RecordError, fits_psq, read_moves, write_psq};
pub use score::{Points, Score};
pub use series::{ComputerTurn, Series, SeriesError};
pub use settings::{First, Opponent, Settings};
pub use text::{counted, decode_text, printable, printable_path};
