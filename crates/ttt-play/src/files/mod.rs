//! Reading and writing files. WebAssembly has none, so it goes without this module.

mod archive;
mod autosave;
mod draft;
mod lock;
mod store;

pub use archive::PastGame;
pub use autosave::Autosave;
pub use draft::Draft;
pub use store::Store;

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use ttt_core::{Board, Rules};

use crate::record::{Unfit, as_person, is_recognised, psq_of_board, psq_of_series};
use crate::{
    Assumed, Command, MAX_FILE_BYTES, MatchGame, ProfileError, RecordError, Series, Settings,
    decode_text, printable_path,
};

/// A file could not be read or written. The message names it.
#[derive(Debug, thiserror::Error)]
pub struct FileError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Content(#[from] RecordError),
    #[error(transparent)]
    Profile(#[from] ProfileError),
    #[error("the file is larger than 1 MiB")]
    TooLarge,
    #[error(transparent)]
    Unfit(#[from] Unfit),
    #[error("not an ordinary file")]
    NotOrdinary,
    /// The text was typed in place of a file's name.
    #[error("{}", .0.cause())]
    Typed(RecordError),
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::Typed(_) => self.cause.fmt(f),
            cause => write!(f, "{}: {cause}", printable_path(&self.path)),
        }
    }
}

impl FileError {
    fn new(path: &Path, cause: impl Into<Cause>) -> Self {
        Self { path: path.to_owned(), cause: cause.into() }
    }

    /// Whether the file was read, and holds nothing that any release would have written.
    fn is_damage(&self) -> bool {
        matches!(
            self.cause,
            Cause::Content(_) | Cause::TooLarge | Cause::Profile(ProfileError::Damaged(_))
        )
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// Reads a text file of up to 1 MiB, and decodes it as [`decode_text`] does.
pub(crate) fn read_text(path: &Path) -> Result<String, FileError> {
    let read = || -> Result<String, Cause> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Cause::TooLarge);
        }
        Ok(decode_text(&bytes)?)
    };
    read().map_err(|cause| FileError::new(path, cause))
}

impl Series {
    /// Reads a file as [`Series::from_text`] reads text.
    ///
    /// # Errors
    /// With the file, and for a fault in it the line and the cause.
    pub fn load(path: impl AsRef<Path>, assumed: Option<&Settings>) -> Result<Self, FileError> {
        let path = path.as_ref();
        Self::from_text(&read_text(path)?, assumed).map_err(|cause| FileError::new(path, cause))
    }

    /// Reads a file as [`Series::read_in_place_of`] reads text.
    ///
    /// # Errors
    /// As for [`Series::load`].
    pub fn load_in_place_of(&self, path: impl AsRef<Path>) -> Result<Self, FileError> {
        let path = path.as_ref();
        self.read_in_place_of(&read_text(path)?).map_err(|cause| FileError::new(path, cause))
    }

    /// Opens what a player has typed or pasted, in place of this series: the name of an ordinary
    /// file, or else a game or a position itself. It never waits, as reading a pipe might.
    ///
    /// # Errors
    /// If it is neither.
    pub fn open_in_place_of(&self, typed: &str) -> Result<Self, FileError> {
        let path = &Command::file_name(typed).unwrap_or(Command::DEFAULT_FILE.into());
        match path.metadata() {
            Ok(found) if found.is_file() => self.load_in_place_of(path),
            Ok(_) => Err(FileError::new(path, Cause::NotOrdinary)),
            Err(missing) => self.read_in_place_of(typed).map_err(|error| {
                match is_recognised(typed) && !has_ending(path) {
                    true => FileError::new(path, Cause::Typed(error)),
                    false => FileError::new(path, missing),
                }
            }),
        }
    }

    /// Writes the series atomically: as `.psq` or `.sgf` if the name ends so, else as a record.
    /// It replaces a file of that name, so ask the player first.
    ///
    /// # Errors
    /// If the file cannot be written, or is a `.psq` that cannot hold the win length or the start.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), FileError> {
        let path = path.as_ref();
        let ending = path.extension().map(|ending| ending.to_ascii_lowercase());
        let text = match ending.as_ref().and_then(|ending| ending.to_str()) {
            Some("psq") => psq_of_series(self),
            Some("sgf") => Ok(self.to_sgf()),
            _ => Ok(self.to_record()),
        };
        write_text(path, text, Draft::new)
    }
}

impl MatchGame {
    /// Writes the game atomically as a `.psq` file. It replaces a file of that name.
    ///
    /// # Errors
    /// If the file cannot be written, or cannot hold the win length or the start.
    pub fn save_psq(&self, path: impl AsRef<Path>) -> Result<(), FileError> {
        let name = |side: usize| match self.engines[side] {
            true => self.names[side].clone(),
            false => as_person(&self.names[side]),
        };
        write_text(
            path.as_ref(),
            psq_of_board(&self.board, [name(0), name(1)]),
            Draft::without_clearing,
        )
    }
}

fn write_text(
    path: &Path,
    text: Result<String, Unfit>,
    draft: fn(&Path) -> io::Result<Draft>,
) -> Result<(), FileError> {
    let text = text.map_err(|cause| FileError::new(path, cause))?;
    draft(path)
        .and_then(|draft| draft.replace_with(&text))
        .map_err(|cause| FileError::new(path, cause))
}

/// Reads a file of up to 1 MiB as [`read_openings`](crate::read_openings) reads text.
///
/// # Errors
/// With the file, and for a fault in it the line and the cause.
pub fn load_openings(rules: Rules, path: impl AsRef<Path>) -> Result<Vec<Board>, FileError> {
    Assumed::default().load_openings(rules, path)
}

impl Assumed {
    /// Reads a file as [`Assumed::read_series`] reads text.
    ///
    /// # Errors
    /// With the file, and for a fault in it the line and the cause.
    pub fn load_series(self, path: impl AsRef<Path>) -> Result<Series, FileError> {
        let path = path.as_ref();
        self.read_series(&read_text(path)?).map_err(|cause| FileError::new(path, cause))
    }

    /// Reads a file as [`Assumed::read_openings`] reads text.
    ///
    /// # Errors
    /// With the file, and for a fault in it the line and the cause.
    pub fn load_openings(
        self,
        rules: Rules,
        path: impl AsRef<Path>,
    ) -> Result<Vec<Board>, FileError> {
        let path = path.as_ref();
        self.read_openings(rules, &read_text(path)?).map_err(|cause| FileError::new(path, cause))
    }
}

/// Whether a name ends as a file's does, and not as a row of a position.
pub(crate) fn has_ending(path: &Path) -> bool {
    path.extension().and_then(|ending| ending.to_str()).is_some_and(|ending| {
        ending.chars().all(char::is_alphabetic) && ending.chars().any(|c| !"xoXO".contains(c))
    })
}
