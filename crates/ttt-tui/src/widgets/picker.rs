//! Choosing a cell: with the cursor, with the mouse, or by typing its name.
//!
//! Letters name columns, move the cursor and give commands, so they are shared out like this:
//! hjkl move the cursor, and begin a cell if a digit follows; any other letter that is a column of
//! the board begins a cell; and a capital is always the command.

use ratatui::crossterm::event::KeyCode;
use ratatui::style::Stylize;
use ratatui::text::Span;
use ttt_core::{Board, Move, Rules};
use ttt_play::{Action, Caption, CellError, Notation};

use super::canvas::Key;
use super::page::Viewport;
use crate::input::Input;
use crate::theme::Theme;

/// Longer than any way to write a cell.
const MAX_TYPED: usize = 24;

pub(crate) enum Picked {
    /// By the cursor or the mouse.
    Pointed(Move),
    /// A cell or a column, by its name.
    Typed(Result<Action, CellError>),
    /// A key that is not for choosing cells, as [`Input::shortcut`] gives it.
    Shortcut(KeyCode),
    Nothing,
}

pub(crate) struct Picker {
    rules: Rules,
    cursor: Move,
    focus: Move,
    typed: String,
    /// The last key, if it was one of hjkl and also names a column.
    moved_by: Option<char>,
    pub(crate) viewport: Viewport,
}

impl Picker {
    pub(crate) fn new(rules: Rules) -> Self {
        let centre = Move::new(rules.width() / 2, rules.height() / 2);
        Self {
            rules,
            cursor: centre,
            focus: centre,
            typed: String::new(),
            moved_by: None,
            viewport: Viewport::default(),
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn cursor(&self) -> Move {
        self.cursor
    }

    /// The cell to keep in sight on a board that scrolls.
    pub(crate) fn focus(&self) -> Move {
        self.focus
    }

    pub(crate) fn look_at(&mut self, cell: Move) {
        self.focus = cell;
    }

    pub(crate) fn move_to(&mut self, cell: Move) {
        (self.cursor, self.focus) = (cell, cell);
    }

    /// Under gravity the cursor rests where a mark would.
    pub(crate) fn settle(&mut self, board: &Board) {
        if board.rules().rule().marks_fall() {
            let column = self.cursor.column();
            self.cursor = board.landing(column).unwrap_or(Move::new(column, 0));
        }
    }

    /// In ultimate the cursor goes to the small board that is to be played in.
    pub(crate) fn follow(&mut self, board: &Board) {
        if let Some(middle) = board.sent_to() {
            let nearest = board.legal_moves().min_by_key(|cell| cell.distance(middle));
            self.move_to(nearest.unwrap_or(middle));
        }
    }

    /// What Enter would play: the text being typed, or else the cell under the cursor.
    pub(crate) fn prompt(&self, notation: Notation, theme: Theme) -> Span<'static> {
        match self.typed.as_str() {
            "" => Span::styled(notation.name(self.cursor), theme.accent()),
            typed => format!("{typed}_").bold(),
        }
    }

    /// The key to press for a command: a capital, if its letter is a column.
    pub(crate) fn key(&self, letter: char, action: Caption) -> Key {
        let letter = if self.is_column(letter) { letter.to_ascii_uppercase() } else { letter };
        (KeyCode::Char(letter), action)
    }

    fn is_column(&self, letter: char) -> bool {
        ('a'..='z').take(self.rules.width()).any(|column| column == letter)
    }

    fn is_command(&self, character: char, commands: &str) -> bool {
        let is_listed = commands.contains(character.to_ascii_lowercase());
        is_listed && !self.is_column(character)
    }

    /// `commands` are the characters that do something else just now.
    pub(crate) fn handle(&mut self, input: &Input, notation: Notation, commands: &str) -> Picked {
        let (input, moved_by) = (&input.folded(), self.moved_by.take());
        let is_typing = !self.typed.is_empty();
        let awaits_column = is_typing && !self.typed.contains(char::is_alphabetic);
        match *input {
            Input::Click(position) => {
                let Some(cell) = self.viewport.cell_at(position) else { return Picked::Nothing };
                self.typed.clear();
                self.cursor = cell;
                return Picked::Pointed(cell);
            }
            Input::Paste(ref text) => {
                self.typed =
                    text.trim().chars().filter(|c| !c.is_control()).take(MAX_TYPED).collect();
            }
            Input::Key(KeyCode::Enter) if is_typing => {
                let typed = std::mem::take(&mut self.typed);
                let drop = notation.column(&typed).map(|column| column.map(Action::Drop));
                return Picked::Typed(
                    drop.unwrap_or_else(|| notation.parse(&typed).map(Action::Play)),
                );
            }
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) if !is_typing => {
                self.focus = self.cursor;
                return Picked::Pointed(self.cursor);
            }
            Input::Key(KeyCode::Esc) if is_typing => self.typed.clear(),
            Input::Key(KeyCode::Backspace) => drop(self.typed.pop()),
            Input::Key(KeyCode::Char(letter))
                if awaits_column && self.is_column(letter.to_ascii_lowercase()) =>
            {
                self.type_in(letter);
            }
            Input::Key(KeyCode::Char(letter @ ('h' | 'j' | 'k' | 'l'))) => {
                self.moved_by = Some(letter).filter(|&letter| self.is_column(letter));
                return self.shortcut(input);
            }
            Input::Key(KeyCode::Char(character)) if !self.is_command(character, commands) => {
                if character.is_alphabetic() && !awaits_column {
                    self.typed.clear();
                }
                self.typed.extend(moved_by.filter(|_| character.is_ascii_digit()));
                self.type_in(character);
            }
            _ => return self.shortcut(input),
        }
        // The focus stays, or a tall board would scroll to row 2 on the way to row 26.
        let column =
            notation.column(&self.typed).map(|it| it.map(|it| Move::new(it, self.cursor.row())));
        self.cursor = column.unwrap_or_else(|| notation.parse(&self.typed)).unwrap_or(self.cursor);
        Picked::Nothing
    }

    fn type_in(&mut self, character: char) {
        if self.typed.len() < MAX_TYPED && !character.is_control() {
            self.typed.push(character);
        }
    }

    fn shortcut(&mut self, input: &Input) -> Picked {
        self.typed.clear();
        let (column, row) = (self.cursor.column(), self.cursor.row());
        let (column, row) = match input.shortcut() {
            Some(KeyCode::Left) => (column.saturating_sub(1), row),
            Some(KeyCode::Right) => (column + 1, row),
            Some(KeyCode::Up) => (column, row.saturating_sub(1)),
            Some(KeyCode::Down) => (column, row + 1),
            Some(KeyCode::Home) => (0, row),
            Some(KeyCode::End) => (usize::MAX, row),
            Some(KeyCode::PageUp) => (column, 0),
            Some(KeyCode::PageDown) => (column, usize::MAX),
            other => return other.map_or(Picked::Nothing, Picked::Shortcut),
        };
        self.move_to(Move::new(
            column.min(self.rules.width() - 1),
            row.min(self.rules.height() - 1),
        ));
        Picked::Nothing
    }
}
