//! All that one prover remembers.

use crate::bits::Bits;
use crate::solver::table::Table;
use crate::solver::table::verdict::Verdict;
use crate::solver::table::zone::{LEVELS, Zone};

/// Is shown the tables many times a second while a search runs, by any of its threads.
pub(crate) type Keeper<'a> = &'a (dyn Fn(&Tables) + Sync);

pub(crate) struct Tables {
    pub(crate) verdicts: Table,
    pub(crate) blockades: Table,
    /// The proofs of pursuits.
    pub(crate) wins: Table,
    /// Their guesses. A lost or wrong one does no harm.
    pub(crate) notes: Table,
    /// Where to find wins after like attacks. A checkpoint does without it.
    pub(crate) precedents: Table,
}

impl Tables {
    /// For sets of `C` and `L` words, with so many bytes for each table.
    pub(crate) fn new<const C: usize, const L: usize>(bytes: [usize; 4]) -> Self {
        Self {
            verdicts: Table::new(C + LEVELS * L, bytes[0]),
            blockades: Table::new(C, bytes[1]),
            wins: Table::new(C + LEVELS * L, bytes[2] - bytes[2] / 6),
            notes: Table::new(0, bytes[3]),
            precedents: Table::new(1 + 3 * C, bytes[2] / 6),
        }
    }

    pub(crate) fn win<const C: usize, const L: usize>(&self, key: u64) -> Option<Verdict<C, L>> {
        let mut zone = Zone::of_cells(Bits::EMPTY);
        let summary = self.wins.get(key, &mut zone.cells.0, zone.tight.as_flattened_mut())?;
        Some(Verdict::from_summary(summary, zone))
    }

    pub(crate) fn put_win<const C: usize, const L: usize>(
        &self,
        key: u64,
        verdict: &Verdict<C, L>,
        nodes: u64,
    ) {
        let Zone { cells, tight } = &verdict.zone;
        self.wins.put(key, verdict.summary(), nodes, &cells.0, tight.as_flattened());
        self.wins.count_stores(1);
    }

    pub(crate) fn all(&self) -> [&Table; 4] {
        [&self.verdicts, &self.blockades, &self.wins, &self.notes]
    }

    pub(crate) fn all_mut(&mut self) -> [&mut Table; 4] {
        [&mut self.verdicts, &mut self.blockades, &mut self.wins, &mut self.notes]
    }
}
