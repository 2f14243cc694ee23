//! The dialog that stands while a long file is read on another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread::{self, JoinHandle};

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::text::Span;
use ttt_play::{Caption, Phrase};

use crate::context::{Context, Notice};
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::widgets::Canvas;

/// What the work and the dialog know of each other.
#[derive(Default)]
pub(super) struct Progress {
    games: AtomicUsize,
    is_stopped: AtomicBool,
}

impl Progress {
    pub(super) fn reach(&self, games: usize) {
        self.games.store(games, Relaxed);
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.is_stopped.load(Relaxed)
    }
}

pub(super) struct Wait<T> {
    title: Caption,
    progress: Arc<Progress>,
    thread: Option<JoinHandle<T>>,
    then: fn(T, &mut Context) -> Step,
}

impl<T: Send + 'static> Wait<T> {
    /// Takes the place of the dialog on top. `then` gets what the work has given.
    pub(super) fn start(
        title: Caption,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        then: fn(T, &mut Context) -> Step,
    ) -> Result<Step, Notice> {
        let progress = Arc::<Progress>::default();
        let shared = Arc::clone(&progress);
        let thread = thread::Builder::new().spawn(move || work(&shared)).map_err(Notice::error)?;
        Ok(Step::replace(Self { title, progress, thread: Some(thread), then }))
    }
}

impl<T> Screen for Wait<T> {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let room = canvas.dialog(self.title, Size::new(30, 1), &[(KeyCode::Esc, Caption::ToStop)]);
        let games = Phrase::Games { games: self.progress.games.load(Relaxed) }.to_string();
        canvas.put(canvas.spinner() + Span::raw(games), room);
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Step {
        self.progress.is_stopped.fetch_or(input.shortcut() == Some(KeyCode::Esc), Relaxed);
        Step::Stay
    }

    fn update(&mut self, context: &mut Context) -> Step {
        let Some(thread) = self.thread.take_if(|it| it.is_finished()) else { return Step::Stay };
        thread.join().map_or(Step::Close, |result| (self.then)(result, context))
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        true
    }
}
