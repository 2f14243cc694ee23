//! The options that give a board, and what is on it.

use std::path::Path;
use std::str::FromStr;

use clap::Args;
use ttt_core::{Board, Player, Rule, Rules, RulesError};

use ttt_play::LibraryError;
use ttt_record::{Assumed, Reader, Reading, RecordError, Rows, is_recognised, read_on_any_board};

use crate::files::{FileError, has_ending, load};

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

impl From<LibraryError> for OptionsError {
    fn from(error: LibraryError) -> Self {
        Self::Input(error.to_string())
    }
}

impl From<FileError> for OptionsError {
    fn from(error: FileError) -> Self {
        Self::Input(error.to_string())
    }
}

/// What `--size` gives.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Size {
    rules: Rules,
    /// Whether the win length was written out, as in `8x7:5`.
    has_length: bool,
}

impl FromStr for Size {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        Ok(Self { rules: text.parse()?, has_length: text.contains(':') })
    }
}

/// `--size`, `--win`, `--rule`, `--rows` and `--set-up`.
#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(about = None, long_about = None)]
pub struct BoardOptions {
    /// The board: 7 for 7x7, or 9x4; each side 2 to 26 [default: 3]
    #[arg(long, value_name = "N|WxH", allow_negative_numbers = true)]
    size: Option<Size>,
    /// How many in a row win [default: 3 up to size 3, 4 up to 7, then 5]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    win: Option<usize>,
    /// freestyle (the default), exact, renju, caro; or a game of its own: ultimate, cube, gravity, misere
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
    /// The rules asked for; `None` if no option names any. Unless a size is given, renju is on 15x15
    /// and a game of its own on its usual board.
    ///
    /// # Errors
    /// If the win length does not suit the board or the rule.
    pub fn rules(&self) -> Result<Option<Rules>, RulesError> {
        if self.win.is_none() && self.rule.is_none() {
            return Ok(self.size.map(|size| size.rules));
        }
        let rule = self.rule.filter(|&rule| rule == Rule::Renju || !rule.is_club());
        let size = self.size.map_or(Rules::usual(rule.unwrap_or_default()), |size| size.rules);
        let assumed = self.assumed();
        assumed.rules_on((size.width(), size.height())).map(Some)
    }

    /// These options for a game, in which a rule by itself asks for gomoku's board.
    #[must_use]
    pub fn for_games(&self) -> Self {
        let rule =
            self.rule.filter(|&it| it.is_club() && it != Rule::Freestyle && self.win.is_none());
        let gomoku = rule.map(|_| Size { rules: Rules::GOMOKU, has_length: false });
        Self { size: self.size.or(gomoku), ..self.clone() }
    }

    /// What the options say of the games and positions that are to be read.
    pub fn assumed(&self) -> Assumed {
        let rule = self.size.map(|it| it.rules.rule()).filter(|&rule| rule != Rule::Freestyle);
        let mut assumed = Assumed::default();
        assumed.size = self.size.map(|size| (size.rules.width(), size.rules.height()));
        // Where the length only follows from the size, the rule may know better.
        let holds = |size: &Size| match self.rule {
            Some(Rule::Renju) => false,
            rule => size.has_length || rule.is_none_or(Rule::is_club),
        };
        let usual_length = self.size.filter(holds).map(|size| size.rules.win_length());
        (assumed.win_length, assumed.rule) = (self.win.or(usual_length), self.rule.or(rule));
        (assumed.rows, assumed.set_up) = (self.rows.unwrap_or_default(), self.set_up);
        assumed
    }

    /// `--rows`, if it was given.
    pub fn rows(&self) -> Option<Rows> {
        self.rows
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

    /// The board that some moves lead to, from a first one by `starter`: the board asked for, or else
    /// the smallest usual one that they fit.
    ///
    /// # Errors
    /// If they cannot be read, or do not suit the options.
    pub fn board(&self, moves: Option<&str>, starter: Player) -> Result<Board, OptionsError> {
        let moves = moves.unwrap_or_default();
        match self.size.is_none() && self.win.is_none() {
            true => read_on_any_board(moves, starter, self.assumed()),
            false => self
                .assumed()
                .read_moves(Board::with_starter(self.rules()?.unwrap_or_default(), starter), moves),
        }
        .map_err(bad_moves)
    }

    /// The game with this number, or the position, in a text or in the file that it names. Its rows
    /// count as `--rows` says, or else as the file has them.
    ///
    /// # Errors
    /// If it cannot be read, or does not suit the options.
    pub fn game(&self, text: &str, number: usize) -> Result<Reading, OptionsError> {
        self.size.map(|_| self.rules()).transpose()?;
        let path = Path::new(text);
        let mut read =
            if path.is_file() || !is_recognised(text) && (path.exists() || has_ending(path)) {
                load(path, self.assumed(), number)?
            } else {
                let read = Reader::new(text.as_bytes(), self.assumed())
                    .and_then(|games| games.pick(number));
                read.map_err(|error| OptionsError::Input(error.cause().to_string()))?
            };
        self.check("position", read.game.rules())?;
        read.rows = self.rows.or(read.rows);
        Ok(read)
    }
}

pub(super) fn bad_moves(error: RecordError) -> OptionsError {
    OptionsError::Input(format!("--moves: {}", error.cause()))
}
