//! The time that a contestant really took.

use std::time::Duration;

/// How long one side took over its moves in a match, forced and instant ones among them.
///
/// An engine's time runs from the request to its move, so it leaves out starting up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    moves: u64,
    total: Duration,
    longest: Duration,
}

impl Pace {
    /// The mean time for a move; zero before the first, and where there is no clock.
    pub fn mean(self) -> Duration {
        self.total.div_f64(self.moves.max(1) as f64)
    }

    /// The time of the slowest move.
    pub fn longest(self) -> Duration {
        self.longest
    }

    pub(super) fn add(&mut self, taken: Duration) {
        self.moves += 1;
        self.total += taken;
        self.longest = self.longest.max(taken);
    }
}
