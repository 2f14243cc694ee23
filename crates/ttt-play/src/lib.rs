#![doc = include_str!("../README.md")]

mod command;
mod course;
mod diagrams;
mod family;
mod guide;
mod known;
mod labels;
mod lessons;
mod library;
pub mod live;
mod messages;
mod notation;
mod plan;
mod score;
mod series;
mod session;
mod settings;
mod typed_cell;
mod verdicts;

pub use command::{Command, CommandError};
pub use diagrams::{Diagram, diagrams, diagrams_under};
pub use family::{
    Chapter, alternatives, board_and_rule, describe_blocks, family, picture_of, rulebook,
    rules_for_any_size,
};
pub use guide::{
    INTRODUCTION, PRESETS, Preset, RULEBOOK, describe_goal, describe_level, describe_rules,
};
pub use known::{known_value, what_is_known};
pub use labels::{TOP_MOVES, ValueLabel, describe_variation, value_key, value_labels};
pub use library::{
    Filter, Imported, Library, LibraryError, Listing, Memory, OldGame, ParseVerdictError, Profile,
    Splitter, Store, Verdict,
};
pub use messages::{Caption, Catalogue, Phrase, Tone, Words, explain, sentence};
pub use notation::Notation;
pub use plan::{PuzzleKind, PuzzlePlan};
pub use score::{Points, Score};
pub use series::{Choice, ComputerTurn, Series, SeriesError, describe_time};
pub use session::{
    Action, Branch, Call, Door, Edit, Effort, Event, Job, JobResult, Message, Phase, Place, Ply,
    Session, Thinker, Topic, View,
};
pub use settings::{First, Opponent, Settings};
pub use ttt_coach::{
    Attempt, Card, Fact, Grade, Hint, MotifKind, Puzzle, PuzzleError, Reason, Review, ReviewedMove,
};
pub use ttt_match::{Contestant, Match, MatchError};
pub use ttt_record::{
    Assumed, Defeat, Labels, Name, RecordError, Rows, Start, TimeControl, read_moves, read_position,
};
pub use typed_cell::CellError;
pub use verdicts::{describe_ending, describe_forbidden, describe_solution};
