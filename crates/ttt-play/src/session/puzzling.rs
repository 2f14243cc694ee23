//! One puzzle after another.

use ttt_coach::{Card, Goal, Problem};
use ttt_core::{Board, Move};

use super::detour::Detour;
use super::hinting::Hinting;
use super::job::{PuzzleFinding, Task};
use super::outbox::{Done, Outbox};
use super::supply::{Next, Supply};
use crate::course;
use crate::guide::describe_black;
use crate::library::{Library, Source, Trial, Try, name_of};
use crate::{
    Action, Attempt, Branch, Caption, Catalogue, Event, Fact, Labels, Notation, Phase, Phrase,
    Place, Profile, PuzzleError, PuzzleKind, PuzzlePlan, Rows, Topic, View,
};

#[derive(Debug)]
pub(super) struct Puzzling {
    pub(super) supply: Supply,
    pub(super) rows: Rows,
    heading: Topic,
    set: Option<Set>,
    /// The puzzle as it stands, while it awaits a move.
    open: Option<Problem>,
    /// What is on show: the puzzle, or a wrong move and its refutation.
    pub(super) board: Board,
    /// The solution, once the puzzle is given up.
    sequel: Vec<Move>,
    pub(super) detour: Option<Detour>,
    hint: Option<Hinting>,
    pub(super) task: Option<Task>,
}

/// A puzzle as it was set.
#[derive(Debug)]
struct Set {
    problem: Problem,
    source: Source,
    /// Where it comes from, in words.
    origin: Phrase,
    /// What the course says of it.
    lesson: Option<Caption>,
    /// Whether nothing has been tried in it yet.
    is_fresh: bool,
}

impl Puzzling {
    pub(super) fn new(supply: Supply, rows: Rows, library: &Library, out: &mut Outbox) -> Self {
        let (set, open, board, sequel, detour, hint, task) = Default::default();
        let heading = Topic::FirstHeading;
        let mut puzzling =
            Self { supply, rows, heading, set, open, board, sequel, detour, hint, task };
        puzzling.fetch(library, out);
        puzzling
    }

    pub(super) fn notation(&self) -> Notation {
        let rules = self.board.rules();
        Notation::new(self.supply.plan.labels.unwrap_or(Labels::usual(rules)), rules)
            .with_rows(self.rows)
    }

    pub(super) fn problem(&self) -> Option<&Problem> {
        self.set.as_ref().map(|set| &set.problem)
    }

    /// The plan that gives the puzzle on show first.
    pub(super) fn plan(&self) -> PuzzlePlan {
        let mut plan = self.supply.plan.clone();
        if !plan.is_repeatable || !plan.kind.is_made() {
            plan.first = self.problem().map(|problem| Box::new(problem.card())).or(plan.first);
        }
        plan
    }

    /// The position at the end of the solution, once the puzzle is over.
    pub(super) fn solution(&self) -> Option<Board> {
        self.problem().filter(|_| self.open.is_none())?;
        self.sequel.iter().try_fold(self.board.clone(), |board, &cell| board.after(cell).ok())
    }

    /// The moves that lead from the puzzle as it was set to this board.
    fn moves_to<'a>(&self, board: &'a Board) -> &'a [Move] {
        &board.history()[self.problem().map_or(0, |problem| problem.board().history().len())..]
    }

    pub(super) fn fetch(&mut self, library: &Library, out: &mut Outbox) {
        (self.set, self.open, self.detour, self.hint, self.task) = Default::default();
        (self.board, self.sequel) = (Board::new(self.supply.plan.rules), Vec::new());
        match (self.supply.next(library), self.supply.plan.kind) {
            (Next::Ready(problem), _) => self.set(problem, None, library, out),
            (Next::After(task), _) => {
                if let Task::Review(board, _) | Task::SetPuzzle(Card { board, .. }) = &*task {
                    self.board = Board::new(board.rules());
                }
                self.task = Some(*task);
            }
            (Next::NoMore, PuzzleKind::Course) => out.remark(Caption::CourseDone),
            (Next::NoMore, _) if self.heading == Topic::FirstHeading => {
                out.remark(Phrase::NoErrors)
            }
            (Next::NoMore, _) => out.remark(Phrase::NoMoreErrors),
        }
    }

    fn set(&mut self, problem: Problem, rating: Option<u32>, library: &Library, out: &mut Outbox) {
        let (card, plan) = (problem.card(), &self.supply.plan);
        let step =
            course::steps().zip(1..).find(|it| plan.kind == PuzzleKind::Course && it.0.1 == card);
        let (source, origin) = match (&step, rating) {
            (Some(((lesson, _), number)), _) => {
                let steps = course::steps().len();
                (
                    Source::Course,
                    Phrase::FromCourse { number: *number, steps, title: lesson.term().into() },
                )
            }
            (_, None) => (Source::Own, Phrase::FromOwnGame),
            (_, Some(rating)) if plan.is_repeatable => {
                (Source::Rated(rating), Phrase::FromSeed { seed: plan.seed })
            }
            (_, Some(rating)) => {
                let is_back = library.training().knows(name_of(&card));
                (Source::Rated(rating), Phrase::Rated { rating, is_back })
            }
        };
        let (task, rules) = (Box::new(problem.task().into()), card.board.rules());
        let heading = Phrase::PuzzleHeading { task, rules, origin: origin.clone().into() };
        out.say(std::mem::replace(&mut self.heading, Topic::Heading), heading);
        self.supply.take(&card);
        self.set =
            Some(Set { problem, source, origin, lesson: step.map(|it| it.0.0), is_fresh: true });
        self.start(out);
    }

    fn start(&mut self, out: &mut Outbox) {
        let Some(Set { problem, lesson, .. }) = &self.set else { return };
        out.remark(match (lesson, problem) {
            (Some(lesson), _) => Phrase::from(*lesson),
            (_, Problem::Win(puzzle)) => {
                let by_fours = matches!(problem.card().goal, Goal::Fours(_));
                let (moves, rule) = (puzzle.moves_left(), puzzle.board().rules().rule());
                match rule.has_threats() {
                    true => Phrase::CompleteIn { moves, by_fours },
                    false => Phrase::WinIn { moves, rule },
                }
            }
            (_, Problem::OneMove(exercise)) => exercise.briefing().into(),
        });
        describe_black(problem.board()).into_iter().for_each(|black| out.remark(black));
        self.task = None;
        self.show(problem.board().clone(), Some(problem.clone()), out);
    }

    fn show(&mut self, board: Board, open: Option<Problem>, out: &mut Outbox) {
        (self.board, self.open) = (board, open);
        (self.sequel, self.detour, self.hint) = Default::default();
        out.push(Event::Show);
    }

    /// Only what comes of the first try counts.
    fn count(&mut self, result: Try, out: &mut Outbox) {
        let Some(set) = &mut self.set else { return };
        // A step of the course is done once it is solved, however long that took.
        if std::mem::take(&mut set.is_fresh) || set.source == Source::Course {
            out.trials.push(Trial::new(&set.problem.card(), set.source, result));
        }
    }

    pub(super) fn act(&mut self, action: Action, library: &Library, out: &mut Outbox) -> Done {
        let open = self.open.clone().ok_or(Phrase::NothingToSolve);
        let task = match action {
            Action::Play(cell) => {
                let problem = open?;
                problem.board().after(cell)?;
                Some(Task::Judge(problem, cell))
            }
            Action::Hint => self.ask_for_hint(open?, out),
            Action::Resign => match open? {
                Problem::Win(puzzle) => Some(Task::SolvePuzzle(*puzzle)),
                Problem::OneMove(exercise) => {
                    self.give_up(&exercise.board().after(exercise.answer().cell())?, out);
                    out.remark(exercise.answer().verdict());
                    None
                }
            },
            Action::Follow(Branch::Sequel) => {
                let (start, end) = self.problem().zip(self.solution()).ok_or(Phrase::SolveFirst)?;
                self.detour = Detour::new(start.board(), self.moves_to(&end));
                None
            }
            Action::Go(place @ (Place::Earlier | Place::Later | Place::After(_)))
                if self.detour.is_some() =>
            {
                self.detour.take_if(|detour| !detour.go(place));
                None
            }
            Action::Look => {
                out.push(Event::Show);
                self.task.take()
            }
            Action::Undo => {
                self.problem().ok_or(Phrase::NothingToRestart)?;
                self.start(out);
                None
            }
            Action::Next => {
                self.supply.move_on();
                self.fetch(library, out);
                self.task.take()
            }
            _ => return Err(Phrase::NotInPuzzles),
        };
        self.task = task;
        if let Some(open) = &self.open {
            (self.board, self.sequel) = (open.board().clone(), Vec::new());
        }
        Ok(())
    }

    fn ask_for_hint(&mut self, problem: Problem, out: &mut Outbox) -> Option<Task> {
        let hint = match (self.hint.take(), problem) {
            (Some(hint), _) => hint,
            (None, Problem::OneMove(exercise)) => Hinting::new(Box::new(exercise.answer().clone())),
            (None, Problem::Win(puzzle)) => return Some(Task::PuzzleHint(*puzzle)),
        };
        self.advise(hint, out);
        None
    }

    fn advise(&mut self, hint: Hinting, out: &mut Outbox) {
        self.count(Try::Helped, out);
        self.hint.insert(hint).step(out);
    }

    /// Shows the puzzle as it was set, with the way to this end of it.
    fn give_up(&mut self, end: &Board, out: &mut Outbox) {
        self.count(Try::Failed, out);
        let Some(start) = self.problem().map(Problem::board).cloned() else { return };
        self.show(start, None, out);
        self.sequel = self.moves_to(end).to_vec();
        self.tell_theme(out);
    }

    fn tell_theme(&self, out: &mut Outbox) {
        if let Some(Set { problem, source: Source::Rated(_), .. }) = &self.set {
            out.remark(Phrase::of_theme(problem));
        }
    }

    fn refute(&mut self, cell: Move, answer: Option<Move>, facts: Vec<Fact>, out: &mut Outbox) {
        self.count(Try::Failed, out);
        for cell in [cell].into_iter().chain(answer) {
            self.board = self.board.after(cell).unwrap_or(self.board.clone());
        }
        out.say_of(answer.unwrap_or(cell), Topic::Remark, Phrase::Wrong { facts });
    }

    /// Announces the right moves that lead to this board, and shows it.
    fn advance(&mut self, board: Board, open: Option<Problem>, out: &mut Outbox) {
        let (mover, moves) = (self.board.to_move(), &board.history()[self.board.history().len()..]);
        for (&cell, side) in moves.iter().zip([mover, mover.opponent()]) {
            out.say_of(
                cell,
                Topic::Move,
                Phrase::Plays { who: Phrase::Side { side }.into(), cell },
            );
        }
        self.show(board, open, out);
        match self.open {
            Some(_) => out.remark(Phrase::RightSoFar),
            None => {
                self.count(Try::Solved, out);
                self.tell_theme(out);
            }
        }
    }

    pub(super) fn learn(
        &mut self,
        found: Result<PuzzleFinding, PuzzleError>,
        library: &Library,
        out: &mut Outbox,
    ) -> Done {
        match (found, self.open.clone(), self.task.take()) {
            (Ok(PuzzleFinding::Made(problem, rating)), ..) => {
                self.set(problem, rating, library, out)
            }
            (Ok(PuzzleFinding::Hint(advice)), ..) => self.advise(Hinting::new(advice), out),
            (Ok(PuzzleFinding::Judged(puzzle, cell, Attempt::Wrong { refutation })), ..) => {
                let why = vec![puzzle.explain_wrong(cell, refutation)];
                self.refute(cell, refutation, why, out);
            }
            (Ok(PuzzleFinding::Judged(puzzle, _, attempt)), ..) => {
                let board = puzzle.board().clone();
                self.advance(
                    board,
                    (attempt != Attempt::Solved).then_some(Problem::Win(puzzle)),
                    out,
                );
            }
            (Ok(PuzzleFinding::Slower(cell, moves)), ..) => {
                out.say_of(cell, Topic::Remark, Phrase::Slower { cell, moves });
            }
            (Ok(PuzzleFinding::Ruled(cell, ruling)), Some(Problem::OneMove(exercise)), _) => {
                let why = exercise.explain(&ruling);
                if ruling.is_right {
                    self.advance(exercise.board().after(cell)?, None, out);
                    out.remark(why);
                } else {
                    self.refute(cell, ruling.refutation(), why, out);
                }
            }
            (Ok(PuzzleFinding::Ruled(..)), ..) => unreachable!("a job is only for what is on show"),
            (Ok(PuzzleFinding::Solution(puzzle)), ..) => self.give_up(puzzle.board(), out),
            // A second look at an error of the player's may find that it was none.
            (Err(PuzzleError::Unsound), _, Some(Task::SetPuzzle(card)))
                if self.supply.plan.first.is_none() =>
            {
                out.trials.push(Trial::new(&card, Source::Own, Try::Dropped));
                self.supply.take(&card);
                self.fetch(library, out);
            }
            (Err(PuzzleError::Unfinished), None, _) => {
                out.say(Topic::Failure, Phrase::NoPuzzleInTime)
            }
            (Err(error), None, _) => out.say(Topic::Failure, error.into()),
            (Err(error), ..) => out.say(Topic::Refusal, error.into()),
        }
        Ok(())
    }

    fn state(&self, profile: &Profile) -> (Phase, Phrase) {
        match (&self.set, &self.open, &self.task) {
            (None, _, Some(Task::Review(..))) => (Phase::NoPuzzle, Phrase::SeekingErrors),
            (None, _, Some(_)) => (Phase::NoPuzzle, Phrase::MakingPuzzle),
            (None, ..) => (Phase::NoPuzzle, Phrase::NoPuzzle),
            (Some(set), None, _) => {
                let solved =
                    Phrase::PuzzleSolved { is_win: matches!(set.problem, Problem::Win(_)) };
                let end = if self.sequel.is_empty() { solved } else { Phrase::GivenUp };
                let streak =
                    matches!(set.source, Source::Rated(_)).then(|| profile.describe_streak());
                (Phase::PuzzleOver, [end].into_iter().chain(streak).collect())
            }
            (_, Some(problem), _) => {
                let (side, task) = (problem.board().to_move(), Box::new(problem.task().into()));
                let phase =
                    if *problem.board() == self.board { Phase::Puzzle } else { Phase::Refuted };
                (phase, Phrase::PuzzleTask { side, task })
            }
        }
    }

    pub(super) fn view(&self, profile: &Profile, catalogue: Catalogue) -> View<'_> {
        let (phase, status) = self.state(profile);
        let title =
            Phrase::PuzzleTitle { origin: self.set.as_ref().map(|set| set.origin.clone().into()) };
        let mut view = View::new(phase, &self.board, (catalogue, self.notation()), title, status);
        if let Some(detour) = &self.detour {
            let (step, steps) = detour.place();
            view.status = view.say(Phrase::InSolution { step, steps });
            detour.add_to(&mut view);
            (view.game, view.move_number) = (view.board, view.board.history().len());
        } else if let Some((problem, end)) = self.problem().zip(self.solution()) {
            view.draw_line(problem.board().to_move(), self.moves_to(&end));
        }
        self.hint.iter().filter(|_| phase == Phase::Puzzle).for_each(|hint| hint.add_to(&mut view));
        view.takes_moves = phase == Phase::Puzzle;
        view.offer([
            (Action::Hint, self.open.is_some()),
            (Action::Resign, self.open.is_some()),
            (Action::Undo, self.set.is_some()),
            (Action::Follow(Branch::Sequel), phase == Phase::PuzzleOver),
            (Action::Analyse, phase == Phase::PuzzleOver),
            (Action::Next, true),
            (Action::Look, true),
        ]);
        view
    }
}
