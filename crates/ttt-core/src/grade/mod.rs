//! How good an agent is, by the solver.

mod balance;
mod defeat;
mod positions;
mod scorecard;
mod solved;

pub use defeat::shortest_defeat;
pub use positions::SolvedPositions;
pub use scorecard::{Mistake, Scorecard, grade};
pub use solved::SolvedPosition;

use crate::AgentError;

/// An agent could not be graded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GradeError {
    /// The agent failed, or played an illegal move.
    #[error(transparent)]
    Agent(#[from] AgentError),
    /// The stop signal was given, or the positions to try outgrew the memory limit.
    #[error("stopped, or out of memory, before every game was tried")]
    Unfinished,
    /// In none of the positions does a move lose value.
    #[error("there is no position in which a move can be wrong")]
    NothingToGrade,
}
