//! Runs a session's searches, stores its games and prints its events.

use ttt_core::Limits;
use ttt_play::{Action, Event, Message, Phase, SearchOptions, Session, Store, Thinker, Topic};

use crate::exit::{Exit, Result, complain};
use crate::view::{Picture, Screen, StatusLine, style};

pub(crate) struct Host<'a> {
    pub(super) screen: &'a Screen,
    pub(crate) session: Session,
    /// Whether only errors are told, as when the answer is to be JSON.
    pub(crate) is_quiet: bool,
    pub(super) store: Store,
    thinker: Thinker,
    limits: Limits,
    /// Whether the player has yet to be told what to type.
    is_new: bool,
}

impl<'a> Host<'a> {
    pub(crate) fn new(screen: &'a Screen, store: Store, search: &SearchOptions) -> Self {
        let (mut session, thinker) = Default::default();
        store.refresh(&mut session);
        let limits = search.limits(Limits::unlimited());
        Self { screen, session, is_quiet: false, store, thinker, limits, is_new: false }
    }

    /// Carries out an action and all that follows from it, until it is the player's turn again.
    pub(crate) fn act(&mut self, action: Action) -> Result {
        self.session.act(action);
        loop {
            for event in self.store.attend(&mut self.session) {
                self.present(event)?;
            }
            let Some(job) = self.session.job().cloned() else { return Ok(()) };
            let status = StatusLine::new();
            let limits = match self.session.view().map(|view| view.phase) {
                Some(Phase::NoPuzzle) => status.watching(&self.limits),
                _ => self.limits.clone(),
            };
            let answer = self.thinker.run(&job, &limits, |so_far| {
                self.session.answer(so_far);
                status
                    .show(&self.session.view().and_then(|view| view.activity).unwrap_or_default());
            });
            self.session.answer(answer);
        }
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
        let (status, length) = (style::words(&view.status), view.board.rules().win_length());
        let dot = screen.either("·", "-");
        match view.phase {
            Phase::ToMove => screen.line(format!("{length} in a row {dot} {status}")),
            Phase::Thinking => screen.line(format!("{length} in a row {dot} {status}...")),
            Phase::Puzzle => Ok(()),
            Phase::Review | Phase::Line => screen.comment(&view),
            _ => screen.line(status),
        }
    }
}
