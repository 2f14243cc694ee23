//! What is known of an empty cell, and the lists of the cells that make strong threats.

use super::nnue::Slot;
use super::nnue::pattern::Pattern;
use super::shape::{MAKES_TWO_THREES, Shapes, THREATS, Threat};
use super::tracks::Cells;

/// What each side would make of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Site {
    pub(super) patterns: [Pattern; 4],
    pub(super) shapes: Shapes,
    /// Where the evaluator has the sum of the patterns' codes.
    pub(super) slot: Slot,
    pub(super) cell: u16,
}

/// Weaker threats come and go with every move, and nothing asks for their lists.
pub(super) const FIRST_LISTED: Threat = MAKES_TWO_THREES;

/// A cell's passage from one threat for each side to another.
#[derive(Clone, Copy, Default)]
pub(super) struct Relisting {
    pub(super) cell: u16,
    pub(super) old: [u8; 2],
    pub(super) new: [u8; 2],
}

impl Relisting {
    /// False only if it changes no list.
    #[inline(always)]
    pub(super) fn matters(self) -> bool {
        const UNLISTED: u16 = (FIRST_LISTED as u16 - 1) * 0x0101;
        let [old, new] = [self.old, self.new].map(u16::from_le_bytes);
        (old != new) & ((old | new) & !UNLISTED != 0)
    }
}

/// For each side and listed threat, the empty cells that make it, and their count. The places of
/// the other threats hold rubbish, which saves a branch.
pub(super) struct ThreatLists {
    cells: [[Cells; THREATS]; 2],
    counts: [[u16; THREATS]; 2],
}

impl ThreatLists {
    pub(super) const EMPTY: Self =
        Self { cells: [[Cells::EMPTY; THREATS]; 2], counts: [[0; THREATS]; 2] };

    #[inline(always)]
    pub(super) fn count(&self, side: usize, threat: Threat) -> u16 {
        debug_assert!(threat >= FIRST_LISTED);
        self.counts[side & 1][threat]
    }

    #[inline(always)]
    pub(super) fn cells(&self, side: usize, threat: Threat) -> Cells {
        debug_assert!(threat >= FIRST_LISTED);
        self.cells[side & 1][threat]
    }

    /// Makes the changes if `way` is 1, and takes them back if it is -1.
    #[inline(always)]
    pub(super) fn apply(&mut self, relistings: &[Relisting], way: i16) {
        for &Relisting { cell, old, new } in relistings {
            for side in 0..2 {
                for (threat, change) in [(old[side], -way), (new[side], way)] {
                    let threat = usize::from(threat) % THREATS;
                    self.cells[side][threat].toggle(cell.into());
                    self.counts[side][threat] =
                        self.counts[side][threat].wrapping_add_signed(change);
                }
            }
        }
    }
}
