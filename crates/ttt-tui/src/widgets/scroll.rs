//! A dialog of text that may be longer than the window.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::text::Line;
use ttt_play::Caption;

use super::canvas::{Canvas, Key};
use crate::input::Input;

const PAGE: usize = 8;

/// How many lines are hidden above.
#[derive(Default)]
pub(crate) struct Scroll(usize);

impl Scroll {
    /// Gives back a key that is not for scrolling.
    pub(crate) fn handle(&mut self, input: &Input) -> Option<KeyCode> {
        self.0 = match input.shortcut()? {
            KeyCode::Up => self.0.saturating_sub(1),
            KeyCode::Down => self.0.saturating_add(1),
            KeyCode::PageUp => self.0.saturating_sub(PAGE),
            KeyCode::PageDown | KeyCode::Char(' ') => self.0.saturating_add(PAGE),
            KeyCode::Home => 0,
            KeyCode::End => usize::MAX,
            other => return Some(other),
        };
        None
    }

    /// The last of `keys` is the way out.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        title: Caption,
        width: u16,
        lines: Vec<Line>,
        keys: &[Key],
    ) {
        let height = canvas.dialog_height(lines.len().try_into().unwrap_or(u16::MAX));
        let hidden = lines.len() - usize::from(height);
        self.0 = self.0.min(hidden);

        let mut bar = Vec::from_iter((self.0 > 0).then_some((KeyCode::Up, Caption::ToUp)));
        bar.extend(keys);
        if self.0 < hidden {
            bar.insert(bar.len() - 1, (KeyCode::Down, Caption::ToMore));
        }
        let room = canvas.dialog(title, Size::new(width, height), &bar);
        for (line, row) in lines.into_iter().skip(self.0).zip(room.rows()) {
            canvas.put(line, row);
        }
    }
}
