//! The session's messages, gathered for the page.

use serde::Serialize;
use ttt_play::{Message, Tone, Topic, View, Words, sentence};

use crate::board::side;

/// What has been said since the player's last command.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Notice {
    text: String,
    /// The same, with its tones.
    #[serde(skip)]
    pieces: Vec<Piece>,
    is_error: bool,
    /// Whether the error is about an action, which may work later.
    #[serde(skip)]
    pub(crate) is_refusal: bool,
    /// What a screen reader has yet to say. Unlike the text, it has the moves.
    pub(crate) news: String,
    pub(crate) warning: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Piece {
    text: String,
    /// A class for the style sheet.
    tone: &'static str,
    /// The pattern that it is the name of.
    pattern: Option<String>,
}

fn piece(text: &str, tone: Tone) -> Piece {
    let pattern = if let Tone::Pattern(kind) = tone { Some(format!("{kind:?}")) } else { None };
    let tone = match tone {
        Tone::Side(player) => side(player),
        Tone::Good => "good",
        Tone::Bad => "bad",
        _ => "",
    };
    Piece { text: text.to_owned(), tone, pattern }
}

pub(crate) fn pieces(words: &Words) -> Vec<Piece> {
    words.pieces().map(|(text, tone)| piece(text, tone)).collect()
}

impl Notice {
    pub(crate) fn clear(&mut self) {
        (self.text, self.pieces, self.is_error, self.is_refusal) = Default::default();
    }

    /// The coach's comment takes its place, unless it is an error. An offer is never hidden.
    pub(crate) fn shown_with(&self, view: &View) -> Vec<Piece> {
        match &view.comment {
            Some(comment) if !self.is_error => pieces(comment),
            Some(offer) if view.room.is_some() => {
                [self.pieces.clone(), vec![piece(" ", Tone::Plain)], pieces(offer)].concat()
            }
            _ => self.pieces.clone(),
        }
    }

    pub(crate) fn add(&mut self, Message { topic, words, .. }: &Message) {
        let is_error = matches!(topic, Topic::Refusal | Topic::Failure);
        let is_heading = matches!(topic, Topic::FirstHeading | Topic::Heading);
        let text = match topic {
            Topic::Warning => return self.warning = Some(sentence(words)),
            // That is about the terminal's menu.
            Topic::Kept => return,
            _ if is_error || is_heading || *topic == Topic::Move => sentence(words),
            _ => words.to_string(),
        };
        self.news += &format!("{text} ");
        if is_error || self.is_error || is_heading {
            self.clear();
        }
        // The board shows the moves, and the title the headings.
        if !is_heading && *topic != Topic::Move {
            self.pieces.extend((!self.text.is_empty()).then(|| piece(" ", Tone::Plain)));
            self.pieces.extend(if is_error {
                vec![piece(&text, Tone::Plain)]
            } else {
                pieces(words)
            });
            self.is_refusal = *topic == Topic::Refusal;
            (self.text, self.is_error) =
                (self.pieces.iter().map(|it| &*it.text).collect(), is_error);
        }
    }
}
