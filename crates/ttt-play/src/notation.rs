//! How cells are labelled on screen, and the ways to type one.

use std::fmt;
use std::str::FromStr;

use ttt_core::{Move, PlayError, Rules};

use crate::Rows;
use crate::text::{plain_form, quoted};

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
    rules: Rules,
    rows: Rows,
}

/// The text names no cell of the board. The message says why, and what to type.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CellError(String);

#[derive(Clone, Copy)]
enum Token {
    Letter(usize),
    Number(usize),
}

/// The letters and numbers in a typed cell; `None` if it holds anything else.
fn tokens(text: &str) -> Option<Vec<Token>> {
    let is_filler = |c: char| c.is_whitespace() || ",;()[]".contains(c);
    let mut tokens = Vec::new();
    let mut rest = text.trim_start_matches(is_filler);
    while let Some(first) = rest.chars().next() {
        let length = if first.is_ascii_alphabetic() {
            tokens.push(Token::Letter(first.to_ascii_lowercase() as usize - 'a' as usize));
            1
        } else {
            let sign = usize::from(first == '-' && !matches!(tokens[..], [Token::Letter(_)]));
            let digits = rest[sign..].bytes().take_while(u8::is_ascii_digit).count();
            if digits == 0 {
                return None;
            }
            // A negative or a huge number is off every board.
            tokens.push(Token::Number(rest[..sign + digits].parse().unwrap_or(usize::MAX)));
            sign + digits
        };
        rest = rest[length..].trim_start_matches(is_filler);
    }
    Some(tokens)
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

    fn turn(self, cell: Move) -> Move {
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

    /// The form to type, to follow the word "type": `a number from 1 to 9`.
    pub fn how_to_type(self) -> String {
        let example = self.name(Move::new(self.rules.width() / 2, self.rules.height() / 2));
        match self.labels {
            Labels::Numbers => format!("a number from 1 to {}", self.rules.cell_count()),
            Labels::Letters => format!("a column letter and a row number, such as {example}"),
            Labels::RowCol => format!("a row and a column from 0, such as {example}"),
        }
    }

    /// Reads a typed cell. `b2` is always understood; `5` and `1 1` unless the labels are letters.
    ///
    /// # Errors
    /// If the text is not a cell of this board. Whether the cell is free is not checked.
    pub fn parse(self, text: &str) -> Result<Move, CellError> {
        use Token::{Letter, Number};
        let refuse = |cause: &str| {
            Err(CellError(format!("{} {cause}; type {}", quoted(text), self.how_to_type())))
        };
        let (width, height) = (self.rules.width(), self.rules.height());
        let (cell, range) = match tokens(&plain_form(text)).unwrap_or_default()[..] {
            [Letter(column), Number(row)] | [Number(row), Letter(column)] => (
                Move::new(column, row.wrapping_sub(1)),
                format!("cells run from a1 to {}", Move::new(width - 1, height - 1)),
            ),
            [Number(_)] | [Number(_), Number(_)] if self.labels == Labels::Letters => {
                return refuse("has no column letter");
            }
            [Number(number)] => (
                Move::new(number.wrapping_sub(1) % width, number.wrapping_sub(1) / width),
                format!("cells are numbered from 1 to {}", width * height),
            ),
            [Number(row), Number(column)] => (
                Move::new(column, row),
                format!("rows run from 0 to {} and columns from 0 to {}", height - 1, width - 1),
            ),
            _ => return refuse("is not a cell"),
        };
        if self.rules.contains(cell) {
            Ok(self.turn(cell))
        } else {
            Err(CellError(format!("{} is off the board: {range}", quoted(text))))
        }
    }

    /// Why a move was refused, with the cell in these labels.
    pub fn explain(self, error: &PlayError) -> String {
        match error {
            PlayError::Taken(cell) => format!("cell {} is already taken", self.name(*cell)),
            PlayError::Forbidden(cell, foul) => {
                format!("cell {} is forbidden: it makes {}", self.name(*cell), foul.meaning())
            }
            PlayError::OffBoard(cell) => PlayError::OffBoard(self.turn(*cell)).to_string(),
            _ => error.to_string(),
        }
    }
}
