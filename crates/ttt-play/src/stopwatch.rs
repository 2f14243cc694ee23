//! Time shared among several searches.

use std::time::Duration;

use ttt_core::Limits;

/// Runs on the searches' own clock. Where there is none, it stands still.
pub(crate) struct Stopwatch<'a> {
    limits: &'a Limits,
    start: Option<Duration>,
}

impl<'a> Stopwatch<'a> {
    pub(crate) fn start(limits: &'a Limits) -> Self {
        Self { limits, start: limits.now() }
    }

    pub(crate) fn elapsed(&self) -> Duration {
        let times = self.limits.now().zip(self.start);
        times.map_or(Duration::ZERO, |(now, start)| now.saturating_sub(start))
    }
}
