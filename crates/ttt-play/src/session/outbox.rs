//! The events that a session has yet to hand out.

use ttt_core::Move;

use crate::{Event, Topic, Words};

/// Why an action was refused, as a clause.
pub(super) struct Refusal(pub(super) String);

impl<T: std::fmt::Display> From<T> for Refusal {
    fn from(cause: T) -> Self {
        Self(cause.to_string())
    }
}

pub(super) type Done = Result<(), Refusal>;

#[derive(Debug, Default)]
pub(super) struct Outbox(pub(super) Vec<Event>);

impl Outbox {
    pub(super) fn push(&mut self, event: Event) {
        self.0.push(event);
    }

    pub(super) fn say(&mut self, topic: Topic, words: Words) {
        self.push(Event::said(topic, words, None));
    }

    pub(super) fn say_of(&mut self, cell: Move, topic: Topic, words: Words) {
        self.push(Event::said(topic, words, Some(cell)));
    }

    pub(super) fn remark(&mut self, text: impl ToString) {
        self.say(Topic::Remark, Words::plain(text));
    }
}
