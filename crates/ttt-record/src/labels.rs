//! The ways to label a board.

use std::fmt;
use std::str::FromStr;

use ttt_core::Rules;

/// A way to label the board. Displays as, and parses from, `numbers`, `letters` or `rowcol`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Labels {
    /// Each empty cell shows its number, from 1, row by row.
    Numbers,
    /// Columns from `a`, rows from 1.
    Letters,
    /// Rows and columns from 0.
    RowCol,
}

impl Labels {
    /// Numbers up to 3x3, and letters beyond that or where a number names a column.
    pub fn usual(rules: Rules) -> Self {
        let is_small = rules.width().max(rules.height()) <= 3;
        if is_small && !rules.rule().marks_fall() { Self::Numbers } else { Self::Letters }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Letters => "letters",
            Self::RowCol => "rowcol",
        }
    }
}

impl fmt::Display for Labels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no way to label the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the labels are numbers, letters and rowcol")]
#[non_exhaustive]
pub struct ParseLabelsError;

impl FromStr for Labels {
    type Err = ParseLabelsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |labels: &Self| labels.name().eq_ignore_ascii_case(text.trim());
        [Self::Numbers, Self::Letters, Self::RowCol]
            .into_iter()
            .find(is_named)
            .ok_or(ParseLabelsError)
    }
}
