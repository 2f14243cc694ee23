//! From a search's score to the result that the mover can really expect.

use crate::Board;
use crate::rule::Evaluation;

/// An estimate never claims to be certain.
const LEAST_DOUBT: f64 = 0.001;
/// With this many empty cells or more, no game is yet bound for a draw.
const AMPLE_ROOM: usize = 200;

/// The numbers that `ttt-tune calibrate` fits to the results of self-play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calibration {
    /// How much a search flatters the side to move, in its own log-odds.
    pub optimism: f64,
    /// Real log-odds for each of the search's.
    pub trust: f64,
    /// How fast that falls as the board fills up: a power of the room that is left.
    pub crowding: f64,
}

impl Calibration {
    /// The one that the engine uses.
    pub const BUILT_IN: Self = Self { optimism: 0.07, trust: 1.17, crowding: 1.65 };

    /// The score that the mover can expect, from 0 to 1, if a search gives these log-odds.
    pub fn expected_score(self, log_odds: f64, board: &Board) -> f64 {
        let is_decisive =
            log_odds.abs() * f64::from(super::SCORE_PER_LOGIT) > super::DECISIVE.into();
        // With shorter lines than gomoku's, even a crowded board is seldom drawn.
        let is_sharp =
            is_decisive || board.rules().win_length() < 5 || !board.rules().rule().is_club();
        let room = if is_sharp { AMPLE_ROOM } else { board.empty_count().min(AMPLE_ROOM) };
        let trust = self.trust * (room as f64 / AMPLE_ROOM as f64).powf(self.crowding);
        // The other evaluations have scales of their own, fitted to a few hundred games each.
        let scale = match board.rules().rule().facts().evaluation {
            Evaluation::Network => 1.0,
            Evaluation::Lines => 2.03,
            Evaluation::SmallBoards => 0.41,
        };
        let odds_against = (trust * (self.optimism - scale * log_odds)).exp();
        (1.0 / (1.0 + odds_against)).clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT)
    }
}
