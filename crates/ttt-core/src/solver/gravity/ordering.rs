//! Which move to try first. The weights were tuned for small proofs, on random positions of 7x6;
//! no result depends on them.

use super::grid::{Grid, Word};
use super::position::Position;

/// What the table adds for a move after which the opponent's score has some upper bound, and takes
/// off for one where it has only a lower.
pub(super) const HAS_SUCCEEDED: i32 = 68;
pub(super) const HAS_FAILED: i32 = -32;

/// The most that its history adds to a move, and how many results it takes to forget one.
const HISTORY: i32 = 164;
const MEMORY: i32 = 13;
const UNIT: i32 = 16;

/// For each side and cell, how often the move has succeeded of late where others failed.
pub(super) struct History([[i32; 128]; 2]);

impl History {
    pub(super) fn new() -> Self {
        Self([[0; 128]; 2])
    }

    /// With so many cells empty, `cell` has succeeded after those of `failed` did not.
    #[inline(always)]
    pub(super) fn remember<W: Word>(&mut self, empty_count: i32, cell: W, failed: W) {
        let scores = &mut self.0[empty_count as usize % 2];
        for other in failed.cells() {
            for (cell, target) in [(other, -HISTORY * UNIT), (cell, HISTORY * UNIT)] {
                scores[cell.first()] += (target - scores[cell.first()]) / MEMORY;
            }
        }
    }

    /// How promising the move to `cell` is. It leads from `position` to `next`, which has `replies`.
    #[inline(always)]
    pub(super) fn priority<W: Word, const L: usize>(
        &self,
        grid: &Grid<W, L>,
        position: &Position<W, L>,
        (cell, next, replies): (W, &Position<W, L>, W),
    ) -> i32 {
        // When the board fills up in pairs, the side that moves with an odd count gets the upper rows.
        let side = position.empty_count as usize % 2;
        let own_rows = if side == 0 { !grid.upper } else { grid.upper };
        let (site, above) = (&grid.sites[cell.first()], grid.sites[cell.first() + 1].lines);
        let (playable, empty) = (next.playable(grid), grid.all ^ next.taken());
        let [theirs, threats] = next.threats;
        let lasting = threats & !playable;
        // Play is unlikely to get past a threat in its owner's rows.
        let useful = lasting & grid.up_to(theirs & !own_rows | threats & own_rows);
        let [own, other] = position.open.map(|open| open & site.lines);
        let own_lines = grid.count_lines(next.marks[1] | empty & own_rows & !playable);
        let their_lines = grid.count_lines(next.marks[0] | empty & (!own_rows | playable));
        let terms = [
            (own.len() as i32, [24, 26]),
            (other.len() as i32, [16, 6]),
            ((own & position.begun).len() as i32, [50, 32]),
            ((other & position.begun).len() as i32, [18, 31]),
            ((above & next.open[0]).len() as i32, [1, 14]),
            (lasting.count(), [55, 33]),
            (useful.count(), [64, 52]),
            ((useful & own_rows).count(), [97, 122]),
            // Two threats, one on top of the other.
            ((lasting & threats >> 1).count(), [121, 150]),
            // It forces a block, or gives up a threat by playing under it.
            ((threats & playable).any().into(), [158, 226]),
            ((position.threats[0] & cell << 1).any().into(), [-524, -349]),
            ((cell & own_rows).any().into(), [-37, 140]),
            (replies.count(), [-67, -45]),
            ((site.column & empty).count(), [-25, -12]),
            // The lines that each side would get from its own rows.
            (own_lines, [-35, 2]),
            (their_lines, [-4, -29]),
            ((own_lines > 0).into(), [45, 7]),
            ((their_lines > 0).into(), [-13, -77]),
        ];
        let worth: i32 = terms.iter().map(|(count, weights)| count * weights[side]).sum();
        worth + self.0[side][cell.first()] / UNIT
    }
}
