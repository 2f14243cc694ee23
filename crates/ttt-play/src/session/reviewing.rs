//! Stepping through a game and the coach's lines, with a word on each move.

use ttt_coach::Recommendation;
use ttt_core::Board;

use super::detour::Detour;
use super::job::Task;
use super::outbox::{Done, Outbox};
use crate::{Action, Branch, Catalogue, Event, Phase, Phrase, Place, Review, Series, View};

#[derive(Debug)]
pub(super) struct Reviewing {
    /// The game as far as the move on show.
    board: Board,
    pub(super) moves_done: usize,
    /// The review as it stands, while it is being worked out.
    pub(super) so_far: Option<Review>,
    pub(super) review: Option<Review>,
    detour: Option<(Branch, Detour)>,
}

impl Reviewing {
    /// `known` saves the work, if it is the review of the same game.
    pub(super) fn new(series: &Series, known: Option<&(Task, Review)>, out: &mut Outbox) -> Self {
        let mut reviewing = Self {
            board: series.board().clone(),
            moves_done: 0,
            so_far: None,
            review: None,
            detour: None,
        };
        if let Some((_, review)) = known.filter(|it| Some(&it.0) == reviewing.task(series).as_ref())
        {
            reviewing.learn(review.clone(), series, out);
        }
        reviewing
    }

    pub(super) fn number(&self) -> usize {
        self.board.history().len()
    }

    pub(super) fn better(&self) -> Option<&Recommendation> {
        self.review.as_ref()?.better(self.number())
    }

    /// The position on show, if that is in one of the lines.
    pub(super) fn in_line(&self) -> Option<&Board> {
        self.detour.as_ref().map(|(_, detour)| &detour.board)
    }

    /// The position whose moves get values: in the game, the one in which the move on show was chosen.
    pub(super) fn choice(&self) -> Board {
        self.in_line()
            .cloned()
            .unwrap_or_else(|| self.board.rewound(self.number().saturating_sub(1)))
    }

    fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.review.iter().flat_map(Review::mistakes).map(|mistake| mistake.number)
    }

    pub(super) fn follow(&mut self, branch: Branch) -> Done {
        let (review, number) = (self.review.as_ref().ok_or(Phrase::ReviewNotReady)?, self.number());
        let detour = match branch {
            Branch::Sequel => Detour::new(&self.board, review.line(number)).ok_or(Phrase::NoSequel),
            Branch::Better => {
                let before = self.board.rewound(number.saturating_sub(1));
                Detour::new(&before, review.better_line(number)).ok_or(Phrase::NotAnError)
            }
        };
        self.detour = Some((branch, detour?));
        Ok(())
    }

    /// Whether there was a line to leave.
    pub(super) fn leave_line(&mut self) -> bool {
        self.detour.take().is_some()
    }

    pub(super) fn go(&mut self, place: Place, series: &Series) {
        if self.detour.as_mut().is_some_and(|(_, detour)| detour.go(place)) {
            return;
        }
        let number = self.number();
        // The computer's errors are nobody's to learn from, unless there are no others.
        let all = || self.review.iter().flat_map(Review::mistakes);
        let has_own = all().any(|it| !series.is_computer(it.player));
        let mistakes =
            || all().filter(|it| !has_own || !series.is_computer(it.player)).map(|it| it.number);
        let target = match place {
            Place::EarlierLine | Place::LaterLine | Place::Node(_) => return,
            Place::After(moves) => Some(moves),
            Place::Earlier if self.detour.is_some() => Some(number),
            Place::Earlier => number.checked_sub(1),
            Place::Later => Some(number + 1),
            Place::EarlierMistake => {
                mistakes().rfind(|&mistake| mistake < number).or(mistakes().next_back())
            }
            Place::LaterMistake => {
                mistakes().find(|&mistake| mistake > number).or(mistakes().next())
            }
        };
        if let Some(moves) = target {
            (self.board, self.detour) = (series.board().rewound(moves), None);
        }
    }

    /// Makes do with the review as it stands.
    pub(super) fn finish(&mut self, series: &Series, out: &mut Outbox) -> Done {
        if self.review.is_none() {
            let so_far = self.so_far.take().ok_or(Phrase::ReviewNotReady)?;
            self.learn(so_far, series, out);
        }
        Ok(())
    }

    /// Opens where the game was lost, unless the player has stepped elsewhere meanwhile.
    pub(super) fn learn(&mut self, review: Review, series: &Series, out: &mut Outbox) {
        match review.moves() {
            [] => out.remark(Phrase::NoMoves),
            _ => out.push(Event::Reviewed),
        }
        let has_won =
            series.outcome().and_then(|end| end.winner()).is_some_and(|it| series.is_computer(it));
        let first_stop =
            series.lesson(&review).or(review.mistakes().next_back().filter(|_| !has_won));
        let first_stop = series.story(&review).1.or(first_stop.map(|mistake| mistake.number));
        if let Some(number) = first_stop.filter(|_| self.board == *series.board()) {
            self.board = series.board().rewound(number);
        }
        (self.review, self.so_far) = (Some(review), None);
    }

    pub(super) fn task(&self, series: &Series) -> Option<Task> {
        self.review.is_none().then(|| Task::Review(series.board().clone(), series.game.opening))
    }

    fn explain(&self, review: &Review, series: &Series, view: &mut View) {
        let (number, (story, fatal)) = (self.number(), series.story(review));
        let mut facts = if fatal == Some(number) { story.clone() } else { review.explain(number) };
        if number == review.moves().len() && fatal != Some(number) {
            // The better move is not on show here.
            facts.extend(story.into_iter().take(2).chain(review.all_clear()));
        }
        facts.extend(review.caveat().filter(|_| number + review.done() <= review.moves().len()));
        let who = series.who(self.board.to_move()).into();
        let start = (number == 0).then_some(Phrase::Starts { who, was_tossed: false });
        view.comment =
            Some(view.say(Phrase::from_iter(
                start.into_iter().chain(facts.into_iter().map(Phrase::from)),
            )));
        (view.advice, view.highlights) =
            (self.better().map(Recommendation::cell), review.cells(number));
        view.foreshadow(review.punishment(number));
    }

    pub(super) fn view<'a>(&'a self, series: &'a Series, catalogue: Catalogue) -> View<'a> {
        let (number, total, review) =
            (self.number(), series.board().history().len(), self.review.as_ref());
        let errors = review.and_then(|review| {
            Some(series.errors(review, review.moves().get(number.checked_sub(1)?)?.player).into())
        });
        let (status, wording) =
            (Phrase::AtMove { number, total, errors }, (catalogue, series.notation()));
        let mut view = View::new(Phase::Review, &self.board, wording, Phrase::ReviewTitle, status);
        (view.game, view.review) = (series.board(), review);
        match (review, &self.detour) {
            (None, _) => {
                view.activity = view.text([Phrase::Reviewing { done: self.moves_done, total }])
            }
            (_, Some((branch, detour))) => {
                let ((step, steps), is_better) = (detour.place(), *branch == Branch::Better);
                view.status = view.say(Phrase::InLine { is_better, number, step, steps });
                detour.add_to(&mut view);
            }
            (Some(review), None) => self.explain(review, series, &mut view),
        }
        let (has_errors, is_in_game) = (self.mistakes().next().is_some(), self.detour.is_none());
        view.offer([
            (Action::Go(Place::Earlier), number > 0),
            (Action::Go(Place::Later), is_in_game && number < total),
            (Action::Go(Place::EarlierMistake), has_errors),
            (Action::Go(Place::LaterMistake), has_errors),
            (Action::Follow(Branch::Sequel), review.is_some_and(|it| !it.line(number).is_empty())),
            (Action::Follow(Branch::Better), self.better().is_some()),
            (Action::Practise, review.is_some_and(|it| !series.exercises(it).is_empty())),
            (Action::Finish, self.so_far.is_some()),
            (Action::PlayOn, is_in_game && total > 0),
            (Action::Analyse, true),
            (Action::ToggleValues, true),
        ]);
        view
    }
}
