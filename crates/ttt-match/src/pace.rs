//! The time that a contestant really took.

use std::collections::BTreeMap;
use std::time::Duration;

/// How long one side took over its moves in a match, forced and instant ones among them.
///
/// An engine's time runs from the request to its move, so it leaves out starting up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    /// How many moves took each time, to the nearest millisecond.
    counts: BTreeMap<u64, u64>,
    moves: u64,
    total: Duration,
}

impl Pace {
    /// The mean time for a move. Both times are zero before the first, and where there is no clock.
    pub fn mean(&self) -> Duration {
        self.total.div_f64(self.moves.max(1) as f64)
    }

    /// The time of a typical move, which the quick ones at the end of a game hardly change.
    pub fn median(&self) -> Duration {
        let mut so_far = 0;
        let middle = self.counts.iter().find(|&(_, count)| {
            so_far += count;
            2 * so_far >= self.moves
        });
        Duration::from_millis(middle.map_or(0, |(&ms, _)| ms))
    }

    pub(super) fn add(&mut self, taken: Duration) {
        *self.counts.entry((taken.as_secs_f64() * 1e3).round() as u64).or_default() += 1;
        self.moves += 1;
        self.total += taken;
    }
}
