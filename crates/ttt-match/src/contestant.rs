//! One side of a match.

use std::time::Duration;
use std::{fmt, io};

use ttt_core::{Agent, AgentError, Board, Level, Limits, Move, Rules};

use ttt_record::printable;

const MAX_NAME_LENGTH: usize = 200;

type Entry = Result<Box<dyn Seat>, MatchError>;

/// A contestant in one game.
pub(super) trait Seat {
    /// A move, and the time spent on choosing it.
    fn take_turn(&mut self, board: &Board, limits: &Limits)
    -> Result<(Move, Duration), AgentError>;
}

impl<A: Agent> Seat for A {
    fn take_turn(
        &mut self,
        board: &Board,
        limits: &Limits,
    ) -> Result<(Move, Duration), AgentError> {
        let (start, cell) = (limits.now(), self.choose_move_with(board, limits)?);
        let times = limits.now().zip(start);
        Ok((cell, times.map_or(Duration::ZERO, |(now, start)| now.saturating_sub(start))))
    }
}

/// A level, an agent of your own or a Gomocup engine. It starts each game afresh.
pub struct Contestant {
    name: String,
    pub(super) is_engine: bool,
    time: Option<Duration>,
    enter: Box<dyn FnMut(Rules, u64) -> Entry + Send>,
}

/// A match cannot go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// The stop signal was given.
    #[error("the match was stopped")]
    Stopped,
    /// An engine's program could not be run.
    #[error("cannot run {name}: {cause}")]
    Launch {
        /// The contestant.
        name: String,
        /// What the system said.
        cause: io::Error,
    },
    /// The protocol has no way to ask for another win length than five.
    #[error("a Gomocup engine plays five in a row, so it cannot play {0}")]
    WinLength(Rules),
    /// The protocol knows only the rules of the clubs.
    #[error("a Gomocup engine plays gomoku, so it cannot play {0}")]
    Rule(ttt_core::Rule),
    /// An opening is for another board than the match, or is a finished game.
    #[error("opening {number} is not an unfinished game on {rules}")]
    Opening {
        /// Its place in the list, from 1.
        number: usize,
        /// The match's board.
        rules: Rules,
    },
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

    /// What this side may spend on a move, in a match with these limits.
    pub(super) fn limits(&self, limits: &Limits) -> Limits {
        self.time.map_or_else(|| limits.clone(), |time| limits.clone().with_time(time))
    }

    /// The player for one game.
    pub(super) fn enter(&mut self, rules: Rules, seed: u64) -> Entry {
        (self.enter)(rules, seed)
    }
}

impl fmt::Debug for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Contestant").field("name", &self.name).finish_non_exhaustive()
    }
}
