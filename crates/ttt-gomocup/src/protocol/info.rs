//! The keys and values of `INFO`.

use std::num::IntErrorKind;
use std::time::Duration;

use super::{Malformed, first_word};

/// `None` stands for "no limit": the protocol's 0, or Yixin-Board's -1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Setting {
    TurnTime(Duration),
    MatchTime(Option<Duration>),
    TimeLeft(Duration),
    Increment(Duration),
    /// Bytes for the whole process.
    Memory(Option<usize>),
    /// Bytes for the tables alone.
    Tables(Option<usize>),
    Nodes(Option<u64>),
    Depth(Option<usize>),
    Talkative(bool),
    Threads(usize),
    Rule(u64),
    Seed(u64),
}

/// `None` for a key that this engine has no use for.
pub(super) fn setting(text: &str) -> Result<Option<Setting>, Malformed> {
    let (key, value) = first_word(text);
    let number = whole_number(value);
    let limit = match value {
        "-1" => Ok(None),
        _ => number.clone().map(|number| (number > 0).then_some(number)),
    };
    let size = |number| usize::try_from(number).unwrap_or(usize::MAX);
    Ok(Some(match key.as_str() {
        "" => return Err(Malformed::Expected("INFO key value")),
        "TIMEOUT_TURN" if value == "-1" => Setting::TurnTime(Duration::from_millis(u64::MAX)),
        "TIMEOUT_TURN" => Setting::TurnTime(Duration::from_millis(number?)),
        "TIMEOUT_MATCH" => Setting::MatchTime(limit?.map(Duration::from_millis)),
        "TIME_LEFT" => Setting::TimeLeft(Duration::from_millis(match value.strip_prefix('-') {
            Some(overdrawn) => whole_number(overdrawn).map(|_| 0)?,
            None => number?,
        })),
        "MAX_MEMORY" => Setting::Memory(limit?.map(size)),
        "TIME_INCREMENT" => Setting::Increment(Duration::from_millis(number?)),
        "HASH_SIZE" if value == "-1" => Setting::Tables(None),
        "HASH_SIZE" => Setting::Tables(Some(size(number?.saturating_mul(1024)))),
        "MAX_NODE" => Setting::Nodes(limit?),
        "MAX_DEPTH" => Setting::Depth(limit?.map(size)),
        "SHOW_DETAIL" => Setting::Talkative(number? > 0),
        "THREAD_NUM" => Setting::Threads(size(number?)),
        "RULE" => Setting::Rule(number?),
        "SEED" => Setting::Seed(number?),
        _ => return Ok(None),
    }))
}

fn whole_number(text: &str) -> Result<u64, Malformed> {
    match text.parse() {
        Ok(number) => Ok(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u64::MAX),
        Err(_) => Err(Malformed::InfoValue),
    }
}
