//! Which way the rows of a board are counted.

use std::fmt;
use std::str::FromStr;

use ttt_core::Move;

/// Where row 1 is. Displays as, and parses from, `down` or `up`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Rows {
    /// At the top, as [`Move`] has it.
    #[default]
    Down,
    /// At the bottom, as in books and on most sites.
    Up,
}

impl Rows {
    /// Turns a cell of a board this high into the one with its name, and back.
    pub fn turn(self, cell: Move, height: usize) -> Move {
        match self {
            Self::Up if cell.row() < height => Move::new(cell.column(), height - 1 - cell.row()),
            _ => cell,
        }
    }
}

impl fmt::Display for Rows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Up { "up" } else { "down" })
    }
}

/// The text names no way to count rows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("rows count down, from the top, or up, from the bottom")]
#[non_exhaustive]
pub struct ParseRowsError;

impl FromStr for Rows {
    type Err = ParseRowsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |rows: &Self| rows.to_string().eq_ignore_ascii_case(text.trim());
        [Self::Down, Self::Up].into_iter().find(is_named).ok_or(ParseRowsError)
    }
}
