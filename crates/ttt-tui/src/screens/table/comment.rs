//! The dialog in which the comment on a move is read and written.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::text::Text;
use ttt_play::{Action, Caption};
use ttt_record::printable;

use crate::context::Context;
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::screens::confirm::Confirm;
use crate::widgets::{Canvas, Scroll, TextField, wrapped};

const WIDTH: u16 = 70;

/// Anyone's text as lines that are safe to print.
pub(super) fn lines(text: &str, width: u16) -> Text<'static> {
    let safe = |line: &str| printable(&line.replace('\t', " "), usize::MAX);
    text.lines().flat_map(|line| wrapped(&safe(line), width)).collect()
}

/// Reads the comment if there is one, and else writes one.
pub(super) fn open(text: &str) -> Step {
    match text {
        "" => Step::open(Writing(TextField::default())),
        text => Step::open(Reading(text.to_owned(), Scroll::default())),
    }
}

struct Reading(String, Scroll);

impl Screen for Reading {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let width = canvas.dialog_width(WIDTH);
        let keys = [
            (KeyCode::Char('e'), Caption::ToEdit),
            (KeyCode::Char('x'), Caption::ToDelete),
            (KeyCode::Esc, Caption::ToClose),
        ];
        self.1.draw(canvas, Caption::Comment, width, lines(&self.0, width).lines, &keys);
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Step {
        match self.1.handle(input) {
            Some(KeyCode::Char('e')) => Step::replace(Writing(TextField::new(&self.0))),
            Some(KeyCode::Char('x')) => Step::replace(Confirm {
                title: Caption::Comment,
                question: Caption::AskDeleteComment.to_string(),
                on_yes: |context: &mut Context| {
                    context.act(Action::Comment(String::new()));
                    Step::Close
                },
            }),
            Some(KeyCode::Esc | KeyCode::Enter | KeyCode::Char('m')) => Step::Close,
            _ => Step::Stay,
        }
    }

    fn is_dialog(&self) -> bool {
        true
    }
}

struct Writing(TextField);

impl Screen for Writing {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let size = Size::new(canvas.dialog_width(WIDTH), canvas.dialog_height(8));
        let keys = [
            (KeyCode::Tab, Caption::ToNewLine),
            (KeyCode::Enter, Caption::ToKeep),
            (KeyCode::Esc, Caption::ToCancel),
        ];
        let room = canvas.dialog(Caption::WriteAComment, size, &keys);
        self.0.draw_rows(canvas, room);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        match input {
            Input::Key(KeyCode::Esc) => return Step::Close,
            Input::Key(KeyCode::Tab) => self.0.insert("\n"),
            Input::Key(KeyCode::Enter) => {
                context.act(Action::Comment(self.0.value().to_owned()));
                return Step::Close;
            }
            _ => self.0.handle(input),
        }
        Step::Stay
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
