//! The scores, and starting them afresh.

use ratatui::crossterm::event::KeyCode;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ttt_play::{Caption, Phrase};

use crate::context::{Context, Notice};
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::screens::confirm::Confirm;
use crate::widgets::{Canvas, Scroll, wrapped};

#[derive(Default)]
pub(super) struct Scores(Scroll);

pub(super) fn reset_or_undo(key: KeyCode, context: &mut Context) -> Step {
    match key {
        KeyCode::Char('r') => {
            let on_yes = |context: &mut Context| {
                context.change(|it| it.reset().map(|has_changed| Phrase::WasReset { has_changed }));
                Step::Close
            };
            let question = Phrase::ResetQuestion.to_string();
            return Step::open(Confirm { title: Caption::Reset, question, on_yes });
        }
        KeyCode::Char('u') => context
            .change(|it| it.undo_reset().map(|has_changed| Phrase::ResetUndone { has_changed })),
        _ => {}
    }
    Step::Stay
}

impl Screen for Scores {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let (library, width) = (context.session().library(), canvas.dialog_width(70));
        let mut lines = Vec::new();
        if !context.said().text.is_empty() {
            let said = canvas.notice(context.said(), width);
            lines.extend(said.lines.into_iter().map(|line| line.style(said.style)));
        }
        for (heading, parts) in library.profile().summary() {
            lines.extend((!lines.is_empty()).then(Line::default));
            lines.push(heading.to_string().bold().into());
            lines.extend(parts.iter().flat_map(|part| wrapped(&part.to_string(), width)));
        }
        let mut keys = vec![(KeyCode::Char('r'), Caption::ToReset)];
        keys.extend(library.has_reset().then_some((KeyCode::Char('u'), Caption::ToUndoReset)));
        keys.push((KeyCode::Tab, Caption::ToGames));
        self.0.draw(canvas, Caption::Scores, width, lines, &keys);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        context.notice = Notice::default();
        match self.0.handle(input) {
            Some(KeyCode::Tab | KeyCode::Esc) => Step::Close,
            Some(key) => {
                // What comes of it is said at the top.
                self.0 = Scroll::default();
                reset_or_undo(key, context)
            }
            None => Step::Stay,
        }
    }
}
