//! Writing a file so that, whatever happens, it holds either all of the new text or the old.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use fs4::FileExt;

const DRAFT_PREFIX: &str = ".ttt-";
const DRAFT_SUFFIX: &str = ".tmp";

/// Through a link, the file linked to is the one to replace.
fn target_of(path: &Path) -> PathBuf {
    fs::canonicalize(path)
        .or_else(|_| std::path::absolute(path))
        .unwrap_or_else(|_| path.to_owned())
}

pub(super) fn write(path: &Path, text: &str) -> io::Result<()> {
    static DRAFTS: AtomicU32 = AtomicU32::new(0);
    let (process, count) = (std::process::id(), DRAFTS.fetch_add(1, Ordering::Relaxed));
    let target = target_of(path);
    let draft = target.with_file_name(format!("{DRAFT_PREFIX}{process}-{count}{DRAFT_SUFFIX}"));
    replace(&target, &draft, text)
}

/// Removes the drafts that killed processes have left beside a file. A live one is locked.
pub(super) fn clear_drafts_beside(path: &Path) {
    let is_draft = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let middle = name
            .to_str()
            .and_then(|name| name.strip_prefix(DRAFT_PREFIX)?.strip_suffix(DRAFT_SUFFIX));
        middle.is_some_and(|middle| middle.split('-').all(|number| number.parse::<u32>().is_ok()))
            && entry.file_type().is_ok_and(|kind| kind.is_file())
    };
    let entries = target_of(path).parent().and_then(|folder| fs::read_dir(folder).ok());
    for draft in entries.into_iter().flatten().flatten().filter(is_draft).map(|entry| entry.path())
    {
        if File::open(&draft).is_ok_and(|file| FileExt::try_lock(&file).is_ok()) {
            let _ = fs::remove_file(draft);
        }
    }
}

/// Writes `draft`, and then puts it in the place of `target`.
pub(super) fn replace(target: &Path, draft: &Path, text: &str) -> io::Result<()> {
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
    // Where there are no locks, no draft is ever taken for a dead one either.
    let _ = FileExt::try_lock(&file);
    let written = old
        .map_or(Ok(()), |old| file.set_permissions(old.permissions()))
        .and_then(|()| file.write_all(text.as_bytes()))
        .and_then(|()| file.sync_all());
    written.and_then(|()| fs::rename(draft, target)).inspect_err(|_| {
        let _ = fs::remove_file(draft);
    })
}
