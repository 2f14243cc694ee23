//! What a player may type during a game.

use std::path::PathBuf;

use ttt_core::Move;

use crate::{Action, CellError, Choice, Notation, Phrase};
use ttt_record::{plain_form, quoted};

/// A line typed during a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// A cell of the board, free or not.
    Play(Move),
    /// Under gravity, a column of the board, from 0.
    Drop(usize),
    /// `stay`, `swap` or `two`: an answer in swap2.
    Choose(Choice),
    /// `hint`.
    Hint,
    /// `undo`.
    Undo,
    /// `redo`.
    Redo,
    /// `board`: draw it again.
    Board,
    /// `save`, and the file if one was named.
    Save(Option<PathBuf>),
    /// `load`, and the file if one was named.
    Load(Option<PathBuf>),
    /// `rules`.
    Rules,
    /// `patterns`: the pictures of them.
    Patterns,
    /// `help` or `?`.
    Help,
    /// `resign`.
    Resign,
    /// `quit`, `q` or `exit`.
    Quit,
}

/// The line is neither a cell nor a command.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CommandError {
    /// It has a digit, but is no cell of the board.
    #[error(transparent)]
    Cell(#[from] CellError),
    /// It is empty or an unknown word, or more follows a command that takes nothing.
    #[error("{0}")]
    Unknown(Phrase),
}

impl Command {
    /// The file to offer when `save` or `load` names none.
    pub const DEFAULT_FILE: &'static str = "game.ttt";

    /// Each command as it is typed, and what it does.
    pub const HELP: &'static [(&'static str, Phrase)] = &[
        ("hint", Phrase::HelpHint),
        ("undo", Phrase::HelpUndo),
        ("redo", Phrase::HelpRedo),
        ("board", Phrase::HelpBoard),
        ("save FILE", Phrase::HelpSave),
        ("load FILE", Phrase::HelpLoad),
        ("rules", Phrase::HelpRules),
        ("patterns", Phrase::HelpPatterns),
        ("help", Phrase::HelpHelp),
        ("resign", Phrase::HelpResign),
        ("quit", Phrase::HelpQuit),
    ];

    /// Reads a line. Letter case and extra spaces do not matter, except in a file's name.
    ///
    /// # Errors
    /// With a message that names the cause.
    pub fn parse(line: &str, notation: Notation) -> Result<Self, CommandError> {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let unknown = |cause| Err(CommandError::Unknown(cause));
        let form = notation.how_to_type().into();
        if let Some(column) = notation.column(line).filter(|_| !line.eq_ignore_ascii_case("q")) {
            return Ok(Self::Drop(column?));
        }
        let command = match plain_form(word).to_ascii_lowercase().as_str() {
            "save" => return Ok(Self::Save(Self::file_name(rest))),
            "load" => return Ok(Self::Load(Self::file_name(rest))),
            "stay" => Self::Choose(Choice::Stay),
            "swap" => Self::Choose(Choice::Swap),
            "two" => Self::Choose(Choice::TwoMore),
            "hint" => Self::Hint,
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "board" => Self::Board,
            "rules" | "rulebook" => Self::Rules,
            "patterns" | "pattern" => Self::Patterns,
            "help" | "?" => Self::Help,
            "resign" => Self::Resign,
            "q" if !rest.is_empty() => return Ok(Self::Play(notation.parse(line)?)),
            "quit" | "q" | "exit" => Self::Quit,
            "" if rest.is_empty() => return unknown(Phrase::EmptyLine { form }),
            _ if plain_form(line).contains(|c: char| c.is_ascii_digit()) => {
                return Ok(Self::Play(notation.parse(line)?));
            }
            _ => return unknown(Phrase::NotACommand { typed: quoted(line), form }),
        };
        if rest.is_empty() {
            Ok(command)
        } else {
            unknown(Phrase::TakesNothing { typed: quoted(word) })
        }
    }

    /// What it asks of a [`Session`](crate::Session); `None` if it is for the front end itself.
    pub fn action(&self) -> Option<Action> {
        Some(match self {
            Self::Play(cell) => Action::Play(*cell),
            Self::Drop(column) => Action::Drop(*column),
            Self::Choose(choice) => Action::Choose(*choice),
            Self::Hint => Action::Hint,
            Self::Undo => Action::Undo,
            Self::Redo => Action::Redo,
            Self::Board => Action::Look,
            Self::Resign => Action::Resign,
            Self::Save(_)
            | Self::Load(_)
            | Self::Rules
            | Self::Patterns
            | Self::Help
            | Self::Quit => return None,
        })
    }

    /// A typed file name, without the quotes that a file manager puts round it, and with `~/` for
    /// the home folder. `None` if it is empty.
    pub fn file_name(text: &str) -> Option<PathBuf> {
        let text = text.trim();
        let unquote = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
        let name = unquote('"').or(unquote('\'')).unwrap_or(text);
        let in_home =
            name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        in_home.or_else(|| (!name.is_empty()).then(|| name.into()))
    }
}
