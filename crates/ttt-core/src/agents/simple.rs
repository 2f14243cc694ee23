//! The three levels that do not look ahead.

use crate::dice::Dice;
use crate::{Agent, AgentError, Board, Limits, Move};

/// Plays the first legal cell, row by row.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Systematic;

impl Systematic {
    /// The agent. It needs no seed.
    pub fn new() -> Self {
        Self
    }
}

impl Agent for Systematic {
    fn choose_move_with(&mut self, board: &Board, _: &Limits) -> Result<Move, AgentError> {
        board.legal_moves().next().ok_or(AgentError::GameOver)
    }
}

/// Plays any legal cell, evenly.
#[derive(Clone, Debug)]
pub struct Easy(Dice);

impl Easy {
    /// An agent whose choices follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Dice::new(seed))
    }
}

impl Agent for Easy {
    fn choose_move_with(&mut self, board: &Board, _: &Limits) -> Result<Move, AgentError> {
        self.0.pick(board.legal_moves()).ok_or(AgentError::GameOver)
    }
}

/// Wins if it can, else blocks, else plays at random.
#[derive(Clone, Debug)]
pub struct Medium(Dice);

impl Medium {
    /// An agent whose choices follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Dice::new(seed))
    }
}

impl Agent for Medium {
    fn choose_move_with(&mut self, board: &Board, _: &Limits) -> Result<Move, AgentError> {
        let cell = self.0.win_or_block(board).or_else(|| self.0.pick(board.legal_moves()));
        cell.ok_or(AgentError::GameOver)
    }
}

impl Dice {
    /// A move that wins now, or else one that blocks the opponent's.
    pub(crate) fn win_or_block(&mut self, board: &Board) -> Option<Move> {
        let mover = board.to_move();
        self.pick(board.winning_moves(mover)).or_else(|| self.pick(board.blocks()))
    }
}
