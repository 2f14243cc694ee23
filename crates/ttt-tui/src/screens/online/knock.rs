//! The dialog that stands until a server has answered.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;
use ttt_play::{Action, Caption, Door, Phrase};

use crate::context::Context;
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::widgets::{Canvas, wrapped};

struct Knock;

/// Asks to be let into a room.
pub(crate) fn knock(door: Door, context: &mut Context) -> Box<dyn Screen> {
    context.news.clear();
    context.go_online(door);
    Box::new(Knock)
}

impl Screen for Knock {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let (width, online) = (canvas.dialog_width(60), &context.online);
        let mut text = match context.session().call() {
            Some(_) => wrapped(&Phrase::Connecting.to_string(), width),
            None => canvas.notice(&context.notice, width),
        };
        let details = format!("{}\n{}", online.site, online.fault.as_deref().unwrap_or_default());
        text.extend(
            wrapped(details.trim(), width).into_iter().map(|it| it.style(canvas.theme.faint())),
        );
        let size = Size::new(width, canvas.dialog_height(text.height() as u16));
        let room = canvas.dialog(Caption::PlayOnline, size, &[(KeyCode::Esc, Caption::ToBack)]);
        canvas.put(text, room);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        if input.shortcut() != Some(KeyCode::Esc) {
            return Step::Stay;
        }
        context.act(Action::Back);
        Step::Close
    }

    fn update(&mut self, context: &mut Context) -> Step {
        if context.session().view().is_some() { Step::Show } else { Step::Stay }
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
