//! A picture of each pattern that the coach names.

use ratatui::crossterm::event::KeyCode;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ttt_core::Player;
use ttt_play::{Caption, Diagram, diagrams_under, sentence};

use crate::context::Context;
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::widgets::{Canvas, Scroll, wrapped};

pub(super) struct Patterns(Vec<Diagram>, Scroll);

impl Patterns {
    /// Those of the board on show, beginning with the one that the coach has just named.
    pub(super) fn new(context: &Context) -> Self {
        let view = context.session().view();
        let named = view.as_ref().and_then(|view| view.comment.as_ref()?.patterns().last());
        let mut all =
            diagrams_under(view.map_or(context.settings.rules, |view| view.board.rules()));
        all.sort_by_key(|diagram| Some(diagram.kind) != named.or(context.pattern));
        Self(all, Scroll::default())
    }
}

impl Screen for Patterns {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (theme, width) = (canvas.theme, canvas.dialog_width(64));
        let sign = |sign: char| {
            let side = if "o24".contains(sign) { Player::O } else { Player::X };
            match sign {
                '.' => Span::styled(theme.symbol(" ·", " ."), theme.faint()),
                _ => Span::styled(format!(" {}", sign.to_ascii_uppercase()), theme.player(side)),
            }
        };
        let about = if self.0.is_empty() { Caption::NoPatterns } else { Caption::AboutDiagrams };
        let mut lines = wrapped(&about.to_string(), width).lines;
        for Diagram { name, about, rows, .. } in &self.0 {
            lines.extend([Line::default(), sentence(name).bold().into()]);
            lines.extend(rows.iter().map(|row| Line::from_iter(row.chars().map(sign))));
            lines.extend(wrapped(&about.to_string(), width));
        }
        self.1.draw(canvas, Caption::Patterns, width, lines, &[(KeyCode::Esc, Caption::ToClose)]);
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Step {
        match self.1.handle(input) {
            Some(KeyCode::Esc | KeyCode::Enter | KeyCode::Char('i')) => Step::Close,
            _ => Step::Stay,
        }
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
