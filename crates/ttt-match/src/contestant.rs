//! One side of a match.

use std::fmt;
use std::time::Duration;

use ttt_core::{Agent, Level, Limits, Rules};

use ttt_record::printable;

use crate::error::MatchError;
use crate::seat::{Entrant, Seat};

const MAX_NAME_LENGTH: usize = 200;

type Entry = Result<Box<dyn Seat>, MatchError>;

/// A level, an agent of your own or a Gomocup engine. It starts each game afresh.
pub struct Contestant {
    name: String,
    pub(super) is_engine: bool,
    time: Option<Duration>,
    enter: Box<dyn FnMut(Rules, u64) -> Entry + Send>,
}

impl Contestant {
    /// A built-in level.
    pub fn level(level: Level) -> Self {
        Self::agent(level.name(), move |seed| level.agent(seed))
    }

    /// Any agent. `make` is called for each game, with a seed.
    ///
    /// An agent forfeits if it fails or plays an illegal move. It is trusted to keep to its time.
    pub fn agent<A: Agent + 'static>(
        name: &str,
        mut make: impl FnMut(u64) -> A + Send + 'static,
    ) -> Self {
        Self::new(name, move |_, seed| Ok(Box::new(make(seed))))
    }

    /// Gives this side its own time for a move, in place of the match's.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    pub(crate) fn new(name: &str, enter: impl FnMut(Rules, u64) -> Entry + Send + 'static) -> Self {
        let name = printable(name, MAX_NAME_LENGTH);
        Self { name, is_engine: false, time: None, enter: Box::new(enter) }
    }

    /// The name, safe to show on a terminal. An engine's is its path.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The player for one game of a match with these limits.
    pub(super) fn enter(
        &mut self,
        rules: Rules,
        seed: u64,
        limits: &Limits,
    ) -> Result<Entrant<'static>, MatchError> {
        Ok(Entrant {
            seat: (self.enter)(rules, seed)?,
            name: self.name.clone(),
            is_engine: self.is_engine,
            limits: self.time.into_iter().fold(limits.clone(), Limits::with_time),
        })
    }
}

impl fmt::Debug for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Contestant").field("name", &self.name).finish_non_exhaustive()
    }
}
