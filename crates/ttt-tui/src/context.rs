//! What all the screens share.

use std::sync::mpsc::Sender;

use ttt_core::Limits;
use ttt_play::{Autosave, GameOptions, SearchOptions, Series, Settings};

use crate::events::Event;
use crate::task::Task;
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
    /// What the game screen says. Dialogs leave their reports here.
    pub(crate) notice: Notice,
    /// Shown in place of the notice until the next key, so that no move can hide it.
    pub(crate) warning: Option<Notice>,
    /// Whether a game has been on screen. Until then the series is only a stand-in.
    pub(crate) has_played: bool,
    series: Series,
    search: SearchOptions,
    queue: Sender<Event>,
}

impl Context {
    pub(crate) fn new(options: &GameOptions, settings: Settings, queue: Sender<Event>) -> Self {
        Self {
            theme: Theme::new(&options.screen),
            series: Series::new(settings.clone()),
            settings,
            autosave: Autosave::new(true),
            notice: Notice::default(),
            warning: None,
            has_played: false,
            search: options.search.clone(),
            queue,
        }
    }

    pub(crate) fn series(&self) -> &Series {
        &self.series
    }

    /// The only way to change the series, so that every change is on disk before it is on screen.
    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut Series) -> T) -> T {
        let before = self.series.clone();
        let result = change(&mut self.series);
        if self.series != before
            && let Err(error) = self.autosave.keep(&self.series)
        {
            let warning = format!("play goes on, but this game is not being kept: {error}");
            self.warning = Some(Notice::error(warning));
        }
        result
    }

    /// Lets go of the series. Returns whether it stays on disk, to be resumed.
    pub(crate) fn put_series_aside(&mut self) -> bool {
        self.autosave.close(&self.series)
    }

    /// `defaults`, with whatever the command line changes.
    pub(crate) fn limits(&self, defaults: Limits) -> Limits {
        self.search.limits(defaults)
    }

    pub(crate) fn start<T: Send + 'static>(
        &self,
        limits: Limits,
        work: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> Task<T> {
        Task::start(self.queue.clone(), limits, work)
    }
}
