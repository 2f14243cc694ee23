//! A game gone over move by move.

use std::time::Duration;

use ttt_core::{Assessment, Board, Limits, Move, Outcome, Player, Value};

use super::hint::decide;
use crate::{Hint, Notation, Reason};

/// Without proofs, a move is questioned if it seems to cost this much of a whole game.
const SERIOUS_DROP: f64 = 0.3;

/// How every move of a game changed its prospects.
///
/// ```
/// use ttt_core::{Board, Limits, Player};
/// use ttt_play::{Review, read_moves};
///
/// let board = read_moves(Board::default(), "b2 b1 a1 c3 a3 a2 c1")?;
/// let review = Review::new(&board, &Limits::unlimited(), |_| {});
/// let mistake = review.turning_point(Player::O).ok_or("O made no mistake")?;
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
    /// A time for each position that gets through this game in about ten seconds at most.
    pub fn usual_time(board: &Board) -> Duration {
        let positions = board.history().len() as u32 + 1;
        (Duration::from_secs(10) / positions).min(Duration::from_secs(1))
    }

    /// Goes over the board's history. `limits` are for each position. `progress` is told how many
    /// moves are done. Once stopped, it hurries through the rest on rough estimates.
    pub fn new(board: &Board, limits: &Limits, mut progress: impl FnMut(usize)) -> Self {
        let mut board = board.clone();
        let mut moves = Vec::new();
        // Backwards, so that a proof found late in the game also serves the moves that led to it.
        let mut later = assess(&board, limits);
        while let Some(cell) = board.undo() {
            let Some(decision) = decide(&board, limits) else { break };
            let after = one_ply_earlier(later);
            let before = match (proven(decision.assessment), proven(after)) {
                (None, Some(Value::Win)) => Assessment::Proven { value: Value::Win, plies: None },
                _ => decision.assessment,
            };
            let drop = before.expected_score() - after.expected_score();
            let is_mistake = decision.best_move != cell
                && match (proven(before), proven(after)) {
                    (Some(_), Some(_)) => drop > 0.0,
                    (None, Some(Value::Loss)) => !is_lost(&board, decision.best_move, limits),
                    _ => drop >= SERIOUS_DROP,
                };
            let better = is_mistake.then(|| Hint::explain(&board, &decision, limits)).flatten();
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

    /// A side's last mistake: the place to play on from.
    pub fn turning_point(&self, player: Player) -> Option<&ReviewedMove> {
        self.mistakes().rfind(|mistake| mistake.player == player)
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

fn is_lost(board: &Board, cell: Move, limits: &Limits) -> bool {
    board.after(cell).is_ok_and(|after| proven(assess(&after, limits)) == Some(Value::Win))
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
