//! Relevance zones: how much more the loser could have on the board and still lose.
//!
//! A proof that one side fails rarely uses the whole board. Its zone says which extra marks of
//! the loser would leave the proof intact. So when one move of the loser is refuted, every move
//! that the zone allows is refuted with it: it is no better than playing both.

use crate::bits::Bits;
use crate::solver::freestyle::graph::{Graph, Mapping};
use crate::solver::freestyle::position::{Fork, Position};

pub(crate) const LEVELS: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Zone<const C: usize, const L: usize> {
    /// Cells that the loser must not have.
    pub(crate) cells: Bits<C>,
    /// `tight[n]` holds the loser's lines that can take at most `n` extra marks.
    /// A line in none of the sets can take any number.
    pub(crate) tight: [[u64; L]; LEVELS],
}

impl<const C: usize, const L: usize> Zone<C, L> {
    #[inline(always)]
    pub(crate) fn of_cells(cells: Bits<C>) -> Self {
        Self { cells, tight: [[0; L]; LEVELS] }
    }

    /// The zone of a proof that needs each of the loser's lines to stay `marks` short of complete,
    /// or as short as it is.
    #[inline(always)]
    pub(crate) fn keeping_short(position: &Position<C, L>, loser: usize, marks: usize) -> Self {
        let level = |spare| {
            let exact = spare + 1 < LEVELS;
            if exact { position.within(loser, marks + spare).0 } else { position.open[loser].0 }
        };
        Self { cells: Bits::EMPTY, tight: std::array::from_fn(level) }
    }

    /// The zone of the winner's fork: the loser must have no win in one that the fork leaves open.
    #[inline(always)]
    pub(crate) fn of_fork(
        graph: &Graph<C, L>,
        position: &Position<C, L>,
        loser: usize,
        fork: Fork<C>,
    ) -> Self {
        let tight = Self::keeping_short(position, loser, 2).tight;
        Self {
            cells: fork.cells,
            tight: tight.map(|lines| (Bits(lines) - graph.lines_through(fork.cell)).0),
        }
    }

    #[inline(always)]
    pub(crate) fn with_cell(mut self, cell: usize) -> Self {
        self.cells |= Bits::single(cell);
        self
    }

    /// Makes this zone at least as strict as `other`.
    #[inline(always)]
    pub(crate) fn include(&mut self, other: &Self) {
        self.cells |= other.cells;
        for level in 0..LEVELS {
            self.tight[level] = (Bits(self.tight[level]) | Bits(other.tight[level])).0;
        }
    }

    /// Strikes from the loser's `moves` those that `refutation` also refutes, and makes this zone
    /// strict enough for that: a line through such a move has used one of its spare marks.
    #[inline(always)]
    pub(crate) fn strike(&mut self, graph: &Graph<C, L>, refutation: &Self, moves: &mut Bits<C>) {
        let outside = *moves - refutation.cells;
        self.include(refutation);
        if outside.is_empty() {
            return;
        }
        let struck = outside - graph.cells_on(Bits(refutation.tight[0]));
        *moves -= struck;
        let mut used = Bits::EMPTY;
        for cell in struck {
            used |= graph.lines_through(cell);
        }
        for level in 1..LEVELS {
            let tighter = Bits(refutation.tight[level]) & used;
            self.tight[level - 1] = (Bits(self.tight[level - 1]) | tighter).0;
        }
    }

    /// Takes a spare mark from each of these lines. False if one has none.
    pub(crate) fn spend(&mut self, lines: Bits<L>) -> bool {
        let has_room = !lines.meets(Bits(self.tight[0]));
        for level in 1..LEVELS {
            self.tight[level - 1] =
                (Bits(self.tight[level - 1]) | Bits(self.tight[level]) & lines).0;
        }
        has_room
    }

    /// Lifts the limits on lines that the loser can no longer complete.
    pub(crate) fn close(&mut self, lines: Bits<L>) {
        self.tight = self.tight.map(|tight| (Bits(tight) - lines).0);
    }

    pub(crate) fn mapped(&self, mapping: &Mapping) -> Self {
        Self {
            cells: self.cells.mapped(&mapping.cells),
            tight: self.tight.map(|lines| Bits(lines).mapped(&mapping.lines).0),
        }
    }
}
