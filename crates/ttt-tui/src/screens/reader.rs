//! The help and the rulebook.

use ratatui::crossterm::event::KeyCode;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ttt_play::{Caption, Phrase, RULEBOOK};

use super::patterns::Patterns;
use crate::context::Context;
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::widgets::{Canvas, Scroll, wrapped};

/// Groups of keys and signs, each with what it does or means.
pub(super) type Help = &'static [&'static [Caption]];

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
        let entry = |(term, text): &(Phrase, Phrase)| (term.to_string(), text.to_string());
        let help =
            |group: &&[Caption]| group.iter().map(|&it| entry(&(it.term(), it.into()))).collect();
        let groups: Vec<Vec<_>> = match self.help {
            Some(groups) => groups.iter().map(help).collect(),
            None => RULEBOOK.iter().map(|it| vec![entry(it)]).collect(),
        };
        let style = if self.help.is_some() { canvas.theme.accent() } else { Style::new().bold() };
        let indent =
            groups.iter().flatten().map(|it| Span::raw(&it.0).width()).max().unwrap_or(0) + 2;
        let mut lines = Vec::new();
        for group in groups {
            lines.extend((!lines.is_empty()).then(Line::default));
            for (mut term, text) in group {
                for line in wrapped(&text, width - indent as u16) {
                    let term = Span::styled(std::mem::take(&mut term), style);
                    let gap = Span::raw(" ".repeat(indent - term.width()));
                    lines.push(Line::from_iter([term, gap].into_iter().chain(line)));
                }
            }
        }
        lines
    }
}

impl Screen for Reader {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let width = canvas.dialog_width(74);
        let lines = self.lines(canvas, width);
        let mut keys = Vec::from_iter(self.help.map(|_| (KeyCode::Char('b'), Caption::ToRulebook)));
        keys.extend(self.help.is_none().then_some((KeyCode::Char('i'), Caption::ToPatterns)));
        keys.push((KeyCode::Esc, Caption::ToClose));
        let title = if self.help.is_some() { Caption::Help } else { Caption::Rulebook };
        self.scroll.draw(canvas, title, width, lines, &keys);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        match self.scroll.handle(input) {
            Some(KeyCode::Char('b')) => *self = Self::rulebook(),
            Some(KeyCode::Char('i')) => return Step::replace(Patterns::new(context)),
            Some(KeyCode::Esc | KeyCode::Enter | KeyCode::Char('?')) => return Step::Close,
            _ => {}
        }
        Step::Stay
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
