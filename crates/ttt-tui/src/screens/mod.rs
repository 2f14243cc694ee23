//! The screens and dialogs, each with its state, its keys and its drawing.

mod confirm;
mod files;
mod form;
mod menu;
mod past;
mod reader;
mod rivals;
mod setup;
mod table;

pub(crate) use menu::Menu;
pub(crate) use table::Table;

use ratatui::layout::Size;

use crate::context::Context;
use crate::input::Input;
use crate::widgets::{Canvas, LEAST_WINDOW};

pub(crate) trait Screen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context);

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step;

    /// Catches up with what has happened. The screen on top gets this before each drawing.
    fn update(&mut self, _context: &mut Context) -> Step {
        Step::Stay
    }

    /// Whether the screen underneath shows round this one.
    fn is_dialog(&self) -> bool {
        false
    }

    fn least_size(&self, _context: &Context) -> Size {
        LEAST_WINDOW
    }
}

/// What becomes of the stack of screens.
pub(crate) enum Step {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Closes all but the menu, and opens this.
    OverMenu(Box<dyn Screen>),
    Close,
}

impl Step {
    fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}
