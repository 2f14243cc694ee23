//! What the threats and forks on the board decide without a search.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::bits::Bits;
use crate::solver::freestyle::graph::Graph;
use crate::solver::freestyle::position::{ATTACKER, Position};
use crate::solver::table::verdict::{ANY_LENGTH, Verdict};
use crate::solver::table::zone::Zone;

/// Whatever else the mover's defeat rests on, it must not have a win in one.
#[inline(always)]
pub(crate) fn no_win_in_one<const C: usize, const L: usize>(
    position: &Position<C, L>,
    mover: usize,
) -> Zone<C, L> {
    Zone::keeping_short(position, mover, 2)
}

/// The verdict, if the threats and forks on the board give it; else the cell to block, if any.
#[inline(always)]
pub(crate) fn settle_by_threats<const SIDE: usize, const C: usize, const L: usize>(
    graph: &Graph<C, L>,
    position: &Position<C, L>,
    moves: u16,
) -> ControlFlow<Verdict<C, L>, Option<usize>> {
    if let Some(cell) = position.threats(graph, SIDE).first() {
        return Break(Verdict::line_for(SIDE, 1, Zone::of_cells(Bits::EMPTY)).by_playing(cell));
    }
    let mut blocks = position.threats(graph, 1 - SIDE).into_iter();
    let block = blocks.next();
    if let (Some(first), Some(second)) = (block, blocks.next()) {
        let zone = no_win_in_one(position, SIDE).with_cell(first).with_cell(second);
        return Break(Verdict::line_for(1 - SIDE, 1, zone));
    }
    if moves == 1 && (SIDE == ATTACKER || block.is_none()) {
        return Break(Verdict::outlasts(1, Zone::keeping_short(position, ATTACKER, 2)));
    }
    if block.is_some() {
        return Continue(block);
    }
    if let Some(fork) = position.forks(graph, SIDE).next() {
        let zone = Zone::of_fork(graph, position, 1 - SIDE, fork);
        return Break(Verdict::line_for(SIDE, 2, zone).by_playing(fork.cell));
    }
    if SIDE == ATTACKER && moves == 2 {
        // A win in two moves is a fork, and there is none.
        return Break(Verdict::outlasts(2, Zone::keeping_short(position, ATTACKER, 3)));
    }
    if position.open[ATTACKER].is_empty() {
        return Break(Verdict::outlasts(ANY_LENGTH, Zone::of_cells(Bits::EMPTY)));
    }
    Continue(None)
}

/// The mover's defeat as far as it follows from the moves that need no search, and the other moves.
#[inline(always)]
pub(crate) fn useful_moves<const SIDE: usize, const C: usize, const L: usize>(
    graph: &Graph<C, L>,
    position: &Position<C, L>,
    moves: u16,
) -> (Verdict<C, L>, Bits<C>) {
    let mut defeat = Verdict::line_for(1 - SIDE, 2, no_win_in_one(position, SIDE));
    let mut left = position.empty;
    // Against a fork, only a move on its cells or a threat of one's own is any use.
    for fork in position.forks(graph, 1 - SIDE) {
        defeat.zone.strike(graph, &Zone::of_fork(graph, position, SIDE, fork), &mut left);
    }
    if SIDE == ATTACKER && moves == 3 {
        // With no fork now, a win in three begins with a threat or with two new lines that
        // lack two marks: the defender could simply close a single one.
        let (_, crossings) = position.coverage(graph, position.within(ATTACKER, 3));
        let useful = crossings | graph.cells_on(position.within(ATTACKER, 2));
        if !(left - useful).is_empty() {
            left &= useful;
            defeat.moves = 3;
            defeat.zone.include(&Zone::keeping_short(position, ATTACKER, 4));
        }
    }
    (defeat, left)
}
