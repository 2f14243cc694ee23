//! How cells are labelled on screen.

use ttt_core::{Move, Rules};

use crate::{Labels, Rows};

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
    pub fn names(self, cells: &[Move], between: &str) -> String {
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
