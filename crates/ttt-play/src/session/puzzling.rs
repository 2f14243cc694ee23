//! One puzzle after another.

use ttt_core::{Board, Move, Player};

use super::job::{PuzzleFinding, Task};
use super::outbox::{Done, Outbox};
use crate::{
    Action, Attempt, Event, Labels, Notation, Phase, Puzzle, PuzzleError, PuzzlePlan, Tone, Topic,
    View, Words, counted, describe_rules,
};

#[derive(Debug)]
pub(super) struct Puzzling {
    plan: PuzzlePlan,
    heading: Topic,
    /// The puzzle as it was made, and as it stands.
    puzzle: Option<(Puzzle, Puzzle)>,
    /// What is on show: the puzzle, or a wrong move and its refutation.
    board: Board,
    advice: Option<Move>,
    was_given_up: bool,
    pub(super) task: Option<Task>,
}

impl Puzzling {
    pub(super) fn new(plan: PuzzlePlan, heading: Topic) -> Self {
        let (board, task) = (Board::new(plan.rules), Some(Task::MakePuzzle(plan)));
        Self { plan, heading, puzzle: None, board, advice: None, was_given_up: false, task }
    }

    fn notation(&self) -> Notation {
        let PuzzlePlan { labels, rules, .. } = self.plan;
        Notation::new(labels.unwrap_or(Labels::usual(rules)), rules)
    }

    /// The puzzle, while it awaits a move.
    fn open_puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref().map(|(_, now)| now).filter(|now| now.moves_left() > 0)
    }

    pub(super) fn act(&mut self, action: Action, out: &mut Outbox) -> Done {
        let open = self.open_puzzle().cloned().ok_or("there is no puzzle to solve now");
        self.task = Some(match action {
            Action::Play(cell) => {
                let puzzle = open?;
                puzzle.board().after(cell).map_err(|error| self.notation().explain(&error))?;
                Task::Judge(puzzle, cell)
            }
            Action::Hint => Task::PuzzleHint(open?),
            Action::Resign => Task::SolvePuzzle(open?),
            Action::Look => {
                self.board = open.map_or(self.board.clone(), |puzzle| puzzle.board().clone());
                out.push(Event::Show);
                return Ok(());
            }
            Action::Undo => {
                let (made, _) = self.puzzle.clone().ok_or("there is no puzzle to start again")?;
                self.start(made, out);
                return Ok(());
            }
            Action::Next => {
                let seed = self.plan.seed.wrapping_add(1);
                *self = Self::new(PuzzlePlan { seed, ..self.plan }, Topic::Heading);
                return Ok(());
            }
            _ => return Err("that is for games, not for puzzles".into()),
        });
        self.board = self.open_puzzle().map_or(&self.board, Puzzle::board).clone();
        Ok(())
    }

    fn start(&mut self, puzzle: Puzzle, out: &mut Outbox) {
        let moves = counted(puzzle.moves_left(), "move");
        out.remark(format!("You are X. Complete a line in {moves}, whatever O does."));
        (self.puzzle, self.task, self.was_given_up) = (None, None, false);
        self.show(puzzle, out);
    }

    fn show(&mut self, puzzle: Puzzle, out: &mut Outbox) {
        (self.board, self.advice) = (puzzle.board().clone(), None);
        let made = self.puzzle.take().map_or_else(|| puzzle.clone(), |(made, _)| made);
        self.puzzle = Some((made, puzzle));
        out.push(Event::Show);
    }

    pub(super) fn learn(&mut self, found: Result<PuzzleFinding, PuzzleError>, out: &mut Outbox) {
        let notation = self.notation();
        let mut announce = |player: Player, cell| {
            let name = Words::toned(Tone::Strong, notation.name(cell));
            out.say_of(
                cell,
                Topic::Move,
                Words::toned(Tone::Side(player), player) + " plays " + name,
            );
        };
        self.task = None;
        match found {
            Ok(PuzzleFinding::Made(puzzle)) => {
                let (task, rules) = (puzzle.task(), describe_rules(self.plan.rules));
                let heading = format!("Puzzle: {task} ({rules}; seed {})", self.plan.seed);
                out.say(self.heading, Words::plain(heading));
                self.start(*puzzle, out);
            }
            Ok(PuzzleFinding::Hint(cell)) => {
                self.advice = Some(cell);
                let name = format!(" {}.", notation.name(cell));
                out.say_of(
                    cell,
                    Topic::Pointer,
                    Words::toned(Tone::Good, "Hint: try") + name.as_str(),
                );
            }
            Ok(PuzzleFinding::Judged(puzzle, cell, Attempt::Wrong { refutation })) => {
                for cell in [cell].into_iter().chain(refutation) {
                    self.board = self.board.after(cell).unwrap_or(self.board.clone());
                }
                let why = format!(" {}", puzzle.explain_wrong(cell, refutation, notation));
                let words = Words::toned(Tone::Bad, "Not that one.") + why.as_str();
                out.say_of(refutation.unwrap_or(cell), Topic::Remark, words);
            }
            Ok(PuzzleFinding::Judged(puzzle, cell, attempt)) => {
                announce(Player::X, cell);
                if let Attempt::Right { reply } = attempt {
                    announce(Player::O, reply);
                }
                self.show(*puzzle, out);
            }
            Ok(PuzzleFinding::Solution(puzzle)) => {
                let line = puzzle.board().history()[self.board.history().len()..].iter();
                let step = |(&cell, side)| format!("{side} {}", notation.name(cell));
                let line: Vec<_> = line.zip(["X", "O"].into_iter().cycle()).map(step).collect();
                self.was_given_up = true;
                self.show(*puzzle, out);
                out.remark(format!("Solution: {}", line.join(", ")));
            }
            Err(PuzzleError::Unfinished) if self.puzzle.is_none() => {
                let cause = "found no puzzle in the time allowed; try more time or fewer moves";
                out.say(Topic::Failure, Words::plain(cause));
            }
            Err(error) if self.puzzle.is_none() => out.say(Topic::Failure, Words::plain(error)),
            Err(error) => out.say(Topic::Refusal, Words::plain(error)),
        }
    }

    pub(super) fn view(&self) -> View<'_> {
        let strong = |text| Words::toned(Tone::Strong, text);
        let (phase, status) = match (&self.puzzle, self.open_puzzle()) {
            (None, _) if self.task.is_some() => (Phase::NoPuzzle, strong("Making a puzzle")),
            (None, _) => (Phase::NoPuzzle, strong("No puzzle")),
            (_, None) if self.was_given_up => (Phase::NoPuzzle, strong("X wins.")),
            (_, None) => (Phase::NoPuzzle, Words::toned(Tone::Good, "Solved! X wins.")),
            (_, Some(puzzle)) => {
                let is_refuted = *puzzle.board() != self.board;
                let task = Words::toned(Tone::Side(Player::X), puzzle.task());
                (if is_refuted { Phase::Refuted } else { Phase::Puzzle }, task)
            }
        };
        let title = format!("Puzzle, seed {}", self.plan.seed);
        View {
            advice: self.advice,
            ..View::new(phase, &self.board, self.notation(), title, status)
        }
    }
}
