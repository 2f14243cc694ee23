//! Where the next puzzle comes from.

use std::collections::VecDeque;

use ttt_coach::{Card, Goal, Problem};
use ttt_record::GameId;

use super::job::{Order, Task};
use crate::course;
use crate::library::{Library, name_of};
use crate::{PuzzleKind, PuzzlePlan, Review, Series};

/// No more of the player's games are searched for errors to practise.
const MOST_GAMES: usize = 200;
/// In a mixed run, puzzles that come back take at most one turn in so many.
const RETURN_EVERY: usize = 2;

#[derive(Debug)]
pub(super) struct Supply {
    pub(super) plan: PuzzlePlan,
    /// Errors of the player's that have been found, and not set yet.
    errors: VecDeque<Problem>,
    /// The games that are yet to be searched for more; `None` in a run from one review.
    games: Option<VecDeque<GameId>>,
    /// The puzzles of this run so far, whether or not they were tried.
    shown: Vec<GameId>,
}

pub(super) enum Next {
    Ready(Problem),
    After(Box<Task>),
    NoMore,
}

impl Supply {
    pub(super) fn new(plan: PuzzlePlan, library: &Library) -> Self {
        let is_own = plan.kind == PuzzleKind::Own;
        let unsifted = |game: &GameId| is_own && !library.training().has_sifted(*game);
        let games = library.finished().take(MOST_GAMES).filter(unsifted).collect();
        Self { plan, errors: VecDeque::new(), games: Some(games), shown: Vec::new() }
    }

    /// All the errors of one game, met before or not.
    pub(super) fn from_review(review: &Review, series: &Series) -> Self {
        let mut plan = PuzzlePlan::suiting(PuzzleKind::Own, series.board().rules(), 0);
        plan.labels = series.settings().labels;
        Self { plan, errors: errors(review, series).collect(), games: None, shown: Vec::new() }
    }

    pub(super) fn next(&mut self, library: &Library) -> Next {
        let (plan, training) = (&self.plan, library.training());
        let is_unshown = |card: &Card| !self.shown.contains(&name_of(card));
        let is_its_turn = |card: &Card| match plan.kind {
            PuzzleKind::Own => self.games.is_some() && matches!(card.goal, Goal::Improve(_)),
            PuzzleKind::Mixed
                if !plan.is_repeatable && self.shown.len().is_multiple_of(RETURN_EVERY) =>
            {
                card.board.rules() == plan.rules
            }
            _ => false,
        };
        let card = match plan.kind {
            _ if plan.first.is_some() => plan.first.as_deref().cloned(),
            PuzzleKind::Course => self.next_step(library),
            _ => training.due(library.now()).filter(is_its_turn).find(is_unshown),
        };
        let task = match (card, plan.kind) {
            (Some(card), _) => Task::SetPuzzle(card),
            (_, PuzzleKind::Course) => return Next::NoMore,
            (_, PuzzleKind::Own) => return self.next_error(library),
            _ => {
                let met = training.met_on(plan.rules).chain(self.shown.iter().copied());
                let met =
                    met.filter(|_| !plan.is_repeatable).map(|name| name.to_string()).collect();
                let recipes = plan.recipes(training.rating(plan.rules));
                Task::MakePuzzle(Order { rules: plan.rules, recipes, seed: plan.seed, met })
            }
        };
        Next::After(Box::new(task))
    }

    /// The step after the last one shown. The first is the first unsolved, or else the very first.
    fn next_step(&self, library: &Library) -> Option<Card> {
        let mut cards = course::steps().map(|(_, card)| card);
        match self.shown.last() {
            Some(&last) => cards.skip_while(|card| name_of(card) != last).nth(1),
            None => (cards.find(|card| !library.training().knows(name_of(card))))
                .or_else(|| course::steps().next().map(|(_, card)| card)),
        }
    }

    fn next_error(&mut self, library: &Library) -> Next {
        if let Some(problem) = self.errors.pop_front() {
            return Next::Ready(problem);
        }
        while let Some(&id) = self.games.as_ref().and_then(VecDeque::front) {
            match library.game(id) {
                Ok(game) => {
                    return Next::After(Box::new(Task::Review(game.board().clone(), game.opening)));
                }
                Err(_) => drop(self.games.as_mut().and_then(VecDeque::pop_front)),
            }
        }
        Next::NoMore
    }

    /// Notes the puzzle that is now on show, or that has turned out to be none.
    pub(super) fn take(&mut self, card: &Card) {
        self.plan.first = None;
        self.shown.push(name_of(card));
    }

    /// Gives up the puzzle in hand, or the one that is being made.
    pub(super) fn move_on(&mut self) {
        (self.plan.first, self.plan.seed) = (None, self.plan.seed.wrapping_add(1));
    }

    /// Takes in the review that [`Supply::next`] asked for. Gives its game, if that has no new error.
    pub(super) fn learn(&mut self, review: &Review, library: &Library) -> Option<GameId> {
        let id = self.games.as_mut()?.pop_front()?;
        let series = library.series(id).ok()?;
        let is_new = |problem: &Problem| !library.training().knows(name_of(&problem.card()));
        let new: Vec<_> = errors(review, &series).filter(is_new).collect();
        let is_sifted = new.is_empty();
        self.errors.extend(new.into_iter().filter(|it| !self.shown.contains(&name_of(&it.card()))));
        self.plan.labels = self.plan.labels.or(series.settings().labels);
        is_sifted.then_some(id)
    }
}

fn errors(review: &Review, series: &Series) -> impl Iterator<Item = Problem> {
    series.exercises(review).into_iter().map(|exercise| Problem::OneMove(Box::new(exercise)))
}
