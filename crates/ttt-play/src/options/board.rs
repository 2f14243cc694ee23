//! The options that give a board, and what is on it.

use std::path::Path;

use clap::Args;
use ttt_core::{Board, Player, Rules, RulesError};

use crate::record::{is_recognised, read_on_any_board};
use crate::{FileError, Opponent, RecordError, Series, Settings, read_moves, read_position};

/// Options that were understood cannot be followed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OptionsError {
    /// They contradict each other, or one is out of range.
    #[error("{0}")]
    Usage(String),
    /// A position, a list of moves or a file cannot be read.
    #[error("{0}")]
    Input(String),
}

impl From<RulesError> for OptionsError {
    fn from(error: RulesError) -> Self {
        Self::Usage(error.to_string())
    }
}

impl From<FileError> for OptionsError {
    fn from(error: FileError) -> Self {
        Self::Input(error.to_string())
    }
}

/// `--size` and `--win`.
#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(about = None, long_about = None)]
pub struct BoardOptions {
    /// The board: 7 for 7x7, or 9x4; each side 2 to 26 [default: 3]
    #[arg(long, value_name = "N|WxH", allow_negative_numbers = true)]
    size: Option<Rules>,
    /// How many in a row win [default: 3 up to size 3, 4 up to 7, then 5]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    win: Option<usize>,
}

impl BoardOptions {
    /// The rules asked for; `None` if neither option was given.
    ///
    /// # Errors
    /// If the win length does not suit the board.
    pub fn rules(&self) -> Result<Option<Rules>, RulesError> {
        let Some(win_length) = self.win else { return Ok(self.size) };
        let size = self.size.unwrap_or_default();
        Rules::rectangular(size.width(), size.height(), win_length).map(Some)
    }

    /// `--win`, for positions that bring their own size.
    pub fn win_length(&self) -> Option<usize> {
        self.win
    }

    /// The board that a position, some moves, both or neither lead to. The position may be in any
    /// form, or be a game, or the name of a file that holds either. Without it, `starter` makes
    /// the first move, on the board asked for or else the smallest usual one that the moves fit.
    ///
    /// # Errors
    /// If a text cannot be read, or does not suit the options.
    pub fn board(
        &self,
        position: Option<&str>,
        moves: Option<&str>,
        starter: Player,
    ) -> Result<Board, OptionsError> {
        let moves = moves.unwrap_or_default();
        let played = match position {
            Some(text) => read_moves(self.position(text)?, moves),
            None => match self.rules()? {
                Some(rules) => read_moves(Board::with_starter(rules, starter), moves),
                None => read_on_any_board(moves, starter),
            },
        };
        played.map_err(|error| OptionsError::Input(format!("--moves: {}", error.cause())))
    }

    fn position(&self, text: &str) -> Result<Board, OptionsError> {
        let rules = if self.size.is_some() { self.rules()? } else { None };
        let assumed = rules.map(|rules| Settings::new(rules, Opponent::Human));
        let input = |error: RecordError| OptionsError::Input(error.cause().to_owned());
        let is_file = Path::new(text).is_file() || Path::new(text).exists() && !is_recognised(text);
        let text = &if is_file { crate::files::read_text(text.as_ref())? } else { text.to_owned() };
        let board =
            match self.win.filter(|_| rules.is_none()).map(|win| read_position(text, Some(win))) {
                Some(Ok(board)) => board,
                _ => Series::from_text(text, assumed.as_ref()).map_err(input)?.board().clone(),
            };
        let found = board.rules();
        if rules.is_some_and(|rules| rules != found)
            || self.win.is_some_and(|win| win != found.win_length())
        {
            let cause = format!("the position's board is {found}; leave out --size and --win");
            return Err(OptionsError::Usage(cause));
        }
        Ok(board)
    }
}
