#![doc = include_str!("../README.md")]

mod coach;
mod command;
#[cfg(not(target_family = "wasm"))]
mod files;
mod guide;
mod known;
mod labels;
mod matches;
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
mod verdicts;
mod words;

pub use coach::{Attempt, Grade, Hint, Puzzle, PuzzleError, Reason, Review, ReviewedMove};
pub use command::{Command, CommandError};
#[cfg(not(target_family = "wasm"))]
pub use files::{Autosave, Draft, FileError, PastGame, Store, load_openings};
pub use guide::{
    COST_OF_HELP, INTRODUCTION, LADDER, PRESETS, Preset, RESET_QUESTION, RULEBOOK, describe_goal,
    describe_level, describe_rule, describe_rules,
};
pub use known::{known_value, what_is_known};
pub use labels::{TOP_MOVES, ValueLabel, describe_variation, value_key, value_labels};
pub use matches::{
    Contestant, Elo, Forfeit, Match, MatchError, MatchGame, Pace, Pairs, ParseSprtError, Sprt,
    Tally, read_openings,
};
pub use name::{Name, NameError};
pub use notation::{CellError, Labels, Notation, ParseLabelsError};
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
    Action, Answer, Branch, Edit, Event, Job, Message, Phase, Place, PuzzleKind, PuzzlePlan,
    Session, Thinker, Topic, View,
};
pub use settings::{First, Opponent, Settings};
pub use text::{counted, plain_form, printable, printable_path, sentence};
pub use verdicts::{describe_ending, describe_forbidden, describe_solution};
pub use words::{Tone, Words};
