//! A small graph network that guesses how large the proof of a blockade will be. The defender plays
//! the move with the smallest forecast. A wrong guess costs time, never soundness.
//!
//! Each cell sums what its open lines ask of it, and each line then sums what its cells can give.

use std::array::from_fn;

use crate::bits::Bits;
use crate::solver::freestyle::graph::Graph;

pub(super) type Lanes = [f32; 8];
pub(super) type Weights = [Lanes; ROWS];

/// Where each group of rows begins. The first two have a row for each kind of edge, and the third
/// one for each kind of line.
pub(super) const TO_CELL: usize = 0;
pub(super) const TO_LINE: usize = 64;
pub(super) const LINE_BIAS: usize = 128;
pub(super) const CELL_BIAS: usize = 144;
pub(super) const FROM_CELL: usize = 145;
pub(super) const FROM_LINE: usize = 146;
pub(super) const ROWS: usize = 147;
/// A line with more empty cells counts as one with so many.
pub(super) const MOST_GAPS: u32 = 6;

/// `ttt-tune forecast` writes the file: the rows in order, as little-endian floats.
pub(super) static BUILT_IN: Weights = {
    let (floats, _) = include_bytes!("forecast.bin").as_chunks();
    let (mut weights, mut index) = ([[0.0; 8]; ROWS], 0);
    while index < 8 * ROWS {
        weights[index / 8][index % 8] = f32::from_le_bytes(floats[index]);
        index += 1;
    }
    weights
};

/// A cell of an open line.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) cell: u16,
    /// Four times the kind of the line. An empty cell adds one, and one for each of the line's two
    /// neighbours that could share a pair on it. The weights of a taken cell are zero.
    pub(super) kind: u8,
}

/// After a forecast it holds the values on the way, which training needs.
pub(crate) struct Forecaster<'a> {
    pub(super) weights: &'a Weights,
    pub(super) cells: Vec<Lanes>,
    pub(super) edges: Vec<Edge>,
}

#[inline(always)]
pub(super) fn add_product(sum: &mut Lanes, first: &Lanes, second: &Lanes) {
    *sum = from_fn(|lane| sum[lane] + first[lane] * second[lane]);
}

#[inline(always)]
fn relu(lanes: Lanes) -> Lanes {
    from_fn(|lane| if lanes[lane] > 0.0 { lanes[lane] } else { 0.0 })
}

impl Forecaster<'_> {
    pub(crate) const fn new() -> Self {
        Self { weights: &BUILT_IN, cells: Vec::new(), edges: Vec::new() }
    }

    /// The logarithm of the nodes that it will take to block the `open` lines, less a constant. The
    /// attacker is to move.
    #[inline(always)]
    pub(crate) fn forecast<const C: usize, const L: usize>(
        &mut self,
        graph: &Graph<C, L>,
        empty: Bits<C>,
        open: Bits<L>,
    ) -> f32 {
        let (weights, length) = (self.weights, graph.win_length);
        self.cells.clear();
        self.cells.resize(Bits::<C>::CAPACITY, weights[CELL_BIAS]);
        self.edges.resize(open.len() as usize * length, Edge { cell: 0, kind: 0 });
        let (cells, mut live) = (&mut self.cells[..Bits::<C>::CAPACITY], Bits::EMPTY);
        let (mut before, mut later) = (Bits::<C>::EMPTY, open.into_iter().skip(1));
        for (line, edges) in open.into_iter().zip(self.edges.chunks_exact_mut(length)) {
            let gaps = graph.line_cells[line] & empty;
            let shared = later.next().map_or(Bits::EMPTY, |next| graph.line_cells[next] & gaps);
            let after = if shared.has_several() { shared } else { Bits::EMPTY };
            let neighbours = u32::from(!before.is_empty()) + u32::from(!after.is_empty());
            let kind = 3 * (gaps.len().clamp(2, MOST_GAPS) - 2) + neighbours;
            for (edge, &cell) in edges.iter_mut().zip(graph.slots(line)) {
                let place = usize::from(cell) % Bits::<C>::CAPACITY;
                let has = |cells: &Bits<C>| u32::from(cells.contains(place));
                let kind = (4 * kind + has(&gaps) + has(&before) + has(&after)) as usize % 64;
                cells[place] = from_fn(|lane| cells[place][lane] + weights[TO_CELL + kind][lane]);
                *edge = Edge { cell, kind: kind as u8 };
            }
            (live, before) = (live | gaps, after);
        }
        let mut sum = [0.0; 8];
        for cell in live {
            cells[cell] = relu(cells[cell]);
            add_product(&mut sum, &cells[cell], &weights[FROM_CELL]);
        }
        for edges in self.edges.chunks_exact(length) {
            add_product(&mut sum, &self.line(edges), &weights[FROM_LINE]);
        }
        sum.iter().sum()
    }

    #[inline(always)]
    pub(super) fn line(&self, edges: &[Edge]) -> Lanes {
        let mut sum = self.weights[LINE_BIAS + usize::from(edges[0].kind) / 4 % 16];
        for &Edge { cell, kind } in edges {
            let weights = &self.weights[TO_LINE + usize::from(kind) % 64];
            add_product(&mut sum, &self.cells[usize::from(cell)], weights);
        }
        relu(sum)
    }
}
