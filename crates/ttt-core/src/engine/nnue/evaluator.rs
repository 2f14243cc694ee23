//! The network on a board that changes.
//!
//! Each empty cell has the sum of its four codes, and the positive part of that is its features.
//! The pool is the sum of all cells' features. A move leaves the old sums where they are and puts
//! the new ones on a stack, so taking it back costs nothing here.

use super::Role;
use super::codebook::{Aligned, CODE_SCALE, Code, Codebook};
use super::heads::{Heads, Outlook, Pool, Question, Value, Worth};
use super::nearness::Nearness;
use super::pattern::Pattern;
use super::vector::{self, Kernel, Vector};
use super::weights::FEATURES;
use crate::bits::Bits;
use crate::engine::journal::Journal;
use crate::engine::tracks::{CELLS, Cells};

/// The place of a sum on the stack. Two cells in line add one at most, so there are never too many.
pub(in crate::engine) type Slot = u16;

pub(in crate::engine) struct Evaluator<'a> {
    heads: &'a Heads,
    nearness: &'a Nearness,
    codebook: &'a Codebook,
    /// X's and O's.
    roles: [Role; 2],
    sums: Journal<Aligned>,
    /// For the empty board, and after each move.
    pools: Vec<Pool>,
}

/// Ranks the moves of one position.
pub(in crate::engine) struct Ranker<'a> {
    /// What each number of a cell's sum is worth in this position, and the least that it counts as.
    worth: Code,
    floor: &'a Code,
    nearness: [&'a [i16; CELLS]; 2],
}

/// A move has changed one pattern of the cell whose sum is at `slot`.
#[derive(Clone, Copy, Default)]
pub(in crate::engine) struct Update {
    pub(in crate::engine) slot: Slot,
    pub(in crate::engine) old: Pattern,
    pub(in crate::engine) new: Pattern,
}

#[inline(always)]
fn features<V: Vector>(sum: V) -> V {
    sum.most(V::of(&[0; FEATURES]))
}

/// The work of [`Evaluator::rank_each`].
struct Ranks<'a, SlotOf, Take> {
    sums: &'a [Aligned],
    ranker: &'a Ranker<'a>,
    cells: &'a Cells,
    slot_of: SlotOf,
    take: Take,
}

impl<SlotOf: Fn(usize) -> Slot, Take: FnMut(usize, i32)> Kernel for Ranks<'_, SlotOf, Take> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { sums, ranker, cells, slot_of, mut take } = self;
        let (worth, floor, [own, opposing]) =
            (V::of(&ranker.worth), V::of(ranker.floor), ranker.nearness);
        // Word by word, since an iterator over them all would not stay in registers.
        for (index, &word) in cells.0.iter().enumerate() {
            for bit in Bits([word]) {
                let cell = (64 * index + bit) % CELLS;
                let sum = V::of(&sums[usize::from(slot_of(cell))].0).most(floor).dot(worth);
                let nearness = i32::from(own[cell]) + i32::from(opposing[cell]);
                take(cell, (sum >> (CODE_SCALE as i32).ilog2()) + nearness);
            }
        }
    }
}

impl<'a> Evaluator<'a> {
    /// It stands on the empty board, once it has been given the cells.
    pub(super) fn new(
        heads: &'a Heads,
        nearness: &'a Nearness,
        codebook: &'a Codebook,
        roles: [Role; 2],
    ) -> Self {
        Self {
            heads,
            nearness,
            codebook,
            roles,
            sums: Journal::default(),
            pools: vec![Pool::default()],
        }
    }

    pub(in crate::engine) fn add_cell(&mut self, patterns: [Pattern; 4]) -> Slot {
        let codes = patterns.map(|pattern| self.codebook.code::<Code>(pattern));
        self.sums.room()[0].0 = codes.into_iter().fold([0; FEATURES], Vector::plus);
        self.sums.keep(1);
        (self.sums.len() - 1) as Slot
    }

    #[inline(always)]
    pub(in crate::engine) fn next_slot(&self) -> Slot {
        self.sums.len() as Slot
    }

    /// Follows a move on the cell whose sum is at `taken`. The new sums take the next slots in turn.
    #[inline(always)]
    pub(in crate::engine) fn play<V: Vector>(&mut self, taken: Slot, updates: &[Update]) {
        let (codebook, (sums, room)) = (self.codebook, self.sums.with_room());
        let mut gain = V::of(&[0; FEATURES]).minus(features(V::of(&sums[usize::from(taken)].0)));
        for (&Update { slot, old, new }, place) in updates.iter().zip(room) {
            let before = V::of(&sums[usize::from(slot)].0);
            let after = before.minus(codebook.code(old)).plus(codebook.code(new));
            place.0 = after.code();
            gain = gain.plus(features(after).minus(features(before)));
        }
        self.sums.keep(updates.len());
        let mut pool = self.pools[self.pools.len() - 1];
        for (sum, gain) in pool.as_flattened_mut().iter_mut().zip(gain.code()) {
            *sum += i32::from(gain);
        }
        self.pools.push(pool);
    }

    /// Takes back the latest move, which changed so many cells.
    #[inline(always)]
    pub(in crate::engine) fn undo(&mut self, changes: usize) {
        self.sums.cut_to(self.sums.len() - changes);
        self.pools.pop();
    }

    #[inline(always)]
    fn question(&self, mover: usize) -> Question<'_> {
        Question { heads: self.heads, mover, role: self.roles[mover & 1] }
    }

    #[inline(always)]
    pub(in crate::engine) fn outlook(&self, mover: usize) -> Outlook {
        vector::run(Value(self.question(mover), &self.pools[self.pools.len() - 1]))
    }

    /// `last_moves` are the mover's and the opponent's.
    #[inline(always)]
    pub(in crate::engine) fn ranker(
        &self,
        outlook: &Outlook,
        mover: usize,
        last_moves: [usize; 2],
    ) -> Ranker<'a> {
        let worth = vector::run(Worth(self.question(mover), outlook));
        let nearness =
            [self.nearness.ranks(0, last_moves[0]), self.nearness.ranks(1, last_moves[1])];
        Ranker { worth, floor: &self.heads.floors[mover & 1], nearness }
    }

    /// Gives `take` each cell with its rank: the log-odds, times `RANK_PER_LOGIT`, that it is the
    /// best move, up to a constant.
    #[inline(always)]
    pub(in crate::engine) fn rank_each(
        &self,
        ranker: &Ranker,
        cells: &Cells,
        slot_of: impl Fn(usize) -> Slot,
        take: impl FnMut(usize, i32),
    ) {
        vector::run(Ranks { sums: &self.sums, ranker, cells, slot_of, take });
    }
}
