//! Puzzles of one move.

use ttt_core::{Board, Limits, Minimax, Move, Rules, Value};

use crate::evaluation::Evaluation;
use crate::fact::Fact;
use crate::grade::Grade;
use crate::puzzle::{PuzzleError, defence_maker};
use crate::recommendation::Recommendation;
use crate::story::Story;

/// A puzzle of one move: the only defence, or a better move than the player once made.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Exercise {
    answer: Recommendation,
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
pub struct Ruling {
    /// Whether it solves the exercise.
    pub is_right: bool,
    /// `None` for the coach's own answer.
    story: Option<Story>,
}

impl Ruling {
    /// The answer to a wrong move.
    pub fn refutation(&self) -> Option<Move> {
        self.story.as_ref()?.got.line.get(1).copied()
    }
}

impl Exercise {
    /// X to find the one move after which O cannot win in `moves` moves.
    ///
    /// # Errors
    /// As for [`Puzzle::generate`](crate::Puzzle::generate).
    pub fn defence(
        rules: Rules,
        moves: usize,
        seed: u64,
        limits: &Limits,
    ) -> Result<Self, PuzzleError> {
        let (board, cell) = defence_maker::find(rules, moves, seed, limits)?;
        Ok(Self { answer: Recommendation::to_defend(&board, cell), goal: Goal::Defend(moves) })
    }

    pub(crate) fn from_error(story: &Story) -> Option<Self> {
        Some(Self { answer: story.better.clone()?, goal: Goal::Improve(Box::new(story.clone())) })
    }

    /// The coach's move.
    pub fn answer(&self) -> &Recommendation {
        &self.answer
    }

    /// The position to move in.
    pub fn board(&self) -> &Board {
        self.answer.board()
    }

    /// What is to be found.
    pub fn task(&self) -> Fact {
        let player = self.board().to_move();
        let Goal::Improve(story) = &self.goal else { return Fact::FindOnlyDefence { player } };
        match (story.best.proven(), story.got.in_sight()) {
            (Some(Value::Win), Some(Value::Win)) => Fact::FindQuickerWin { player },
            (Some(Value::Win), _) => Fact::FindWin { player },
            (_, Some(Value::Loss)) => Fact::FindBetterDefence { player },
            _ => Fact::FindBetterMove { player },
        }
    }

    /// What the player should know first.
    pub fn briefing(&self) -> Fact {
        match &self.goal {
            &Goal::Defend(moves) => Fact::OneDefence { moves },
            Goal::Improve(story) => {
                Fact::PlayedHere { player: story.board.to_move(), cell: story.cell }
            }
        }
    }

    /// Any move is right that is proven or estimated to be nearly as good as the coach's.
    ///
    /// # Errors
    /// If the move is illegal.
    pub fn judge(&self, cell: Move, limits: &Limits) -> Result<Ruling, PuzzleError> {
        let (board, after) = (self.board().clone(), self.board().after(cell)?);
        let error = match &self.goal {
            _ if cell == self.answer.cell() => return Ok(Ruling { is_right: true, story: None }),
            Goal::Improve(error) if cell == error.cell => {
                return Ok(Ruling { is_right: false, story: Some((**error).clone()) });
            }
            Goal::Improve(error) => Some(error),
            Goal::Defend(_) => None,
        };
        let got = Evaluation::of(&after, &mut Minimax::new(0), limits).for_move(cell);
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

    /// Why a move is right or wrong.
    pub fn explain(&self, ruling: &Ruling) -> Vec<Fact> {
        let Some(story) = &ruling.story else { return vec![self.answer.verdict()] };
        let (tried, answer) = (story.cell, &self.answer);
        match (&self.goal, story.sequel()) {
            _ if ruling.is_right => {
                vec![Fact::GoodToo { tried, cell: answer.cell(), merits: answer.merits() }]
            }
            (Goal::Defend(_), Some(sequel)) if story.got.in_sight() == Some(Value::Loss) => {
                vec![Fact::After { tried, sequel: Box::new(sequel) }]
            }
            (&Goal::Defend(moves), _) => vec![Fact::AllowsWin { tried, moves }],
            _ if !story.best.is_better_than(&story.got) => vec![Fact::NoBetter { tried }],
            (_, sequel) => {
                [Fact::FallsShort { tried, flaw: story.flaw() }].into_iter().chain(sequel).collect()
            }
        }
    }
}
