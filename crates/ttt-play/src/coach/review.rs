//! A game gone over move by move.

use std::time::Duration;

use ttt_core::{Assessment, Board, Limits, Move, Outcome, Player, Value};

use super::grade::SERIOUS_COST;
use super::reviewer::Reviewer;
use super::story::{Sighting, Story, percent};
use super::worth::proven;
use super::{Advice, Exercise, Grade, Pattern};
use crate::{Hint, Notation, Series, counted};

/// No more of one game's errors are set as puzzles.
const MOST_EXERCISES: usize = 5;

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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    moves: Vec<ReviewedMove>,
    pub(super) stories: Vec<Story>,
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
    pub fn new(board: &Board, limits: &Limits, progress: impl FnMut(usize)) -> Self {
        Self::after_opening(board, 0, limits, progress)
    }

    /// As [`Review::new`], for a game whose first moves were prescribed. Those are nobody's errors,
    /// and each is worth what the whole opening is.
    pub(crate) fn after_opening(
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

    /// The error to show first, and to play on from, in a review of this series' game: the
    /// loser's if there is one, and the last that turned the game, or else the worst.
    /// The computer's are left out.
    pub fn lesson(&self, series: &Series) -> Option<&ReviewedMove> {
        self.lessons(series).into_iter().next()
    }

    fn lessons(&self, series: &Series) -> Vec<&ReviewedMove> {
        let loser = series.outcome().and_then(Outcome::winner).map(Player::opponent);
        let mut by_people: Vec<_> =
            self.mistakes().filter(|it| !series.is_computer(it.player)).collect();
        by_people.sort_by_key(|mistake| {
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
        by_people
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
        self.advice(number).map_or(&[], |advice| &advice.line)
    }

    /// Why the better move is better, as a clause that names its patterns.
    pub fn reason(&self, number: usize, notation: Notation) -> Option<String> {
        Some(self.advice(number)?.why(notation))
    }

    /// A move's grade and what it did. For an error, also how it is punished and what was better.
    pub fn explain(&self, number: usize, notation: Notation) -> Option<String> {
        Some(self.story(number)?.tell(notation))
    }

    /// The marks that [`Review::explain`] speaks of.
    pub(crate) fn cells(&self, number: usize) -> Vec<Move> {
        self.story(number).map(Story::cells).unwrap_or_default()
    }

    pub(crate) fn advice(&self, number: usize) -> Option<&Advice> {
        self.story(number)?.better.as_ref()
    }

    /// The people's errors as puzzles, the most instructive first.
    pub(crate) fn exercises(&self, series: &Series) -> Vec<Exercise> {
        let lessons = self.lessons(series).into_iter().take(MOST_EXERCISES);
        lessons.filter_map(|lesson| Exercise::from_error(self.story(lesson.number)?)).collect()
    }

    /// A side's errors, counted: `1 blunder, 2 inaccuracies`.
    pub fn tally(&self, player: Player) -> String {
        let count = |grade| {
            let count =
                self.moves.iter().filter(|it| (it.player, it.grade) == (player, grade)).count();
            (count > 0).then(|| counted(count, &grade.to_string()).replace("ys", "ies"))
        };
        let counts = [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy].map(count);
        let counts: Vec<String> = counts.into_iter().flatten().collect();
        if counts.is_empty() { "no errors".to_owned() } else { counts.join(", ") }
    }

    /// How the game was won, and whether the loser could have done better; `None` if no line was
    /// completed.
    pub fn moral(&self, notation: Notation) -> Option<String> {
        let last = self.stories.last()?;
        let end = last.board.after(last.cell).ok()?;
        let loser = end.outcome()?.winner()?.opponent();
        let by = Pattern::deciding(&end, self.moves.len()).map(|(pattern, board)| {
            format!(" by {}", Sighting { pattern, board }.describe(notation))
        });
        let own = || self.moves.iter().filter(|it| it.player == loser && !it.is_prescribed);
        let defence = match own().any(|it| it.grade.is_error()) {
            true => String::new(),
            false if own().all(ReviewedMove::is_proven) => {
                format!(" {loser} never had a better move.")
            }
            false => format!(" The coach finds no better move for {loser}."),
        };
        Some(format!("{} won{}.{defence}", loser.opponent(), by.unwrap_or_default()))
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

    /// Its grade and, for an error, what was better. [`Review::explain`] says more.
    pub fn describe(&self, notation: Notation) -> String {
        let played = format!("{} at {}", self.player, notation.name(self.cell));
        let doubt = if self.is_proven() { "" } else { ", by an estimate" };
        let article = if self.grade == Grade::Inaccuracy { "an" } else { "a" };
        match self.better {
            Some(better) => {
                format!(
                    "{played} is {article} {}{doubt}. Better was {}",
                    self.grade,
                    better.describe(notation)
                )
            }
            None => format!("{played} is {}{doubt}.", self.grade),
        }
    }
}
