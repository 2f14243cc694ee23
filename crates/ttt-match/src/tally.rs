//! The result of a match, and what it says about strength.

use std::f64::consts::LN_10;
use std::fmt;

use ttt_core::{Outcome, Player};

/// 95% of a normal distribution lies within this many standard deviations.
const Z_95: f64 = 1.96;
/// The squared deviations of one win and one loss. A run of draws has none, yet proves no equality.
const LEAST_SQUARES: f64 = 0.5;

/// One contestant's wins, draws and losses.
///
/// ```
/// let tally = ttt_match::Tally { wins: 60, draws: 30, losses: 10 };
/// assert_eq!(tally.score(), Some(0.75));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// Games won, forfeits by the opponent among them.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
}

/// How many pairs of games, each from one opening with the sides exchanged, gave one contestant
/// 0, ½, 1, 1½ and 2 points.
///
/// An opening that favours one side tends to give a win and a loss, so pairs vary less than games.
///
/// ```
/// let elo = ttt_match::Pairs([5, 0, 80, 0, 15]).elo().unwrap();
/// assert_eq!(elo.to_string(), "+35 +/- 30");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pairs(pub [u32; 5]);

/// An estimate of how much stronger one contestant is. Displays as `+191 +/- 61`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Elo {
    /// The difference in rating that would give this score.
    pub difference: f64,
    /// Half the width of its 95% interval. It is never 0.
    pub error: f64,
}

impl Tally {
    /// The number of games.
    pub fn games(self) -> u64 {
        [self.wins, self.draws, self.losses].into_iter().map(u64::from).sum()
    }

    /// The share of the points, from 0 to 1, a draw counting half. `None` before the first game.
    pub fn score(self) -> Option<f64> {
        let points = f64::from(self.wins) + f64::from(self.draws) / 2.0;
        (self.games() > 0).then(|| points / self.games() as f64)
    }

    pub(super) fn add(&mut self, outcome: Outcome, side: Player) {
        let count = match outcome.winner() {
            Some(winner) if winner == side => &mut self.wins,
            Some(_) => &mut self.losses,
            None => &mut self.draws,
        };
        *count = count.saturating_add(1);
    }
}

impl Pairs {
    /// The Elo difference, taking the pairs as independent. `None` if one side has all the points.
    pub fn elo(self) -> Option<Elo> {
        self.elo_with(None)
    }

    /// Counts in the half points of a game whose pair is not complete.
    pub(super) fn elo_with(self, odd_game: Option<u8>) -> Option<Elo> {
        let pairs = self.0.into_iter().zip(0..).map(|(count, it)| (count, 2, f64::from(it) / 2.0));
        let odd_game = odd_game.map(|it| (1, 1, f64::from(it) / 2.0));
        Elo::of(&pairs.chain(odd_game).collect::<Vec<_>>())
    }
}

impl Elo {
    /// From independent trials. Of each kind: how many there were, and the games and points in one.
    fn of(trials: &[(u32, u8, f64)]) -> Option<Self> {
        let total = |of_one: &dyn Fn(f64, f64) -> f64| -> f64 {
            let each = |&(count, games, points): &(u32, u8, f64)| {
                f64::from(count) * of_one(games.into(), points)
            };
            trials.iter().map(each).sum()
        };
        let games = total(&|games, _| games);
        let score = Some(total(&|_, points| points) / games).filter(|&it| it > 0.0 && it < 1.0)?;
        let squares = total(&|games, points| (points - games * score).powi(2));
        let standard_error = squares.max(LEAST_SQUARES).sqrt() / games;
        let elo_per_score = 400.0 / (LN_10 * score * (1.0 - score));
        Some(Self {
            difference: 400.0 * (score / (1.0 - score)).log10(),
            error: Z_95 * standard_error * elo_per_score,
        })
    }
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+} +/- {:.0}", self.difference.round() as i64, self.error)
    }
}
