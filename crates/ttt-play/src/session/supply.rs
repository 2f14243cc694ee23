//! Where the next puzzle comes from.

use std::collections::VecDeque;

use ttt_coach::Exercise;
use ttt_core::Rules;

use super::job::{Problem, Task};
use crate::{Labels, Notation, PuzzlePlan, Review, Series};

#[derive(Debug)]
pub(super) enum Supply {
    Made(PuzzlePlan),
    /// The player's errors: those that are ready, and the games that are yet to be reviewed.
    Own {
        ready: VecDeque<Exercise>,
        games: VecDeque<Series>,
        labels: Option<Labels>,
    },
}

pub(super) enum Next {
    Ready(Problem),
    After(Box<Task>),
    NoMore,
}

impl Supply {
    pub(super) fn from_games(games: Vec<Series>) -> Self {
        Self::Own { ready: VecDeque::new(), games: games.into(), labels: None }
    }

    pub(super) fn from_review(review: &Review, series: &Series) -> Self {
        let (ready, labels) = (series.exercises(review).into(), series.settings().labels);
        Self::Own { ready, games: VecDeque::new(), labels }
    }

    pub(super) fn next(&mut self) -> Next {
        match self {
            Self::Made(plan) => Next::After(Box::new(Task::MakePuzzle(*plan))),
            Self::Own { ready, games, .. } => match (ready.pop_front(), games.front()) {
                (Some(exercise), _) => Next::Ready(Problem::OneMove(Box::new(exercise))),
                (None, Some(game)) => {
                    Next::After(Box::new(Task::Review(game.board().clone(), game.game.opening)))
                }
                (None, None) => Next::NoMore,
            },
        }
    }

    /// Gives up the puzzle in hand, or the one that is being made.
    pub(super) fn move_on(&mut self) {
        if let Self::Made(plan) = self {
            plan.seed = plan.seed.wrapping_add(1);
        }
    }

    /// Takes in the review that [`Supply::next`] asked for.
    pub(super) fn learn(&mut self, review: &Review) {
        if let Self::Own { ready, games, labels } = self
            && let Some(game) = games.pop_front()
        {
            (*ready, *labels) = (game.exercises(review).into(), game.settings().labels);
        }
    }

    /// The board to show while there is no puzzle.
    pub(super) fn rules(&self) -> Option<Rules> {
        match self {
            Self::Made(plan) => Some(plan.rules),
            Self::Own { games, .. } => games.front().map(|game| game.board().rules()),
        }
    }

    pub(super) fn notation(&self, rules: Rules) -> Notation {
        let (Self::Made(PuzzlePlan { labels, .. }) | Self::Own { labels, .. }) = self;
        Notation::new(labels.unwrap_or(Labels::usual(rules)), rules)
    }

    /// `None` for the player's own errors.
    pub(super) fn seed(&self) -> Option<u64> {
        let Self::Made(plan) = self else { return None };
        Some(plan.seed)
    }
}
