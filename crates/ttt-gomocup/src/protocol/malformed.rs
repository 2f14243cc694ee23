//! Why a manager's line is no command.

use super::MAX_STONES;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Malformed {
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("expected a whole number of 0 or more after the INFO key")]
    InfoValue,
    #[error("continuous games are not supported")]
    DeadCell,
    #[error("more than {MAX_STONES} stones")]
    TooManyStones,
    #[error("the line is too long")]
    LineTooLong,
}
