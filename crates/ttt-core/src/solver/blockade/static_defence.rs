//! Defences that need no search, however large the board.

use crate::bits::Bits;
use crate::solver::freestyle::graph::Subgame;
use crate::solver::freestyle::position::{ATTACKER, Position};
use crate::solver::freestyle::worker::Worker;

/// Dominoes that tile the plane with this period, one in every row, column and diagonal of it, as
/// Hales and Jewett showed. Any nine cells in a line hold a whole one. Each digit points to its
/// cell's partner, as on a number pad.
const DOMINOES: [&[u8; PERIOD]; PERIOD] = [
    b"64222779",
    b"64888222",
    b"26433888",
    b"82647733",
    b"78133647",
    b"19647711",
    b"64111999",
    b"19993364",
];
const PERIOD: usize = 8;

/// How the defender stops every line, whoever is to move.
pub(crate) enum Defence {
    /// By always taking the cell of most potential.
    Potential,
    /// By answering each of these cells with its partner.
    Pairs(Vec<[usize; 2]>),
}

impl<const C: usize, const L: usize> Worker<'_, C, L> {
    pub(crate) fn static_defence(
        &mut self,
        subgame: &Subgame,
        position: &Position<C, L>,
    ) -> Option<Defence> {
        const WHOLE: u64 = 1 << 32;
        let (graph, open) = (self.graph, position.open[ATTACKER]);
        let weights = open.into_iter().map(|line| WHOLE >> position.empty_cells(graph, line).len());
        if weights.sum::<u64>() < WHOLE / 2 {
            return Some(Defence::Potential);
        }
        if self.pair(position.empty, open, 0) == 0 {
            return Some(Defence::Pairs(self.matcher.pairs()));
        }
        if graph.win_length <= PERIOD {
            return None;
        }
        let (mut pairs, mut covered) = (Vec::new(), Bits::EMPTY);
        for cell in position.empty {
            let (column, row) = (subgame.cells[cell].column(), subgame.cells[cell].row());
            let way = usize::from(DOMINOES[row % PERIOD][column % PERIOD] - b'1');
            let partner = crate::Move::new(
                (column + way % 3).wrapping_sub(1),
                (row + 1).wrapping_sub(way / 3),
            );
            if let Some(other) =
                subgame.number(partner).filter(|&it| it > cell && position.empty.contains(it))
            {
                pairs.push([cell, other]);
                covered |= graph.lines_through(cell) & graph.lines_through(other);
            }
        }
        (open - covered).is_empty().then_some(Defence::Pairs(pairs))
    }
}
