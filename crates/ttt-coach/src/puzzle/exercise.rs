//! Puzzles of one move.

use ttt_core::{Board, Limits, Minimax, Move, Value};

use super::card::Goal;
use super::error::PuzzleError;
use crate::evaluation::Evaluation;
use crate::fact::Fact;
use crate::grade::SERIOUS_COST;
use crate::recommendation::Recommendation;
use crate::reviewer::Reviewer;
use crate::story::Story;

/// A puzzle of one move: the only defence, or a better move than the player once made.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Exercise {
    answer: Recommendation,
    aim: Aim,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Aim {
    /// Every move but these loses to so many of the opponent's.
    Defend(usize, Vec<Move>),
    Improve(Box<Story>),
}

/// The verdict on a move.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ruling {
    /// Whether it solves the exercise.
    pub is_right: bool,
    cell: Move,
    /// `None` for a move that was known to be right.
    story: Option<Story>,
}

impl Ruling {
    /// The answer to a wrong move.
    pub fn refutation(&self) -> Option<Move> {
        self.story.as_ref()?.got.line.get(1).copied()
    }
}

impl Exercise {
    /// `cells` are the moves after which O cannot win in `moves` moves. There is at least one.
    pub(super) fn defence(board: &Board, moves: usize, cells: Vec<Move>) -> Self {
        let answer = Recommendation::to_defend(board, cells[0], cells.len() == 1);
        Self { answer, aim: Aim::Defend(moves, cells) }
    }

    pub(super) fn improve(board: &Board, cell: Move, limits: &Limits) -> Result<Self, PuzzleError> {
        let story = Reviewer::new(&board.after(cell)?, 0, limits).next();
        story.as_ref().and_then(Self::from_error).ok_or(PuzzleError::Unsound)
    }

    /// There is nothing to learn from choosing between two bad moves.
    pub(crate) fn from_error(story: &Story) -> Option<Self> {
        let Story { best, got, .. } = story;
        let is_quick_win = best.proven() == Some(Value::Win) && best.has_exact_length();
        let saves_the_game = got.is_lost() && !best.is_lost() && best.score() >= SERIOUS_COST / 2.0;
        let is_plain = is_quick_win || saves_the_game || best.lead_over(got).0 >= SERIOUS_COST;
        let answer = story.better.clone().filter(|_| is_plain && story.board.mark_count() > 0)?;
        Some(Self { answer, aim: Aim::Improve(Box::new(story.clone())) })
    }

    pub(super) fn goal(&self) -> Goal {
        match &self.aim {
            &Aim::Defend(moves, _) => Goal::Defend(moves),
            Aim::Improve(story) => Goal::Improve(story.cell),
        }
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
        let story = match &self.aim {
            Aim::Defend(_, cells) if cells.len() == 1 => return Fact::FindOnlyDefence { player },
            Aim::Defend(..) => return Fact::FindDefence { player },
            Aim::Improve(story) => story,
        };
        match (story.best.proven(), story.got.in_sight()) {
            (Some(Value::Win), Some(Value::Win)) => Fact::FindQuickerWin { player },
            (Some(Value::Win), _) => Fact::FindWin { player },
            (_, Some(Value::Loss)) => Fact::FindBetterDefence { player },
            _ => Fact::FindBetterMove { player },
        }
    }

    /// What the player should know first.
    pub fn briefing(&self) -> Fact {
        match &self.aim {
            Aim::Defend(moves, cells) => {
                Fact::InDanger { moves: *moves, has_one_defence: cells.len() == 1 }
            }
            Aim::Improve(story) => {
                Fact::PlayedHere { player: story.board.to_move(), cell: story.cell }
            }
        }
    }

    /// Any move is right that is proven or estimated to be nearly as good as the coach's.
    ///
    /// # Errors
    /// If the move is illegal.
    pub fn judge(&self, cell: Move, limits: &Limits) -> Result<Ruling, PuzzleError> {
        let after = self.board().after(cell)?;
        let ruling = |is_right, story| Ok(Ruling { is_right, cell, story });
        let error = match &self.aim {
            _ if cell == self.answer.cell() => return ruling(true, None),
            Aim::Defend(_, cells) if cells.contains(&cell) => return ruling(true, None),
            Aim::Improve(error) if cell == error.cell => {
                return ruling(false, Some((**error).clone()));
            }
            Aim::Improve(error) => Some(error),
            Aim::Defend(..) => None,
        };
        let got = Evaluation::of(&after, &mut Minimax::new(0), limits).for_move(cell);
        let best = error.map_or(&got, |error| &error.best).clone();
        let story = Story::new(self.board(), cell, best, got);
        let is_right = error
            .is_some_and(|error| !story.grade.is_error() && story.got.is_better_than(&error.got));
        ruling(is_right, Some(story))
    }

    /// Why a move is right or wrong.
    pub fn explain(&self, ruling: &Ruling) -> Vec<Fact> {
        let (tried, answer) = (ruling.cell, &self.answer);
        let story = match &ruling.story {
            None if tried == answer.cell() => return vec![answer.verdict()],
            None => return vec![Recommendation::to_defend(self.board(), tried, false).verdict()],
            Some(story) => story,
        };
        match (&self.aim, story.sequel()) {
            _ if ruling.is_right => {
                vec![Fact::GoodToo { tried, cell: answer.cell(), merits: answer.merits() }]
            }
            (Aim::Defend(..), Some(sequel)) if story.got.is_lost() => {
                vec![Fact::After { tried, sequel: Box::new(sequel) }]
            }
            (&Aim::Defend(moves, _), _) => vec![Fact::AllowsWin { tried, moves }],
            _ if !story.grade.is_error() => vec![Fact::NoBetter { tried }],
            (_, sequel) => {
                [Fact::FallsShort { tried, flaw: story.flaw() }].into_iter().chain(sequel).collect()
            }
        }
    }
}
