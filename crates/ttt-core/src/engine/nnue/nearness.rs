//! The part of a move's rank that comes from its distance to each side's last move.

use super::RANK_PER_LOGIT;
use crate::Rules;
use crate::engine::tracks::{CELLS, STRIDE};

/// The classes of distance.
pub(super) const DISTANCES: usize = 16;
/// The widest difference between two cell numbers.
const SPAN: usize = Rules::MAX_SIDE * STRIDE;

/// The class of the distance between two cells. Those in no 5x5 square together are all alike.
pub(in crate::engine) fn distance_between(cell: usize, other: usize) -> usize {
    let shifted = SPAN + STRIDE / 2 + cell - other;
    let across = (shifted % STRIDE).abs_diff(STRIDE / 2);
    let down = (shifted / STRIDE).abs_diff(SPAN / STRIDE);
    let (far, near) = (across.max(down), across.min(down));
    if far > 4 { DISTANCES - 1 } else { far * (far + 1) / 2 + near }
}

/// For the mover's last move and the opponent's, by the difference of two cell numbers.
pub(super) struct Nearness([[i16; SPAN + CELLS]; 2]);

impl Nearness {
    pub(super) fn new(weights: &[[f32; DISTANCES]; 2]) -> Self {
        Self(weights.map(|weights| {
            std::array::from_fn(|at| (weights[distance_between(at, SPAN)] * RANK_PER_LOGIT) as i16)
        }))
    }

    /// What each cell's rank gains from the last move of the mover (0) or of the opponent (1).
    #[inline(always)]
    pub(super) fn ranks(&self, whose: usize, last_move: usize) -> &[i16; CELLS] {
        self.0[whose][SPAN - last_move..].first_chunk().expect("the table has room for every cell")
    }
}
