//! How cells are labelled on screen.

use std::fmt;
use std::str::FromStr;

use ttt_core::{Move, Rules};

use crate::Rows;

/// A way to label the board. Displays as, and parses from, `numbers`, `letters` or `rowcol`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Labels {
    /// Each empty cell shows its number, from 1, row by row.
    Numbers,
    /// Columns from `a`, rows from 1.
    Letters,
    /// Rows and columns from 0.
    RowCol,
}

impl Labels {
    /// Numbers up to 3x3, letters beyond.
    pub fn usual(rules: Rules) -> Self {
        if rules.width().max(rules.height()) <= 3 { Self::Numbers } else { Self::Letters }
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

/// The labels of one board: names its cells, and reads them as a player types them.
///
/// ```
/// use ttt_core::Rules;
/// use ttt_play::{Labels, Notation};
///
/// let notation = Notation::new(Labels::Numbers, Rules::CLASSIC);
/// for typed in ["3", "c1", "1 C", "(0, 2)"] {
///     assert_eq!(notation.name(notation.parse(typed)?), "3");
/// }
/// # Ok::<(), ttt_play::CellError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    labels: Labels,
    pub(crate) rules: Rules,
    rows: Rows,
}

impl Notation {
    /// These labels on this board.
    pub fn new(labels: Labels, rules: Rules) -> Self {
        Self { labels, rules, rows: Rows::Down }
    }

    /// Column letters, and row numbers that count this way.
    pub fn lettered(rules: Rules, rows: Rows) -> Self {
        Self::new(Labels::Letters, rules).with_rows(rows)
    }

    /// The same labels, with the rows counted this way.
    #[must_use]
    pub fn with_rows(self, rows: Rows) -> Self {
        Self { rows, ..self }
    }

    pub(crate) fn turn(self, cell: Move) -> Move {
        self.rows.turn(cell, self.rules.height())
    }

    /// The way the board is labelled.
    pub fn labels(self) -> Labels {
        self.labels
    }

    /// A cell as the screen labels it: `5`, `b2` or `1,1`.
    pub fn name(self, cell: Move) -> String {
        let cell = self.turn(cell);
        match self.labels {
            Labels::Numbers if self.rules.contains(cell) => {
                (cell.row() * self.rules.width() + cell.column() + 1).to_string()
            }
            Labels::RowCol => format!("{},{}", cell.row(), cell.column()),
            _ => cell.to_string(),
        }
    }

    /// Several cells, with `between` between them.
    pub(crate) fn names(self, cells: &[Move], between: &str) -> String {
        cells.iter().map(|&cell| self.name(cell)).collect::<Vec<_>>().join(between)
    }

    /// What stands above a column; `None` when the cells are numbered instead.
    pub fn column_label(self, column: usize) -> Option<String> {
        match self.labels {
            Labels::Numbers => None,
            Labels::Letters => ('a'..='z').nth(column).map(String::from),
            Labels::RowCol => Some(column.to_string()),
        }
    }

    /// What stands beside a row; `None` when the cells are numbered instead.
    pub fn row_label(self, row: usize) -> Option<String> {
        let row = self.turn(Move::new(0, row)).row();
        match self.labels {
            Labels::Numbers => None,
            Labels::Letters => Some(row.saturating_add(1).to_string()),
            Labels::RowCol => Some(row.to_string()),
        }
    }
}
