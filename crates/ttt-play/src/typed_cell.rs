//! The ways to type a cell.

use ttt_core::{Move, PlayError};

use crate::{Catalogue, Labels, Notation, Phrase};
use ttt_record::{plain_form, quoted};

/// The text names no cell of the board. The message says why, and what to type.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CellError(pub Phrase);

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

pub(crate) fn letter(column: usize) -> String {
    ('a'..='z').nth(column).into_iter().collect()
}

impl Notation {
    /// The form to type, to follow the word "type": `a number from 1 to 9`.
    pub fn how_to_type(self) -> Phrase {
        let example = self.name(Move::new(self.rules.width() / 2, self.rules.height() / 2));
        let middle = self.rules.width() / 2;
        match self.labels() {
            Labels::Letters if self.rules.rule().marks_fall() => {
                Phrase::TypeColumn { letter: letter(middle), number: middle + 1 }
            }
            Labels::Numbers => Phrase::TypeNumber { last: self.rules.cell_count() },
            Labels::Letters => Phrase::TypeLetter { example },
            Labels::RowCol => Phrase::TypeRowAndColumn { example },
        }
    }

    /// Reads a column that is named alone, by its letter or its number, where marks fall. `None` if
    /// the text is anything else. Where the labels are numbers, a number means what they show.
    pub fn column(self, text: &str) -> Option<Result<usize, CellError>> {
        let (width, is_by_column) = (self.rules.width(), self.rules.rule().marks_fall());
        let column =
            match (tokens(&plain_form(text)).filter(|_| is_by_column)?.as_slice(), self.labels()) {
                (&[Token::Letter(column)], _) | (&[Token::Number(column)], Labels::RowCol) => {
                    column
                }
                (&[Token::Number(number)], Labels::Letters) => number.wrapping_sub(1),
                _ => return None,
            };
        let off_board =
            Phrase::OffColumns { typed: quoted(text), letter: letter(width - 1), last: width };
        Some(if column < width { Ok(column) } else { Err(CellError(off_board)) })
    }

    /// Reads a typed cell. `b2` is always understood; `5` and `1 1` unless the labels are letters.
    ///
    /// # Errors
    /// If the text is not a cell of this board. Whether the cell is free is not checked.
    pub fn parse(self, text: &str) -> Result<Move, CellError> {
        use Token::{Letter, Number};
        let (typed, form) = (quoted(text), self.how_to_type().into());
        let (width, height) = (self.rules.width(), self.rules.height());
        let (cell, off_board) = match tokens(&plain_form(text)).unwrap_or_default()[..] {
            [Letter(column), Number(row)] | [Number(row), Letter(column)] => (
                Move::new(column, row.wrapping_sub(1)),
                Phrase::OffLetters { typed, last: Move::new(width - 1, height - 1).to_string() },
            ),
            [Number(_)] | [Number(_), Number(_)] if self.labels() == Labels::Letters => {
                return Err(CellError(Phrase::NoColumn { typed, form }));
            }
            [Number(number)] => (
                Move::new(number.wrapping_sub(1) % width, number.wrapping_sub(1) / width),
                Phrase::OffNumbers { typed, last: width * height },
            ),
            [Number(row), Number(column)] => (
                Move::new(column, row),
                Phrase::OffRowsAndColumns { typed, row: height - 1, column: width - 1 },
            ),
            _ => return Err(CellError(Phrase::NotACell { typed, form })),
        };
        if self.rules.contains(cell) { Ok(self.turn(cell)) } else { Err(CellError(off_board)) }
    }

    /// Why a move was refused, in English, with the cell in these labels.
    pub fn explain(self, error: &PlayError) -> String {
        Catalogue::default().say(error.clone(), self).to_string()
    }
}
