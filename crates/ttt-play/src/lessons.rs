//! What a review holds for the people who played the game.

use ttt_coach::{Exercise, Grade, Review, ReviewedMove};
use ttt_core::{Outcome, Player};

use crate::{Phrase, Series};

/// No more of one game's errors are set as puzzles.
const MOST_EXERCISES: usize = 5;

impl Series {
    /// The error to show first in a review of this game. The computer's are left out.
    pub fn lesson<'a>(&self, review: &'a Review) -> Option<&'a ReviewedMove> {
        self.lessons(review).next()
    }

    fn lessons<'a>(&self, review: &'a Review) -> impl Iterator<Item = &'a ReviewedMove> {
        let loser = self.outcome().and_then(Outcome::winner).map(Player::opponent);
        review.lessons(loser).into_iter().filter(|it| !self.is_computer(it.player))
    }

    /// The people's errors as puzzles, the most instructive first.
    pub(crate) fn exercises(&self, review: &Review) -> Vec<Exercise> {
        self.lessons(review)
            .take(MOST_EXERCISES)
            .filter_map(|it| review.exercise(it.number))
            .collect()
    }

    /// A side's errors, counted: `Ann (X): 1 blunder, 2 inaccuracies`.
    pub fn errors(&self, review: &Review, player: Player) -> Phrase {
        let count = |grade| {
            let count =
                review.mistakes().filter(|it| (it.player, it.grade) == (player, grade)).count();
            (count > 0).then_some(Phrase::ErrorCount { grade, count })
        };
        let counts =
            [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy].into_iter().filter_map(count);
        Phrase::ErrorsOf { who: self.who(player).into(), counts: counts.collect() }
    }
}
