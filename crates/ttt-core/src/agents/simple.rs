//! The three levels that do not look ahead.

use crate::dice::Dice;
use crate::{Agent, AgentError, Board, Limits, Move, Outcome};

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

/// Wins if it can, else blocks, else plays at random. Outside the rules of the clubs it also shuns
/// a move that loses at once.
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
        let safe = board.legal_moves().filter(|&cell| !loses_at_once(board, cell));
        let cell = self.0.win_or_block(board).or_else(|| self.0.pick(safe));
        let cell = cell.or_else(|| self.0.pick(board.legal_moves()));
        cell.ok_or(AgentError::GameOver)
    }
}

/// Whether a move completes a line that loses, or opens the way to the opponent's. Under the rules
/// of the clubs no move does, and a line that is there already is blocked or not.
pub(super) fn loses_at_once(board: &Board, cell: Move) -> bool {
    let other = board.to_move().opponent();
    !board.rules().rule().is_club()
        && board.after(cell).is_ok_and(|next| {
            next.outcome() == Some(Outcome::Win(other))
                || next.winning_moves(other).next().is_some()
        })
}

impl Dice {
    /// A move that wins now, or else one that blocks the opponent's.
    pub(crate) fn win_or_block(&mut self, board: &Board) -> Option<Move> {
        let mover = board.to_move();
        self.pick(board.winning_moves(mover)).or_else(|| self.pick(board.blocks()))
    }
}
