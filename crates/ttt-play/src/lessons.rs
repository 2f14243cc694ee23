//! What a review holds for the people who played the game.

use ttt_coach::{Exercise, Fact, Grade, Review, ReviewedMove};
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
        review.lessons(self.loser()).into_iter().filter(|it| !self.is_computer(it.player))
    }

    fn loser(&self) -> Option<Player> {
        self.outcome().and_then(Outcome::winner).map(Player::opponent)
    }

    /// How this game was won and lost, in two or three sentences, and the number of the move that lost it.
    pub fn story(&self, review: &Review) -> (Vec<Fact>, Option<usize>) {
        review.moral(self.loser())
    }

    /// The people's errors as puzzles, the most instructive first.
    pub(crate) fn exercises(&self, review: &Review) -> Vec<Exercise> {
        self.lessons(review)
            .filter_map(|it| review.exercise(it.number))
            .take(MOST_EXERCISES)
            .collect()
    }

    /// A side's accuracy and errors: `Ann (X): accuracy 72%, 1 blunder, 2 inaccuracies`.
    pub fn errors(&self, review: &Review, player: Player) -> Phrase {
        let count = |grade| {
            let count =
                review.mistakes().filter(|it| (it.player, it.grade) == (player, grade)).count();
            (count > 0).then_some(Phrase::ErrorCount { grade, count })
        };
        let counts =
            [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy].into_iter().filter_map(count);
        Phrase::ErrorsOf {
            who: self.who(player).into(),
            accuracy: review.accuracy(player),
            counts: counts.collect(),
        }
    }
}
