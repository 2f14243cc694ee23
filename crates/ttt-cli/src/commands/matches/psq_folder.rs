//! The folder that takes a match's games.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use ttt_core::Rules;
use ttt_match::MatchGame;
use ttt_record::fits_psq;

use ttt_term::{Draft, try_lock};

use crate::commands::output::make_folder;
use crate::exit::{Exit, Result, about};

const PREFIX: &str = "game-";
/// Until the first game is written, nothing else shows that a match has the folder.
const LOCK: &str = ".ttt-match.lock";

pub(super) struct PsqFolder<'a> {
    path: &'a Path,
    _lock: File,
}

impl<'a> PsqFolder<'a> {
    /// Refuses a folder that has, or is about to have, the games of another match.
    pub(super) fn claim(path: &'a Path, rules: Rules) -> Result<Self> {
        if !fits_psq(rules) {
            let cause = format!("a .psq file cannot hold the win length of {rules}");
            return Err(Exit::BadUsage(cause));
        }
        let failure = |cause| Exit::BadInput(about(path, cause));
        let refusal =
            |cause| Exit::BadInput(about(path, format!("{cause}; choose another folder")));
        make_folder(path)?;
        let lock = try_lock(&path.join(LOCK)).map_err(failure)?;
        let lock = lock.ok_or_else(|| refusal("another match is writing its games there"))?;
        let folder = Self { path, _lock: lock };
        let mut files = fs::read_dir(path).map_err(failure)?.flatten();
        // Where letter case makes no difference to a name, it must make none here.
        if files.any(|file| file.file_name().to_string_lossy().to_lowercase().starts_with(PREFIX)) {
            return Err(refusal("it has games already"));
        }
        Ok(folder)
    }

    pub(super) fn save(&self, number: u64, game: &MatchGame) -> Result {
        let path = &self.path.join(format!("{PREFIX}{number:04}.psq"));
        let text = game.to_psq().map_err(|cause| Exit::BadInput(about(path, cause)))?;
        let write =
            |mut draft: Draft| draft.write_all(text.as_bytes()).and_then(|()| draft.replace());
        Draft::without_clearing(path)
            .and_then(write)
            .map_err(|cause| Exit::BadInput(about(path, cause)))
    }
}

impl Drop for PsqFolder<'_> {
    fn drop(&mut self) {
        let _ = fs::remove_file(self.path.join(LOCK));
    }
}
