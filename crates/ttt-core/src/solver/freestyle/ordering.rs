//! Which move to try first. The weights were chosen for small proofs; no result depends on them.

use crate::solver::freestyle::graph::{Graph, MOST_CENTRAL};
use crate::solver::freestyle::position::{ATTACKER, Position};

/// Above any other priority.
pub(crate) const FIRST: u32 = 1 << 21;

/// The history of a move that always succeeds.
const BEST_HISTORY: u32 = 1024;

/// What a move earns for each line through it that lacks at most 2, 3, 4 and any number of marks.
#[derive(Clone, Copy)]
pub(crate) struct Weights {
    own: [u32; 4],
    other: [u32; 4],
    /// For each unit of what else the search knows of the move, in units of [`BEST_HISTORY`].
    extra: u32,
    /// For each unit of centrality, where a line is worth [`MOST_CENTRAL`] and one more.
    central: u32,
}

/// The extra is the move's history.
#[inline(always)]
pub(crate) fn for_proof(side: usize, any_length: bool) -> Weights {
    let (own, other, extra) = match (side == ATTACKER, any_length) {
        (true, false) => ([8, 60, 0, 4], [8, 4, 0, 4], 0),
        (false, false) => ([40, 8, 0, 1], [8, 2, 0, 0], 0),
        (true, true) => ([40, 18, 0, 8], [8, 4, 0, 3], 0),
        (false, true) => ([63, 9, 0, 1], [16, 4, 4, 2], 6),
    };
    Weights { own, other, extra, central: 1 }
}

/// The most that [`BlockadeSearch::tries`] can be.
pub(crate) const MOST_TRIES: usize = 8;

/// How a blockade picks its moves, and how hard it looks for a mark that completes a pairing.
pub(crate) struct BlockadeSearch {
    /// The extra is how much nearer a defender's mark would bring a pairing.
    pub(crate) weights: Weights,
    /// The most marks to try.
    pub(crate) tries: usize,
    /// By how many cells a mark's estimated relief may fall short, and the mark still be tried.
    pub(crate) optimism: i32,
}

/// Long lines leave more room for pairs, so it pays to look harder.
#[inline(always)]
pub(crate) fn for_blockade(side: usize, win_length: usize) -> BlockadeSearch {
    let (lines, relief, central, tries, optimism) = match (side == ATTACKER, win_length > 4) {
        (true, false) => ([16, 12, 4, 4], 3, 1, 4, 0),
        (false, false) => ([16, 8, 9, 4], 6, 1, 2, 0),
        (true, true) => ([16, 12, 4, 6], 3, 9, MOST_TRIES, 2),
        (false, true) => ([9, 4, 2, 5], 0, 16, MOST_TRIES, -2),
    };
    let (own, other) = if side == ATTACKER { (lines, [0; 4]) } else { ([0; 4], lines) };
    BlockadeSearch {
        weights: Weights { own, other, extra: relief * BEST_HISTORY, central },
        tries,
        optimism,
    }
}

impl Weights {
    #[inline(always)]
    pub(crate) fn priority<const C: usize, const L: usize>(
        &self,
        graph: &Graph<C, L>,
        position: &Position<C, L>,
        side: usize,
        cell: usize,
        extra: u32,
    ) -> u32 {
        let site = &graph.sites[cell];
        let mut merit = 1 + self.extra * extra / BEST_HISTORY;
        for (weights, side) in [(self.own, side), (self.other, 1 - side)] {
            let counts = position.count_by_gap(side, &site.lines);
            merit += (0..4).map(|level| weights[level] * counts[level]).sum::<u32>();
        }
        merit * (MOST_CENTRAL + 1) + self.central * site.centrality
    }
}

/// Folds one more result into a move's history.
#[inline(always)]
pub(crate) fn remember(history: &mut u32, succeeded: bool) {
    *history = *history - *history / 16 + u32::from(succeeded) * BEST_HISTORY / 16;
}
