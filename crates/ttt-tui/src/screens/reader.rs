//! The help and the rulebook.

use ratatui::crossterm::event::KeyCode;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ttt_play::RULEBOOK;

use crate::context::Context;
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::widgets::{Canvas, Scroll, wrapped};

/// Keys, and what they do.
pub(super) type Help = &'static [(&'static str, &'static str)];

pub(super) struct Reader {
    /// `None` for the rulebook.
    help: Option<Help>,
    scroll: Scroll,
}

impl Reader {
    pub(super) fn help(help: Help) -> Self {
        Self { help: Some(help), scroll: Scroll::default() }
    }

    pub(super) fn rulebook() -> Self {
        Self { help: None, scroll: Scroll::default() }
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
        let mut keys = Vec::from_iter(self.help.map(|_| (KeyCode::Char('b'), "rulebook")));
        keys.push((KeyCode::Esc, "close"));
        let title = if self.help.is_some() { "Help" } else { "Rulebook" };
        self.scroll.draw(canvas, title, width, lines, &keys);
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Step {
        match self.scroll.handle(input) {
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
