//! The question before an action that cannot be taken back.

use ttt_play::{Action, Caption};

use crate::context::Context;
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::screens::confirm::Confirm;
use crate::widgets::Canvas;

/// Asks first, where the session has a question.
pub(super) fn act(action: Action, context: &mut Context) -> Step {
    let Some(question) = context.session().question(&action) else {
        context.act(action);
        return Step::Stay;
    };
    let asked = action.clone();
    let on_yes = move |context: &mut Context| {
        context.act(action.clone());
        Step::Close
    };
    let confirm = Confirm { title: Caption::AreYouSure, question, on_yes };
    Step::open(Question { confirm, about: about(&asked, context), action: asked })
}

/// The game or puzzle of which there is something to ask.
fn about(action: &Action, context: &Context) -> Option<String> {
    context.session().question(action).and(context.session().view()).map(|view| view.title)
}

/// It closes by itself when its game ends, or a yes might give up the next.
struct Question<S> {
    confirm: S,
    action: Action,
    about: Option<String>,
}

impl<S: Screen> Screen for Question<S> {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        self.confirm.draw(canvas, context);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        self.confirm.handle(input, context)
    }

    fn update(&mut self, context: &mut Context) -> Step {
        if about(&self.action, context) == self.about { Step::Stay } else { Step::Close }
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
