//! The only place that reads the time. On WebAssembly, where reading it traps, work done stands in.

use std::time::Duration;

const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// A cautious guess at the speed of a search in a browser.
const NANOSECONDS_PER_NODE: u64 = 2_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopwatch(Option<std::time::Instant>);

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self(HAS_CLOCK.then(std::time::Instant::now))
    }

    /// Time since the start, for a search that has visited `nodes` positions.
    pub(crate) fn elapsed(self, nodes: u64) -> Duration {
        match self.0 {
            Some(start) => start.elapsed(),
            None => Duration::from_nanos(nodes.saturating_mul(NANOSECONDS_PER_NODE)),
        }
    }
}
