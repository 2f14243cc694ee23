//! Pairing strategies: when the attacker takes one cell of a pair, the defender takes the other.
//! No line that holds a whole pair can then be completed.

use super::graph::Graph;
use super::position::{ATTACKER, Position, TRACKED};
use crate::bits::Bits;

/// Pairs off cells that lie on just the same lines, and removes them with their lines and all dead
/// cells. Such a pair costs the defender nothing elsewhere, so the blockade holds or fails as before.
///
/// Returns the paired cells, and the cells left that lie on one line only.
#[inline(always)]
pub(super) fn remove_safe_pairs<const C: usize, const L: usize>(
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
                let pair = (graph.cells_on(lines) & lonely).into_iter().take(2);
                paired |= pair.collect();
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

/// Looks for pairs that cover all the attacker's lines, and returns their cells.
///
/// It is greedy, so it misses some: the line with the fewest free cells goes first, and gets the
/// pair that does the other lines least harm.
#[inline(always)]
pub(super) fn find<const C: usize, const L: usize>(
    graph: &Graph<C, L>,
    position: &Position<C, L>,
) -> Option<Bits<C>> {
    let Position { empty: mut free, open: [mut open, _], mut gaps } = *position;
    if open.len() * 10 > free.len() * 8 {
        return None;
    }
    while !open.is_empty() {
        let tightest =
            (2..=TRACKED).map(|marks| open & gaps.at_most(marks)).find(|lines| !lines.is_empty());
        let line = tightest.unwrap_or(open).first()?;
        let cells = graph.line_cells[line] & free;
        let [two, three, four] = [2, 3, 4].map(|marks| gaps.at_most(marks));
        let mut best: Option<(i32, _, _, _, _)> = None;
        let mut later = cells;
        for a in cells {
            later -= Bits::single(a);
            let through_a = graph.lines_through(a) & open;
            for b in later {
                let through_b = graph.lines_through(b) & open;
                let covered = through_a & through_b;
                let harmed = (through_a | through_b) - covered;
                if !harmed.meets(two) {
                    let cost = (2 * harmed.len()
                        + 2 * (harmed & three).len()
                        + 1 * (harmed & four).len()) as i32
                        - (6 * covered.len()) as i32;
                    if best.is_none_or(|(least, ..)| cost < least) {
                        best = Some((cost, a, b, covered, harmed));
                    }
                }
            }
        }
        let (_, a, b, covered, harmed) = best?;
        open -= covered;
        gaps.narrow(harmed);
        free -= Bits::single(a) | Bits::single(b);
    }
    Some(position.empty - free)
}
