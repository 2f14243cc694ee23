//! Stepping through a game, with the coach's word on each move.

use ttt_core::Board;

use super::job::Task;
use crate::{Phase, Place, Review, ReviewedMove, Series, Tone, View, Words, counted};

#[derive(Debug)]
pub(super) struct Reviewing {
    /// The game as far as the move on show.
    pub(super) board: Board,
    pub(super) moves_done: usize,
    review: Option<Review>,
}

impl Reviewing {
    pub(super) fn new(series: &Series) -> Self {
        Self { board: series.board().clone(), moves_done: 0, review: None }
    }

    pub(super) fn number(&self) -> usize {
        self.board.history().len()
    }

    pub(super) fn current(&self) -> Option<&ReviewedMove> {
        self.review.as_ref()?.moves().get(self.number().checked_sub(1)?)
    }

    fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.review.iter().flat_map(Review::mistakes).map(|mistake| mistake.number)
    }

    pub(super) fn go(&mut self, place: Place, series: &Series) {
        let number = self.number();
        let target = match place {
            Place::After(moves) => Some(moves),
            Place::Earlier => number.checked_sub(1),
            Place::Later => Some(number + 1),
            Place::EarlierMistake => {
                self.mistakes().rfind(|&mistake| mistake < number).or(self.mistakes().next_back())
            }
            Place::LaterMistake => {
                self.mistakes().find(|&mistake| mistake > number).or(self.mistakes().next())
            }
        };
        self.board = series.board_after(target.unwrap_or(number));
    }

    /// Opens at the lesson, unless the player has stepped elsewhere meanwhile.
    pub(super) fn learn(&mut self, review: Review, series: &Series) {
        let first_stop = review.lesson(series).or(review.mistakes().next_back());
        if let Some(mistake) = first_stop.filter(|_| self.board == *series.board()) {
            self.board = series.board_after(mistake.number);
        }
        self.review = Some(review);
    }

    pub(super) fn task(&self, series: &Series) -> Option<Task> {
        self.review.is_none().then(|| Task::Review(series.board().clone()))
    }

    pub(super) fn view<'a>(&'a self, series: &Series) -> View<'a> {
        let (notation, total) = (series.notation(), series.board().history().len());
        let mut status = Words::toned(Tone::Strong, format!("Move {} of {total}", self.number()));
        if let count @ 1.. = self.mistakes().count() {
            status = status + format!("  {} found", counted(count, "mistake")).as_str();
        }
        let comment = match self.current() {
            Some(reviewed) => Some(reviewed.describe(notation)),
            None if self.number() == 0 => {
                Some(format!("{} starts.", series.who(self.board.to_move())))
            }
            None => None,
        };
        let all_clear = self.review.as_ref().and_then(Review::all_clear);
        View {
            activity: self
                .review
                .is_none()
                .then(|| format!("Reviewing: {} of {total} moves", self.moves_done)),
            comment: comment
                .map(|comment| all_clear.iter().fold(comment, |text, rest| text + " " + rest)),
            advice: self.current().and_then(|reviewed| Some(reviewed.better?.cell)),
            review: self.review.as_ref(),
            ..View::new(Phase::Review, &self.board, notation, "Review".to_owned(), status)
        }
    }
}
