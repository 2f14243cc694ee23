//! Wins that have been proven after the same attack, and whose zones cover the position in hand.
//!
//! A defence far from the fight spoils few lines of the proof after a pass. Only those are proven
//! again, and all the others are found here. Under a handicap a win also rests on cells that are
//! added to its zone further up, so there are no precedents there.

use crate::bits::Bits;
use crate::hash::mix;
use crate::solver::freestyle::graph::Graph;
use crate::solver::freestyle::position::{ATTACKER, DEFENDER};
use crate::solver::freestyle::tables::Tables;
use crate::solver::table::verdict::Verdict;

/// The most wins that are kept for one attack.
const WAYS: u64 = 8;

impl Tables {
    /// Files the win of the position with this `key` and these marks under its `attack`. That is
    /// only where to look: all that the win rests on is compared.
    #[inline(never)]
    pub(super) fn put_precedent<const C: usize>(
        &self,
        (attack, side): (u64, usize),
        (key, marks, needed): (u64, [Bits<C>; 2], Bits<C>),
        nodes: u64,
    ) {
        let sets = [marks[ATTACKER].0, marks[DEFENDER].0, needed.0];
        self.precedents.put(
            mix(attack, key % WAYS),
            side as u32,
            nodes,
            &[key],
            sets.as_flattened(),
        );
        self.precedents.count_stores(1);
    }

    /// A win that still holds with these marks.
    #[inline(never)]
    pub(super) fn precedent<const C: usize, const L: usize>(
        &self,
        graph: &Graph<C, L>,
        (attack, side): (u64, usize),
        [own, other]: [Bits<C>; 2],
    ) -> Option<Verdict<C, L>> {
        (0..WAYS).for_each(|way| self.precedents.prefetch(mix(attack, way)));
        (0..WAYS).find_map(|way| {
            let (mut key, mut sets) = ([0], [[0; C]; 3]);
            let mover = self.precedents.get(mix(attack, way), &mut key, sets.as_flattened_mut())?;
            let [own_then, other_then, needed] = sets.map(Bits);
            if mover != side as u32
                || !(own_then - own).is_empty()
                || needed.meets(other - other_then)
            {
                return None;
            }
            let mut verdict = self.win::<C, L>(key[0])?;
            // The entry may have been replaced by another proof of the same position.
            let is_free = verdict.zone.cells == needed
                && verdict.cell.is_none_or(|cell| !own.contains(cell.into()));
            for cell in own - own_then - other_then {
                verdict.zone.close(graph.lines_through(cell));
            }
            let mut extra = (other - other_then).into_iter();
            (is_free && extra.all(|cell| verdict.zone.spend(graph.lines_through(cell))))
                .then_some(verdict)
        })
    }
}
