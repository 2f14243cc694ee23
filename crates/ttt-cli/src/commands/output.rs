//! Files that an option names. None is replaced unless `--force` says so.

use std::fmt::Display;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use ttt_record::printable_path;
use ttt_term::Draft;

use crate::exit::{Exit, Result, about};

#[derive(clap::Args, Clone, Copy)]
#[group(skip)]
pub(super) struct Force {
    /// Replace a file that is there already
    #[arg(long)]
    force: bool,
}

/// A file that gets all that is written to it, or stays as it was.
pub(super) struct Output<'a> {
    path: &'a Path,
    draft: Draft,
    may_replace: bool,
}

fn not_written(path: &Path, cause: impl Display) -> Exit {
    Exit::BadInput(about(path, format!("not written: {cause}")))
}

/// Makes a folder, unless it is there already.
pub(super) fn make_folder(path: &Path) -> Result {
    fs::create_dir_all(path).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => Exit::BadInput(about(path, "it is not a folder")),
        _ => Exit::BadInput(about(path, cause)),
    })
}

impl Force {
    pub(super) fn create(self, path: &Path) -> Result<Output<'_>> {
        let draft = Draft::new(path).map_err(|cause| not_written(path, cause))?;
        // A link that leads nowhere takes the name as well.
        if !self.force && path.symlink_metadata().is_ok() {
            return Err(Exit::BadInput(about(path, "it exists; give --force to replace it")));
        }
        Ok(Output { path, draft, may_replace: self.force })
    }
}

impl Output<'_> {
    pub(super) fn writer(&mut self) -> impl Write {
        &mut self.draft
    }

    pub(super) fn failure(&self, cause: impl Display) -> Exit {
        not_written(self.path, cause)
    }

    pub(super) fn finish(self) -> Result {
        let stored =
            if self.may_replace { self.draft.replace().map(|()| None) } else { self.draft.add() };
        let Some(other) = stored.map_err(|cause| not_written(self.path, cause))? else {
            return Ok(());
        };
        let cause = format!(
            "another file has taken the name meanwhile, so this one is {}",
            printable_path(&other)
        );
        Err(Exit::BadInput(about(self.path, cause)))
    }
}
