//! Stepping through a game and the coach's lines, with a word on each move.

use ttt_coach::{Fact, Motif, Recommendation};
use ttt_core::{Board, Move};

use super::job::Task;
use super::outbox::Done;
use crate::{Action, Branch, Catalogue, Phase, Phrase, Place, Review, Series, View};

#[derive(Debug)]
pub(super) struct Reviewing {
    /// The game as far as the move on show.
    board: Board,
    pub(super) moves_done: usize,
    pub(super) review: Option<Review>,
    detour: Option<Detour>,
}

/// A line that is being stepped through.
#[derive(Debug)]
struct Detour {
    branch: Branch,
    line: Vec<Move>,
    /// How many of its moves are on the board; at least one.
    steps: usize,
    board: Board,
}

impl Detour {
    /// The move on show, and its place in the line.
    fn describe(&self) -> impl Iterator<Item = Phrase> {
        let (before, after) =
            (self.line[..self.steps - 1].to_vec(), self.line[self.steps..].to_vec());
        let line = Phrase::Line { before, cell: self.line[self.steps - 1], after };
        Fact::of_last_move(&self.board).map(Phrase::from).into_iter().chain([line])
    }
}

impl Reviewing {
    pub(super) fn new(series: &Series) -> Self {
        Self { board: series.board().clone(), moves_done: 0, review: None, detour: None }
    }

    pub(super) fn number(&self) -> usize {
        self.board.history().len()
    }

    pub(super) fn better(&self) -> Option<&Recommendation> {
        self.review.as_ref()?.better(self.number())
    }

    /// The position whose moves get values: in the game, the one in which the move on show was chosen.
    pub(super) fn choice(&self) -> Board {
        let mut board = self.detour.as_ref().map_or(&self.board, |detour| &detour.board).clone();
        if self.detour.is_none() {
            board.undo();
        }
        board
    }

    fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.review.iter().flat_map(Review::mistakes).map(|mistake| mistake.number)
    }

    pub(super) fn follow(&mut self, branch: Branch) -> Done {
        let (review, mut board) =
            (self.review.as_ref().ok_or(Phrase::ReviewNotReady)?, self.board.clone());
        let (line, lack) = match branch {
            Branch::Sequel => (review.line(self.number()), Phrase::NoSequel),
            Branch::Better => (review.better_line(self.number()), Phrase::NotAnError),
        };
        if branch == Branch::Better {
            board.undo();
        }
        board.play(*line.first().ok_or(lack)?)?;
        self.detour = Some(Detour { branch, line: line.to_vec(), steps: 1, board });
        Ok(())
    }

    /// Whether there was a line to leave.
    pub(super) fn leave_line(&mut self) -> bool {
        self.detour.take().is_some()
    }

    pub(super) fn go(&mut self, place: Place, series: &Series) {
        let number = self.number();
        let target = match (place, &mut self.detour) {
            (Place::Later, Some(Detour { line, steps, board, .. })) => {
                *steps +=
                    usize::from(line.get(*steps).is_some_and(|&cell| board.play(cell).is_ok()));
                return;
            }
            (Place::Earlier, Some(Detour { steps: steps @ 2.., board, .. })) => {
                *steps -= usize::from(board.undo().is_some());
                return;
            }
            (Place::Earlier, Some(_)) => None,
            (Place::EarlierLine | Place::LaterLine | Place::Node(_), _) => return,
            (Place::After(moves), _) => Some(moves),
            (Place::Earlier, _) => number.checked_sub(1),
            (Place::Later, _) => Some(number + 1),
            (Place::EarlierMistake, _) => {
                self.mistakes().rfind(|&mistake| mistake < number).or(self.mistakes().next_back())
            }
            (Place::LaterMistake, _) => {
                self.mistakes().find(|&mistake| mistake > number).or(self.mistakes().next())
            }
        };
        (self.board, self.detour) = (series.board().rewound(target.unwrap_or(number)), None);
    }

    /// Opens at the lesson, unless the player has stepped elsewhere meanwhile.
    pub(super) fn learn(&mut self, review: Review, series: &Series) {
        let has_won =
            series.outcome().and_then(|end| end.winner()).is_some_and(|it| series.is_computer(it));
        let first_stop =
            series.lesson(&review).or(review.mistakes().next_back().filter(|_| !has_won));
        if let Some(mistake) = first_stop.filter(|_| self.board == *series.board()) {
            self.board = series.board().rewound(mistake.number);
        }
        self.review = Some(review);
    }

    pub(super) fn task(&self, series: &Series) -> Option<Task> {
        self.review.is_none().then(|| Task::Review(series.board().clone(), series.game.opening))
    }

    pub(super) fn view<'a>(&'a self, series: &'a Series, catalogue: Catalogue) -> View<'a> {
        let (number, total) = (self.number(), series.board().history().len());
        let errors = self.review.as_ref().and_then(|review| {
            Some(series.errors(review, review.moves().get(number.checked_sub(1)?)?.player).into())
        });
        let (status, wording) =
            (Phrase::AtMove { number, total, errors }, (catalogue, series.notation()));
        let mut view = View::new(Phase::Review, &self.board, wording, Phrase::ReviewTitle, status);
        (view.game, view.review) = (series.board(), self.review.as_ref());
        match (&self.review, &self.detour) {
            (None, _) => {
                view.activity = view.text([Phrase::Reviewing { done: self.moves_done, total }])
            }
            (_, Some(detour)) => {
                let (step, steps) = (detour.steps, detour.line.len());
                let is_better = detour.branch == Branch::Better;
                (view.phase, view.board) = (Phase::Line, &detour.board);
                view.status = view.say(Phrase::InLine { is_better, number, step, steps });
                view.steps_left = steps - step;
                view.comment = view.text(detour.describe());
                view.highlights =
                    Motif::just_made(&detour.board).map(|it| it.cells).unwrap_or_default();
            }
            (Some(review), None) => {
                let mut facts = review.explain(number);
                if number == total {
                    facts.extend(review.moral().into_iter().flatten().chain(review.all_clear()));
                }
                let who = series.who(self.board.to_move()).into();
                let start = (number == 0).then_some(Phrase::Starts { who, was_tossed: false });
                view.comment =
                    view.text(start.into_iter().chain(facts.into_iter().map(Phrase::from)));
                (view.advice, view.highlights) =
                    (self.better().map(Recommendation::cell), review.cells(number));
            }
        }
        let review = self.review.as_ref();
        let has_errors = self.mistakes().next().is_some();
        view.offer([
            (Action::Go(Place::Earlier), number > 0),
            (
                Action::Go(Place::Later),
                view.steps_left > 0 || self.detour.is_none() && number < total,
            ),
            (Action::Go(Place::EarlierMistake), has_errors),
            (Action::Go(Place::LaterMistake), has_errors),
            (Action::Follow(Branch::Sequel), review.is_some_and(|it| !it.line(number).is_empty())),
            (Action::Follow(Branch::Better), self.better().is_some()),
            (Action::Practise, review.is_some_and(|it| series.lesson(it).is_some())),
            (Action::PlayOn, total > 0),
            (Action::Analyse, true),
            (Action::ToggleValues, true),
        ]);
        view
    }
}
