//! What one change to a session has to tell, before it is worded.

use ttt_core::Move;
use ttt_record::Note;

use crate::library::Trial;
use crate::live::Request;
use crate::{Catalogue, Event, Notation, Phrase, SeriesError, Topic};

/// The error is why an action was refused.
pub(super) type Done = Result<(), Phrase>;

impl From<SeriesError> for Phrase {
    fn from(error: SeriesError) -> Self {
        match error {
            SeriesError::NothingToUndo => Self::NothingToUndo,
            SeriesError::NothingToRedo => Self::NothingToRedo,
            SeriesError::GameOver => Self::GameOver,
            SeriesError::NoSuchChoice => Self::NoSuchChoice,
            SeriesError::NoSuchMove(number) => Self::NoSuchMove { number },
        }
    }
}

#[derive(Debug)]
enum News {
    Event(Event),
    Said(Topic, Phrase, Option<Move>),
}

#[derive(Debug, Default)]
pub(super) struct Outbox {
    news: Vec<News>,
    /// First tries at puzzles, for the library.
    pub(super) trials: Vec<Trial>,
    /// For the server.
    pub(super) requests: Vec<Request>,
}

impl Outbox {
    pub(super) fn push(&mut self, event: Event) {
        self.news.push(News::Event(event));
    }

    pub(super) fn say(&mut self, topic: Topic, phrase: Phrase) {
        self.say_of(None, topic, phrase);
    }

    pub(super) fn say_of(&mut self, cell: impl Into<Option<Move>>, topic: Topic, phrase: Phrase) {
        self.news.push(News::Said(topic, phrase, cell.into()));
    }

    pub(super) fn remark(&mut self, phrase: impl Into<Phrase>) {
        self.say(Topic::Remark, phrase.into());
    }

    /// Passes on what a record says of itself.
    pub(super) fn notes(&mut self, notes: &[Note]) {
        notes.iter().for_each(|note| self.remark(note));
    }

    pub(super) fn take_worded(&mut self, catalogue: Catalogue, notation: Notation) -> Vec<Event> {
        let word = |news| match news {
            News::Event(event) => event,
            News::Said(topic, phrase, cell) => {
                Event::said(topic, catalogue.say(phrase, notation), cell)
            }
        };
        self.news.drain(..).map(word).collect()
    }
}
