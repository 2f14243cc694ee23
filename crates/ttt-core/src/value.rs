//! What a position is worth.

use std::fmt;
use std::str::FromStr;

/// The result with best play, for the side to move. Displays in lower case, and parses from any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The mover can force a win.
    Win,
    /// Neither side can force a win.
    Draw,
    /// The opponent can force a win.
    Loss,
    /// The search ended without a proof.
    Unknown,
}

impl Value {
    /// The same result as the other side sees it.
    #[must_use]
    pub const fn for_opponent(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            Self::Draw | Self::Unknown => self,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
            Self::Unknown => "unknown",
        })
    }
}

/// The text names no value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a value is win, draw, loss or unknown")]
#[non_exhaustive]
pub struct ParseValueError;

impl FromStr for Value {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut all = [Self::Win, Self::Draw, Self::Loss, Self::Unknown].into_iter();
        all.find(|it| it.to_string().eq_ignore_ascii_case(text.trim())).ok_or(ParseValueError)
    }
}

/// What a search thinks of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "serde", serde(try_from = "crate::serde_forms::UncheckedAssessment"))]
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
