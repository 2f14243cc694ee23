//! Where a subcommand's game comes from: a file, or the library.

use std::path::Path;

use ttt_play::{Library, LibraryError, Series};
use ttt_record::{Assumed, Reading};
use ttt_term::{id_named, open_library};

use crate::exit::{Exit, Result, complain};

#[derive(clap::Args, Clone, Copy)]
#[group(skip)]
pub(super) struct Pick {
    /// Which game of the file, from 1
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
}

impl Pick {
    pub(super) fn is_given(self) -> bool {
        self.game.is_some()
    }

    pub(super) fn number(self) -> usize {
        self.game.unwrap_or(1) as usize
    }

    pub(super) fn load(self, file: &Path, assumed: Assumed) -> Result<Reading> {
        Ok(ttt_term::load(file, assumed, self.number())?)
    }
}

/// The library, for a command that is of no use without it.
pub(super) fn library(may_write: bool) -> Result<Library> {
    match open_library(may_write) {
        (library, None) => Ok(library),
        (library, Some(damage @ LibraryError::SetAside(_))) => {
            complain("warning", damage);
            Ok(library)
        }
        (_, Some(error)) => Err(Exit::bad_input(error)),
    }
}

/// The game whose id begins so, unless a file has that name.
pub(super) fn game_in_library(word: &Path) -> Result<Option<Series>> {
    if word.exists() || !word.to_string_lossy().bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Ok(None);
    }
    let library = library(false)?;
    Ok(id_named(&library, word).map(|id| library.series(id)).transpose()?)
}
