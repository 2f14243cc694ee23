//! Locks that the system frees even if the process is killed.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

/// Locks a file, which is made if need be, until the result is dropped; `None` if another holds it.
///
/// # Errors
/// If the file cannot be opened or locked.
pub fn try_lock(path: &Path) -> io::Result<Option<File>> {
    let lock = File::options().append(true).read(true).create(true).open(path)?;
    match lock.try_lock() {
        Ok(()) => Ok(Some(lock)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// Whether a running program holds the lock.
pub(crate) fn is_locked(path: &Path) -> bool {
    let is_held = |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
    path.is_file() && File::open(path).is_ok_and(is_held)
}
