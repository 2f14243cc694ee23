//! A text being edited.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;
use ttt_record::printable;
use tui_input::InputRequest;

use super::canvas::Canvas;
use crate::input::Input;
use crate::theme::Theme;

/// Enough for a drawing of the largest board.
const MAX_CHARACTERS: usize = 1 << 14;

#[derive(Default)]
pub(crate) struct TextField(tui_input::Input);

impl TextField {
    pub(crate) fn new(text: impl ToString) -> Self {
        Self(text.to_string().into())
    }

    /// The text without spaces round it; `None` if that leaves nothing.
    pub(crate) fn text(&self) -> Option<&str> {
        Some(self.0.value().trim()).filter(|text| !text.is_empty())
    }

    pub(crate) fn value(&self) -> &str {
        self.0.value()
    }

    pub(crate) fn handle(&mut self, input: &Input) {
        let request = match input {
            Input::Paste(text) => {
                let text = text.trim_matches(['\r', '\n']).replace("\r\n", "\n");
                return self.insert(&text.replace('\r', "\n"));
            }
            Input::Key(KeyCode::Char(character)) => return self.insert(&character.to_string()),
            Input::Key(KeyCode::Backspace) => InputRequest::DeletePrevChar,
            Input::Key(KeyCode::Delete) => InputRequest::DeleteNextChar,
            Input::Key(KeyCode::Left) => InputRequest::GoToPrevChar,
            Input::Key(KeyCode::Right) => InputRequest::GoToNextChar,
            Input::Key(KeyCode::Home) => InputRequest::GoToStart,
            Input::Key(KeyCode::End) => InputRequest::GoToEnd,
            _ => return,
        };
        self.0.handle(request);
    }

    pub(crate) fn insert(&mut self, text: &str) {
        let (old, at) = (self.0.value().chars(), self.0.cursor());
        let room = MAX_CHARACTERS.saturating_sub(old.clone().count());
        let added =
            text.chars().filter(|&it| !it.is_control() || it == '\n' || it == '\t').take(room);
        let new: String = old.clone().take(at).chain(added.clone()).chain(old.skip(at)).collect();
        self.0 = tui_input::Input::new(new).with_cursor(at + added.count());
    }

    /// Each character as it is safe to print.
    fn signs(&self, theme: Theme) -> Vec<String> {
        let sign = |character: char| match character {
            '\n' => theme.symbol("¶", "$").to_owned(),
            '\t' => theme.symbol("⇥", ">").to_owned(),
            _ => printable(&character.to_string(), 1),
        };
        self.value().chars().map(sign).collect()
    }

    /// Draws it in one row. `default` is what an empty field stands for.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, default: &str, has_focus: bool) {
        let (signs, mut first, mut column) = (self.signs(canvas.theme), self.0.cursor(), 0);
        while first > 0 && column + width(&signs[first - 1]) < usize::from(area.width) {
            first -= 1;
            column += width(&signs[first]);
        }
        let text = match self.value() {
            "" => Span::styled(default, canvas.theme.faint()),
            _ => signs[first..].concat().bold(),
        };
        canvas.put(text, area);
        if has_focus {
            canvas.show_caret(Position::new(area.x + column as u16, area.y));
        }
    }

    /// Draws it in as many rows as there are, with the caret in sight.
    pub(crate) fn draw_rows(&self, canvas: &mut Canvas, area: Rect) {
        let (mut rows, mut row, mut column, mut caret) = (Vec::new(), String::new(), 0, (0, 0));
        let signs = self.signs(canvas.theme);
        for (index, (sign, character)) in signs.iter().zip(self.value().chars()).enumerate() {
            row.push_str(sign);
            column += width(sign);
            // The next character may be a wide one.
            if character == '\n' || column + 2 > usize::from(area.width) {
                rows.push(std::mem::take(&mut row));
                column = 0;
            }
            if index < self.0.cursor() {
                caret = (column, rows.len());
            }
        }
        rows.push(row);
        let top = (caret.1 + 1).saturating_sub(area.height.into());
        for (row, place) in rows.into_iter().skip(top).zip(area.rows()) {
            canvas.put(row.bold(), place);
        }
        canvas.show_caret(Position::new(area.x + caret.0 as u16, area.y + (caret.1 - top) as u16));
    }
}

fn width(sign: &str) -> usize {
    Span::raw(sign).width()
}
