//! A line of text being edited.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;
use ratatui::widgets::Paragraph;
use tui_input::InputRequest;

use super::Canvas;
use crate::input::Input;

/// Enough for the longest path.
const MAX_BYTES: usize = 4096;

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

    pub(crate) fn handle(&mut self, input: &Input) {
        let request = match input {
            Input::Paste(text) => return text.chars().take(MAX_BYTES).for_each(|c| self.insert(c)),
            Input::Key(KeyCode::Char(character)) => return self.insert(*character),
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

    fn insert(&mut self, character: char) {
        if !character.is_control() && self.0.value().len() < MAX_BYTES {
            self.0.handle(InputRequest::InsertChar(character));
        }
    }

    /// `default` is what an empty field stands for.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, default: &str, has_focus: bool) {
        let scroll = self.0.visual_scroll(usize::from(area.width.saturating_sub(1)));
        let text = match self.0.value() {
            "" => Span::styled(default, canvas.theme.faint()),
            text => text.bold(),
        };
        canvas.put(Paragraph::new(text).scroll((0, scroll as u16)), area);
        if has_focus {
            let column = self.0.visual_cursor().saturating_sub(scroll) as u16;
            canvas.show_caret(Position::new(area.x + column, area.y));
        }
    }
}
