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
/// let tally = ttt_play::Tally { wins: 60, draws: 30, losses: 10 };
/// assert_eq!(tally.score(), Some(0.75));
/// assert_eq!(tally.elo().map(|elo| elo.to_string()).as_deref(), Some("+191 +/- 61"));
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

/// An estimate of how much stronger one contestant is. Displays as `+191 +/- 61`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Elo {
    /// The difference in rating that would give this score.
    pub difference: f64,
    /// Half the width of its 95% interval, taking the games as independent. It is never 0.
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

    /// The Elo difference. `None` if one side has all the points, since it then has no bound.
    pub fn elo(self) -> Option<Elo> {
        let score = self.score().filter(|&score| score > 0.0 && score < 1.0)?;
        let games = self.games() as f64;
        let squares = [(self.wins, 1.0), (self.draws, 0.5), (self.losses, 0.0)]
            .map(|(count, points): (u32, f64)| f64::from(count) * (points - score).powi(2));
        let standard_error = squares.iter().sum::<f64>().max(LEAST_SQUARES).sqrt() / games;
        let elo_per_score = 400.0 / (LN_10 * score * (1.0 - score));
        Some(Elo {
            difference: 400.0 * (score / (1.0 - score)).log10(),
            error: Z_95 * standard_error * elo_per_score,
        })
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

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+} +/- {:.0}", self.difference.round() as i64, self.error)
    }
}
