//! The two sides, and how a game can end.

use std::fmt;
use std::str::FromStr;

/// One of the two sides. Displays as `X` or `O`, and parses from either letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// The side that starts, unless a game says otherwise.
    X,
    /// The other side.
    O,
}

impl Player {
    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// 0 for X and 1 for O, for keeping something per side in an array.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// The text names neither side.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a side is x or o")]
#[non_exhaustive]
pub struct ParsePlayerError;

impl FromStr for Player {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim() {
            "x" | "X" => Ok(Self::X),
            "o" | "O" => Ok(Self::O),
            _ => Err(ParsePlayerError),
        }
    }
}

/// How a finished game ended. Displays as, and parses from, `X wins`, `O wins` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side completed a line; or the other did so in misère, or had only forbidden cells left
    /// in renju.
    Win(Player),
    /// No move was left, and nobody had a line.
    Draw,
}

impl Outcome {
    /// The side that won, if one did.
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::Win(player) => Some(player),
            Self::Draw => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win(Player::X) => "X wins",
            Self::Win(Player::O) => "O wins",
            Self::Draw => "draw",
        })
    }
}

/// The text names no outcome.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an outcome is \"X wins\", \"O wins\" or \"draw\"")]
#[non_exhaustive]
pub struct ParseOutcomeError;

/// Letter case does not matter.
impl FromStr for Outcome {
    type Err = ParseOutcomeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut all = [Self::Win(Player::X), Self::Win(Player::O), Self::Draw].into_iter();
        all.find(|it| it.to_string().eq_ignore_ascii_case(text.trim())).ok_or(ParseOutcomeError)
    }
}
