//! The game in progress, kept on disk after every move.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::lock::{is_lockable, try_lock};
use super::{Draft, FileError};
use crate::Series;

/// Keeps a series on disk, so that it can be resumed however the program ended.
///
/// Each running game locks a file of its own, and is not offered to another program meanwhile.
///
/// ```
/// use ttt_play::{Autosave, Series};
///
/// let folder = tempfile::tempdir()?;
/// let series = Series::from_text("b2 a1", None)?;
/// Autosave::in_folder(folder.path()).keep(&series)?;
///
/// let resumed = Autosave::in_folder(folder.path()).resume()?;
/// assert_eq!(resumed.as_ref().map(Series::board), Some(series.board()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Autosave {
    folder: Option<PathBuf>,
    writes: bool,
    slot: Option<Slot>,
    warned: bool,
}

/// A game's file, and the lock on it.
#[derive(Debug)]
struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    /// `None` if another game holds it.
    fn claim(path: PathBuf) -> io::Result<Option<Self>> {
        Ok(try_lock(&path)?.map(|lock| Self { path, _lock: lock }))
    }
}

impl Autosave {
    /// Uses the folder in `TTT_DATA_DIR`, or else `ttt` in the platform's folder for local data.
    /// A game that is not `interactive` writes nothing in the platform's folder.
    pub fn new(interactive: bool) -> Self {
        if let Some(folder) = std::env::var_os("TTT_DATA_DIR").filter(|folder| !folder.is_empty()) {
            return Self::in_folder(folder);
        }
        let folder = dirs::data_local_dir().map(|data| data.join("ttt"));
        Self { folder, writes: interactive, slot: None, warned: false }
    }

    /// Uses this folder, which is made when it is first needed.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), writes: true, slot: None, warned: false }
    }

    /// The folder for games and scores, and whether this program may write in it.
    pub(super) fn folder(&self) -> Option<(&Path, bool)> {
        Some((self.folder.as_deref()?, self.writes))
    }

    /// The series that [`Autosave::resume`] would give, for a menu to offer.
    pub fn latest(&self) -> Option<Series> {
        self.newest_free().ok().flatten().filter(|_| self.writes).map(|(series, _)| series)
    }

    /// Takes up the latest series that was put aside; `None` if there is none.
    ///
    /// # Errors
    /// If there are only damaged files.
    pub fn resume(&mut self) -> Result<Option<Series>, FileError> {
        let Some((series, slot)) = self.newest_free()? else { return Ok(None) };
        self.slot = slot.filter(|_| self.writes);
        Ok(Some(series))
    }

    /// Writes the series. Call it after every change, before announcing the change.
    ///
    /// # Errors
    /// Only the first time that writing fails, so that the player gets one warning.
    pub fn keep(&mut self, series: &Series) -> Result<(), FileError> {
        let Some(folder) = self.folder.clone().filter(|_| self.writes) else { return Ok(()) };
        if self.slot.is_none() && is_blank(series) {
            return Ok(());
        }
        match self.write(series) {
            Err(cause) if !std::mem::replace(&mut self.warned, true) => {
                Err(FileError::new(&folder, cause))
            }
            _ => Ok(()),
        }
    }

    /// Lets go of the series, when the player leaves it or turns to another. One that is in the
    /// middle of a game stays on disk, and then the answer is `true`. Any other is removed.
    pub fn close(&mut self, series: &Series) -> bool {
        let is_under_way = series.outcome().is_none() && !is_blank(series);
        let is_kept = is_under_way && self.slot.is_some() && self.write(series).is_ok();
        if let Some(slot) = self.slot.take().filter(|_| !is_under_way) {
            // At worst the menu offers a finished game once more.
            let _ = fs::remove_file(&slot.path);
        }
        is_kept
    }

    fn write(&mut self, series: &Series) -> io::Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => claim_new(folder)?,
        };
        Draft::of_locked(&self.slot.insert(slot).path)?.replace_with(&series.to_record())
    }

    fn newest_free(&self) -> Result<Option<(Series, Option<Slot>)>, FileError> {
        let mut damaged = None;
        for path in self.oldest_first().into_iter().rev() {
            let slot = match Slot::claim(path.clone()) {
                Ok(None) => continue,
                // On a read-only disk there is no lock to be had, but the game can still be read.
                claimed => claimed.ok().flatten(),
            };
            match Series::load(path, None) {
                Ok(series) => return Ok(Some((series, slot))),
                Err(error) => damaged = damaged.or(Some(error)),
            }
        }
        damaged.map_or(Ok(None), Err)
    }

    fn oldest_first(&self) -> Vec<PathBuf> {
        // Opening a named pipe would wait for ever.
        let file = |path: &PathBuf| path.metadata().ok().filter(fs::Metadata::is_file);
        let dated = |path: PathBuf| Some((file(&path)?.modified().ok()?, path));
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let paths = entries.map(|entry| entry.path()).filter(|path| is_slot(path));
        let mut games: Vec<_> = paths.filter_map(dated).collect();
        games.sort();
        games.into_iter().map(|(_, path)| path).collect()
    }
}

/// The first file that has no game, and is not about to get one.
fn claim_new(folder: &Path) -> io::Result<Slot> {
    fs::create_dir_all(folder)?;
    let paths = (1..=u32::MAX).map(|number| folder.join(format!("game-{number}.ttt")));
    for path in paths.filter(|path| !path.exists() && is_lockable(path)) {
        // Look again under the lock: another game may have come and gone.
        if let Some(slot) = Slot::claim(path)?.filter(|slot| !slot.path.exists()) {
            return Ok(slot);
        }
    }
    Err(io::ErrorKind::StorageFull.into())
}

fn is_slot(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str());
    let number = name.and_then(|name| name.strip_prefix("game-")?.strip_suffix(".ttt"));
    number.is_some_and(|number| number.parse::<u32>().is_ok() && !number.starts_with(['0', '+']))
}

/// Whether there is nothing to lose yet.
fn is_blank(series: &Series) -> bool {
    series.board().mark_count() == 0 && series.score().games() == 0
}
