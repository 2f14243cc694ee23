//! Matches between computer players.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ttt_core::{Board, Limits, Rules};

use crate::contestant::Contestant;
use crate::error::MatchError;
use crate::game::MatchGame;
use crate::pace::Pace;
use crate::referee::Referee;
use crate::tally::{Elo, Pairs, Tally};

/// Games between two contestants, A and B, who take turns to be X.
///
/// Each opening is played twice running, once from each side. After the last comes the first again.
/// In renju a forbidden move loses, and a game is drawn once it has 200 marks.
///
/// ```
/// use ttt_core::{Level, Rules};
/// use ttt_match::{Contestant, Match};
///
/// let (a, b) = (Contestant::level(Level::Hard), Contestant::level(Level::Easy));
/// let mut contest = Match::new(a, b, Rules::SEVEN_BY_SEVEN).with_seed(1);
/// for _ in 0..10 {
///     contest.play_game()?;
/// }
/// assert!(contest.tally().wins > contest.tally().losses);
/// # Ok::<(), ttt_match::MatchError>(())
/// ```
#[derive(Debug)]
pub struct Match {
    contestants: [Contestant; 2],
    seeds: Xoshiro256PlusPlus,
    referee: Referee,
}

impl Match {
    /// A match from the empty board, under the default [`Limits`], with seed 0.
    pub fn new(a: Contestant, b: Contestant, rules: Rules) -> Self {
        let seeds = Xoshiro256PlusPlus::seed_from_u64(0);
        Self { contestants: [a, b], seeds, referee: Referee::new(rules) }
    }

    /// Sets the positions that games start from, in place of the empty board.
    #[must_use]
    pub fn with_openings(mut self, openings: Vec<Board>) -> Self {
        self.referee.openings = openings;
        self
    }

    /// Sets what each side may spend on a move, and the signal that stops the match.
    #[must_use]
    pub fn with_limits(mut self, limits: Limits) -> Self {
        self.referee.limits = limits;
        self
    }

    /// Sets the seed from which every game's agents get theirs.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seeds: Xoshiro256PlusPlus::seed_from_u64(seed), ..self }
    }

    /// Has `watch` called before each move, with the results so far and the board.
    #[must_use]
    pub fn with_watcher(
        mut self,
        watch: impl FnMut(Tally, Pairs, &Board) + Send + 'static,
    ) -> Self {
        self.referee.watch = Box::new(watch);
        self
    }

    /// The results so far, for A.
    pub fn tally(&self) -> Tally {
        self.referee.tally
    }

    /// The results of the complete pairs of games so far, for A.
    pub fn pairs(&self) -> Pairs {
        self.referee.pairs
    }

    /// How much stronger A is. The interval takes the pairs as independent, not the games.
    /// `None` if one side has all the points.
    pub fn elo(&self) -> Option<Elo> {
        self.referee.elo()
    }

    /// The time that A and B have really taken so far.
    pub fn paces(&self) -> &[Pace; 2] {
        &self.referee.paces
    }

    /// Plays the next game and counts it. No engine is left running when this returns.
    ///
    /// # Errors
    /// If the stop signal is given, an engine cannot take part, or an opening does not suit the
    /// match. The game is then not counted.
    pub fn play_game(&mut self) -> Result<MatchGame, MatchError> {
        let board = self.referee.opening()?;
        let mut sides = self.contestants.each_mut();
        sides.rotate_left(self.referee.a_plays().index());
        let limits = &self.referee.limits;
        let [x, o] = sides.map(|side| side.enter(board.rules(), self.seeds.random(), limits));
        self.referee.play(board, [x?, o?])
    }
}
