//! What the opponent gets by answering each move in its own column: Allis's claimeven.
//!
//! Pair the empty cells of each column from the top down. The opponent answers the lower cell of a
//! pair with the upper. Where a column has a cell left over, it answers that cell with another such,
//! of which there is an even number if the number of empty cells is even. A column ends early at a
//! threat of the opponent's, and is then paired from there down.

use super::grid::{Grid, Word};
use super::position::Position;

impl<W: Word, const L: usize> Position<W, L> {
    /// The most that the mover can score against that plan, if it cannot win. The opponent has no
    /// threat that could be played now.
    #[inline(always)]
    pub(super) fn ceiling(&self, grid: &Grid<W, L>) -> Option<i32> {
        let caps = self.threats[1] & grid.upper;
        let reached = grid.up_to(caps);
        if self.empty_count % 2 == 0 {
            return self.ceiling_with(grid, reached, grid.upper);
        }
        // A threat on a lower cell takes an odd number of cells out of the game.
        for cap in (self.threats[1] & reached & !grid.upper).cells() {
            let claimed = grid.upper ^ grid.sites[cap.first()].column;
            if let ceiling @ Some(_) = self.ceiling_with(grid, grid.up_to(caps | cap), claimed) {
                return ceiling;
            }
        }
        None
    }

    /// Play stays within `reached`, where the opponent gets the cells of `claimed` that are paired.
    #[inline(always)]
    fn ceiling_with(&self, grid: &Grid<W, L>, reached: W, claimed: W) -> Option<i32> {
        let empty = reached & !self.taken();
        let claimed = claimed & empty & !self.playable(grid);
        if grid.has_line(self.marks[0] | empty ^ claimed) {
            return None;
        }
        let wins = grid.has_line(self.marks[1] | claimed);
        Some(if wins { -1 - (grid.all ^ reached).count() } else { 0 })
    }
}
