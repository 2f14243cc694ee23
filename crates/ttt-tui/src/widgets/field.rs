//! A line of text being edited.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;
use ratatui::widgets::Paragraph;
use tui_input::InputRequest;

use super::Canvas;
use crate::input::Input;

/// Enough for a drawing of the largest board.
const MAX_CHARACTERS: usize = 1 << 14;
/// What stands for a pasted line end, and for a tab.
const LINE_END: &str = "¶";
const TAB: &str = "⇥";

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

    /// The text with its spaces, and the lines in which it was pasted.
    pub(crate) fn as_pasted(&self) -> String {
        self.0.value().replace(LINE_END, "\n").replace(TAB, "\t")
    }

    pub(crate) fn handle(&mut self, input: &Input) {
        let request = match input {
            Input::Paste(text) => {
                let text = text.trim_matches(['\r', '\n']).replace("\r\n", "\n");
                return self.insert(&text.replace(['\r', '\n'], LINE_END).replace('\t', TAB));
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

    fn insert(&mut self, text: &str) {
        let (old, at) = (self.0.value().chars(), self.0.cursor());
        let room = MAX_CHARACTERS.saturating_sub(old.clone().count());
        let added = text.chars().filter(|character| !character.is_control()).take(room);
        let new: String = old.clone().take(at).chain(added.clone()).chain(old.skip(at)).collect();
        self.0 = tui_input::Input::new(new).with_cursor(at + added.count());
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
