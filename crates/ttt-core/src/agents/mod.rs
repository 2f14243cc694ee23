//! Computer players.

mod glance;
mod hard;
mod level;
mod minimax;
mod opening;
mod prospects;
mod simple;
mod skill;
mod survey;
mod swap2;
mod tie_break;
mod variation;

pub use hard::Hard;
pub use level::{Level, ParseLevelError};
pub use minimax::{Decision, Minimax};
pub use opening::Opening;
pub use simple::{Easy, Medium, Systematic};
pub use survey::Survey;
pub use swap2::Swap2Answer;
pub use variation::Variation;

use crate::{Board, Limits, Move, PlayError};

/// Something that picks moves.
///
/// ```
/// use ttt_core::{Agent, AgentError, Board, Limits, Move};
///
/// struct LastCell;
///
/// impl Agent for LastCell {
///     fn choose_move_with(&mut self, board: &Board, _: &Limits) -> Result<Move, AgentError> {
///         board.legal_moves().last().ok_or(AgentError::GameOver)
///     }
/// }
///
/// assert_eq!(LastCell.choose_move(&Board::default())?.to_string(), "c3");
/// # Ok::<(), AgentError>(())
/// ```
pub trait Agent {
    /// Picks a legal move for the side to move. At a limit, or when stopped, it gives the best so far.
    ///
    /// # Errors
    /// [`AgentError::GameOver`] if the game has ended. The built-in levels fail in no other way.
    fn choose_move_with(&mut self, board: &Board, limits: &Limits) -> Result<Move, AgentError>;

    /// Picks a move under the default [`Limits`]: at most one second, on one thread.
    ///
    /// # Errors
    /// As for [`Agent::choose_move_with`].
    fn choose_move(&mut self, board: &Board) -> Result<Move, AgentError> {
        self.choose_move_with(board, &Limits::default())
    }
}

macro_rules! forward_agent {
    ($pointer:ty) => {
        impl<A: Agent + ?Sized> Agent for $pointer {
            fn choose_move_with(
                &mut self,
                board: &Board,
                limits: &Limits,
            ) -> Result<Move, AgentError> {
                (**self).choose_move_with(board, limits)
            }

            fn choose_move(&mut self, board: &Board) -> Result<Move, AgentError> {
                (**self).choose_move(board)
            }
        }
    };
}

forward_agent!(Box<A>);
forward_agent!(&mut A);

/// An agent gave no usable move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AgentError {
    /// There is no move to make.
    #[error("the game is over")]
    GameOver,
    /// The agent chose a move that cannot be played.
    #[error("illegal move: {0}")]
    Illegal(#[from] PlayError),
    /// The agent broke down, for the reason given.
    #[error("{0}")]
    Failed(String),
}
