//! The dialog that puts the game on the analysis board under another rule.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use ttt_core::Rule;
use ttt_play::{Action, Caption, Phrase, sentence};

use crate::context::Context;
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::screens::form::{Choice, Control};
use crate::widgets::{Canvas, wrapped};

pub(super) struct RuleDialog(Choice<Rule>);

impl RuleDialog {
    pub(super) fn new(rule: Rule) -> Self {
        Self(Choice::new(
            ttt_play::alternatives(rule).into_iter().map(|rule| (Phrase::RuleName { rule }, rule)),
            rule,
        ))
    }
}

impl Screen for RuleDialog {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let width = canvas.dialog_width(50);
        let keys = [
            (KeyCode::Right, Caption::ToChange),
            (KeyCode::Enter, Caption::ToUse),
            (KeyCode::Esc, Caption::ToCancel),
        ];
        let room = canvas.dialog(Caption::Rule, Size::new(width, 6), &keys);
        self.0.draw(canvas, Rect { height: 1, ..room }, 0, true);
        let about = wrapped(&sentence(Phrase::AboutRule { rule: self.0.value() }), width);
        let below = Rect { y: room.y + 2, height: room.height - 2, ..room };
        canvas.put(about.style(canvas.theme.faint()), below);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        match input.shortcut() {
            Some(KeyCode::Enter) => context.act(Action::SetRule(self.0.value())),
            Some(KeyCode::Esc) => {}
            _ => {
                self.0.handle(input);
                return Step::Stay;
            }
        }
        Step::Close
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
