//! Runs a session's searches, stores its games and prints its events.

use std::thread;
use std::time::Instant;

use ttt_core::{Limits, Player, StopSignal};
use ttt_play::{
    Action, Caption, Event, Library, LibraryError, Message, Phase, Phrase, Rows, Session, Thinker,
    Topic, describe_goal, describe_time,
};
use ttt_term::SearchOptions;

use crate::console::is_interactive;
use crate::exit::{Exit, Result, complain};
use crate::interrupt::hurriable;
use crate::view::{Picture, Screen, StatusLine, style};

pub(crate) struct Host<'a> {
    pub(super) screen: &'a Screen,
    pub(crate) session: Session,
    /// Whether only errors are told, as when the answer is to be JSON.
    pub(crate) is_quiet: bool,
    thinker: Thinker,
    limits: Limits,
    /// Whether the player has yet to be told what to type.
    is_new: bool,
    /// How far the game clock has been run.
    clocked_at: Instant,
}

impl<'a> Host<'a> {
    pub(crate) fn new(
        screen: &'a Screen,
        (library, fault): (Library, Option<LibraryError>),
        search: &SearchOptions,
        rows: Option<Rows>,
    ) -> Self {
        let (mut session, thinker) = (Session::new(library), Thinker::default());
        session.warn(fault);
        rows.inspect(|&rows| session.set_rows(rows));
        let (limits, clocked_at) = (search.limits(Limits::unlimited()), Instant::now());
        Self { screen, session, is_quiet: false, thinker, limits, is_new: false, clocked_at }
    }

    /// Whether a side's time has run out meanwhile.
    fn run_clock(&mut self) -> bool {
        let (now, was_running) = (Instant::now(), self.session.time_to_flag().is_some());
        self.session.pass_time(now - std::mem::replace(&mut self.clocked_at, now));
        was_running && self.session.time_to_flag().is_none()
    }

    /// Carries out an action and all that follows from it, until it is the player's turn again.
    pub(crate) fn act(&mut self, action: Action) -> Result {
        // What was typed too late is dropped, unless it leaves the game anyway.
        if !self.run_clock() || matches!(action, Action::Quit | Action::Open(_)) {
            self.session.act(action);
        }
        loop {
            for event in self.session.take_events() {
                self.present(event)?;
            }
            let Some(job) = self.session.job().cloned() else { return Ok(()) };
            let (status, limits) = match self.session.view().map(|view| view.phase) {
                Some(Phase::NoPuzzle) => {
                    let status = StatusLine::timing(Caption::Searching);
                    let limits = status.watching(&self.limits);
                    (status, limits)
                }
                _ => (StatusLine::new(), self.limits.clone()),
            };
            let is_review = self.session.view().is_some_and(|view| view.phase == Phase::Review);
            let may_hurry = is_review && is_interactive();
            let mut think = |limits: &Limits| {
                self.thinker.run(&job, limits, |so_far| {
                    self.session.answer(so_far);
                    let activity =
                        self.session.view().and_then(|view| view.activity).unwrap_or_default();
                    status.show(&if may_hurry {
                        Phrase::MayHurry { activity }.to_string()
                    } else {
                        activity
                    });
                })
            };
            let answer = if may_hurry { hurriable(&limits, think) } else { think(&limits) };
            self.run_clock();
            self.session.answer(answer);
        }
    }

    /// Waits for the player, and lets the computer think meanwhile.
    pub(super) fn pondering<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        let Some(job) = self.session.pondering().filter(|_| is_interactive()) else {
            return wait();
        };
        let limits = self.limits.clone().with_stop(StopSignal::new());
        thread::scope(|scope| {
            // If no thread can be had, the game goes on without.
            _ = thread::Builder::new()
                .spawn_scoped(scope, || self.thinker.run(&job, &limits, drop));
            let answer = wait();
            limits.stop_signal().stop();
            answer
        })
    }

    fn present(&mut self, event: Event) -> Result {
        match (event, self.session.series()) {
            (Event::Said(message), _) => self.say(&message),
            _ if self.is_quiet => Ok(()),
            (Event::Show, _) => self.show(),
            (Event::ShowScore, Some(series)) => self.screen.scoreboard(series),
            (Event::Reviewed, Some(series)) => {
                let review = self.session.view().and_then(|view| view.review);
                review.map_or(Ok(()), |review| self.screen.review(series, review))?;
                self.show()
            }
            _ => Ok(()),
        }
    }

    fn say(&mut self, message: &Message) -> Result {
        let (screen, words) = (self.screen, style::words(&message.words));
        self.is_new |= message.topic == Topic::FirstHeading;
        match message.topic {
            Topic::Failure => return Err(Exit::bad_input(&message.words)),
            Topic::Warning => complain("warning", &message.words),
            _ if self.is_quiet => {}
            Topic::FirstHeading | Topic::Heading => screen.heading(&message.words)?,
            Topic::Move => screen.line(format!("\n{words}"))?,
            Topic::Refusal => screen.refuse(words)?,
            _ => screen.paragraph(words)?,
        }
        Ok(())
    }

    /// The board, and under it how things stand.
    pub(super) fn show(&mut self) -> Result {
        let (screen, Some(view)) = (self.screen, self.session.view()) else { return Ok(()) };
        if std::mem::take(&mut self.is_new) && !matches!(view.phase, Phase::Over | Phase::Review) {
            screen.what_to_type(&view)?;
        }
        screen.draw(&Picture::of(&view))?;
        let (status, goal) = (style::words(&view.status), describe_goal(view.board.rules()));
        let dot = screen.either("·", "-");
        screen.board_key(view.board, view.notation)?;
        screen.line_to_come(&view)?;
        if let Some(times) = view.clocks {
            let [x, o] = [Player::X, Player::O].map(|side| {
                style::paint(
                    style::of(side),
                    format!("{side} {}", describe_time(times[side.index()])),
                )
            });
            screen.line(format!("{} {x} {dot} {o}", Caption::Clocks))?;
        }
        match view.phase {
            Phase::ToMove => screen.line(format!("{goal} {dot} {status}")),
            Phase::Thinking => screen.line(format!("{goal} {dot} {status}...")),
            Phase::Choosing => {
                screen.line(format!("{goal} {dot} {status}"))?;
                view.choices
                    .iter()
                    .try_for_each(|(choice, effect)| screen.entry(choice.word(), effect))
            }
            Phase::Puzzle => Ok(()),
            Phase::Review | Phase::Line => screen.comment(&view),
            _ => screen.line(status),
        }
    }
}
