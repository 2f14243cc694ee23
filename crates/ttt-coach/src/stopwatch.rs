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

    /// The limits, less the time that has passed.
    pub(crate) fn rest(&self) -> Limits {
        let limits = self.limits.clone();
        match limits.time() {
            Some(time) => limits.with_time(time.saturating_sub(self.elapsed())),
            None => limits,
        }
    }

    /// Whether the time is up, or the stop signal has been given.
    pub(crate) fn has_run_out(&self) -> bool {
        self.limits.is_stopped() || self.limits.time().is_some_and(|time| self.elapsed() >= time)
    }
}
