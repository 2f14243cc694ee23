//! Counts what one search has spent against its limits.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::{Limits, Progress};

const REPORT_INTERVAL_MS: u64 = 100;
/// Without a clock, work done stands in for time. This is a cautious guess at a browser's speed.
const NANOSECONDS_PER_NODE: u64 = 2_000;

/// Shared by all the threads of a search.
#[derive(Debug)]
pub(crate) struct Meter<'a> {
    limits: &'a Limits,
    start: Option<Duration>,
    nodes: AtomicU64,
    next_report_ms: AtomicU64,
}

impl<'a> Meter<'a> {
    pub(crate) fn start(limits: &'a Limits) -> Self {
        Self {
            limits,
            start: limits.now(),
            nodes: AtomicU64::new(0),
            next_report_ms: AtomicU64::new(REPORT_INTERVAL_MS),
        }
    }

    pub(crate) fn limits(&self) -> &'a Limits {
        self.limits
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(crate) fn add_nodes(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    pub(crate) fn elapsed(&self) -> Duration {
        match self.limits.now().zip(self.start) {
            Some((now, start)) => now.saturating_sub(start),
            None => Duration::from_nanos(self.nodes().saturating_mul(NANOSECONDS_PER_NODE)),
        }
    }

    /// Whether the search is stopped, or has used this share (up to 1) of its time or nodes.
    pub(crate) fn has_spent(&self, share: f64) -> bool {
        let Self { limits, .. } = self;
        limits.is_stopped()
            || limits.nodes().is_some_and(|most| self.nodes() as f64 >= most as f64 * share)
            || limits
                .time()
                .is_some_and(|most| self.elapsed().as_secs_f64() >= most.as_secs_f64() * share)
    }

    /// The limits for a further search, which ends when this share of the whole is spent.
    pub(crate) fn rest(&self, share: f64) -> Limits {
        let mut rest = self.limits.clone();
        if let Some(time) = rest.time() {
            let part = Duration::try_from_secs_f64(time.as_secs_f64() * share).unwrap_or(time);
            rest = rest.with_time(part.saturating_sub(self.elapsed()));
        }
        if let Some(nodes) = rest.nodes() {
            rest = rest.with_nodes(((nodes as f64 * share) as u64).saturating_sub(self.nodes()));
        }
        rest
    }

    /// Sends `progress`, with the time and nodes filled in.
    pub(crate) fn report(&self, progress: &Progress) {
        let progress = Progress { elapsed: self.elapsed(), nodes: self.nodes(), ..*progress };
        self.next_report_ms
            .store(progress.elapsed.as_millis() as u64 + REPORT_INTERVAL_MS, Relaxed);
        self.limits.report(&progress);
    }

    /// As [`Meter::report`], unless there has been one lately.
    pub(crate) fn report_if_due(&self, progress: &Progress) {
        if self.elapsed().as_millis() as u64 >= self.next_report_ms.load(Relaxed) {
            self.report(progress);
        }
    }
}
