//! The ways in which the program ends early, and their exit statuses.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use ttt_core::RulesError;
use ttt_play::LibraryError;
use ttt_record::printable_path;
use ttt_term::{FileError, OptionsError};

pub(crate) type Result<T = ()> = std::result::Result<T, Exit>;

#[derive(Debug)]
pub(crate) enum Exit {
    /// The player quit, or the input ended at a question.
    Goodbye,
    /// Nobody reads the output any more.
    ClosedPipe,
    BadInput(String),
    BadUsage(String),
}

impl Exit {
    pub(crate) fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    pub(crate) fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Goodbye | Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::BadInput(message) => (message, 1),
            Self::BadUsage(message) => (message, 2),
        };
        complain("error", message);
        ExitCode::from(status)
    }
}

/// A message about a file or a folder.
pub(crate) fn about(path: &Path, cause: impl Display) -> String {
    format!("{}: {cause}", printable_path(path))
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn complain(kind: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

impl From<io::Error> for Exit {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::bad_input(error),
        }
    }
}

impl From<FileError> for Exit {
    fn from(error: FileError) -> Self {
        Self::bad_input(error)
    }
}

impl From<LibraryError> for Exit {
    fn from(error: LibraryError) -> Self {
        Self::bad_input(error)
    }
}

impl From<OptionsError> for Exit {
    fn from(error: OptionsError) -> Self {
        match error {
            OptionsError::Usage(cause) => Self::BadUsage(cause),
            _ => Self::bad_input(error),
        }
    }
}

/// Rules come from `--size` and `--win`.
impl From<RulesError> for Exit {
    fn from(error: RulesError) -> Self {
        Self::BadUsage(error.to_string())
    }
}
