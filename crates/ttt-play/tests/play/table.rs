//! A host for tests.

use ttt_core::Limits;
use ttt_play::{Action, Event, JobResult, Series, Session, Thinker, View};

/// A session, and a host that runs each job at once.
pub(crate) struct Table {
    pub(crate) session: Session,
    pub(crate) thinker: Thinker,
    pub(crate) limits: Limits,
}

impl Table {
    pub(crate) fn new(action: Action) -> Self {
        let (session, thinker) = Default::default();
        let mut table =
            Self { session, thinker, limits: Limits::unlimited().with_nodes(1_000_000) };
        table.session.act(action);
        table
    }

    pub(crate) fn with(record: &str) -> Self {
        Self::new(Action::open(Series::from_text(record, None).unwrap()))
    }

    pub(crate) fn think(&mut self) -> Option<JobResult> {
        Some(self.thinker.run(self.session.job()?, &self.limits, drop))
    }

    /// Runs every job, and gives all that was said since the last time.
    pub(crate) fn settle(&mut self) -> String {
        while let Some(answer) = self.think() {
            self.session.answer(answer);
        }
        let words = |event| match event {
            Event::Said(message) => Some(format!("{}\n", message.words)),
            _ => None,
        };
        self.session.take_events().into_iter().filter_map(words).collect()
    }

    pub(crate) fn act(&mut self, action: Action) -> String {
        self.session.act(action);
        self.settle()
    }

    pub(crate) fn series(&self) -> &Series {
        self.session.series().unwrap()
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.session.view().unwrap()
    }
}
