//! What long proofs ask of a prover besides its answers. A program that has none leaves this out.

use std::io::Write;

use crate::meter::Meter;
use crate::solver::certificate::{Halt, Thesis};
use crate::solver::freestyle::FreestyleProver;
use crate::solver::freestyle::ordering;
use crate::solver::freestyle::position::{ATTACKER, DEFENDER};
use crate::solver::freestyle::tables::Tables;
use crate::solver::freestyle::threats::useful_moves;
use crate::solver::prover::{Allowance, Prover};
use crate::solver::pursuit::effort::is_promising;
use crate::solver::table::verdict::ANY_LENGTH;
use crate::{Board, Move, Player, Progress};

/// For the engine's guesses near the root, on which much work will rest.
const EFFORT: u32 = 23;
/// One part in so many of the memory is for writing a certificate, and the rest for the tables.
pub(super) const WRITERS_SHARE: usize = 8;

pub(in crate::solver) trait LongProver: Prover {
    fn tables(&mut self) -> &mut Tables;

    /// Writes the lemmas for something that has been proven of the root or of a later board.
    fn certify(
        &mut self,
        board: &Board,
        thesis: Thesis,
        meter: &Meter,
        out: &mut dyn Write,
    ) -> Result<(), Halt>;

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
        board: &Board,
        thesis: Thesis,
        meter: &Meter,
        out: &mut dyn Write,
    ) -> Result<(), Halt> {
        if board.is_over() {
            return Ok(());
        }
        // There are no rounds from here on, and so no other time to grow.
        for table in self.tables.all_mut() {
            table.reserve(table.stores(), || meter.has_spent(1.0));
        }
        // A hold that was found by way of the defender's own win may have no other proof in reach.
        let (position, side) = self.position(self.moves_to(board), thesis.hero());
        let is_won = self.has_pursued && self.tables.win::<C, L>(position.key(side)).is_some();
        let shown =
            if is_won { Thesis { attacker: thesis.hero(), attacker_wins: true } } else { thesis };
        let is_pursued = shown.attacker_wins && self.has_pursued;
        if let Some(guide_table) = self.guide_table.as_mut().filter(|_| is_pursued) {
            // The win may have come from a checkpoint, which does not keep the engine's table.
            guide_table.prepare(meter, 1.0, 1 << 16);
        }
        let allowance =
            Allowance { meter, progress: &Progress::default(), share: 1.0, nodes: u64::MAX };
        let memory = meter.limits().memory() / WRITERS_SHARE;
        self.write_lemmas((board, [thesis, shown], is_pursued), (&allowance, memory), out)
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
