//! Reading and writing files. WebAssembly has none, so it goes without this module.

mod autosave;

pub use autosave::Autosave;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use ttt_core::{Player, Rules};

use crate::record::Format;
use crate::{RecordError, Series, Settings, decode_text, printable, write_psq};

/// Far more than the longest game takes in any format.
const MAX_FILE_BYTES: u64 = 1 << 20;

/// A file could not be read or written. The message names it.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", printable(&.path.to_string_lossy(), 200))]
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
///
/// # Errors
/// If it cannot be read, is larger, or is not text.
pub fn read_text(path: &Path) -> Result<String, FileError> {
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
///
/// # Errors
/// If it cannot be written, is read-only, or is not an ordinary file.
pub fn write_atomically(path: &Path, text: &str) -> Result<(), FileError> {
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
    pub fn load(path: &Path, assumed: Option<&Settings>) -> Result<Self, FileError> {
        Self::from_text(&read_text(path)?, assumed).map_err(|cause| FileError::new(path, cause))
    }

    /// Reads a file to go on with in place of this series. A bare list of moves keeps these
    /// players and this board if it fits. Labels stay as they are, unless the file sets them.
    ///
    /// # Errors
    /// As for [`Series::load`].
    pub fn load_in_place_of(&self, path: &Path) -> Result<Self, FileError> {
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
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("psq")) {
            return write_atomically(path, &self.to_record());
        }
        let rules = self.settings.rules;
        if rules.win_length() != Rules::usual_win_length(rules.width(), rules.height()) {
            return Err(FileError::new(path, Cause::WinLength));
        }
        let [x, o] = [Player::X, Player::O].map(|player| self.name(player));
        write_atomically(path, &write_psq(self.board(), x.as_str(), o.as_str()))
    }
}
