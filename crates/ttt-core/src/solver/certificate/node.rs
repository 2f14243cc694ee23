//! A position both as the search has it and as a checker has it.

use crate::bits::Bits;
use crate::solver::freestyle::graph::{Graph, Mapping};
use crate::solver::freestyle::position::{Gaps, Position};

#[derive(Clone, Copy)]
pub(super) struct Node<const C: usize, const L: usize> {
    /// Without the lines that no longer matter, but with all the empty cells.
    pub(super) lean: Position<C, L>,
    /// All the open lines.
    pub(super) open: [Bits<L>; 2],
    /// The attacker's and the defender's marks since the root. They are not turned with the rest.
    pub(super) marks: [Bits<C>; 2],
    pub(super) mover: usize,
    /// The move that led here.
    pub(super) last: Option<usize>,
    pub(super) ply: usize,
    /// The attacker is known to need no more, which spares a search for wins of any length.
    pub(super) moves: u16,
    pub(super) is_blockade: bool,
}

impl<const C: usize, const L: usize> Node<C, L> {
    #[inline(never)]
    pub(super) fn after(&self, graph: &Graph<C, L>, cell: Option<usize>) -> Self {
        let mut next = Self { mover: 1 - self.mover, last: cell, ply: self.ply + 1, ..*self };
        if let Some(cell) = cell {
            next.lean = next.lean.play(graph, self.mover, cell);
            next.open[1 - self.mover] -= graph.lines_through(cell);
            next.marks[self.mover] |= Bits::single(cell);
        }
        next
    }

    pub(super) fn exact(&self) -> Position<C, L> {
        Position { open: self.open, ..self.lean }
    }

    pub(super) fn mapped(&self, Mapping { cells, lines }: &Mapping) -> Self {
        let Position { empty, open, gaps } = self.lean;
        let image = |set: Bits<L>| set.mapped(lines);
        let gaps = Gaps(gaps.0.map(image));
        let lean = Position { empty: empty.mapped(cells), open: open.map(image), gaps };
        Self { lean, open: self.open.map(image), ..*self }
    }
}
