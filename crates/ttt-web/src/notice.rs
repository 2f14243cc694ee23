//! The session's messages, gathered for the page.

use serde::Serialize;
use ttt_play::{Message, Topic, sentence};

/// What has been said since the player's last command.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Notice {
    text: String,
    is_error: bool,
    /// What a screen reader has yet to say. Unlike the text, it has the moves.
    pub(crate) news: String,
    pub(crate) warning: Option<String>,
}

impl Notice {
    pub(crate) fn clear(&mut self) {
        (self.text, self.is_error) = (String::new(), false);
    }

    pub(crate) fn add(&mut self, message: &Message) {
        match message.topic {
            Topic::Warning => return self.warning = Some(sentence(&message.words)),
            // That is about the terminal's menu.
            Topic::Kept => return,
            _ => {}
        }
        let is_error = matches!(message.topic, Topic::Refusal | Topic::Failure);
        let words = match message.topic {
            Topic::Refusal
            | Topic::Failure
            | Topic::Move
            | Topic::FirstHeading
            | Topic::Heading => sentence(&message.words),
            _ => message.words.to_string(),
        };
        self.news += &format!("{words} ");
        if is_error
            || self.is_error
            || matches!(message.topic, Topic::FirstHeading | Topic::Heading)
        {
            self.clear();
        }
        // The board shows the moves, and the title the headings.
        if !matches!(message.topic, Topic::Move | Topic::FirstHeading | Topic::Heading) {
            (self.text, self.is_error) =
                (format!("{} {words}", self.text).trim().to_owned(), is_error);
        }
    }
}
