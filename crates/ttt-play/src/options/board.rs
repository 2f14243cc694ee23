//! The options that give a board, and what is on it.

use std::path::Path;

use clap::Args;
use ttt_core::{Board, Player, Rule, Rules, RulesError};

use crate::files::{has_ending, read_text};
use crate::record::{is_recognised, read_on_any_board};
use crate::{Assumed, FileError, RecordError, Rows, Series};

/// The heading under which `--help` lists what a game of 3x3 has no use for.
pub(super) const CLUB_OPTIONS: &str = "Club play";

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

/// `--size`, `--win`, `--rule`, `--rows` and `--set-up`.
#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(about = None, long_about = None)]
pub struct BoardOptions {
    /// The board: 7 for 7x7, or 9x4; each side 2 to 26 [default: 3]
    #[arg(long, value_name = "N|WxH", allow_negative_numbers = true)]
    size: Option<Rules>,
    /// How many in a row win [default: 3 up to size 3, 4 up to 7, then 5]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    win: Option<usize>,
    /// freestyle (the default), exact, renju or caro
    #[arg(long, help_heading = CLUB_OPTIONS)]
    rule: Option<Rule>,
    /// Row 1 at the top (the default), or at the bottom
    #[arg(long, value_name = "down|up", help_heading = CLUB_OPTIONS)]
    pub(super) rows: Option<Rows>,
    /// Take a position with any number of marks
    #[arg(long, help_heading = CLUB_OPTIONS)]
    set_up: bool,
}

impl BoardOptions {
    /// The rules asked for; `None` if no option names any. Renju is on 15x15 unless a size is given.
    ///
    /// # Errors
    /// If the win length does not suit the board or the rule.
    pub fn rules(&self) -> Result<Option<Rules>, RulesError> {
        if self.win.is_none() && self.rule.is_none() {
            return Ok(self.size);
        }
        let usual = if self.rule == Some(Rule::Renju) { Rules::GOMOKU } else { Rules::CLASSIC };
        let size = self.size.unwrap_or(usual);
        let assumed = self.assumed();
        assumed.rules_on((size.width(), size.height())).map(Some)
    }

    /// These options for a game, in which a rule by itself asks for gomoku's board.
    #[must_use]
    pub fn for_games(&self) -> Self {
        let is_for_five =
            self.rule.is_some_and(|rule| rule != Rule::Freestyle) && self.win.is_none();
        Self { size: self.size.or(is_for_five.then_some(Rules::GOMOKU)), ..self.clone() }
    }

    /// What the options say of the games and positions that are to be read.
    pub fn assumed(&self) -> Assumed {
        let rule = self.size.map(Rules::rule).filter(|&rule| rule != Rule::Freestyle);
        Assumed {
            size: self.size.map(|size| (size.width(), size.height())),
            win_length: self
                .win
                .or(self.size.map(Rules::win_length).filter(|_| self.rule != Some(Rule::Renju))),
            rule: self.rule.or(rule),
            rows: self.rows.unwrap_or_default(),
            set_up: self.set_up,
        }
    }

    /// Holds the rules of what was read against the options. The message calls that `noun`.
    ///
    /// # Errors
    /// If it states other rules than they ask for.
    pub fn check(&self, noun: &str, found: Rules) -> Result<(), OptionsError> {
        let Assumed { size, win_length, rule, .. } = self.assumed();
        if let Some(rule) = rule.filter(|&rule| rule != found.rule()) {
            let cause =
                format!("the {noun}'s rule is {}, not {rule}; leave out --rule", found.rule());
            return Err(OptionsError::Usage(cause));
        }
        if size.is_some_and(|size| size != (found.width(), found.height()))
            || win_length.is_some_and(|length| length != found.win_length())
        {
            let cause = format!("the {noun}'s board is {found}; leave out --size and --win");
            return Err(OptionsError::Usage(cause));
        }
        Ok(())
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
        match position {
            Some(text) => self.play_moves(self.game(text)?.board().clone(), moves),
            None if self.size.is_none() && self.win.is_none() => {
                read_on_any_board(moves.unwrap_or_default(), starter, self.assumed())
                    .map_err(bad_moves)
            }
            None => self
                .play_moves(Board::with_starter(self.rules()?.unwrap_or_default(), starter), moves),
        }
    }

    /// Plays what `--moves` has given.
    ///
    /// # Errors
    /// At the first word that is not a legal move.
    pub(super) fn play_moves(
        &self,
        board: Board,
        moves: Option<&str>,
    ) -> Result<Board, OptionsError> {
        self.assumed().read_moves(board, moves.unwrap_or_default()).map_err(bad_moves)
    }

    /// The game or position in a text, or in the file that it names.
    ///
    /// # Errors
    /// If it cannot be read, or does not suit the options.
    pub fn game(&self, text: &str) -> Result<Series, OptionsError> {
        self.size.map(|_| self.rules()).transpose()?;
        let input = |error: RecordError| OptionsError::Input(error.cause().to_owned());
        let path = Path::new(text);
        let is_file = path.is_file() || !is_recognised(text) && (path.exists() || has_ending(path));
        let text = &if is_file { read_text(path)? } else { text.to_owned() };
        let series = self.assumed().read_series(text).map_err(input)?;
        self.check("position", series.board().rules())?;
        Ok(series)
    }
}

fn bad_moves(error: RecordError) -> OptionsError {
    OptionsError::Input(format!("--moves: {}", error.cause()))
}
