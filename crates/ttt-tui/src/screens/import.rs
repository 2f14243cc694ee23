//! Importing a file or a folder. The work has a library of its own, as another window would.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use ttt_play::{Assumed, Caption, Imported, Phrase};
use ttt_record::printable_path;
use ttt_term::{import_sources, open_library, open_source};

use super::wait::{Progress, Wait};
use crate::context::{Context, Notice};
use crate::screen::Step;

/// A file that fails once the player has asked to stop.
struct Stoppable<'a>(Box<dyn Read>, &'a Progress);

impl Read for Stoppable<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.is_stopped() { Err(io::Error::other("stopped")) } else { self.0.read(buffer) }
    }
}

pub(super) fn start(path: &Path) -> Result<Step, Notice> {
    let found = path.metadata().map_err(|cause| Notice::about(path, cause))?;
    if !found.is_file() && !found.is_dir() {
        return Err(Notice::about(path, Caption::NotAFile));
    }
    let files = import_sources(path).map_err(Notice::fault)?;
    if files.is_empty() {
        return Err(Notice::about(path, Caption::NoFilesOfGames));
    }
    let finish = |report, context: &mut Context| {
        context.refresh();
        context.notice = report;
        Step::Close
    };
    Wait::start(Caption::Importing, move |progress| import(&files, progress), finish)
}

fn import(files: &[PathBuf], progress: &Progress) -> Notice {
    let (mut library, mut done, mut first_fault) =
        (open_library(true).0, Imported::default(), None);
    let tell = |done: &Imported| progress.reach(done.games());
    for path in files {
        let failed_before = done.failed;
        let read = open_source(path).and_then(|file| {
            library.import(Stoppable(file, progress), Assumed::default(), &mut done, tell)
        });
        if progress.is_stopped() {
            // The game that was cut off is not a faulty one.
            done.failed = failed_before;
            return Notice::plain(Phrase::from_iter([Caption::Stopped.into(), done.summary()]));
        }
        done.failed += usize::from(read.is_err());
        let fault = done.faults.drain(..).chain(read.err()).next();
        first_fault = first_fault.or(fault.map(|it| format!(" {}: {it}", printable_path(path))));
    }
    let is_error = first_fault.is_some();
    let remark = first_fault.or(done.notes.first().map(|note| format!(" {}", Phrase::from(note))));
    Notice { text: done.summary().to_string() + &remark.unwrap_or_default(), is_error }
}
