//! The built-in agents, by name.

use std::fmt;
use std::str::FromStr;

use crate::{Agent, Easy, Hard, Medium, Minimax, Systematic};

/// The strength of a built-in agent. Levels sort from weakest to strongest.
///
/// Besides their names, `random`, `strategic` and `impossible` parse as `easy`, `medium` and `minimax`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// See [`Systematic`].
    Systematic,
    /// See [`Easy`].
    Easy,
    /// See [`Medium`].
    Medium,
    /// See [`Hard`].
    Hard,
    /// See [`Minimax`].
    Minimax,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &'static [Self] =
        &[Self::Systematic, Self::Easy, Self::Medium, Self::Hard, Self::Minimax];

    /// The level's name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Systematic => "systematic",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Minimax => "minimax",
        }
    }

    /// An agent of this level, whose choices follow from `seed`.
    pub fn agent(self, seed: u64) -> Box<dyn Agent + Send> {
        match self {
            Self::Systematic => Box::new(Systematic::new()),
            Self::Easy => Box::new(Easy::new(seed)),
            Self::Medium => Box::new(Medium::new(seed)),
            Self::Hard => Box::new(Hard::new(seed)),
            Self::Minimax => Box::new(Minimax::new(seed)),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are systematic, easy, medium, hard and minimax")]
#[non_exhaustive]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let aliases =
            [("random", Self::Easy), ("strategic", Self::Medium), ("impossible", Self::Minimax)];
        let names = Self::ALL.iter().map(|&level| (level.name(), level));
        let found = names.chain(aliases).find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        found.map(|(_, level)| level).ok_or(ParseLevelError)
    }
}
