//! Reading and writing files. WebAssembly has none, so it goes without this module.

mod autosave;

pub use autosave::Autosave;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use ttt_core::{Board, Player, Rules};

use crate::record::Format;
use crate::{
    MatchGame, RecordError, Series, Settings, decode_text, fits_psq, printable_path, read_openings,
    write_psq,
};

/// Far more than the longest game takes in any format.
const MAX_FILE_BYTES: u64 = 1 << 20;

/// A file could not be read or written. The message names it.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", printable_path(.path))]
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
    #[error("the file is larger than 1 MiB")]
    TooLarge,
    #[error("a .psq file cannot hold this win length; choose a name that ends in .ttt")]
    WinLength,
}

impl FileError {
    fn new(path: &Path, cause: impl Into<Cause>) -> Self {
        Self { path: path.to_owned(), cause: cause.into() }
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// Reads a text file of up to 1 MiB, and decodes it as [`decode_text`] does.
fn read_text(path: &Path) -> Result<String, FileError> {
    let read = || -> Result<String, Cause> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(Cause::TooLarge);
        }
        Ok(decode_text(&bytes)?)
    };
    read().map_err(|cause| FileError::new(path, cause))
}

/// Writes a file so that, whatever happens, it holds either all of `text` or what it held before.
fn write_atomically(path: &Path, text: &str) -> Result<(), FileError> {
    // Through a link, the file linked to is the one to replace.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = target.with_file_name(format!(".ttt-{}.tmp", std::process::id()));
    replace(&target, &draft, text).map_err(|cause| FileError::new(path, cause))
}

fn replace(target: &Path, draft: &Path, text: &str) -> io::Result<()> {
    let old = fs::metadata(target).ok();
    match &old {
        Some(old) if !old.is_file() => return Err(io::Error::other("not an ordinary file")),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("the file is read-only"));
        }
        _ => {}
    }
    // A draft that a killed process left behind is of no use.
    let _ = fs::remove_file(draft);
    let mut file = File::create_new(draft)?;
    let written = old
        .map_or(Ok(()), |old| file.set_permissions(old.permissions()))
        .and_then(|()| file.write_all(text.as_bytes()))
        .and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(draft, target)).inspect_err(|_| {
        let _ = fs::remove_file(draft);
    })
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

    /// Reads a file to go on with in place of this series. A bare list of moves keeps these
    /// players and this board if it fits. Labels stay as they are, unless the file sets them.
    ///
    /// # Errors
    /// As for [`Series::load`].
    pub fn load_in_place_of(&self, path: impl AsRef<Path>) -> Result<Self, FileError> {
        let path = path.as_ref();
        let text = read_text(path)?;
        let with_rules =
            |rules| Self::from_text(&text, Some(&Settings { rules, ..self.settings.clone() }));
        let alone = Self::from_text(&text, None);
        let loaded = match Format::of(&text) {
            Format::MoveList => {
                with_rules(self.settings.rules).or_else(|_| with_rules(alone?.settings.rules))
            }
            Format::Native | Format::Psq => alone,
        };
        let mut loaded = loaded.map_err(|cause| FileError::new(path, cause))?;
        loaded.settings.labels = loaded.settings.labels.or(self.settings.labels);
        Ok(loaded)
    }

    /// Writes the series atomically: as `.psq` if the name ends so, else as a record.
    /// It replaces a file of that name, so ask the player first.
    ///
    /// # Errors
    /// If the file cannot be written, or is a `.psq` that would read back with another win length.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), FileError> {
        let path = path.as_ref();
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("psq")) {
            return write_atomically(path, &self.to_record());
        }
        let [x, o] = [Player::X, Player::O].map(|player| self.name(player));
        save_psq(path, self.board(), [x.as_str(), o.as_str()])
    }
}

impl MatchGame {
    /// Writes the game atomically as a `.psq` file. It replaces a file of that name.
    ///
    /// # Errors
    /// If the file cannot be written, or would read back with another win length.
    pub fn save_psq(&self, path: impl AsRef<Path>) -> Result<(), FileError> {
        save_psq(path.as_ref(), &self.board, self.names.each_ref().map(String::as_str))
    }
}

fn save_psq(path: &Path, board: &Board, [x_name, o_name]: [&str; 2]) -> Result<(), FileError> {
    if !fits_psq(board.rules()) {
        return Err(FileError::new(path, Cause::WinLength));
    }
    write_atomically(path, &write_psq(board, x_name, o_name))
}

/// Reads a file of up to 1 MiB as [`read_openings`] reads text.
///
/// # Errors
/// With the file, and for a fault in it the line and the cause.
pub fn load_openings(rules: Rules, path: impl AsRef<Path>) -> Result<Vec<Board>, FileError> {
    let path = path.as_ref();
    read_openings(rules, &read_text(path)?).map_err(|cause| FileError::new(path, cause))
}
