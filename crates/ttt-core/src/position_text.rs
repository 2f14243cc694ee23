//! A position as one line of text: `x../.o./... x 3`.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::rules::is_word;
use crate::{Board, Move, ParsePlayerError, Player, Rule, Rules, RulesError, SetupError};

/// The last word of a position that no game leads to.
const SET_UP: &str = "setup";

/// The text is not a legal position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// It is not rows, a side and a win length.
    #[error("a position is rows, the side to move and the win length, such as \"x../.o./... x 3\"")]
    Malformed,
    /// A row holds something other than `x`, `o` and `.`.
    #[error("a cell is x, o or a dot, not {0:?}")]
    Mark(char),
    /// This row, counted from 1, is not as long as the first.
    #[error("row {0} is not as long as row 1")]
    RaggedRow(usize),
    /// In ultimate, the word after the rule is no cell of the board.
    #[error(
        "after \"ultimate\" comes a cell of the small board to play in, such as e5, or nothing"
    )]
    Sent,
    /// The side to move is neither `x` nor `o`.
    #[error(transparent)]
    Side(#[from] ParsePlayerError),
    /// The size or the win length is not allowed.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// No game leads to the position.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

fn symbol(mark: Option<Player>) -> char {
    match mark {
        Some(Player::X) => 'x',
        Some(Player::O) => 'o',
        None => '.',
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.rules().cells() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_char('/')?;
            }
            f.write_char(symbol(self.get(cell)))?;
        }
        write!(f, " {} {}", symbol(Some(self.to_move())), self.rules().win_length())?;
        if self.rules().rule() != Rule::Freestyle {
            write!(f, " {}", self.rules().rule())?;
        }
        if let Some(middle) = self.sent_to() {
            write!(f, " {middle}")?;
        }
        if self.is_set_up() {
            write!(f, " {SET_UP}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("position", &format_args!("{self}"))
            .field("history", &self.history())
            .finish()
    }
}

/// Letter case and extra spaces do not matter. Left out, the win length is the usual one.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut fields = text.split_whitespace().peekable();
        let (Some(rows), Some(side)) = (fields.next(), fields.next()) else {
            return Err(ParseBoardError::Malformed);
        };
        let is_set_up = |field: &&str| field.eq_ignore_ascii_case(SET_UP);
        let win_length =
            fields.next_if(|field| !is_set_up(field) && field.parse::<Rule>().is_err());
        let rule = fields.next_if(|field| !is_set_up(field) && is_word(field));
        let rule = rule.map_or(Ok(Rule::Freestyle), str::parse);
        let sent = fields.next_if(|field| rule == Ok(Rule::Ultimate) && !is_set_up(field));
        let is_set_up = fields.next_if(is_set_up).is_some();
        if fields.next().is_some() {
            return Err(ParseBoardError::Malformed);
        }
        if let Some(stray) = rows.chars().find(|&c| !"xoXO./".contains(c)) {
            return Err(ParseBoardError::Mark(stray));
        }
        let rows = rows.split('/');
        let width = rows.clone().next().map_or(0, str::len);
        let height = rows.clone().count();
        if let Some(row) = rows.clone().position(|row| row.len() != width) {
            return Err(ParseBoardError::RaggedRow(row + 1));
        }
        let win_length = win_length.map(str::parse).transpose();
        let win_length = win_length.map_err(|_| ParseBoardError::Malformed)?;
        let rules = Rules::from_parts((width, height), win_length, rule?)?;
        let sent = sent.map(|name| name.parse().ok().filter(|&cell| rules.contains(cell)));
        let sent = sent.map(|cell| cell.ok_or(ParseBoardError::Sent)).transpose()?;
        let marks = rows.enumerate().flat_map(|(row, text)| {
            text.bytes().enumerate().filter_map(move |(column, mark)| match mark {
                b'x' | b'X' => Some((Move::new(column, row), Player::X)),
                b'o' | b'O' => Some((Move::new(column, row), Player::O)),
                _ => None,
            })
        });
        let make = if is_set_up { Self::set_up } else { Self::from_marks };
        Ok(make(rules, marks, side.parse()?)?.sent(sent))
    }
}
