//! What all the screens share.

use std::time::Instant;

use ttt_play::{
    Action, Event, FileError, JobResult, Message, Opponent, Phase, Rows, Series, Session, Settings,
    Store, Topic, sentence,
};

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

pub(crate) struct Context {
    pub(crate) theme: Theme,
    /// The latest choices, which the next form starts from.
    pub(crate) settings: Settings,
    pub(crate) store: Store,
    pub(crate) searches: Searches,
    /// What has been said since the player's last action. Dialogs leave their reports here too.
    pub(crate) notice: Notice,
    /// Shown in place of the notice until the next key, so that no move can hide it.
    pub(crate) warning: Option<Notice>,
    /// Messages that the cursor has yet to follow.
    pub(crate) news: Vec<Message>,
    session: Session,
    /// How far the game clock has been run.
    clocked_at: Instant,
}

impl Context {
    pub(crate) fn new(theme: Theme, settings: Settings, store: Store, searches: Searches) -> Self {
        let (notice, warning, news) = Default::default();
        let mut session = Session::default();
        store.refresh(&mut session);
        session.set_rows(settings.rows);
        let clocked_at = Instant::now();
        Self { theme, settings, store, searches, notice, warning, news, session, clocked_at }
    }

    pub(crate) fn set_rows(&mut self, rows: Rows) {
        self.settings.rows = rows;
        self.session.set_rows(rows);
    }

    /// Call it after each wait, before anything else changes.
    pub(crate) fn run_clock(&mut self) {
        let now = Instant::now();
        self.session.pass_time(now - std::mem::replace(&mut self.clocked_at, now));
        self.take_in();
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    /// Catches up with what other windows have added to the scores.
    pub(crate) fn refresh(&mut self) {
        self.store.refresh(&mut self.session);
    }

    /// The series in hand, or else a new one with the latest choices.
    pub(crate) fn series(&self) -> Series {
        self.session.series().cloned().unwrap_or_else(|| Series::new(self.settings.clone()))
    }

    /// Reads a file's name, a game or a position. Bare moves go on the board on show, if they fit.
    pub(crate) fn read(&self, typed: &str) -> Result<Series, FileError> {
        let analysed = self.session.view().filter(|view| view.phase == Phase::Analysis);
        let analysed =
            analysed.map(|view| Series::new(Settings::new(view.board.rules(), Opponent::Human)));
        let mut series = analysed.unwrap_or_else(|| self.series());
        series.set_rows(self.session.rows());
        series.open_in_place_of(typed)
    }

    pub(crate) fn act(&mut self, action: Action) {
        self.notice = Notice::default();
        self.session.act(action);
        self.take_in();
    }

    pub(crate) fn answer(&mut self, answer: JobResult) {
        self.session.answer(answer);
        self.take_in();
    }

    fn take_in(&mut self) {
        self.searches.follow(self.session.job());
        for event in self.store.attend(&mut self.session) {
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
