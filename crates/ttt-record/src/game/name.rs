//! A player's name.

use std::fmt;
use std::str::FromStr;

use crate::text::{is_control, is_invisible};

/// A name in any script that is safe to print and to save: one line, with no control codes.
///
/// Parsing trims it and turns each run of white space into one space.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(String);

/// The text cannot be a name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// There is nothing in it that shows.
    #[error("a name cannot be empty")]
    Empty,
    /// It has more than [`Name::MAX_LENGTH`] characters.
    #[error("a name has at most {} characters", Name::MAX_LENGTH)]
    TooLong,
    /// It holds a character that would steer the terminal.
    #[error("a name cannot hold control codes")]
    ControlCode,
}

impl Name {
    /// The most characters in a name.
    pub const MAX_LENGTH: usize = 40;

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As much of `text` as makes a name, for files that other programs wrote.
    pub fn salvage(text: &str) -> Option<Self> {
        let safe = text.chars().filter(|&character| !is_control(character));
        safe.take(Self::MAX_LENGTH).collect::<String>().parse().ok()
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.chars().any(is_control) {
            Err(NameError::ControlCode)
        } else if name.chars().all(|character| character == ' ' || is_invisible(character)) {
            Err(NameError::Empty)
        } else if name.chars().count() > Self::MAX_LENGTH {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
