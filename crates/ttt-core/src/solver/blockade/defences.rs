//! Orders the defender's moves by their forecasts, for five or more in a line.

use super::forecast::MOST_GAPS;
use crate::bits::Bits;
use crate::solver::freestyle::graph::Graph;
use crate::solver::freestyle::ordering;
use crate::solver::freestyle::position::{ATTACKER, DEFENDER, Position};
use crate::solver::freestyle::worker::{Agenda, Interrupted, Worker};

/// The larger the proof, the more moves get a forecast: so many, and two for each unit of it.
const FORECASTS: f32 = 6.0;
const MOST_FORECASTS: usize = 24;
const PROMOTED: usize = 4;
/// From these forecasts on it pays to look moves up in the table, and to look two plies further.
const WORTH_LOOKING_UP: f32 = -0.5;
const WORTH_LOOKING_FURTHER: f32 = 2.5;
/// Proofs this large are beyond the network's training, and it then favours remote moves that lose.
/// So the plain order names the candidates, and the network judges only what follows them.
const BEYOND_TRAINING: f32 = 6.5;
const PLAIN_CANDIDATES: usize = 8;
/// The moves of each side that such a look takes in.
const ATTACKS: usize = 12;
const REPLIES: usize = 5;

impl<const C: usize, const L: usize> Position<C, L> {
    /// The defender's moves in a blockade that do not lose at once.
    #[inline(always)]
    pub(super) fn defences(&self, graph: &Graph<C, L>) -> Bits<C> {
        match self.threats(graph, ATTACKER) {
            blocks if !blocks.is_empty() => blocks,
            _ => self.forks(graph, ATTACKER).fold(self.empty, |all, fork| all & fork.cells),
        }
    }

    /// The best few of these moves in a blockade, by the plain order.
    pub(super) fn likely_moves(
        &self,
        graph: &Graph<C, L>,
        side: usize,
        moves: Bits<C>,
        count: usize,
    ) -> Vec<usize> {
        let weights = ordering::for_blockade(side, graph.win_length).weights;
        let mut found = Vec::with_capacity(count + 1);
        for cell in moves.into_iter().filter(|&cell| self.better_cell(graph, cell).is_none()) {
            let priority = weights.priority(graph, self, side, cell, 0);
            found.insert(found.partition_point(|&(it, _)| it > priority), (priority, cell));
            found.truncate(count);
        }
        found.into_iter().map(|(_, cell)| cell).collect()
    }
}

impl<const C: usize, const L: usize> Worker<'_, C, L> {
    /// The forecast after a defender's mark.
    #[inline(always)]
    fn forecast(&mut self, position: &Position<C, L>, cell: usize) -> f32 {
        self.nodes += L as u64 / 4;
        let open = position.open[ATTACKER] - self.graph.lines_through(cell);
        Self::call(
            #[inline(always)]
            || self.forecaster.forecast(self.graph, position.empty, open),
        )
    }

    /// The order depends on the position alone, so that all threads and rounds choose alike.
    #[inline(always)]
    pub(crate) fn order_defences(
        &mut self,
        position: &Position<C, L>,
        key: u64,
        moves: Bits<C>,
        ply: usize,
    ) -> Result<Agenda, Interrupted> {
        let graph = self.graph;
        let weights = ordering::for_blockade(DEFENDER, graph.win_length).weights;
        let agenda = self.open_agenda(
            key,
            position.empty,
            moves,
            #[inline(always)]
            |_, cell| weights.priority(graph, position, DEFENDER, cell, 0),
        );
        if !moves.has_several() {
            return Ok(agenda);
        }
        let (mut found, mut count) = ([(0.0, 0); MOST_FORECASTS], 0);
        let (mut left, mut least) = (moves, f32::MAX);
        while (count as f32) < (FORECASTS + 2.0 * least).min(MOST_FORECASTS as f32)
            && let Some(cell) = self.best_of(&agenda, left)
        {
            left -= Bits::single(cell);
            if position.better_cell(graph, cell).is_none() {
                let forecast = self.forecast(position, cell);
                (found[count], count, least) = ((forecast, cell), count + 1, least.min(forecast));
            }
        }
        self.nodes += count as u64 / 2;
        // The forecasts for longer lines are in the right order, but far too large.
        let may_look = moves == position.empty && graph.win_length <= MOST_GAPS as usize;
        let is_beyond = may_look && least > BEYOND_TRAINING;
        if !is_beyond {
            sort(&mut found[..count]);
        }
        let best = &mut found[..count.min(if is_beyond { PLAIN_CANDIDATES } else { PROMOTED })];
        if may_look && least > WORTH_LOOKING_FURTHER {
            for (forecast, cell) in best.iter_mut() {
                let is_close = is_beyond || *forecast < least + 1.0;
                *forecast =
                    if is_close { self.look_further(position, *cell, ply)? } else { f32::MAX };
            }
            sort(best);
        }
        best.iter().rev().for_each(|&(_, cell)| self.promote(&agenda, cell));
        if least > WORTH_LOOKING_UP {
            self.promote_known_hold(position, &agenda, moves, ply);
        }
        Ok(agenda)
    }

    /// The sum of the sizes that are forecast after a `mark`, the attacker's best moves and the best
    /// replies.
    #[inline(never)]
    fn look_further(
        &mut self,
        position: &Position<C, L>,
        mark: usize,
        ply: usize,
    ) -> Result<f32, Interrupted> {
        let (graph, mut sum) = (self.graph, 0.0);
        let position = position.play(graph, DEFENDER, mark);
        for cell in position.likely_moves(graph, ATTACKER, position.empty, ATTACKS) {
            self.visit(ply)?;
            let next = position.play(graph, ATTACKER, cell);
            let replies = next.likely_moves(graph, DEFENDER, next.defences(graph), REPLIES);
            self.nodes += replies.len().saturating_sub(1) as u64;
            let forecasts = replies.into_iter().map(|reply| self.forecast(&next, reply));
            // Unlike `exp`, this gives the same bits on every system.
            let root = 1.0 + forecasts.fold(20.0, f32::min) / 64.0;
            sum += (0..6).fold(root, |power, _| power * power);
        }
        Ok(sum)
    }
}

#[inline(never)]
fn sort(moves: &mut [(f32, usize)]) {
    moves.sort_by(|first, second| first.0.total_cmp(&second.0));
}
