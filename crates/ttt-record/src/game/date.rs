//! When a game was played.

use std::fmt;
use std::str::FromStr;

use time::{Month, Time, UtcDateTime};

use crate::error::Fault;

/// A day, and the time in UTC if that is known. Displays as `2026-12-30` or `2026-12-30 14:05:09`.
///
/// It parses from the year, month and day with anything between them, as other programs write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    day: time::Date,
    time: Option<Time>,
}

impl Date {
    /// The moment so many seconds after 1970 began; `None` outside the years 0 to 9999.
    pub fn from_seconds(seconds: i64) -> Option<Self> {
        let moment = UtcDateTime::from_unix_timestamp(seconds).ok().filter(|it| it.year() >= 0)?;
        Some(Self { day: moment.date(), time: Some(moment.time()) })
    }

    /// The seconds since 1970 began. A day alone stands for its first moment.
    pub fn seconds(self) -> i64 {
        UtcDateTime::new(self.day, self.time.unwrap_or(Time::MIDNIGHT)).unix_timestamp()
    }

    /// The day alone, on a clock that is so many seconds ahead of UTC.
    #[must_use]
    pub fn day(self, offset: i32) -> Self {
        let local = self.time.and(Self::from_seconds(self.seconds() + i64::from(offset)));
        Self { day: local.unwrap_or(self).day, time: None }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.day.to_calendar_date();
        write!(f, "{year:04}-{:02}-{day:02}", u8::from(month))?;
        let Some((hour, minute, second)) = self.time.map(Time::as_hms) else { return Ok(()) };
        write!(f, " {hour:02}:{minute:02}:{second:02}")
    }
}

impl FromStr for Date {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let read = || {
            let mut fields = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
            let year = fields.next().filter(|year| year.len() == 4)?.parse().ok()?;
            let mut next = || fields.next()?.parse::<u8>().ok();
            let month = Month::try_from(next()?).ok()?;
            let day = time::Date::from_calendar_date(year, month, next()?).ok()?;
            let mut time = || Time::from_hms(next()?, next()?, next().unwrap_or(0)).ok();
            Some(Self { day, time: text.contains(':').then(&mut time).flatten() })
        };
        read().ok_or(Fault::NotLike("2026-12-30"))
    }
}
