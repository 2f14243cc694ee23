//! Puzzles of one move: the only defence, or a better move than the player once made.

use ttt_core::{Board, Limits, Minimax, Move, Rules, Value};

use super::story::{Story, moves_in};
use super::worth::Worth;
use super::{Advice, Grade, PuzzleError, defence_maker};
use crate::{Notation, counted};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Exercise {
    pub(crate) answer: Advice,
    goal: Goal,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Goal {
    /// Every other move loses to so many of the opponent's.
    Defend(usize),
    Improve(Box<Story>),
}

/// The verdict on a move.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Ruling {
    pub(crate) is_right: bool,
    /// `None` for the coach's own answer.
    story: Option<Story>,
}

impl Ruling {
    /// The answer to a wrong move.
    pub(crate) fn refutation(&self) -> Option<Move> {
        self.story.as_ref()?.got.line.get(1).copied()
    }
}

impl Exercise {
    /// X to find the one move after which O cannot win in `moves` moves.
    pub(crate) fn defence(
        rules: Rules,
        moves: usize,
        seed: u64,
        limits: &Limits,
    ) -> Result<Self, PuzzleError> {
        let (board, cell) = defence_maker::find(rules, moves, seed, limits)?;
        Ok(Self { answer: Advice::to_defend(&board, cell), goal: Goal::Defend(moves) })
    }

    pub(super) fn from_error(story: &Story) -> Option<Self> {
        Some(Self { answer: story.better.clone()?, goal: Goal::Improve(Box::new(story.clone())) })
    }

    pub(crate) fn board(&self) -> &Board {
        self.answer.board()
    }

    /// A few words: `X to find the only defence`.
    pub(crate) fn task(&self) -> String {
        let aim = match &self.goal {
            Goal::Defend(_) => "the only defence",
            Goal::Improve(story) => match (story.best.proven(), story.got.in_sight()) {
                (Some(Value::Win), Some(Value::Win)) => "a quicker win",
                (Some(Value::Win), _) => "the win",
                (_, Some(Value::Loss)) => "a better defence",
                _ => "a better move",
            },
        };
        format!("{} to find {aim}", self.board().to_move())
    }

    pub(crate) fn briefing(&self, notation: Notation) -> String {
        match &self.goal {
            Goal::Defend(moves) => {
                format!(
                    "You are X. After any move but one, O wins within {}.",
                    counted(*moves, "move")
                )
            }
            Goal::Improve(story) => {
                format!(
                    "In the game, {} played {} here.",
                    story.board.to_move(),
                    notation.name(story.cell)
                )
            }
        }
    }

    /// Any move is right that is proven or estimated to be nearly as good as the coach's.
    pub(crate) fn judge(&self, cell: Move, limits: &Limits) -> Result<Ruling, PuzzleError> {
        let (board, after) = (self.board().clone(), self.board().after(cell)?);
        let error = match &self.goal {
            _ if cell == self.answer.cell => return Ok(Ruling { is_right: true, story: None }),
            Goal::Improve(error) if cell == error.cell => {
                return Ok(Ruling { is_right: false, story: Some((**error).clone()) });
            }
            Goal::Improve(error) => Some(error),
            Goal::Defend(_) => None,
        };
        let got = Worth::of(&after, &mut Minimax::new(0), limits).for_move(cell);
        let best = error.map_or(&got, |error| &error.best).clone();
        let grade = Grade::of(&board, cell, &best, &got);
        let is_right =
            error.is_some_and(|error| !grade.is_error() && got.is_better_than(&error.got));
        Ok(Ruling {
            is_right,
            story: Some(Story {
                board,
                cell,
                best,
                got,
                grade,
                is_prescribed: false,
                better: None,
            }),
        })
    }

    /// Why a move is right or wrong, in a sentence or two.
    pub(crate) fn explain(&self, ruling: &Ruling, notation: Notation) -> String {
        let Some(story) = &ruling.story else { return self.answer.describe(notation) };
        let (tried, sequel) = (notation.name(story.cell), story.sequel(notation));
        match (&self.goal, sequel) {
            _ if ruling.is_right => {
                format!("{tried} is good too. The coach chose {}", self.answer.describe(notation))
            }
            (Goal::Defend(_), Some(sequel)) if story.got.in_sight() == Some(Value::Loss) => {
                format!("After {tried}, {sequel}")
            }
            (Goal::Defend(moves), _) => {
                format!("After {tried}, O can win{}.", moves_in(Some(2 * moves)))
            }
            (Goal::Improve(_), _) if !story.best.is_better_than(&story.got) => {
                format!("{tried} is no better than the move in the game.")
            }
            (Goal::Improve(_), sequel) => format!(
                "{tried} falls short: {}. {}",
                story.fault(notation),
                sequel.unwrap_or_default()
            )
            .trim_end()
            .to_owned(),
        }
    }
}
