//! The help and the rulebook.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use ttt_play::RULEBOOK;

use super::{Screen, Step};
use crate::context::Context;
use crate::input::Input;
use crate::widgets::{Canvas, wrapped};

/// Keys, and what they do.
pub(super) type Help = &'static [(&'static str, &'static str)];

pub(super) struct Reader {
    /// `None` for the rulebook.
    help: Option<Help>,
    scroll: u16,
}

impl Reader {
    pub(super) fn help(help: Help) -> Self {
        Self { help: Some(help), scroll: 0 }
    }

    pub(super) fn rulebook() -> Self {
        Self { help: None, scroll: 0 }
    }

    fn lines(&self, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
        let entries: Vec<(String, String)> = match self.help {
            Some(help) => help.iter().map(|&(key, text)| (key.into(), text.into())).collect(),
            None => RULEBOOK
                .iter()
                .map(|(heading, text)| (heading.to_string(), text.to_string()))
                .collect(),
        };
        let indent = entries.iter().map(|(heading, _)| heading.len()).max().unwrap_or(0) + 2;
        let mut lines = Vec::new();
        for (mut heading, text) in entries {
            if self.help.is_none() && !lines.is_empty() {
                lines.push(Line::default());
            }
            for line in wrapped(&text, width - indent as u16) {
                let heading = format!("{:indent$}", std::mem::take(&mut heading));
                let heading = match self.help {
                    Some(_) => Span::styled(heading, canvas.theme.accent()),
                    None => heading.bold(),
                };
                lines.push(Line::from_iter([heading].into_iter().chain(line)));
            }
        }
        lines
    }
}

impl Screen for Reader {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let width = canvas.dialog_width(74);
        let lines = self.lines(canvas, width);
        let height = lines.len() as u16;
        let hidden = height.saturating_sub(canvas.dialog_height(height));
        self.scroll = self.scroll.min(hidden);

        let mut keys = Vec::new();
        keys.extend((self.scroll > 0).then_some((KeyCode::Up, "up")));
        keys.extend(self.help.map(|_| (KeyCode::Char('b'), "rulebook")));
        keys.extend((self.scroll < hidden).then_some((KeyCode::Down, "more")));
        keys.push((KeyCode::Esc, "close"));
        let title = if self.help.is_some() { "Help" } else { "Rulebook" };
        let room = canvas.dialog(title, Size::new(width, height), &keys);
        canvas.put(Paragraph::new(lines).scroll((self.scroll, 0)), room);
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Step {
        match input.shortcut() {
            Some(KeyCode::Up) => self.scroll = self.scroll.saturating_sub(1),
            Some(KeyCode::Down) => self.scroll += 1,
            Some(KeyCode::PageUp) => self.scroll = self.scroll.saturating_sub(8),
            Some(KeyCode::PageDown | KeyCode::Char(' ')) => self.scroll += 8,
            Some(KeyCode::Char('b')) => *self = Self::rulebook(),
            Some(KeyCode::Esc | KeyCode::Enter | KeyCode::Char('?')) => return Step::Close,
            _ => {}
        }
        Step::Stay
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
