//! Seeded positions with the value of every move, to grade an agent by or to train one on.

use std::collections::HashSet;
use std::iter::FusedIterator;

use super::balance::Balance;
use super::solved::SolvedPosition;
use crate::dice::Dice;
use crate::hash::mix;
use crate::{Board, Limits, Rules, Value};

/// So many positions in a row that have been seen before mean that few or none are left.
const MOST_REPEATS: usize = 100_000;
/// So many in a row without a proof mean that the board is beyond the limits.
const MOST_FAILURES: usize = 200;
/// A smaller board has too few positions to set any apart.
const LEAST_CELLS_TO_HOLD_OUT: usize = 12;

/// An iterator of solved positions, of which no two are equal or symmetric.
///
/// Each comes from a random point of a seeded game. In three games of four the players win or
/// block when they can; all other moves are random. A position that the limits leave unsolved is
/// skipped, so on a large board only sharp and late ones remain. The iterator ends when 100,000
/// positions in a row are not new, when 200 in a row are not solved, or at the stop signal.
///
/// ```
/// use ttt_core::{Rules, SolvedPositions};
///
/// let rules = Rules::new(4, 3)?;
/// let training: Vec<_> = SolvedPositions::for_training(rules, 1).take(100).collect();
/// assert!(SolvedPositions::for_grading(rules, 1).take(100).all(|it| !training.contains(&it)));
/// # Ok::<(), ttt_core::RulesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct SolvedPositions {
    source: Source,
    balance: Balance,
    is_balanced: bool,
}

#[derive(Clone, Debug)]
struct Source {
    rules: Rules,
    limits: Limits,
    /// Whether to take only the positions that are held out, or only the others.
    held_out: Option<bool>,
    is_decisive: bool,
    dice: Dice,
    seen: HashSet<u128>,
    repeats: usize,
    failures: usize,
}

impl SolvedPositions {
    /// The nodes for each position, unless [`SolvedPositions::with_limits`] says otherwise.
    pub const NODES: u64 = 200_000;

    /// Positions to train an agent on. The same rules and seed give the same ones on every platform.
    pub fn for_training(rules: Rules, seed: u64) -> Self {
        Self::taking(rules, seed, Self::holds_out(rules).then_some(false))
    }

    /// Positions to grade an agent by: the quarter that [`SolvedPositions::for_training`] never
    /// gives, in any mirror image and with any seed. That takes a board that
    /// [holds some out](SolvedPositions::holds_out).
    pub fn for_grading(rules: Rules, seed: u64) -> Self {
        Self::taking(rules, seed, Self::holds_out(rules).then_some(true))
    }

    /// Positions of both kinds.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::taking(rules, seed, None)
    }

    /// Whether training and grading have different positions. A board of under 12 cells has too few.
    pub fn holds_out(rules: Rules) -> bool {
        rules.cell_count() >= LEAST_CELLS_TO_HOLD_OUT
    }

    fn taking(rules: Rules, seed: u64, held_out: Option<bool>) -> Self {
        let source = Source {
            rules,
            limits: Limits::unlimited().with_nodes(Self::NODES),
            held_out,
            is_decisive: false,
            dice: Dice::new(seed),
            seen: HashSet::new(),
            repeats: 0,
            failures: 0,
        };
        Self { source, balance: Balance::default(), is_balanced: false }
    }

    /// Sets the limits for each position.
    #[must_use]
    pub fn with_limits(mut self, limits: Limits) -> Self {
        self.source.limits = limits;
        self
    }

    /// Sets whether to leave out the positions in which every move has the same value. Every lost
    /// position is one of them.
    #[must_use]
    pub fn with_decisive_only(mut self, is_decisive: bool) -> Self {
        self.source.is_decisive = is_decisive;
        let is_balanced = self.is_balanced;
        self.with_balance(is_balanced)
    }

    /// Sets whether wins, draws and losses take turns. The iterator then ends when one of them
    /// runs out. It gives up on a value that under one position in a hundred has.
    #[must_use]
    pub fn with_balance(self, is_balanced: bool) -> Self {
        let values = match (is_balanced, self.source.is_decisive) {
            (false, _) => &[][..],
            (true, true) => &[Value::Win, Value::Draw],
            (true, false) => &[Value::Win, Value::Draw, Value::Loss],
        };
        Self { balance: Balance::of(values), is_balanced, ..self }
    }

    /// The values that the balance has given up on so far.
    pub fn rare_values(&self) -> &[Value] {
        &self.balance.rare
    }
}

/// Data outlives a release and a position's key does not, so this has a hash of its own.
fn is_held_out(board: &Board) -> bool {
    let (board, _) = board.canonical();
    let mark = |cell| board.get(cell).map_or(3, |player| player.index() as u64 + 1);
    mix(board.rules().cells().map(mark).fold(0, mix), 0) >> 62 == 0
}

impl Source {
    fn sample(&mut self) -> Board {
        let (dice, mut board) = (&mut self.dice, Board::new(self.rules));
        let is_careful = dice.below(4) > 0;
        loop {
            let urgent = is_careful.then(|| dice.win_or_block(&board)).flatten();
            let cell = urgent.or_else(|| dice.pick(board.legal_moves()));
            if cell.is_none_or(|cell| board.play(cell).is_err()) {
                return board.rewound(dice.below(board.history().len() as u32) as usize);
            }
        }
    }

    fn next(&mut self) -> Option<SolvedPosition> {
        while self.repeats < MOST_REPEATS
            && self.failures < MOST_FAILURES
            && !self.limits.is_stopped()
        {
            let board = self.sample();
            self.repeats += 1;
            if self.held_out.is_some_and(|wanted| is_held_out(&board) != wanted)
                || !self.seen.insert(board.canonical_key())
            {
                continue;
            }
            let Some(solved) = SolvedPosition::new(board, &self.limits) else {
                self.failures += 1;
                continue;
            };
            self.failures = 0;
            if !self.is_decisive || solved.has_a_wrong_move() {
                self.repeats = 0;
                return Some(solved);
            }
        }
        None
    }
}

impl Iterator for SolvedPositions {
    type Item = SolvedPosition;

    fn next(&mut self) -> Option<SolvedPosition> {
        self.balance.next(|| self.source.next())
    }
}

impl FusedIterator for SolvedPositions {}
