//! What a screen is, and how one leads to another.

use ratatui::layout::Size;
use ttt_play::Action;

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

    /// Whether it shows what the session has on show.
    fn is_table(&self) -> bool {
        false
    }

    /// Whether it changes while no key is pressed.
    fn is_busy(&self) -> bool {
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
    /// Closes all but the menu, and opens the table.
    Show,
    /// Opens the table over this screen.
    Visit,
    Close,
}

impl Step {
    pub(crate) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub(crate) fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    /// Carries out an action that puts something on show, and shows it.
    pub(crate) fn show(action: Action, context: &mut Context) -> Self {
        context.news.clear();
        context.act(action);
        Self::Show
    }
}
