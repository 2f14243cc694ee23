//! One puzzle after another.

use ttt_core::{Board, Move, Player};

use super::hinting::Hinting;
use super::job::{Problem, PuzzleFinding, Task};
use super::outbox::{Done, Outbox};
use super::supply::{Next, Supply};
use crate::guide::describe_black;
use crate::{
    Action, Attempt, Catalogue, Event, Fact, Notation, Phase, Phrase, Profile, PuzzleError, Review,
    Rows, Topic, View,
};

#[derive(Debug)]
pub(super) struct Puzzling {
    pub(super) supply: Supply,
    pub(super) rows: Rows,
    heading: Topic,
    /// The puzzle as it was made.
    made: Option<Problem>,
    /// The puzzle as it stands, while it awaits a move.
    open: Option<Problem>,
    /// What is on show: the puzzle, or a wrong move and its refutation.
    board: Board,
    hint: Option<Hinting>,
    /// Whether solving it would still add to the streak.
    counts: bool,
    was_given_up: bool,
    pub(super) task: Option<Task>,
}

impl Problem {
    fn board(&self) -> &Board {
        match self {
            Self::Win(puzzle) => puzzle.board(),
            Self::OneMove(exercise) => exercise.board(),
        }
    }

    fn task(&self) -> Box<Phrase> {
        Box::new(match self {
            Self::Win(puzzle) => puzzle.task().into(),
            Self::OneMove(exercise) => exercise.task().into(),
        })
    }
}

impl Puzzling {
    pub(super) fn new(supply: Supply, rows: Rows, out: &mut Outbox) -> Self {
        let (made, open, board, hint, counts, was_given_up, task) = Default::default();
        let heading = Topic::FirstHeading;
        let mut puzzling =
            Self { supply, rows, heading, made, open, board, hint, counts, was_given_up, task };
        puzzling.fetch(out);
        puzzling
    }

    pub(super) fn notation(&self) -> Notation {
        self.supply.notation(self.board.rules()).with_rows(self.rows)
    }

    /// The first move of the solution.
    pub(super) fn key(&self) -> Option<Move> {
        match self.made.as_ref()? {
            Problem::Win(puzzle) => puzzle.key(),
            Problem::OneMove(exercise) => Some(exercise.answer().cell()),
        }
    }

    fn fetch(&mut self, out: &mut Outbox) {
        (self.made, self.open, self.hint, self.task) = (None, None, None, None);
        self.board = Board::new(self.supply.rules().unwrap_or(self.board.rules()));
        match self.supply.next() {
            Next::Ready(problem) => self.set(problem, out),
            Next::After(task) => self.task = Some(*task),
            Next::NoMore if self.heading == Topic::FirstHeading => {
                out.remark(Phrase::NoErrors);
            }
            Next::NoMore => out.remark(Phrase::NoMoreErrors),
        }
    }

    fn set(&mut self, problem: Problem, out: &mut Outbox) {
        let heading = Phrase::PuzzleHeading {
            task: problem.task(),
            rules: problem.board().rules(),
            seed: self.supply.seed(),
        };
        out.say(std::mem::replace(&mut self.heading, Topic::Heading), heading);
        (self.made, self.counts) = (Some(problem.clone()), true);
        self.start(problem, out);
    }

    fn start(&mut self, problem: Problem, out: &mut Outbox) {
        out.remark(match &problem {
            Problem::Win(puzzle) => Phrase::CompleteIn { moves: puzzle.moves_left() },
            Problem::OneMove(exercise) => exercise.briefing().into(),
        });
        describe_black(problem.board()).into_iter().for_each(|black| out.remark(black));
        (self.task, self.was_given_up) = (None, false);
        self.show(problem.board().clone(), Some(problem), out);
    }

    fn show(&mut self, board: Board, open: Option<Problem>, out: &mut Outbox) {
        (self.board, self.open, self.hint) = (board, open, None);
        out.push(Event::Show);
    }

    /// Only a puzzle's first result enters the streak.
    fn count(&mut self, is_solved: bool, out: &mut Outbox) {
        if std::mem::take(&mut self.counts) {
            out.puzzles.push(is_solved);
        }
    }

    pub(super) fn act(&mut self, action: Action, out: &mut Outbox) -> Done {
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
                    let steps = vec![exercise.answer().verdict().into()];
                    self.give_up(exercise.board().after(exercise.answer().cell())?, steps, out);
                    None
                }
            },
            Action::Look => {
                out.push(Event::Show);
                self.task.take()
            }
            Action::Undo => {
                self.start(self.made.clone().ok_or(Phrase::NothingToRestart)?, out);
                None
            }
            Action::Next => {
                self.supply.move_on();
                self.fetch(out);
                self.task.take()
            }
            _ => return Err(Phrase::NotInPuzzles),
        };
        self.task = task;
        self.board = self.open.as_ref().map_or(&self.board, Problem::board).clone();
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

    /// A hint neither adds to the streak nor ends it.
    fn advise(&mut self, hint: Hinting, out: &mut Outbox) {
        self.counts = false;
        self.hint.insert(hint).step(out);
    }

    fn give_up(&mut self, end: Board, steps: Vec<Phrase>, out: &mut Outbox) {
        self.count(false, out);
        self.was_given_up = true;
        self.show(end, None, out);
        out.remark(Phrase::Solution { steps });
    }

    fn refute(&mut self, cell: Move, refutation: Option<Move>, facts: Vec<Fact>, out: &mut Outbox) {
        self.count(false, out);
        for cell in [cell].into_iter().chain(refutation) {
            self.board = self.board.after(cell).unwrap_or(self.board.clone());
        }

        out.say_of(refutation.unwrap_or(cell), Topic::Remark, Phrase::Wrong { facts });
    }

    /// Announces the moves that lead to this board, and shows it.
    fn advance(&mut self, board: Board, open: Option<Problem>, out: &mut Outbox) {
        if open.is_none() {
            self.count(true, out);
        }
        let (mover, moves) = (self.board.to_move(), &board.history()[self.board.history().len()..]);
        for (&cell, side) in moves.iter().zip([mover, mover.opponent()]) {
            out.say_of(
                cell,
                Topic::Move,
                Phrase::Plays { who: Phrase::Side { side }.into(), cell },
            );
        }
        self.show(board, open, out);
    }

    pub(super) fn learn_review(&mut self, review: &Review, out: &mut Outbox) {
        self.supply.learn(review);
        self.fetch(out);
    }

    pub(super) fn learn(
        &mut self,
        found: Result<PuzzleFinding, PuzzleError>,
        out: &mut Outbox,
    ) -> Done {
        self.task = None;
        match (found, self.open.clone()) {
            (Ok(PuzzleFinding::Made(problem)), _) => self.set(problem, out),
            (Ok(PuzzleFinding::Hint(advice)), _) => self.advise(Hinting::new(advice), out),
            (Ok(PuzzleFinding::Judged(puzzle, cell, Attempt::Wrong { refutation })), _) => {
                self.refute(cell, refutation, vec![puzzle.explain_wrong(cell, refutation)], out);
            }
            (Ok(PuzzleFinding::Judged(puzzle, _, attempt)), _) => {
                let board = puzzle.board().clone();
                self.advance(
                    board,
                    (attempt != Attempt::Solved).then_some(Problem::Win(puzzle)),
                    out,
                );
            }
            (Ok(PuzzleFinding::Slower(cell, moves)), _) => {
                out.say_of(cell, Topic::Remark, Phrase::Slower { cell, moves });
            }
            (Ok(PuzzleFinding::Ruled(cell, ruling)), Some(Problem::OneMove(exercise))) => {
                let why = exercise.explain(&ruling);
                if ruling.is_right {
                    self.advance(exercise.board().after(cell)?, None, out);
                    out.remark(why);
                } else {
                    self.refute(cell, ruling.refutation(), why, out);
                }
            }
            (Ok(PuzzleFinding::Ruled(..)), _) => unreachable!("a job is only for what is on show"),
            (Ok(PuzzleFinding::Solution(puzzle)), _) => {
                let line = puzzle.board().history()[self.board.history().len()..].iter();
                let step = |(&cell, side)| Phrase::SolutionStep { side, cell };
                let steps =
                    line.zip([Player::X, Player::O].into_iter().cycle()).map(step).collect();
                self.give_up(puzzle.board().clone(), steps, out);
            }
            (Err(PuzzleError::Unfinished), None) => out.say(Topic::Failure, Phrase::NoPuzzleInTime),
            (Err(error), None) => out.say(Topic::Failure, error.into()),
            (Err(error), _) => out.say(Topic::Refusal, error.into()),
        }
        Ok(())
    }

    pub(super) fn view(&self, profile: &Profile, catalogue: Catalogue) -> View<'_> {
        let (phase, status) = match (&self.made, &self.open, &self.task) {
            (None, _, Some(Task::Review(..))) => (Phase::NoPuzzle, Phrase::SeekingErrors),
            (None, _, Some(_)) => (Phase::NoPuzzle, Phrase::MakingPuzzle),
            (None, ..) => (Phase::NoPuzzle, Phrase::NoPuzzle),
            (Some(made), None, _) => {
                let solved = Phrase::PuzzleSolved { is_win: matches!(made, Problem::Win(_)) };
                let end = if self.was_given_up { Phrase::GivenUp } else { solved };
                let streak = profile.describe_streak();
                (Phase::PuzzleOver, Phrase::from_iter([end, streak]))
            }
            (_, Some(problem), _) => {
                let is_refuted = *problem.board() != self.board;
                let task =
                    Phrase::PuzzleTask { side: problem.board().to_move(), task: problem.task() };
                (if is_refuted { Phase::Refuted } else { Phase::Puzzle }, task)
            }
        };
        let title = Phrase::PuzzleTitle { seed: self.supply.seed() };
        let mut view = View::new(phase, &self.board, (catalogue, self.notation()), title, status);
        self.hint.iter().filter(|_| phase == Phase::Puzzle).for_each(|hint| hint.add_to(&mut view));
        view.takes_moves = phase == Phase::Puzzle;
        view.offer([
            (Action::Hint, self.open.is_some()),
            (Action::Resign, self.open.is_some()),
            (Action::Undo, self.made.is_some()),
            (Action::Next, true),
            (Action::Look, true),
        ]);
        view
    }
}
