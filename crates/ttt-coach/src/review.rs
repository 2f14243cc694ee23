//! A game gone over move by move.

use std::time::Duration;

use ttt_core::{Assessment, Board, Limits, Move, Player, Value};

use crate::evaluation::{percent, proven};
use crate::exercise::Exercise;
use crate::fact::Fact;
use crate::grade::{Grade, SERIOUS_COST};
use crate::hint::Hint;
use crate::motif::Sighting;
use crate::recommendation::Recommendation;
use crate::reviewer::Reviewer;
use crate::story::Story;

/// How every move of a game changed its prospects.
///
/// ```
/// use ttt_coach::Review;
/// use ttt_core::{Board, Limits, Rules};
///
/// let game = Board::new(Rules::CLASSIC).after("b2".parse()?)?.after("b1".parse()?)?;
/// let review = Review::new(&game, 0, &Limits::unlimited(), |_| {});
/// let mistake = review.mistakes().next().ok_or("nobody made a mistake")?;
/// assert_eq!((mistake.number, mistake.is_proven()), (2, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    moves: Vec<ReviewedMove>,
    pub(crate) stories: Vec<Story>,
}

/// One move of a [`Review`]. Assessments are for the side that made it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// How good it was.
    pub grade: Grade,
    /// Whether it was part of a tournament's opening, and so not the player's choice.
    pub is_prescribed: bool,
    /// What to have played instead, if it was an error.
    pub better: Option<Hint>,
}

impl Review {
    /// A time for each position that gets through this game in about ten seconds.
    pub fn usual_time(board: &Board) -> Duration {
        let positions = board.history().len() as u32 + 1;
        (Duration::from_secs(10) / positions).min(Duration::from_secs(1))
    }

    /// Goes over the board's history. `limits` are for each position: where one takes longer, the
    /// others make up the time. `progress` is told how many moves are done. Once stopped, it
    /// hurries through the rest on rough estimates.
    ///
    /// The first `opening` moves were prescribed: they are nobody's errors, and each is worth what
    /// the whole opening is.
    pub fn new(
        board: &Board,
        opening: usize,
        limits: &Limits,
        progress: impl FnMut(usize),
    ) -> Self {
        let judged = Reviewer::go_over(board, opening, limits, progress);
        let summarise = |((before, story), number): (&(Assessment, Story), usize)| ReviewedMove {
            number,
            player: story.board.to_move(),
            cell: story.cell,
            before: *before,
            after: story.got.assessment,
            grade: story.grade,
            is_prescribed: story.is_prescribed,
            better: story.better.as_ref().and_then(|advice| advice.hint),
        };
        let moves = judged.iter().zip(1..).map(summarise).collect();
        Self { moves, stories: judged.into_iter().map(|(_, story)| story).collect() }
    }

    /// Every move, in order.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The errors, in order: every inaccuracy, mistake and blunder.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = &ReviewedMove> {
        self.moves.iter().filter(|reviewed| reviewed.better.is_some())
    }

    /// The errors, the most instructive first: the loser's, and of those the last that turned the
    /// game, or else the worst.
    pub fn lessons(&self, loser: Option<Player>) -> Vec<&ReviewedMove> {
        let mut lessons: Vec<_> = self.mistakes().collect();
        lessons.sort_by_key(|mistake| {
            let Story { best, got, .. } = &self.stories[mistake.number - 1];
            let (cost, _) = best.lead_over(got);
            // Of the lesser errors, those made while there was still a game to play for come first.
            let weight = match cost {
                SERIOUS_COST.. => (2, 0),
                0.05.. => (1, percent(cost)),
                _ => (0, mistake.grade as u32),
            };
            std::cmp::Reverse((Some(mistake.player) == loser, weight, mistake.number))
        });
        lessons
    }

    fn story(&self, number: usize) -> Option<&Story> {
        self.stories.get(number.checked_sub(1)?)
    }

    /// The best play after the move with this number: for an error, its punishment.
    pub fn line(&self, number: usize) -> &[Move] {
        self.story(number).map_or(&[], |story| &story.got.line[1..])
    }

    /// The better move in place of an error, and the play after it; empty for any other move.
    pub fn better_line(&self, number: usize) -> &[Move] {
        self.better(number).map_or(&[], |advice| &advice.line)
    }

    /// What to have played in place of an error.
    pub fn better(&self, number: usize) -> Option<&Recommendation> {
        self.story(number)?.better.as_ref()
    }

    /// A move's grade and what it did. For an error, also how it is punished and what was better.
    pub fn explain(&self, number: usize) -> Vec<Fact> {
        self.story(number).map(Story::tell).unwrap_or_default()
    }

    /// The marks that [`Review::explain`] speaks of.
    pub fn cells(&self, number: usize) -> Vec<Move> {
        self.story(number).map(Story::cells).unwrap_or_default()
    }

    /// An error, set as a puzzle.
    pub fn exercise(&self, number: usize) -> Option<Exercise> {
        Exercise::from_error(self.story(number)?)
    }

    /// How the game was won, and whether the loser could have done better; `None` if no line was
    /// completed.
    pub fn moral(&self) -> Option<Vec<Fact>> {
        let last = self.stories.last()?;
        let end = last.board.after(last.cell).ok()?;
        let loser = end.outcome()?.winner()?.opponent();
        let won =
            Fact::Won { player: loser.opponent(), by: Sighting::deciding(&end, self.moves.len()) };
        let own = || self.moves.iter().filter(|it| it.player == loser && !it.is_prescribed);
        Some(match own().any(|it| it.grade.is_error()) {
            true => vec![won],
            false if own().all(ReviewedMove::is_proven) => {
                vec![won, Fact::NeverBetter { player: loser }]
            }
            false => vec![won, Fact::NoneFoundBetter { player: loser }],
        })
    }

    /// What to say when there are no mistakes to show; `None` if there are.
    pub fn all_clear(&self) -> Option<Fact> {
        if self.mistakes().next().is_some() {
            None
        } else if !self.moves.iter().all(ReviewedMove::is_proven) {
            Some(Fact::NoErrorFound)
        } else if self.moves.first().is_some_and(|first| proven(first.before) == Some(Value::Win)) {
            Some(Fact::WonThroughout)
        } else {
            Some(Fact::NeverChangedHands)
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
}
