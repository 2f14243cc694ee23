//! The stack of screens, and the loop that draws them and hands them events.

use std::io;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ttt_play::{Action, Phrase, Topic};

use crate::context::Context;
use crate::events::Event;
use crate::input::{Input, Request};
use crate::screen::{Screen, Step};
use crate::screens::{Menu, Table};
use crate::terminal::FullScreen;
use crate::widgets::{Buttons, Canvas};

/// How often a busy screen is drawn. An idle one is drawn only when something happens.
const TICK: Duration = Duration::from_millis(125);
/// Shells report death by a signal as this plus the signal's number.
const SIGNALLED: u8 = 128;
const INTERRUPTED: u8 = SIGNALLED + 2;

pub(crate) struct App {
    context: Context,
    /// The menu at the bottom, and the screen that gets the keys on top. Empty after quitting.
    screens: Vec<Box<dyn Screen>>,
    buttons: Buttons,
    is_too_small: bool,
    started: Instant,
}

impl App {
    pub(crate) fn new(context: Context, first_step: Step) -> Self {
        let mut app = Self {
            context,
            screens: vec![Box::<Menu>::default()],
            buttons: Buttons::new(),
            is_too_small: false,
            started: Instant::now(),
        };
        app.take(first_step);
        app
    }

    /// Runs until the player leaves, and returns the exit status.
    pub(crate) fn run(
        &mut self,
        mut terminal: FullScreen,
        events: &Receiver<Event>,
    ) -> io::Result<u8> {
        let mut is_stale = true;
        let mut last_drawn: Option<Instant> = None;
        while let Some(top) = self.screens.last_mut() {
            let step = if is_stale { top.update(&mut self.context) } else { Step::Stay };
            if !matches!(step, Step::Stay) {
                self.take(step);
                continue;
            }
            self.context.search(top.is_table() && !self.is_too_small);
            let session = self.context.session();
            let is_busy =
                top.is_busy() || session.job().is_some() || session.time_to_flag().is_some();
            let waiting = events.try_recv().ok();
            // Drawing after every key of a burst would keep a Ctrl-C behind it waiting.
            let can_wait = matches!(waiting, Some(Event::Input(ref input)) if input.is_key())
                && last_drawn.is_some_and(|time| time.elapsed() < TICK);
            if is_stale && !can_wait {
                terminal.draw(|frame| self.draw(frame))?;
                (is_stale, last_drawn) = (false, Some(Instant::now()));
            }
            let event = match waiting {
                None if is_busy => events.recv_timeout(TICK).ok(),
                None => events.recv().ok(),
                waiting => waiting,
            };
            self.context.run_clock();
            match event {
                None => {}
                Some(Event::Answer(answer)) => self.context.answer(*answer),
                Some(Event::Heard(line, heard)) => self.context.hear(line, *heard),
                Some(Event::InputFailed(error)) => return Err(error),
                #[cfg(unix)]
                Some(Event::Signal(signal)) => return Ok(SIGNALLED + signal as u8),
                Some(Event::Input(event)) => match Request::of(event) {
                    None if is_busy => {}
                    None => continue,
                    Some(Request::Input(input)) => self.handle(input),
                    Some(Request::Redraw) => terminal.wipe()?,
                    Some(Request::Quit) => break,
                    Some(Request::Interrupt) => return Ok(INTERRUPTED),
                    #[cfg(unix)]
                    Some(Request::Suspend) => terminal.suspend()?,
                },
            }
            is_stale = true;
        }
        Ok(0)
    }

    /// Returns the words for a game that stays on disk or on a server, to be resumed.
    pub(crate) fn close(mut self) -> Option<String> {
        let session = self.context.session();
        let is_seated = session.room().is_some_and(|state| state.seat.is_some());
        let goes_on = is_seated && session.series().is_some_and(|it| it.outcome().is_none());
        self.context.news.clear();
        self.context.act(Action::Quit);
        let kept = self.context.news.pop().filter(|message| message.topic == Topic::Kept);
        kept.map(|it| it.words.to_string()).or(goes_on.then(|| Phrase::RoomKept.to_string()))
    }

    fn handle(&mut self, mut input: Input) {
        if self.is_too_small {
            // No move is made blind.
            let Some(KeyCode::Esc) = input.shortcut() else { return };
            input = Input::Key(KeyCode::Esc);
        }
        if let Input::Click(position) = input
            && let Some((_, pressed)) =
                self.buttons.iter().rfind(|(area, _)| area.contains(position))
        {
            input = pressed.clone();
        }
        self.context.warning = None;
        if let Some(top) = self.screens.last_mut() {
            let step = top.handle(&input, &mut self.context);
            self.take(step);
        }
    }

    fn take(&mut self, step: Step) {
        let table =
            || Some(Box::new(Table::new(&self.context.session().view()?)) as Box<dyn Screen>);
        let (kept, opened) = match step {
            Step::Stay => return,
            Step::Open(screen) => (self.screens.len(), Some(screen)),
            Step::Replace(screen) => (self.screens.len() - 1, Some(screen)),
            Step::Show => (1, table()),
            Step::Visit => (self.screens.len(), table()),
            Step::Close => (self.screens.len() - 1, None),
        };
        self.screens.truncate(kept);
        self.screens.extend(opened);
    }

    /// Draws the topmost whole screen, and the dialog over it if there is one.
    fn draw(&mut self, frame: &mut Frame) {
        let tick = (self.started.elapsed().as_millis() / TICK.as_millis()) as usize;
        let mut canvas = Canvas::new(frame, self.context.theme, tick);
        let base = self.screens.iter().rposition(|screen| !screen.is_dialog()).unwrap_or(0);
        let least = self.screens[base].least_size(&self.context);
        self.is_too_small =
            canvas.area().width < least.width || canvas.area().height < least.height;
        if self.is_too_small {
            return canvas.too_small(least);
        }
        // Round a dialog, the menu would show only as scraps.
        if base > 0 || self.screens.len() == 1 {
            self.screens[base].draw(&mut canvas, &self.context);
        }
        if let Some(dialog) = self.screens[base + 1..].last_mut() {
            canvas.fade();
            dialog.draw(&mut canvas, &self.context);
        }
        self.buttons = canvas.into_buttons();
    }
}
