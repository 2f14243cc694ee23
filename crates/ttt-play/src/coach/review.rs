//! A game gone over move by move.

use std::time::Duration;

use ttt_core::{Assessment, Board, Limits, Move, Outcome, Player, Value};

use super::hint::decide;
use crate::stopwatch::Stopwatch;
use crate::{Hint, Notation, Reason, Series};

/// Without proofs, a move is questioned if it seems to cost this much of a whole game.
const SERIOUS_DROP: f64 = 0.3;
/// Below this estimate a game is as good as lost, and walking into a proven loss is no mistake.
const LEAST_HOPE: f64 = 0.05;
const WON_NOW: Assessment = Assessment::Proven { value: Value::Win, plies: Some(1) };

/// How every move of a game changed its prospects.
///
/// ```
/// use ttt_core::Limits;
/// use ttt_play::{Review, Series};
///
/// let series = Series::from_text("b2 b1 a1 c3 a3 a2 c1", None)?;
/// let review = Review::new(series.board(), &Limits::unlimited(), |_| {});
/// let mistake = review.lesson(&series).ok_or("nobody made a mistake")?;
/// assert_eq!((mistake.number, mistake.is_proven()), (2, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    moves: Vec<ReviewedMove>,
}

/// One move of a [`Review`]. Assessments are for the side that made it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in the game, from 1, counting both sides' moves.
    pub number: usize,
    /// Who made it.
    pub player: Player,
    /// Where.
    pub cell: Move,
    /// The position's worth before it.
    pub before: Assessment,
    /// The position's worth after it. A length counts this move too.
    pub after: Assessment,
    /// What to have played instead, if it was a mistake.
    pub better: Option<Hint>,
}

impl Review {
    /// A time for each position that gets through this game in about ten seconds.
    pub fn usual_time(board: &Board) -> Duration {
        let positions = board.history().len() as u32 + 1;
        (Duration::from_secs(10) / positions).min(Duration::from_secs(1))
    }

    /// Goes over the board's history. `limits` are for each position: where a move in doubt takes
    /// further searches, the other positions make up the time. `progress` is told how many moves
    /// are done. Once stopped, it hurries through the rest on rough estimates.
    pub fn new(board: &Board, limits: &Limits, mut progress: impl FnMut(usize)) -> Self {
        let mut board = board.clone();
        let mut moves = Vec::new();
        let positions = board.history().len() as u32 + 1;
        let stopwatch = Stopwatch::start(limits);
        // The limits for one search, with this board and all before it still to do.
        let share = |board: &Board| match limits.time() {
            Some(each) => {
                let left = each.saturating_mul(positions).saturating_sub(stopwatch.elapsed());
                // One share is kept back, since each search ends a little late.
                limits.clone().with_time(each.min(left / (board.history().len() as u32 + 2)))
            }
            None => limits.clone(),
        };
        // Backwards, so that a proof found late in the game also serves the moves that led to it.
        let mut later = assess(&board, &share(&board));
        while let Some(cell) = board.undo() {
            let Some(decision) = decide(&board, &share(&board)) else { break };
            let (before, after) = reconcile(decision.assessment, one_ply_earlier(later));
            let is_mistake = decision.best_move != cell
                && falls_short(before, after)
                // An estimate favours the side to move, so `before` and `after` are not alike.
                // The better move has to look better from the same side as the one played.
                && (proven(before).is_some()
                    || worth(&board, decision.best_move, &share(&board))
                        .is_some_and(|best| falls_short(best, after)));
            let better =
                is_mistake.then(|| Hint::explain(&board, &decision, &share(&board))).flatten();
            let (number, player) = (board.history().len() + 1, board.to_move());
            moves.push(ReviewedMove { number, player, cell, before, after, better });
            progress(moves.len());
            later = before;
        }
        moves.reverse();
        Self { moves }
    }

    /// Every move, in order.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The moves with which the result changed hands, in order.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = &ReviewedMove> {
        self.moves.iter().filter(|reviewed| reviewed.better.is_some())
    }

    /// The mistake to show first, and to play on from, in a review of this series' game: the
    /// loser's last, or else the last of all. The computer's are left out.
    pub fn lesson(&self, series: &Series) -> Option<&ReviewedMove> {
        let loser = series.outcome().and_then(Outcome::winner).map(Player::opponent);
        let by_people = self.mistakes().filter(|mistake| !series.is_computer(mistake.player));
        by_people.max_by_key(|mistake| (Some(mistake.player) == loser, mistake.number))
    }

    /// What to say when there are no mistakes to show; `None` if there are.
    pub fn all_clear(&self) -> Option<&'static str> {
        if self.mistakes().next().is_some() {
            None
        } else if !self.moves.iter().all(ReviewedMove::is_proven) {
            Some("No mistake found, though some of the game could only be estimated.")
        } else if self.moves.first().is_some_and(|first| proven(first.before) == Some(Value::Win)) {
            Some("No mistakes: the starter had a won game from the first move, and kept it.")
        } else {
            Some("No mistakes: the result with best play never changed hands.")
        }
    }
}

impl ReviewedMove {
    /// Whether the worth of the position is proven both before and after the move.
    pub fn is_proven(&self) -> bool {
        proven(self.before).is_some() && proven(self.after).is_some()
    }

    /// The score that X can expect after the move, from 0 to 1, for a plot.
    pub fn score_for_x(&self) -> f64 {
        let score = self.after.expected_score();
        if self.player == Player::X { score } else { 1.0 - score }
    }

    /// What the move did and, for a mistake, what was better and why.
    pub fn describe(&self, notation: Notation) -> String {
        let (player, opponent) = (self.player, self.player.opponent());
        let played = format!("{player} at {}", notation.name(self.cell));
        let Some(better) = self.better else {
            return match proven(self.after) {
                Some(Value::Win) if self.after == WON_NOW => format!("{played} completes a line."),
                Some(Value::Win) => format!("{played}: {player} has a won game."),
                Some(Value::Loss) => format!("{played}: {opponent} has a won game."),
                Some(_) => format!("{played}: with best play the game is drawn."),
                None => {
                    let percent = self.after.expected_score() * 100.0;
                    format!("{played}: an estimated {percent:.0}% for {player}.")
                }
            };
        };
        let effect = match (proven(self.before), proven(self.after)) {
            (Some(Value::Win), Some(Value::Loss)) => "turns a won game into a lost one",
            (Some(Value::Win), Some(_)) => "lets the win slip to a draw",
            (Some(_), Some(_)) => "turns a drawn game into a lost one",
            (None, Some(Value::Loss)) => "loses by force",
            (Some(Value::Win), None) => "seems to let the win slip (an estimate)",
            _ if better.reason == Reason::Estimate => "looks like a mistake",
            _ => "looks like a mistake (an estimate)",
        };
        if better.reason == Reason::Estimate {
            return format!(
                "{played} {effect}. By an estimate, {} was better.",
                notation.name(better.cell)
            );
        }
        let lead = if self.is_proven() { "Better was" } else { "Try" };
        format!("{played} {effect}. {lead} {}", better.describe(notation))
    }
}

fn proven(assessment: Assessment) -> Option<Value> {
    match assessment {
        Assessment::Proven { value, .. } => Some(value),
        _ => None,
    }
}

/// The worth of any position, finished or not, for the side to move.
fn assess(board: &Board, limits: &Limits) -> Assessment {
    match (decide(board, limits), board.outcome()) {
        (Some(decision), _) => decision.assessment,
        (None, Some(Outcome::Win(_))) => Assessment::Proven { value: Value::Loss, plies: Some(0) },
        (None, _) => Assessment::Proven { value: Value::Draw, plies: None },
    }
}

/// The worth of a move, for the side that makes it.
fn worth(board: &Board, cell: Move, limits: &Limits) -> Option<Assessment> {
    Some(one_ply_earlier(assess(&board.after(cell).ok()?, limits)))
}

/// A winning move proves the position before it won, and a lost position every move in it losing.
fn reconcile(before: Assessment, after: Assessment) -> (Assessment, Assessment) {
    let of_unknown_length = |value| Assessment::Proven { value, plies: None };
    match (proven(before), proven(after)) {
        (None, Some(Value::Win)) => (of_unknown_length(Value::Win), after),
        (Some(Value::Loss), None) => (before, of_unknown_length(Value::Loss)),
        _ => (before, after),
    }
}

/// Whether a move that was worth `got` is a mistake, when `possible` was to be had.
fn falls_short(possible: Assessment, got: Assessment) -> bool {
    let drop = possible.expected_score() - got.expected_score();
    match (proven(possible), proven(got)) {
        (Some(_), Some(_)) => drop > 0.0,
        (None, Some(Value::Loss)) => drop >= LEAST_HOPE,
        _ => drop >= SERIOUS_DROP,
    }
}

/// The same assessment as the side that has just moved sees it.
fn one_ply_earlier(assessment: Assessment) -> Assessment {
    match assessment {
        Assessment::Proven { value, plies } => {
            Assessment::Proven { value: value.for_opponent(), plies: plies.map(|plies| plies + 1) }
        }
        _ => Assessment::Estimated { expected_score: 1.0 - assessment.expected_score() },
    }
}
