//! A contestant in one game.

use std::time::Duration;

use ttt_core::{Agent, AgentError, Board, Limits, Move};

/// One side of one game.
pub(crate) struct Entrant<'a> {
    pub(crate) seat: Box<dyn Seat + 'a>,
    pub(crate) name: String,
    pub(crate) is_engine: bool,
    pub(crate) limits: Limits,
}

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
