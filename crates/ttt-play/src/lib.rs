#![doc = include_str!("../README.md")]

mod command;
#[cfg(not(target_family = "wasm"))]
mod files;
mod guide;
mod known;
mod labels;
mod lessons;
mod matches;
mod messages;
mod name;
mod notation;
#[cfg(all(feature = "clap", not(target_family = "wasm")))]
mod options;
mod position;
mod profile;
mod record;
mod rows;
mod score;
mod series;
mod session;
mod settings;
mod stopwatch;
mod text;
mod typed_cell;
mod verdicts;

pub use command::{Command, CommandError};
#[cfg(not(target_family = "wasm"))]
pub use files::{Autosave, Draft, FileError, PastGame, Store, load_openings};
pub use guide::{
    INTRODUCTION, PRESETS, Preset, RULEBOOK, describe_goal, describe_level, describe_rules,
};
pub use known::{known_value, what_is_known};
pub use labels::{TOP_MOVES, ValueLabel, describe_variation, value_key, value_labels};
pub use matches::{
    Contestant, Elo, Forfeit, Match, MatchError, MatchGame, Pace, Pairs, ParseSprtError, Sprt,
    Tally, read_openings,
};
pub use messages::{Catalogue, Phrase, Tone, Words};
pub use name::{Name, NameError};
pub use notation::{Labels, Notation, ParseLabelsError};
#[cfg(all(feature = "clap", not(target_family = "wasm")))]
pub use options::{
    BoardOptions, GameOptions, OptionsError, ScreenOptions, SearchOptions, fresh_seed,
    parse_arguments,
};
pub use position::read_position;
pub use profile::{Deed, Profile, ProfileError};
pub use record::{
    Assumed, MAX_FILE_BYTES, PositionStream, RecordError, decode_text, fits_psq, read_moves,
    write_psq,
};
pub use rows::{ParseRowsError, Rows};
pub use score::{Points, Score};
pub use series::{
    Choice, ComputerTurn, Defeat, ParseStartError, ParseTimeControlError, Series, SeriesError,
    Start, TimeControl, describe_time,
};
pub use session::{
    Action, Branch, Edit, Event, Job, JobResult, Message, Phase, Place, PuzzleKind, PuzzlePlan,
    Session, Thinker, Topic, View,
};
pub use settings::{First, Opponent, Settings};
pub use text::{counted, plain_form, printable, printable_path, sentence};
pub use ttt_coach::{
    Attempt, Fact, Grade, Hint, Puzzle, PuzzleError, Reason, Review, ReviewedMove,
};
pub use typed_cell::CellError;
pub use verdicts::{describe_ending, describe_forbidden, describe_solution};
