//! Matches between computer players.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ttt_core::{AgentError, Board, Limits, Outcome, Player, Rule, Rules};
use ttt_record::{Game, Name, Unfit, write_psq};

use crate::contestant::{Contestant, MatchError};
use crate::pace::Pace;
use crate::tally::{Elo, Pairs, Tally};

/// Gomocup's rule, which keeps Black from being left with nothing but forbidden cells.
const MOST_MARKS_IN_RENJU: usize = 200;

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
    rules: Rules,
    openings: Vec<Board>,
    limits: Limits,
    seeds: Xoshiro256PlusPlus,
    tally: Tally,
    pairs: Pairs,
    /// A's half points in the first game of a pair, until the second is played.
    odd_game: Option<u8>,
    paces: [Pace; 2],
    watcher: Watcher,
}

type Watch = dyn FnMut(Tally, Pairs, &Board) + Send;

struct Watcher(Box<Watch>);

impl std::fmt::Debug for Watcher {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Watcher")
    }
}

/// One finished game of a [`Match`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchGame {
    /// The final board. Its history begins with the opening.
    pub board: Board,
    /// The side that contestant A played.
    pub a_plays: Player,
    /// The names of X and O, by [`Player::index`].
    pub names: [String; 2],
    /// The result, on the board or by forfeit.
    pub outcome: Outcome,
    /// Who broke off the game and how, if one side did.
    pub forfeit: Option<Forfeit>,
    /// Whether X and O were programs of their own.
    engines: [bool; 2],
}

impl MatchGame {
    /// The game as a `.psq` file.
    ///
    /// # Errors
    /// If that cannot hold the win length or the start.
    pub fn to_psq(&self) -> Result<String, Unfit> {
        let mut game = Game::new(&self.board);
        for (seat, name) in game.seats.iter_mut().zip(&self.names) {
            seat.name = Name::salvage(name);
        }
        write_psq(&game, self.engines)
    }
}

/// A game lost by hanging, dying or playing an illegal or forbidden move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// The side that lost.
    pub player: Player,
    /// What it did, in words.
    pub cause: String,
}

impl Match {
    /// A match from the empty board, under the default [`Limits`], with seed 0.
    pub fn new(a: Contestant, b: Contestant, rules: Rules) -> Self {
        Self {
            contestants: [a, b],
            rules,
            openings: Vec::new(),
            limits: Limits::default(),
            seeds: Xoshiro256PlusPlus::seed_from_u64(0),
            tally: Tally::default(),
            pairs: Pairs::default(),
            odd_game: None,
            paces: Default::default(),
            watcher: Watcher(Box::new(|_, _, _| ())),
        }
    }

    /// Sets the positions that games start from, in place of the empty board.
    #[must_use]
    pub fn with_openings(self, openings: Vec<Board>) -> Self {
        Self { openings, ..self }
    }

    /// Sets what each side may spend on a move, and the signal that stops the match.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets the seed from which every game's agents get theirs.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seeds: Xoshiro256PlusPlus::seed_from_u64(seed), ..self }
    }

    /// Has `watch` called before each move, with the results so far and the board.
    #[must_use]
    pub fn with_watcher(self, watch: impl FnMut(Tally, Pairs, &Board) + Send + 'static) -> Self {
        Self { watcher: Watcher(Box::new(watch)), ..self }
    }

    /// The results so far, for A.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The results of the complete pairs of games so far, for A.
    pub fn pairs(&self) -> Pairs {
        self.pairs
    }

    /// How much stronger A is. The interval takes the pairs as independent, not the games.
    /// `None` if one side has all the points.
    pub fn elo(&self) -> Option<Elo> {
        self.pairs.elo_with(self.odd_game)
    }

    /// The time that A and B have really taken so far.
    pub fn paces(&self) -> &[Pace; 2] {
        &self.paces
    }

    /// Plays the next game and counts it. No engine is left running when this returns.
    ///
    /// # Errors
    /// If the stop signal is given, an engine cannot take part, or an opening does not suit the
    /// match. The game is then not counted.
    pub fn play_game(&mut self) -> Result<MatchGame, MatchError> {
        let played = self.tally.games() as usize;
        let is_unfit = |opening: &Board| opening.rules() != self.rules || opening.is_over();
        if let Some(index) = self.openings.iter().position(is_unfit) {
            return Err(MatchError::Opening { number: index + 1, rules: self.rules });
        }
        let a_plays = if played.is_multiple_of(2) { Player::X } else { Player::O };
        let mut board = match self.openings.len() {
            0 => Board::new(self.rules),
            count => self.openings[played / 2 % count].clone(),
        };
        let mut seats = self.contestants.each_mut();
        seats.rotate_left(a_plays.index());
        let names = seats.each_ref().map(|seat| seat.name().to_owned());
        let engines = seats.each_ref().map(|seat| seat.is_engine);
        let limits = seats.each_ref().map(|seat| seat.limits(&self.limits));
        let [x, o] = seats.map(|seat| seat.enter(board.rules(), self.seeds.random()));
        let mut agents = [x?, o?];

        let (outcome, forfeit) = loop {
            if let Some(outcome) = board.outcome() {
                break (outcome, None);
            }
            if self.rules.rule() == Rule::Renju && board.mark_count() >= MOST_MARKS_IN_RENJU {
                break (Outcome::Draw, None);
            }
            (self.watcher.0)(self.tally, self.pairs, &board);
            let player = board.to_move();
            let choice = agents[player.index()].take_turn(&board, &limits[player.index()]);
            if self.limits.is_stopped() {
                return Err(MatchError::Stopped);
            }
            let made = choice.and_then(|(cell, taken)| {
                self.paces[usize::from(player != a_plays)].add(taken);
                board.play(cell).map_err(AgentError::from)
            });
            if let Err(error) = made {
                let forfeit = Forfeit { player, cause: error.to_string() };
                break (Outcome::Win(player.opponent()), Some(forfeit));
            }
        };
        self.tally.add(outcome, a_plays);
        let half_points = outcome.winner().map_or(1, |winner| 2 * u8::from(winner == a_plays));
        match self.odd_game.take() {
            Some(first) => self.pairs.0[usize::from(first + half_points)] += 1,
            None => self.odd_game = Some(half_points),
        }
        Ok(MatchGame { board, a_plays, names, outcome, forfeit, engines })
    }
}
