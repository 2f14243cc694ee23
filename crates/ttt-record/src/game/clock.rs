//! How much time the players have.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::text::plain_form;

const MOST_MINUTES: f64 = 1440.0;
const MOST_SECONDS: f64 = 3600.0;

/// Minutes for each side's whole game, and seconds added after each move. Written as `5+3`.
/// It also reads `5|3`, `5 min`, `90s` and `1:30`.
///
/// ```
/// let control: ttt_record::TimeControl = "0.5+2".parse()?;
/// assert_eq!((control.base().as_secs(), control.increment().as_secs()), (30, 2));
/// assert_eq!("0:30 | 2 sec".parse(), Ok(control));
/// # Ok::<(), ttt_record::ParseTimeControlError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    base: Duration,
    increment: Duration,
}

/// The text is no [`TimeControl`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a clock is minutes for the game plus seconds a move, such as 5+3; \
     from 1 second to {MOST_MINUTES} minutes, plus at most {MOST_SECONDS} seconds"
)]
#[non_exhaustive]
pub struct ParseTimeControlError;

impl TimeControl {
    /// The clocks on offer in a menu, shortest first.
    pub const USUAL: &[Self] =
        &[Self::of(1, 1), Self::of(3, 2), Self::of(5, 3), Self::of(10, 5), Self::of(30, 30)];

    const fn of(minutes: u64, seconds: u64) -> Self {
        Self { base: Duration::from_secs(60 * minutes), increment: Duration::from_secs(seconds) }
    }

    /// Each side's time at the start.
    pub fn base(self) -> Duration {
        self.base
    }

    /// What a side gains by each move.
    pub fn increment(self) -> Duration {
        self.increment
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = (self.base.as_secs_f64() / 60.0 * 1e4).round() / 1e4;
        f.pad(&format!("{minutes}+{}", self.increment.as_millis() as f64 / 1e3))
    }
}

/// The seconds in a time such as `5`, `5 min`, `90s` or `1:30`. A bare number has so many each.
fn seconds(text: &str, each: f64, most: f64) -> Result<f64, ParseTimeControlError> {
    let number =
        |text: &str| text.trim().replace(',', ".").parse::<f64>().ok().filter(|it| *it >= 0.0);
    let (digits, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let each = match unit.trim().trim_end_matches('.') {
        "" => each,
        "h" | "hour" | "hours" => 3600.0,
        "m" | "min" | "mins" | "minute" | "minutes" | "minutos" | "мин" | "минут" | "分"
        | "分钟" => 60.0,
        "s" | "sec" | "secs" | "second" | "seconds" | "seg" | "с" | "сек" | "秒" => 1.0,
        _ => return Err(ParseTimeControlError),
    };
    let total = match digits.split_once(':') {
        Some((minutes, seconds)) => (number(minutes).zip(number(seconds)))
            .filter(|&(_, seconds)| seconds < 60.0)
            .map(|(minutes, seconds)| 60.0 * minutes + seconds),
        None => number(digits).map(|number| number * each),
    };
    total.filter(|&total| total <= most).ok_or(ParseTimeControlError)
}

impl FromStr for TimeControl {
    type Err = ParseTimeControlError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = plain_form(text).to_lowercase();
        let (base, increment) = text.split_once(['+', '|', '/']).unwrap_or((&text, "0"));
        let base = Duration::from_secs(seconds(base, 60.0, 60.0 * MOST_MINUTES)?.round() as u64);
        let increment = seconds(increment, 1.0, MOST_SECONDS)?;
        let increment = Duration::from_millis((increment * 1e3).round() as u64);
        if base.is_zero() { Err(ParseTimeControlError) } else { Ok(Self { base, increment }) }
    }
}
