//! Fair starts: swap2, and a random level opening.

use std::fmt;
use std::str::FromStr;

/// How a game begins. Displays as, and parses from, `empty`, `swap2` or `random`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Start {
    /// On the empty board.
    #[default]
    Empty,
    /// The starter places three marks, and the other player picks a side.
    Swap2,
    /// From a fresh random opening that favours neither side.
    Random,
}

impl Start {
    /// Every start, the default first.
    pub const ALL: &[Self] = &[Self::Empty, Self::Swap2, Self::Random];

    /// What has to be done first.
    pub fn first_stage(self) -> Option<Stage> {
        match self {
            Self::Empty => None,
            Self::Swap2 => Some(Stage::Placing),
            Self::Random => Some(Stage::Dealing),
        }
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Empty => "empty",
            Self::Swap2 => "swap2",
            Self::Random => "random",
        })
    }
}

/// The text names no [`Start`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the starts are empty, swap2 and random")]
#[non_exhaustive]
pub struct ParseStartError;

impl FromStr for Start {
    type Err = ParseStartError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |start: &&Self| start.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().find(is_named).copied().ok_or(ParseStartError)
    }
}

/// What must be done before the players simply take turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// One player places marks of both sides.
    Placing,
    /// A player picks a side.
    Choosing,
    /// A random opening is being looked for.
    Dealing,
}

impl Stage {
    /// In swap2 a side is first chosen with so many marks on the board.
    pub const FIRST_CHOICE: usize = 3;
    /// If that choice is passed on, it is made with so many.
    pub const LAST_CHOICE: usize = 5;

    /// Whether a game can be at this stage after so many moves.
    pub fn is_possible_after(self, moves: usize) -> bool {
        match self {
            Self::Placing => moves < Self::LAST_CHOICE,
            Self::Choosing => matches!(moves, Self::FIRST_CHOICE | Self::LAST_CHOICE),
            Self::Dealing => moves == 0,
        }
    }
}
