//! What long proofs ask of a prover besides its answers. A program that has none leaves this out.

use crate::meter::Meter;
use crate::solver::certificate::{Halt, Oracle, Steps, Thesis, Writer};
use crate::solver::freestyle::FreestyleProver;
use crate::solver::freestyle::ordering;
use crate::solver::freestyle::position::{ATTACKER, DEFENDER};
use crate::solver::freestyle::tables::Tables;
use crate::solver::freestyle::threats::useful_moves;
use crate::solver::freestyle::worker::Worker;
use crate::solver::prover::{Allowance, Prover};
use crate::solver::pursuit::effort::is_promising;
use crate::solver::table::verdict::ANY_LENGTH;
use crate::{Board, Move, Player};

/// For the engine's guesses near the root, on which much work will rest.
const EFFORT: u32 = 23;

pub(in crate::solver) trait LongProver: Prover {
    fn tables(&mut self) -> &mut Tables;

    /// Writes the steps for something that is proven of the root, and gives the last one's number.
    fn certify(
        &mut self,
        thesis: Thesis,
        allowance: &Allowance,
        steps: &mut Steps,
    ) -> Result<usize, Halt>;

    /// The side that the engine expects to win.
    fn favourite(&mut self, board: &Board, meter: &Meter) -> Option<Player>;

    /// The move that a search for the mover's success would try first.
    fn guess(&mut self, board: &Board, attacker: Player, meter: &Meter) -> Option<Move>;
}

impl<const C: usize, const L: usize> LongProver for FreestyleProver<'_, C, L> {
    fn tables(&mut self) -> &mut Tables {
        &mut self.tables
    }

    fn certify(
        &mut self,
        thesis: Thesis,
        allowance: &Allowance,
        steps: &mut Steps,
    ) -> Result<usize, Halt> {
        let Thesis { attacker, attacker_wins, is_pursued } = thesis;
        // There are no rounds from here on, and so no other time to grow.
        for table in self.tables.all_mut() {
            table.grow(|| allowance.meter.has_spent(1.0));
        }
        let is_guided = is_pursued
            && attacker_wins
            && (self.guide_table.is_some() || Self::hunts(&self.subgame));
        if let Some(guide_table) = self.guide_table.as_mut().filter(|_| is_guided) {
            // The win may have come from a checkpoint, which does not keep the engine's table.
            guide_table.prepare(allowance.meter, 1.0, 1 << EFFORT);
        }
        let team = self.team(allowance, 1);
        let oracle: Oracle<C, L> =
            &|worker, position, marks| self.find_again(worker, attacker, position, marks);
        let oracle = is_guided.then_some(oracle);
        let hero = if attacker_wins { ATTACKER } else { DEFENDER };
        Writer::write((Worker::new(&team, true), &self.subgame, oracle), (attacker, hero), steps)
    }

    fn favourite(&mut self, board: &Board, meter: &Meter) -> Option<Player> {
        let suggestion = self.consult(board, meter, EFFORT)?;
        let favourite =
            if suggestion.score > 0 { board.to_move() } else { board.to_move().opponent() };
        is_promising(suggestion.score.abs(), EFFORT).then_some(favourite)
    }

    fn guess(&mut self, board: &Board, attacker: Player, meter: &Meter) -> Option<Move> {
        if let Some(forced) = board.winning_moves(board.to_move()).chain(board.blocks()).next() {
            return Some(forced);
        }
        let (graph, (position, side)) =
            (&self.graph, self.position(self.moves_to(board), attacker));
        if side == ATTACKER {
            return Some(self.consult(board, meter, EFFORT)?.cell);
        }
        let weights = match position.is_worth_a_blockade(graph) {
            true => ordering::for_blockade(side, graph.win_length).weights,
            false => ordering::for_proof(side, true),
        };
        let (_, cells) = useful_moves::<DEFENDER, C, L>(graph, &position, ANY_LENGTH);
        let best =
            cells.into_iter().max_by_key(|&cell| weights.priority(graph, &position, side, cell, 0));
        best.map(|cell| self.subgame.cells[cell])
    }
}
