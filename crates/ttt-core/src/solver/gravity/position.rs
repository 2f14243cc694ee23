//! A position under gravity. In each pair the mover comes first.

use super::grid::{Grid, Word};
use crate::bits::Bits;
use crate::hash::mix;

#[derive(Clone, Copy)]
pub(super) struct Position<W, const L: usize> {
    pub(super) marks: [W; 2],
    /// The empty cells in which each side would complete a line, now or once they can be played.
    pub(super) threats: [W; 2],
    /// The lines that hold no mark of the other side.
    pub(super) open: [Bits<L>; 2],
    /// The lines with a mark on them.
    pub(super) begun: Bits<L>,
    pub(super) empty_count: i32,
}

impl<W: Word, const L: usize> Position<W, L> {
    pub(super) fn new(grid: &Grid<W, L>, marks: [W; 2]) -> Self {
        let empty = grid.all ^ marks[0] ^ marks[1];
        let spared_by = |marks: W| {
            marks.cells().fold(grid.lines, |open, cell| open - grid.sites[cell.first()].lines)
        };
        Self {
            marks,
            threats: marks.map(|marks| grid.completions(marks) & empty),
            open: [marks[1], marks[0]].map(spared_by),
            begun: grid.lines - spared_by(marks[0] | marks[1]),
            empty_count: empty.count(),
        }
    }

    #[inline(always)]
    pub(super) fn taken(&self) -> W {
        self.marks[0] | self.marks[1]
    }

    /// The lowest empty cell of each column.
    #[inline(always)]
    pub(super) fn playable(&self, grid: &Grid<W, L>) -> W {
        (self.taken() + grid.bottom) & grid.all
    }

    /// The moves after which the opponent cannot complete a line at once.
    #[inline(always)]
    pub(super) fn safe_moves(&self, grid: &Grid<W, L>) -> W {
        let playable = self.playable(grid);
        let blocks = playable & self.threats[1];
        let moves = if blocks.any() { blocks } else { playable };
        if blocks.has_several() { W::NONE } else { moves & !(self.threats[1] >> 1) }
    }

    #[inline(always)]
    pub(super) fn after(&self, grid: &Grid<W, L>, cell: W) -> Self {
        let (own, lines) = (self.marks[0] | cell, grid.sites[cell.first()].lines);
        let empty = grid.all ^ own ^ self.marks[1];
        Self {
            marks: [self.marks[1], own],
            threats: [self.threats[1] & empty, grid.completions(own) & empty],
            open: [self.open[1] - lines, self.open[0]],
            begun: self.begun | lines,
            empty_count: self.empty_count - 1,
        }
    }

    /// What can still happen follows from the empty cells and the open lines, so positions that
    /// differ only in marks that no longer matter share a key.
    #[inline(always)]
    pub(super) fn key(&self) -> u64 {
        let taken: u128 = self.taken().into();
        let start = mix(0x243f_6a88_85a3_08d3, taken as u64);
        let start = if W::BITS > 64 { mix(start, (taken >> 64) as u64) } else { start };
        self.open[0].0.iter().chain(&self.open[1].0).fold(start, |hash, &word| mix(hash, word))
    }

    pub(super) fn is_symmetric(&self, grid: &Grid<W, L>) -> bool {
        self.marks.iter().all(|&marks| grid.mirrored(marks) == marks)
    }
}
