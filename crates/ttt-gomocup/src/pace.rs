//! Under a game clock, a search that keeps its mind ends early, and one that wavers goes on.

use std::time::Duration;

use ttt_core::{Move, Progress};

/// A move may take this many times its even share of the clock.
pub(crate) const MOST_SHARES: u32 = 3;
/// The shares after which a search that has never wavered starts no further depth.
const SHARES_IF_STEADY: f64 = 0.5;
/// The shares that a new best move adds.
const SHARES_FOR_A_CHANGE: f64 = 0.6;
/// The shares that a whole point of change in the expected score adds.
const SHARES_FOR_A_SWING: f64 = 6.0;
/// What is left of those additions one depth later.
const MEMORY: f64 = 0.7;

/// Follows one search.
pub(crate) struct Pace {
    share: Duration,
    latest: Option<(Move, f64)>,
    extra_shares: f64,
}

impl Pace {
    pub(crate) fn new(share: Duration) -> Self {
        Self { share, latest: None, extra_shares: 0.0 }
    }

    /// Takes the report of a finished depth, and says whether to end there.
    pub(crate) fn is_enough(&mut self, progress: &Progress) -> bool {
        let now = progress.best_move.zip(progress.assessment.map(|it| it.expected_score()));
        if let Some(((cell, score), (last_cell, last_score))) = now.zip(self.latest) {
            self.extra_shares = MEMORY * self.extra_shares
                + SHARES_FOR_A_CHANGE * f64::from(cell != last_cell)
                + SHARES_FOR_A_SWING * (score - last_score).abs();
        }
        self.latest = now;
        progress.elapsed > self.share.mul_f64(SHARES_IF_STEADY + self.extra_shares)
    }
}

#[cfg(test)]
mod tests {
    use ttt_core::Assessment;

    use super::*;

    /// The depth after which a search ends, if each takes a fifth of a share.
    fn last_depth(found: impl Fn(usize) -> (usize, f64)) -> Option<usize> {
        let mut pace = Pace::new(Duration::from_secs(5));
        (1..=15).find(|&depth| {
            let ((column, expected_score), mut progress) = (found(depth), Progress::default());
            progress.elapsed = Duration::from_secs(depth as u64);
            progress.best_move = Some(Move::new(column, 0));
            progress.assessment = Some(Assessment::Estimated { expected_score });
            pace.is_enough(&progress)
        })
    }

    #[test]
    fn a_search_goes_on_while_its_move_or_its_score_changes() {
        assert_eq!(last_depth(|_| (0, 0.5)), Some(3));
        assert_eq!(last_depth(|depth| (depth.min(2), 0.5)), Some(4));
        assert_eq!(last_depth(|depth| (depth % 2, 0.5)), Some(13));
        assert_eq!(last_depth(|depth| (0, 0.9 - 0.05 * depth as f64)), Some(7));
    }
}
