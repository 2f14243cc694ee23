//! A question before something that cannot be taken back.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;
use ttt_play::Caption;

use crate::context::Context;
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::widgets::{Canvas, wrapped};

pub(super) struct Confirm<F> {
    pub(super) title: Caption,
    pub(super) question: String,
    pub(super) on_yes: F,
}

impl<F: FnMut(&mut Context) -> Step> Screen for Confirm<F> {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let width = canvas.dialog_width(50);
        let text = wrapped(&self.question, width);
        let keys = [(KeyCode::Char('y'), Caption::ToYes), (KeyCode::Char('n'), Caption::ToNo)];
        let room = canvas.dialog(self.title, Size::new(width, text.height() as u16), &keys);
        canvas.put(text, room);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        match input.shortcut() {
            Some(KeyCode::Char('y')) => (self.on_yes)(context),
            Some(KeyCode::Char('n') | KeyCode::Esc) => Step::Close,
            _ => Step::Stay,
        }
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
