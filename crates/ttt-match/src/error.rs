//! Why a match ends early.

use std::io;

use ttt_core::Rules;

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
