//! The player's profile and finished games on disk.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Cause, Draft, FileError, read_text};
use crate::{Deed, Profile, ProfileError, Series, counted, printable_path};

const PROFILE: &str = "progress.txt";
const GAMES: &str = "games";
/// Another window holds the lock for a moment only, unless it has been suspended just then.
const LOCK_TRIES: u32 = 300;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

/// A finished game, as a menu lists it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PastGame {
    /// The game, and its series as it then stood.
    pub series: Series,
    /// Its file.
    pub path: PathBuf,
    age: Duration,
}

impl PastGame {
    /// One line: when it was, how it ended, and who played on what board.
    pub fn summary(&self) -> String {
        let minutes = (self.age.as_secs() / 60) as usize;
        let age = match minutes {
            0 => "Just now".to_owned(),
            1..60 => counted(minutes, "minute") + " ago",
            60..1440 => counted(minutes / 60, "hour") + " ago",
            _ => counted(minutes / 1440, "day") + " ago",
        };
        format!("{age}: {}", self.series.result_in_brief())
    }
}

/// The data folder.
pub(super) struct Archive<'a>(pub(super) &'a Path);

impl Archive<'_> {
    pub(super) fn profile(&self) -> Result<Profile, FileError> {
        let path = &self.0.join(PROFILE);
        match path.metadata() {
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                Ok(Profile::default())
            }
            // Opening a named pipe would wait for ever.
            Ok(found) if !found.is_file() => Err(FileError::new(path, Cause::NotOrdinary)),
            _ => {
                read_text(path)?.parse().map_err(|cause: ProfileError| FileError::new(path, cause))
            }
        }
    }

    /// Adds a deed to whatever is stored now. Also gives the words for a file that was set aside.
    pub(super) fn add(&self, deed: &Deed) -> Result<(Profile, Option<String>), FileError> {
        let in_folder = |cause| FileError::new(self.0, cause);
        let _lock = self.lock().map_err(in_folder)?;
        if let Deed::Game(series) = deed
            && !series.board().history().is_empty()
        {
            let number = self.numbers().last().map_or(1, |last| last.saturating_add(1));
            fs::create_dir_all(self.0.join(GAMES)).map_err(in_folder)?;
            series.save(self.game_path(number))?;
        }
        let path = &self.0.join(PROFILE);
        let (mut profile, warning) = match self.profile() {
            Err(error) if error.is_damage() => {
                let aside = self.unused("progress-damaged", ".txt");
                fs::rename(path, &aside).map_err(in_folder)?;
                let words = format!(
                    "scores start afresh, and the damaged file is kept as {}",
                    printable_path(&aside)
                );
                (Profile::default(), Some(words))
            }
            read => (read?, None),
        };
        profile.add(deed);
        Draft::of_locked(path)
            .and_then(|draft| draft.replace_with(&profile.to_string()))
            .map_err(|cause| FileError::new(path, cause))?;
        Ok((profile, warning))
    }

    /// The latest games that can be read, newest first.
    pub(super) fn past_games(&self, most: usize) -> Vec<PastGame> {
        let read = |number| {
            let path = self.game_path(number);
            let written = path.metadata().ok().filter(fs::Metadata::is_file)?.modified().ok()?;
            let series = Series::load(&path, None).ok()?;
            Some(PastGame { series, path, age: written.elapsed().unwrap_or_default() })
        };
        self.numbers().into_iter().rev().filter_map(read).take(most).collect()
    }

    /// Moves the profile and the games to a new folder, and returns it; `None` if there are none.
    pub(super) fn reset(&self) -> io::Result<Option<PathBuf>> {
        let present = || [PROFILE, GAMES].into_iter().filter(|name| self.0.join(name).exists());
        if present().next().is_none() {
            return Ok(None);
        }
        let (_lock, aside) = (self.lock()?, self.unused("before-reset", ""));
        fs::create_dir(&aside)?;
        present().try_for_each(|name| fs::rename(self.0.join(name), aside.join(name)))?;
        Ok(Some(aside))
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(self.0)?;
        for _ in 0..LOCK_TRIES {
            if let Some(lock) = super::lock::try_lock(&self.0.join(PROFILE))? {
                return Ok(lock);
            }
            std::thread::sleep(LOCK_PAUSE);
        }
        Err(io::Error::other("another window holds the scores"))
    }

    fn game_path(&self, number: u64) -> PathBuf {
        self.0.join(GAMES).join(format!("{number:06}.ttt"))
    }

    /// The numbers of the games' files, in order.
    fn numbers(&self) -> Vec<u64> {
        let files = fs::read_dir(self.0.join(GAMES)).into_iter().flatten().flatten();
        let number =
            |file: fs::DirEntry| file.file_name().to_str()?.strip_suffix(".ttt")?.parse().ok();
        let mut numbers: Vec<u64> = files.filter_map(number).collect();
        numbers.sort_unstable();
        numbers
    }

    fn unused(&self, stem: &str, ending: &str) -> PathBuf {
        let paths = (1_u64..).map(|number| self.0.join(format!("{stem}-{number}{ending}")));
        paths.into_iter().find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
    }
}
