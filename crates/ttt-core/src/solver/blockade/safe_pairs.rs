//! Pairing strategies: when the attacker takes one cell of a pair, the defender takes the other.
//! No line that holds a whole pair can then be completed.

use crate::bits::Bits;
use crate::solver::freestyle::graph::Graph;
use crate::solver::freestyle::position::{ATTACKER, Position};

/// Pairs off cells that lie on just the same lines, and removes them with their lines and all dead
/// cells. Such a pair costs the defender nothing elsewhere, so the blockade holds or fails as before.
///
/// Returns the paired cells, and the cells left that lie on one line only.
#[inline(always)]
pub(crate) fn remove_safe_pairs<const C: usize, const L: usize>(
    graph: &Graph<C, L>,
    position: &mut Position<C, L>,
) -> (Bits<C>, Bits<C>) {
    let mut paired = Bits::EMPTY;
    loop {
        let open = position.open[ATTACKER];
        let (mut once, mut twice, mut thrice) = (Bits::EMPTY, Bits::EMPTY, Bits::EMPTY);
        for line in open {
            thrice |= twice & graph.line_cells[line];
            twice |= once & graph.line_cells[line];
            once |= graph.line_cells[line];
        }
        position.empty &= once;
        let lonely = position.empty - twice;
        let mut seen = Bits::EMPTY;
        for cell in lonely {
            let lines = graph.lines_through(cell) & open;
            if lines.meets(seen & position.open[ATTACKER]) {
                position.open[ATTACKER] -= lines;
                paired |= (graph.cells_on(lines) & lonely).first_two();
            }
            seen |= lines;
        }
        if position.open[ATTACKER] == open {
            let doubles = (position.empty & twice) - thrice;
            for cell in doubles {
                let lines = graph.lines_through(cell) & open;
                let mut twins = doubles - Bits::single(cell);
                for line in lines {
                    twins &= graph.line_cells[line];
                }
                if let (Some(twin), true) = (twins.first(), lines.meets(position.open[ATTACKER])) {
                    position.open[ATTACKER] -= lines;
                    paired |= Bits::single(cell) | Bits::single(twin);
                    break;
                }
            }
        }
        if position.open[ATTACKER] == open {
            return (paired, lonely);
        }
    }
}
