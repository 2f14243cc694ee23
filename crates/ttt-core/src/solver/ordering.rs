//! Which move to try first. The weights were chosen for small proofs; no result depends on them.

use super::graph::{Graph, MOST_CENTRAL};
use super::position::{ATTACKER, Position};

/// Above any other priority.
pub(super) const FIRST: u32 = 1 << 21;

/// The history of a move that always succeeds.
const BEST_HISTORY: u32 = 1024;

/// What a move earns for each line through it that lacks at most 2, 3, 4 and any number of marks.
#[derive(Clone, Copy)]
pub(super) struct Weights {
    own: [u32; 4],
    other: [u32; 4],
    /// For each unit of what else the search knows of the move, in units of [`BEST_HISTORY`].
    extra: u32,
}

/// The extra is the move's history.
#[inline(always)]
pub(super) fn for_duel(side: usize, any_length: bool) -> Weights {
    let (own, other, extra) = match (side == ATTACKER, any_length) {
        (true, false) => ([8, 8, 0, 8], [8, 4, 0, 4], 0),
        (false, false) => ([8, 8, 0, 8], [8, 4, 0, 4], 0),
        (true, true) => ([8, 8, 0, 8], [8, 4, 0, 4], 0),
        (false, true) => ([2, 2, 0, 2], [16, 8, 4, 4], 4),
    };
    Weights { own, other, extra }
}

/// The extra is how much nearer a defender's mark would bring a pairing.
#[inline(always)]
pub(super) fn for_blockade(side: usize) -> Weights {
    if side == ATTACKER {
        Weights { own: [16, 12, 4, 4], other: [0; 4], extra: 3 * BEST_HISTORY }
    } else {
        Weights { own: [0; 4], other: [16, 8, 6, 4], extra: 6 * BEST_HISTORY }
    }
}

impl Weights {
    #[inline(always)]
    pub(super) fn priority<const C: usize, const L: usize>(
        &self,
        graph: &Graph<C, L>,
        position: &Position<C, L>,
        side: usize,
        cell: usize,
        extra: u32,
    ) -> u32 {
        let site = &graph.sites[cell];
        let mut merit = 1 + self.extra * extra / BEST_HISTORY;
        for (level, marks) in [2, 3, 4, usize::MAX].into_iter().enumerate() {
            merit += self.own[level] * (site.lines & position.within(side, marks)).len();
            merit += self.other[level] * (site.lines & position.within(1 - side, marks)).len();
        }
        merit * (MOST_CENTRAL + 1) + site.centrality
    }
}

/// Folds one more result into a move's history.
#[inline(always)]
pub(super) fn remember(history: &mut u32, succeeded: bool) {
    *history = *history - *history / 16 + u32::from(succeeded) * BEST_HISTORY / 16;
}
