//! The network on a board that changes.
//!
//! A cell's features are the sum of its four codes, clipped. The pool is the sum of all cells'
//! features. Each side has its own, which is brought up to date only when that side is to move in a
//! position that is asked about.

use super::Role;
use super::codebook::{CODE_SCALE, Code, Codebook};
use super::heads::{Heads, Pool, Question, Value, Worth};
use super::nearness::Nearness;
use super::pattern::{Pattern, Patterns};
use super::vector::{self, Kernel, Vector};
use super::weights::FEATURES;

pub(super) const LARGEST_FEATURE: i16 = 1023;
/// So many changes of a feature cannot overflow 16 bits.
const CHANGES_AT_ONCE: usize = (i16::MAX / LARGEST_FEATURE) as usize;

/// The game as one side sees it.
struct View<'a> {
    role: Role,
    codebook: &'a Codebook,
    /// For the empty board, and after each move as far as it has been worked out.
    pools: Vec<Pool>,
}

pub(in crate::engine) struct Evaluator<'a> {
    heads: &'a Heads,
    nearness: &'a Nearness,
    views: [View<'a>; 2],
}

/// Ranks the moves of one position.
pub(in crate::engine) struct Ranker<'a> {
    codebook: &'a Codebook,
    nearness: &'a Nearness,
    /// What each feature of a cell is worth in this position.
    worth: Code,
    last_moves: [usize; 2],
}

/// A cell's features, given the sum of its codes.
#[inline(always)]
fn features<V: Vector>(sum: V, counts: bool) -> V {
    static LIMITS: [Code; 2] = [[0; FEATURES], [LARGEST_FEATURE; FEATURES]];
    sum.most(V::of(&LIMITS[0])).least(V::of(&LIMITS[usize::from(counts)]))
}

impl Codebook {
    #[inline(always)]
    fn sum_but_first<V: Vector>(&self, patterns: Patterns) -> V {
        let two = self.code::<V>(patterns.get(1)).plus(self.code(patterns.get(2)));
        two.plus(self.code(patterns.get(3)))
    }

    #[inline(always)]
    fn sum<V: Vector>(&self, patterns: Patterns) -> V {
        self.sum_but_first::<V>(patterns).plus(self.code(patterns.get(0)))
    }
}

/// Brings a pool past one move, as [`Evaluator::follow`] describes it.
struct Update<'a, T, Read> {
    codebook: &'a Codebook,
    pool: &'a mut Pool,
    taken: Patterns,
    changes: &'a [T],
    read: Read,
}

impl<T, Read: Fn(&T) -> (Patterns, usize, Pattern)> Kernel for Update<'_, T, Read> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { codebook, pool, taken, mut changes, read } = self;
        let nothing = V::of(&[0; FEATURES]);
        let mut gain = nothing.minus(features(codebook.sum(taken), taken.see_mark()));
        loop {
            let (now, later) = changes.split_at(changes.len().min(CHANGES_AT_ONCE - 1));
            for change in now {
                let (before, direction, pattern) = read(change);
                let before = before.starting_with(direction);
                let rest = codebook.sum_but_first::<V>(before);
                let old = features(rest.plus(codebook.code(before.get(0))), before.see_mark());
                let counts = before.with(0, pattern).see_mark();
                gain = gain.plus(features(rest.plus(codebook.code(pattern)), counts).minus(old));
            }
            for (sum, gain) in pool.iter_mut().zip(gain.code()) {
                *sum += i32::from(gain);
            }
            if later.is_empty() {
                return;
            }
            (changes, gain) = (later, nothing);
        }
    }
}

/// The work of [`Ranker::rank_each`].
struct Ranks<'a, Cells, Take> {
    ranker: &'a Ranker<'a>,
    cells: Cells,
    take: Take,
}

impl<Cells, Take> Kernel for Ranks<'_, Cells, Take>
where
    Cells: Iterator<Item = (usize, Patterns)>,
    Take: FnMut(usize, i32),
{
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(mut self) {
        let Ranker { codebook, nearness, worth, last_moves } = *self.ranker;
        let worth = V::of(&worth);
        for (cell, patterns) in self.cells {
            let sum = features::<V>(codebook.sum(patterns), true).dot(worth);
            (self.take)(
                cell,
                (sum >> (CODE_SCALE as i32).ilog2()) + nearness.rank(cell, last_moves),
            );
        }
    }
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(
        heads: &'a Heads,
        nearness: &'a Nearness,
        views: [(Role, &'a Codebook); 2],
    ) -> Self {
        let view = |(role, codebook)| View { role, codebook, pools: vec![[0; FEATURES]] };
        Self { heads, nearness, views: views.map(view) }
    }

    /// How many moves `side` has followed.
    #[inline(always)]
    pub(in crate::engine) fn moves_followed(&self, side: usize) -> usize {
        self.views[side & 1].pools.len() - 1
    }

    /// Forgets all but the first so many moves.
    #[inline(always)]
    pub(in crate::engine) fn go_back_to(&mut self, moves: usize) {
        for view in &mut self.views {
            view.pools.truncate(moves + 1);
        }
    }

    /// Follows one more move for `side`. The marked cell had the patterns `taken`. For each other
    /// cell, `read` gives its patterns before the move, and a direction with its new one.
    #[inline(always)]
    pub(in crate::engine) fn follow<T>(
        &mut self,
        side: usize,
        taken: Patterns,
        changes: &[T],
        read: impl Fn(&T) -> (Patterns, usize, Pattern),
    ) {
        let View { codebook, pools, .. } = &mut self.views[side & 1];
        let last = pools.len() - 1;
        pools.push(pools[last]);
        vector::run(Update { codebook, pool: &mut pools[last + 1], taken, changes, read });
    }

    #[inline(always)]
    fn question(&self, side: usize) -> Question<'_> {
        let View { role, pools, .. } = &self.views[side & 1];
        Question { heads: self.heads, pool: &pools[pools.len() - 1], role: *role }
    }

    /// The score of `side`, to move after the last move that it has followed.
    #[inline(always)]
    pub(in crate::engine) fn estimate(&self, side: usize) -> i32 {
        vector::run(Value(self.question(side)))
    }

    /// For the same position. `last_moves` are the mover's and the opponent's.
    #[inline(always)]
    pub(in crate::engine) fn ranker(&self, side: usize, last_moves: [usize; 2]) -> Ranker<'a> {
        let (codebook, worth) =
            (self.views[side & 1].codebook, vector::run(Worth(self.question(side))));
        Ranker { codebook, nearness: self.nearness, worth, last_moves }
    }
}

impl Ranker<'_> {
    /// Gives `take` each cell with its rank: the log-odds, times `RANK_PER_LOGIT`, that it is the
    /// best move, up to a constant.
    #[inline(always)]
    pub(in crate::engine) fn rank_each(
        &self,
        cells: impl Iterator<Item = (usize, Patterns)>,
        take: impl FnMut(usize, i32),
    ) {
        vector::run(Ranks { ranker: self, cells, take });
    }

    pub(in crate::engine) fn rank(&self, cell: usize, patterns: Patterns) -> i32 {
        let mut result = 0;
        self.rank_each([(cell, patterns)].into_iter(), |_, rank| result = rank);
        result
    }
}
