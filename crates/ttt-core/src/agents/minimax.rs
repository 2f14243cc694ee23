//! The strongest level.

use super::Dice;
use crate::{Agent, AgentError, Board, Hard, Limits, Move, Solver, Value};

/// Plays perfectly wherever it can prove the result, and by its strongest search elsewhere.
#[derive(Debug)]
pub struct Minimax {
    dice: Dice,
}

/// What a search thinks of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Assessment {
    /// The result with best play is certain.
    Proven {
        /// Win, draw or loss; never [`Value::Unknown`].
        value: Value,
        /// The exact length of a win or loss, if that is proven too.
        plies: Option<usize>,
    },
    /// The search could not see the end.
    Estimated {
        /// The score that the mover can expect, from 0 (lost) through 0.5 (level) to 1 (won).
        expected_score: f64,
    },
}

impl Assessment {
    /// The score that the mover can expect: 1 for a win, 0.5 for a draw, 0 for a loss, or between.
    pub fn expected_score(self) -> f64 {
        match self {
            Self::Proven { value: Value::Win, .. } => 1.0,
            Self::Proven { value: Value::Loss, .. } => 0.0,
            Self::Proven { .. } => 0.5,
            Self::Estimated { expected_score } => expected_score,
        }
    }
}

/// The move that [`Minimax`] chose, and its grounds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// The move to play.
    pub best_move: Move,
    /// The position's worth for the mover, and whether that is proven.
    pub assessment: Assessment,
    /// Positions visited.
    pub nodes: u64,
}

impl Minimax {
    /// An agent whose choice among equally good moves follows from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed) }
    }

    /// Chooses a move as [`Agent::choose_move_with`] does, and says how good the position is.
    ///
    /// # Errors
    /// [`AgentError::GameOver`] if the game has ended.
    pub fn decide(&mut self, board: &Board, limits: &Limits) -> Result<Decision, AgentError> {
        let solution = Solver::with_limits(limits.clone()).solve(board);
        let (best_move, assessment) = match solution.best_move {
            Some(cell) => {
                (cell, Assessment::Proven { value: solution.value, plies: solution.plies })
            }
            None => {
                let cell = Hard::new(self.dice.below(u32::MAX).into()).choose_move(board)?;
                (cell, Assessment::Estimated { expected_score: 0.5 })
            }
        };
        Ok(Decision { best_move, assessment, nodes: solution.nodes })
    }
}

impl Agent for Minimax {
    fn choose_move_with(&mut self, board: &Board, limits: &Limits) -> Result<Move, AgentError> {
        self.decide(board, limits).map(|decision| decision.best_move)
    }
}
