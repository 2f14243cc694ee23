//! The computer's task.

use std::ops::RangeInclusive;
use std::time::Duration;

use ttt_core::{AgentError, Board, Level, Limits, Minimax, Move, Opening};

/// The most marks in a random opening.
const MOST_DEALT: usize = 10;

/// All that the computer needs to choose its move, apart from the series so that it can think on
/// another thread. Hand the move to [`Series::play`](super::Series::play), unless the series has changed meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ComputerTurn {
    pub(crate) board: Board,
    pub(crate) level: Level,
    pub(crate) seed: u64,
    /// The most that the game clock allows.
    pub(crate) time: Option<Duration>,
}

impl ComputerTurn {
    /// Chooses the move, with a fresh agent. When stopped, it gives the best so far.
    /// A [`Session`](crate::Session) keeps its agent from move to move, and so plays better.
    ///
    /// # Errors
    /// As for [`ttt_core::Agent::choose_move_with`].
    pub fn think(&self, limits: &Limits) -> Result<Move, AgentError> {
        self.level.agent(self.seed).choose_move_with(&self.board, &self.within_clock(limits))
    }

    /// Looks for a random level opening.
    pub fn deal(&self, limits: &Limits) -> Opening {
        let rules = self.board.rules();
        let most = (rules.cell_count() / 4).clamp(2, MOST_DEALT);
        self.open((rules.win_length().clamp(3, 5) - 1).min(most)..=most, limits)
    }

    pub(crate) fn open(&self, moves: RangeInclusive<usize>, limits: &Limits) -> Opening {
        Minimax::new(self.seed).balanced_opening(&self.board, moves, &self.within_clock(limits))
    }

    pub(crate) fn within_clock(&self, limits: &Limits) -> Limits {
        let time = self.time.into_iter().chain(limits.time()).min();
        time.map_or(limits.clone(), |time| limits.clone().with_time(time))
    }
}
