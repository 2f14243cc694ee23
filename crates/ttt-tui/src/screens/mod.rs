//! The screens and dialogs, each with its state, its keys and its drawing.

mod confirm;
mod files;
mod form;
mod game;
mod game_text;
mod menu;
mod puzzle;
mod reader;
mod review;
mod setup;

pub(crate) use game::Game;
pub(crate) use menu::Menu;

use ratatui::layout::Size;

use crate::context::Context;
use crate::input::Input;
use crate::widgets::{Canvas, LEAST_WINDOW};

pub(crate) trait Screen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context);

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step;

    /// Starts searches and collects their results. The screen on top gets this before each drawing.
    fn update(&mut self, _context: &mut Context) -> Step {
        Step::Stay
    }

    /// Whether to draw again soon, even if nothing happens.
    fn is_busy(&self) -> bool {
        false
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
