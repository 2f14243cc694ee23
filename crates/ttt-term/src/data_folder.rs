//! The player's data folder, and what older releases have left in it.

use std::fs;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use ttt_play::{Library, LibraryError, OldGame};

use ttt_record::printable_path;

use crate::files::{FileError, game_files, read_text};
use crate::journal::Journal;
use crate::lock::is_locked;

const OLD_PROGRESS: &str = "progress.txt";
const OLD_GAMES: &str = "games";
/// The old files go here once the library has what was in them.
const ASIDE: &str = "before-library";
/// Far more than the scores of a lifetime take.
const MOST_OLD_BYTES: usize = 256 << 20;

/// The library in the folder that `TTT_DATA_DIR` names, or else in `ttt` in the platform's folder for
/// local data. It comes with the reason if it could not all be read; play can go on all the same.
///
/// Unless it `may_write`, it leaves the platform's folder as it is, as a piped game should.
pub fn open_library(may_write: bool) -> (Library, Option<LibraryError>) {
    match data_folder() {
        Some(folder) => open_library_in(&folder, may_write || chosen_folder().is_some()),
        None => {
            let cause = std::io::Error::other("there is no data folder; set TTT_DATA_DIR");
            (Library::default().read_only(), Some(cause.into()))
        }
    }
}

fn chosen_folder() -> Option<PathBuf> {
    std::env::var_os("TTT_DATA_DIR").filter(|it| !it.is_empty()).map(PathBuf::from)
}

/// The folder that [`open_library`] uses.
pub fn data_folder() -> Option<PathBuf> {
    chosen_folder().or_else(|| Some(dirs::data_local_dir()?.join("ttt")))
}

/// As [`open_library`], in this folder, which is made when it is first needed.
pub fn open_library_in(folder: &Path, may_write: bool) -> (Library, Option<LibraryError>) {
    let mut library = Library::new(Journal::new(folder));
    if !may_write {
        library = library.read_only();
    }
    let read = library.refresh().and_then(|()| take_over(&mut library, folder, may_write));
    (library, read.err())
}

/// What to import from a path: a data folder as a whole, or else its [`game_files`].
///
/// # Errors
/// If a folder cannot be read.
pub fn import_sources(path: &Path) -> Result<Vec<PathBuf>, FileError> {
    let is_data = [OLD_PROGRESS, "library.lock"].iter().any(|name| path.join(name).is_file());
    if is_data { Ok(vec![path.to_owned()]) } else { game_files(path) }
}

/// One of the [`import_sources`], for [`Library::import`]. A data folder is read as its export.
///
/// # Errors
/// If it cannot be read.
pub fn open_source(path: &Path) -> Result<Box<dyn Read>, LibraryError> {
    if !path.is_dir() {
        return Ok(Box::new(fs::File::open(path)?));
    }
    let (mut export, (library, error)) = (Vec::new(), open_library_in(path, false));
    error.map_or_else(|| library.export(&mut export), Err)?;
    Ok(Box::new(Cursor::new(export)))
}

/// The ordinary files whose names are a number between these two, in its order.
fn numbered(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let number = |path: PathBuf| {
        let number =
            path.file_name()?.to_str()?.strip_prefix(prefix)?.strip_suffix(".ttt")?.parse().ok()?;
        path.is_file().then_some((number, path))
    };
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<(u64, PathBuf)> = paths.filter_map(number).collect();
    files.sort();
    files.into_iter().map(|(_, path)| path).collect()
}

fn old_game(path: &Path, is_past: bool) -> OldGame {
    let written = path.metadata().and_then(|found| found.modified()).ok();
    let since = written.and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
    let text = read_text(path, ttt_record::MAX_GAME_BYTES).unwrap_or_default();
    OldGame { text, time: since.map_or(0, |time| time.as_millis() as i64), is_past }
}

/// Puts the scores and games of older releases into the library, and then their files aside.
fn take_over(library: &mut Library, folder: &Path, may_write: bool) -> Result<(), LibraryError> {
    let (progress, past) = (folder.join(OLD_PROGRESS), numbered(&folder.join(OLD_GAMES), ""));
    let mut in_hand = numbered(folder, "game-");
    // An older release may be playing one just now.
    in_hand.retain(|path| !is_locked(&path.with_extension("lock")));
    if !progress.is_file() && past.is_empty() && in_hand.is_empty() {
        return Ok(());
    }
    let scores = match progress.is_file() {
        // If it is there and cannot be opened, a later run must have its chance.
        true => Some(
            fs::File::open(&progress)
                .map(|_| read_text(&progress, MOST_OLD_BYTES).unwrap_or_default())?,
        ),
        false => None,
    };
    let games = past
        .iter()
        .map(|path| old_game(path, true))
        .chain(in_hand.iter().map(|it| old_game(it, false)));
    let games: Vec<_> = games.collect();
    // Another window has begun to put the files aside, so it has done all this already.
    if scores.is_some() && !progress.is_file() {
        return library.refresh();
    }
    let ids = library.adopt(scores.as_deref(), &games)?;
    let is_whole = !ids.contains(&None) && scores.as_deref().is_none_or(Library::is_sound_progress);
    if !may_write {
        return Ok(());
    }
    let names = (1..).map(|number| folder.join(format!("{ASIDE}-{number}")));
    let aside = names.into_iter().find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
    fs::create_dir_all(&aside)?;
    // The scores go first: read again without all their games, they would be taken for other scores.
    let games = (!past.is_empty()).then(|| folder.join(OLD_GAMES));
    for path in scores.map(|_| progress).into_iter().chain(games).chain(in_hand) {
        let _ = fs::remove_file(path.with_extension("lock"));
        match fs::rename(&path, aside.join(path.file_name().unwrap_or_default())) {
            Err(cause) if cause.kind() != std::io::ErrorKind::NotFound => return Err(cause.into()),
            _ => {}
        }
    }
    if is_whole { Ok(()) } else { Err(LibraryError::SetAside(printable_path(&aside))) }
}
