//! What all the screens share.

use std::fmt::Display;
use std::path::Path;
use std::time::Instant;

use ttt_play::live::Reply;
use ttt_play::{
    Action, Door, Event, JobResult, Library, LibraryError, Message, MotifKind, Opponent, Phase,
    Phrase, Rows, Series, Session, Settings, Topic, sentence,
};
use ttt_record::printable_path;
use ttt_term::{FileError, open_typed};

use crate::online::Online;
use crate::searches::Searches;
use crate::theme::Theme;

/// What is said under the board.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) is_error: bool,
}

impl Notice {
    pub(crate) fn plain(text: impl ToString) -> Self {
        Self { text: text.to_string(), is_error: false }
    }

    /// An error's message, as a sentence.
    pub(crate) fn error(cause: impl ToString) -> Self {
        Self { text: sentence(cause), is_error: true }
    }

    /// A message as it is, since it may begin with a file's name.
    pub(crate) fn fault(error: FileError) -> Self {
        Self { text: error.to_string(), is_error: true }
    }

    pub(crate) fn about(path: &Path, cause: impl Display) -> Self {
        Self { text: format!("{}: {cause}", printable_path(path)), is_error: true }
    }
}

pub(crate) struct Context {
    pub(crate) theme: Theme,
    /// The latest choices, which the next form starts from.
    pub(crate) settings: Settings,
    pub(crate) searches: Searches,
    pub(crate) online: Online,
    /// What has been said since the player's last action. Dialogs leave their reports here too.
    pub(crate) notice: Notice,
    /// Shown in place of the notice until the next key, so that no move can hide it.
    pub(crate) warning: Option<Notice>,
    /// Messages that the cursor has yet to follow.
    pub(crate) news: Vec<Message>,
    /// The pattern that was last named in a message.
    pub(crate) pattern: Option<MotifKind>,
    session: Session,
    /// How far the game clock has been run.
    clocked_at: Instant,
}

impl Context {
    pub(crate) fn new(
        theme: Theme,
        settings: Settings,
        session: Session,
        searches: Searches,
        online: Online,
    ) -> Self {
        let (notice, warning, news, pattern) = Default::default();
        let clocked_at = Instant::now();
        Self {
            theme,
            settings,
            searches,
            online,
            notice,
            warning,
            news,
            pattern,
            session,
            clocked_at,
        }
    }

    /// Until the player changes the rows, each file is shown with its own.
    pub(crate) fn set_rows(&mut self, rows: Rows) {
        if std::mem::replace(&mut self.settings.rows, rows) != rows {
            self.session.set_rows(rows);
        }
    }

    /// The warning if there is one, and else the notice.
    pub(crate) fn said(&self) -> &Notice {
        self.warning.as_ref().unwrap_or(&self.notice)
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

    pub(crate) fn with_library<T>(&mut self, work: impl FnOnce(&mut Library) -> T) -> T {
        let result = self.session.with_library(work);
        self.take_in();
        result
    }

    /// Catches up with what other windows have stored.
    pub(crate) fn refresh(&mut self) {
        let fault = self.session.with_library(Library::refresh).err();
        self.session.warn(fault);
        // A warning is worded at the next change.
        self.with_library(|_| ());
    }

    /// Changes the library, and says what has come of it.
    pub(crate) fn change(
        &mut self,
        work: impl FnOnce(&mut Library) -> Result<Phrase, LibraryError>,
    ) {
        let done = self.with_library(work);
        self.notice = done.map_or_else(Notice::error, Notice::plain);
    }

    /// The series in hand, or else a new one with the latest choices.
    pub(crate) fn series(&self) -> Series {
        self.session.series().cloned().unwrap_or_else(|| Series::new(self.settings.clone()))
    }

    /// Reads a file's name, a game or a position. Bare moves go on the board on show, if they fit.
    pub(crate) fn read(&self, typed: &str) -> Result<Series, FileError> {
        let analysed = self.session.view().filter(|view| view.phase == Phase::Analysis);
        let analysed = analysed.and(self.session.on_show()).map(|series| {
            let mut settings = Settings::new(series.board().rules(), Opponent::Human);
            settings.rows = series.settings().rows;
            Series::new(settings)
        });
        open_typed(&analysed.unwrap_or_else(|| self.series()), typed)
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

    pub(crate) fn go_online(&mut self, door: Door) {
        // A room has no labels of its own.
        self.settings.labels.inspect(|&labels| self.session.set_labels(labels));
        self.act(Action::GoOnline(door.into(), self.online.name.clone()));
    }

    pub(crate) fn hear(&mut self, line: u64, heard: Result<Reply, String>) {
        let standing = |session: &Session| {
            session.view().map(|it| (it.room.map(|it| it.version), it.is_connected))
        };
        let before = standing(&self.session);
        self.online.hear(line, heard, &mut self.session);
        let after = standing(&self.session);
        // What was said is stale once the game has moved on, and an error once the server is back.
        if before.map(|it| it.0) != after.map(|it| it.0) || self.notice.is_error && before < after {
            self.notice = Notice::default();
        }
        self.take_in();
    }

    /// Starts the search that is wanted now. The computer ponders only while its game is in sight.
    pub(crate) fn search(&mut self, is_game_in_sight: bool) {
        let pondering = self.session.pondering().filter(|_| is_game_in_sight);
        self.searches.follow(self.session.job().or(pondering.as_ref()));
    }

    fn take_in(&mut self) {
        self.online.follow(&mut self.session);
        for event in self.session.take_events() {
            let Event::Said(message) = event else { continue };
            let earlier = if self.notice.is_error { "" } else { &self.notice.text };
            let added = |text: String| Notice::plain(format!("{earlier} {text}").trim_start());
            match message.topic {
                Topic::FirstHeading | Topic::Heading | Topic::Kept => {}
                Topic::Warning => self.warning = Some(Notice::error(&message.words)),
                Topic::Refusal | Topic::Failure => self.notice = Notice::error(&message.words),
                Topic::Move => {
                    self.notice = added(
                        Phrase::Sentence {
                            clause: Phrase::Verbatim { text: message.words.to_string() }.into(),
                        }
                        .to_string(),
                    )
                }
                _ => self.notice = added(message.words.to_string()),
            }
            self.pattern = message.words.patterns().next().or(self.pattern);
            self.news.push(message);
        }
    }
}
