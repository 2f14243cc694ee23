//! Looks one mark ahead for a pairing, by mending the worker's matching for the position in hand.

use crate::bits::Bits;
use crate::solver::freestyle::ordering::BlockadeSearch;
use crate::solver::freestyle::worker::{Agenda, Worker};

impl<const C: usize, const L: usize> Worker<'_, C, L> {
    /// Weighs each cell's relief, and gives those of `cells` where it may make up for the `shortage`.
    #[inline(always)]
    pub(crate) fn hopeful_marks(
        &mut self,
        cells: Bits<C>,
        shortage: u32,
        search: &BlockadeSearch,
    ) -> Bits<C> {
        self.matcher.weigh_relief(self.graph, &mut self.relief);
        let least = shortage.try_into().unwrap_or(i32::MAX);
        cells
            .into_iter()
            .filter(|&it| i32::from(self.relief[it]) + search.optimism >= least)
            .collect()
    }

    /// One of the best few `hopeful` marks that completes a pairing, and the cells of the pairs.
    #[inline(always)]
    pub(crate) fn completing_mark(
        &mut self,
        agenda: &Agenda,
        mut hopeful: Bits<C>,
        tries: usize,
    ) -> Option<(usize, Bits<C>)> {
        for _ in 0..tries {
            let cell = self.best_of(agenda, hopeful)?;
            hopeful -= Bits::single(cell);
            self.nodes += 1;
            let (_, trial) = &mut self.trials[0];
            if trial.pair_after_defence(self.graph, &self.matcher, cell) {
                return Some((cell, trial.paired()));
            }
        }
        None
    }

    /// With the attacker to move, a mark that completes a pairing is the answer to every move that
    /// the pairing can do without. Strikes those from `left`, and gives the cells that this rests on.
    #[inline(always)]
    pub(crate) fn strike_by_pairings(
        &mut self,
        agenda: &Agenda,
        mut hopeful: Bits<C>,
        tries: usize,
        left: &mut Bits<C>,
    ) -> Bits<C> {
        let (mut found, mut zone) = (0, Bits::EMPTY);
        for _ in 0..tries {
            let Some(cell) = self.best_of(agenda, hopeful).filter(|_| !left.is_empty()) else {
                break;
            };
            hopeful -= Bits::single(cell);
            self.nodes += 1;
            let (mark, trial) = &mut self.trials[found];
            if trial.pair_after_defence(self.graph, &self.matcher, cell) {
                (*mark, found) = (cell, found + 1);
                let (spare, used) = trial.spare_cells();
                if left.meets(spare) {
                    *left -= spare;
                    zone |= used | Bits::single(cell);
                }
            }
        }
        // For the other moves, the lines have to be grouped anew.
        for cell in *left {
            for (mark, trial) in self.trials[..found].iter().filter(|(mark, _)| *mark != cell) {
                if !left.contains(cell) {
                    break;
                }
                self.nodes += 1;
                if self.matcher.pair_after_attack(self.graph, trial, cell) {
                    let needed = self.matcher.paired() | Bits::single(*mark);
                    *left &= needed;
                    zone |= needed;
                }
            }
        }
        zone
    }
}
