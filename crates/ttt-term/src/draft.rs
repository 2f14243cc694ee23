//! Writing a file so that, whatever happens, it holds either all of the new text or the old.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

const PREFIX: &str = ".ttt-";
const SUFFIX: &str = ".tmp";

/// A file that is being written under another name. Dropping it leaves no trace.
#[derive(Debug)]
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

/// Through a link, the file linked to is the one to replace.
fn target_of(path: &Path) -> PathBuf {
    fs::canonicalize(path)
        .or_else(|_| std::path::absolute(path))
        .unwrap_or_else(|_| path.to_owned())
}

impl Draft {
    /// Begins the file for `path`, and clears the drafts that killed programs have left beside it.
    ///
    /// # Errors
    /// If the folder cannot be written, or what has that name now cannot be replaced.
    pub fn new(path: &Path) -> io::Result<Self> {
        clear_drafts_beside(&target_of(path));
        Self::without_clearing(path)
    }

    /// As [`Draft::new`], but without reading the whole folder, for one of very many files.
    ///
    /// # Errors
    /// As for [`Draft::new`].
    pub fn without_clearing(path: &Path) -> io::Result<Self> {
        let (target, process) = (target_of(path), std::process::id());
        let name = format!("{PREFIX}{process}-{}{SUFFIX}", RandomState::new().hash_one(0) as u32);
        Self::at(&target.with_file_name(name), target)
    }

    /// For a file that only this program may write just now, so that one name always serves.
    pub(super) fn of_locked(path: &Path) -> io::Result<Self> {
        let draft = path.with_extension("tmp");
        // One that a killed program left behind is of no use.
        let _ = fs::remove_file(&draft);
        Self::at(&draft, path.to_owned())
    }

    fn at(draft: &Path, target: PathBuf) -> io::Result<Self> {
        // Whatever would refuse the name at the end is found out before the work.
        if target.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::Error::other("that is the name of a folder"));
        }
        // Not every system says so when it is only asked about the file.
        if target.file_name().is_some_and(|name| name.to_string_lossy().chars().count() > 255) {
            return Err(io::Error::other("the name is too long"));
        }
        let old = match fs::metadata(&target) {
            Ok(old) if !old.is_file() => return Err(io::Error::other("not an ordinary file")),
            Ok(old) if old.permissions().readonly() => {
                return Err(io::Error::other("the file is read-only"));
            }
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err(cause),
            old => old.ok(),
        };
        let file = loop {
            let file = File::create_new(draft)?;
            // Where there are no locks, no draft is ever taken for a dead one either.
            let _ = file.lock();
            // Another program may have cleared it in the moment before the lock.
            if draft.exists() {
                break NamedTempFile::from_parts(file, TempPath::try_from_path(draft)?);
            }
        };
        old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
        Ok(Self { file, target })
    }

    /// Gives the file its name, in the place of any that has it.
    ///
    /// # Errors
    /// If the file cannot be stored. The old one then stays.
    pub fn replace(self) -> io::Result<()> {
        self.file.as_file().sync_all()?;
        let (_lock, mut draft) = self.file.into_parts();
        fs::rename(&draft, &self.target)?;
        draft.disable_cleanup(true);
        Ok(())
    }

    /// Gives the file its name or, if another has taken that meanwhile, the name with `.2`, `.3`
    /// and so on after it. Returns that other name, if it needed one.
    ///
    /// # Errors
    /// If the file cannot be stored.
    pub fn add(mut self) -> io::Result<Option<PathBuf>> {
        self.file.as_file().sync_all()?;
        let (mut other, mut number) = (None::<PathBuf>, 1);
        loop {
            self.file = match self.file.persist_noclobber(other.as_ref().unwrap_or(&self.target)) {
                Ok(_) => return Ok(other),
                Err(refused) if refused.error.kind() == io::ErrorKind::AlreadyExists => {
                    refused.file
                }
                Err(refused) => return Err(refused.error),
            };
            number += 1;
            other.insert(self.target.clone()).as_mut_os_string().push(format!(".{number}"));
        }
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A live draft is locked.
fn clear_drafts_beside(target: &Path) {
    let is_draft = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let middle = name.to_str().and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX));
        middle.is_some_and(|middle| middle.split('-').all(|number| number.parse::<u32>().is_ok()))
            && entry.file_type().is_ok_and(|kind| kind.is_file())
    };
    let entries = target.parent().and_then(|folder| fs::read_dir(folder).ok());
    for draft in entries.into_iter().flatten().flatten().filter(is_draft).map(|entry| entry.path())
    {
        if let Ok(file) = File::open(&draft)
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(draft);
        }
    }
}
