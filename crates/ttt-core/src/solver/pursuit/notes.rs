//! The guesses that pursuits keep in a table. A lost or wrong one does no harm.

use crate::hash::mix;
use crate::solver::table::Table;

#[derive(Clone, Copy)]
pub(crate) enum Note {
    /// The move that is being tried in a position, or the defence that was not refuted.
    Choice,
    /// The effort that has been reached in a position.
    Effort,
    /// The move that won with just these marks on the board.
    Model,
    /// The move that won after some attacking moves and a defence.
    Plan,
    /// The effort with which the engine last judged a whole board, and the side that it favoured.
    Root,
    /// A guess at the work that the proof of a position will take.
    ProofNumber,
    /// That the mover has no win by fours.
    NoFours,
}

impl Note {
    pub(crate) fn get(self, notes: &Table, key: u64) -> Option<usize> {
        notes.get(mix(key, self as u64), &mut [], &mut []).map(|note| note as usize)
    }

    /// A note that took more `nodes` is kept longer.
    pub(crate) fn put(self, notes: &Table, key: u64, note: usize, nodes: u64) {
        notes.put(mix(key, self as u64), note as u32, nodes, &[], &[]);
        notes.count_stores(1);
    }
}
