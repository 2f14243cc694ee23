//! Locks that the system frees even if the process is killed.

use std::fs::{File, OpenOptions, TryLockError};
use std::io;
use std::path::Path;

/// Whether nothing but an ordinary file is in the place of a file's lock.
pub(super) fn is_lockable(path: &Path) -> bool {
    path.with_extension("lock").metadata().map_or(true, |found| found.is_file())
}

/// Locks a file until the result is dropped; `None` if another holds it.
pub(super) fn try_lock(path: &Path) -> io::Result<Option<File>> {
    // The file itself is replaced at each change, so the lock needs one that stays.
    let lock = OpenOptions::new()
        .append(true)
        .read(true)
        .create(true)
        .open(path.with_extension("lock"))?;
    match lock.try_lock() {
        Ok(()) => Ok(Some(lock)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}
