//! What all the screens share.

use ttt_play::{Action, Answer, Autosave, Event, Message, Series, Session, Settings, Topic};

use crate::searches::Searches;
use crate::theme::Theme;

/// What is said under the board.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) is_error: bool,
}

impl Notice {
    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_error: false }
    }

    /// An error's message, as a sentence.
    pub(crate) fn error(cause: impl ToString) -> Self {
        Self { text: sentence(cause), is_error: true }
    }
}

/// A clause with a capital and a full stop.
pub(crate) fn sentence(clause: impl ToString) -> String {
    let mut text = clause.to_string() + ".";
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub(crate) struct Context {
    pub(crate) theme: Theme,
    /// The latest choices, which the next form starts from.
    pub(crate) settings: Settings,
    pub(crate) autosave: Autosave,
    pub(crate) searches: Searches,
    /// What has been said since the player's last action. Dialogs leave their reports here too.
    pub(crate) notice: Notice,
    /// Shown in place of the notice until the next key, so that no move can hide it.
    pub(crate) warning: Option<Notice>,
    /// Messages that the cursor has yet to follow.
    pub(crate) news: Vec<Message>,
    session: Session,
}

impl Context {
    pub(crate) fn new(
        theme: Theme,
        settings: Settings,
        autosave: Autosave,
        searches: Searches,
    ) -> Self {
        let (notice, warning, news, session) = Default::default();
        Self { theme, settings, autosave, searches, notice, warning, news, session }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    /// The series in hand, or else a new one with the latest choices.
    pub(crate) fn series(&self) -> Series {
        self.session.series().cloned().unwrap_or_else(|| Series::new(self.settings.clone()))
    }

    pub(crate) fn act(&mut self, action: Action) {
        self.notice = Notice::default();
        self.session.act(action);
        self.take_in();
    }

    pub(crate) fn answer(&mut self, answer: Answer) {
        self.session.answer(answer);
        self.take_in();
    }

    fn take_in(&mut self) {
        self.searches.follow(self.session.job());
        for event in self.autosave.attend(self.session.take_events()) {
            let Event::Said(message) = event else { continue };
            let earlier = if self.notice.is_error { "" } else { &self.notice.text };
            let added =
                |end| Notice::plain(format!("{earlier} {}{end}", message.words).trim_start());
            match message.topic {
                Topic::FirstHeading | Topic::Heading | Topic::Kept => {}
                Topic::Warning => self.warning = Some(Notice::error(&message.words)),
                Topic::Refusal | Topic::Failure => self.notice = Notice::error(&message.words),
                Topic::Move => self.notice = added("."),
                _ => self.notice = added(""),
            }
            self.news.push(message);
        }
    }
}
