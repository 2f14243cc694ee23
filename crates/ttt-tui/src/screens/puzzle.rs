//! One puzzle after another.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ttt_core::{Board, Limits, Move, Player, Rules};
use ttt_play::{Attempt, Labels, Notation, Puzzle, PuzzleError, counted};

use super::reader::{Help, Reader};
use super::{Screen, Step};
use crate::context::{Context, Notice};
use crate::input::Input;
use crate::task::Task;
use crate::widgets::{BoardView, Canvas, Key, Page, Picked, Picker, move_list};

const HELP: Help = &[
    ("arrows, hjkl", "Move the cursor. Enter or Space plays there."),
    ("b2 Enter", "Play a cell by its name or number. A click plays too."),
    ("t", "Show a right move."),
    ("u", "Start this puzzle again."),
    ("n", "The next puzzle."),
    ("q, Esc", "The menu."),
    ("", ""),
    ("Shift", "Where a letter is a column, its command is the capital."),
];

/// What a search about the puzzle came back with.
enum Finding {
    Made(Puzzle),
    Judged(Puzzle, Move, Attempt),
    Answer(Move),
}

pub(super) struct Puzzles {
    moves: usize,
    seed: u64,
    notation: Notation,
    picker: Picker,
    search: Task<Result<Finding, PuzzleError>>,
    /// The puzzle as it was made, and as it stands.
    puzzle: Option<(Puzzle, Puzzle)>,
    /// What is on screen: the puzzle, or a wrong move and its refutation.
    board: Board,
    advice: Option<Move>,
    notice: Notice,
}

impl Puzzles {
    pub(super) fn new(rules: Rules, moves: usize, seed: u64, context: &Context) -> Self {
        let make =
            move |limits: &Limits| Puzzle::generate(rules, moves, seed, limits).map(Finding::Made);
        Self {
            moves,
            seed,
            notation: Notation::new(context.settings.labels.unwrap_or(Labels::usual(rules)), rules),
            picker: Picker::new(rules, "nqtu"),
            search: context.start(context.limits(Limits::unlimited()), make),
            puzzle: None,
            board: Board::new(rules),
            advice: None,
            notice: Notice::default(),
        }
    }

    /// The puzzle, while it awaits a move.
    fn open_puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref().map(|(_, now)| now).filter(|now| now.moves_left() > 0)
    }

    fn shows_refutation(&self) -> bool {
        self.open_puzzle().is_some_and(|puzzle| *puzzle.board() != self.board)
    }

    fn show(&mut self, puzzle: Puzzle, notice: String) {
        self.board = puzzle.board().clone();
        self.advice = None;
        self.notice = Notice::plain(notice);
        let made = self.puzzle.take().map_or_else(|| puzzle.clone(), |(made, _)| made);
        self.puzzle = Some((made, puzzle));
    }

    fn restart(&mut self, puzzle: Puzzle) {
        let moves = counted(puzzle.moves_left(), "move");
        self.search.cancel();
        self.show(puzzle, format!("You are X. Complete a line in {moves}, whatever O does."));
    }

    fn search(
        &mut self,
        context: &Context,
        work: impl FnOnce(Puzzle, &Limits) -> Result<Finding, PuzzleError> + Send + 'static,
    ) {
        if let Some(puzzle) = self.open_puzzle().cloned() {
            self.search =
                context.start(context.limits(Limits::unlimited()), |limits| work(puzzle, limits));
        }
    }

    fn accept(&mut self, finding: Finding) {
        let notation = self.notation;
        match finding {
            Finding::Made(puzzle) => self.restart(puzzle),
            Finding::Answer(cell) => {
                self.advice = Some(cell);
                self.picker.move_to(cell);
                self.notice = Notice::plain(format!("{} is right.", notation.name(cell)));
            }
            Finding::Judged(puzzle, _, Attempt::Solved) => {
                self.show(puzzle, "Press n for the next puzzle.".to_owned());
            }
            Finding::Judged(puzzle, _, Attempt::Right { reply }) => {
                self.picker.look_at(reply);
                self.show(puzzle, format!("Right. O answers {}.", notation.name(reply)));
            }
            Finding::Judged(puzzle, cell, Attempt::Wrong { refutation }) => {
                let mut tried = [cell].into_iter().chain(refutation);
                if let Ok(board) =
                    tried.try_fold(puzzle.board().clone(), |board, cell| board.after(cell))
                {
                    self.board = board;
                }
                self.picker.look_at(refutation.unwrap_or(cell));
                self.notice = Notice::plain(puzzle.explain_wrong(cell, refutation, notation));
            }
        }
    }

    fn status(&self, canvas: &Canvas) -> Line<'static> {
        let theme = canvas.theme;
        let mut line = match (&self.puzzle, self.open_puzzle()) {
            (None, _) if self.is_busy() => Line::from("Making a puzzle ".bold()),
            (None, _) => Line::from("No puzzle".bold()),
            (Some(_), None) => Line::styled("Solved.", theme.player(Player::X)),
            _ if self.shows_refutation() => {
                Line::from("Not that one. Press a key to try again.".bold())
            }
            (_, Some(puzzle)) => Line::from(vec![
                Span::styled(format!("{}: ", puzzle.task()), theme.player(Player::X)),
                self.picker.prompt(self.notation, theme),
                Span::raw("  "),
            ]),
        };
        line.extend(self.is_busy().then(|| canvas.spinner()));
        line
    }

    fn keys(&self) -> Vec<Key> {
        let keys = [
            ('n', "next puzzle"),
            ('t', "show a right move"),
            ('u', "start again"),
            ('?', "help"),
            ('q', "menu"),
        ];
        let key = |(letter, action)| match self.open_puzzle() {
            Some(_) => self.picker.key(letter, action),
            None => (KeyCode::Char(letter), action),
        };
        keys.map(key).into()
    }
}

impl Screen for Puzzles {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let awaits_move = self.open_puzzle().is_some() && !self.shows_refutation();
        let page = Page {
            title: format!("Puzzle, seed {}", self.seed),
            view: BoardView {
                board: &self.board,
                notation: self.notation,
                cursor: awaits_move.then(|| self.picker.cursor()),
                advice: self.advice,
                values: &[],
            },
            focus: self.picker.focus(),
            status: self.status(canvas),
            notice: &self.notice,
            keys: &self.keys(),
        };
        if let Some(side) = page.draw(canvas, &mut self.picker.viewport) {
            move_list(canvas, side, (&self.board, self.notation), self.board.history().len(), None);
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        let was_refuted = self.shows_refutation();
        let picked = match self.open_puzzle() {
            Some(puzzle) => {
                self.board = puzzle.board().clone();
                self.picker.handle(input, self.notation)
            }
            None => input.shortcut().map_or(Picked::Nothing, Picked::Shortcut),
        };
        match picked {
            // Enter only clears the refutation, or it would play the wrong move again.
            Picked::Cell(_) if was_refuted => {}
            Picked::Cell(Ok(cell)) => self.search(context, move |mut puzzle, limits| {
                let attempt = puzzle.attempt(cell, limits)?;
                Ok(Finding::Judged(puzzle, cell, attempt))
            }),
            Picked::Cell(Err(error)) => self.notice = Notice::error(error),
            Picked::Shortcut(KeyCode::Char('t')) => {
                self.search(context, |puzzle, limits| puzzle.answer(limits).map(Finding::Answer));
            }
            Picked::Shortcut(KeyCode::Char('u')) => {
                if let Some((made, _)) = self.puzzle.clone() {
                    self.restart(made);
                }
            }
            Picked::Shortcut(KeyCode::Char('n')) => {
                *self =
                    Self::new(self.board.rules(), self.moves, self.seed.wrapping_add(1), context);
            }
            Picked::Shortcut(KeyCode::Char('?') | KeyCode::F(1)) => {
                return Step::open(Reader::help(HELP));
            }
            Picked::Shortcut(KeyCode::Esc) => return Step::Close,
            _ => {}
        }
        Step::Stay
    }

    fn update(&mut self, _: &mut Context) -> Step {
        match self.search.finish() {
            Some(Ok(finding)) => self.accept(finding),
            Some(Err(PuzzleError::Illegal(error))) => {
                self.notice = Notice::error(self.notation.explain(&error))
            }
            Some(Err(error)) => self.notice = Notice::error(error),
            None => {}
        }
        Step::Stay
    }

    fn is_busy(&self) -> bool {
        self.search.is_running()
    }

    fn least_size(&self, _: &Context) -> Size {
        Page::least_size(self.board.rules())
    }
}
