//! `save` and `load` at the prompt.

use std::convert::Infallible;
use std::path::PathBuf;

use ttt_play::{Command, printable_path};

use super::Session;
use crate::exit::Result;

impl Session<'_> {
    pub(super) fn save(&mut self, file: Option<PathBuf>) -> Result {
        let file = self.given_or_asked(file, "Save as")?;
        if file.is_file()
            && !self.screen.confirm(&format!("{} exists. Replace it?", printable_path(&file)))?
        {
            return self.screen.line("Not saved.");
        }
        match self.series.save(&file) {
            Ok(()) => self.screen.line(format!("Saved as {}", printable_path(&file))),
            Err(error) => self.screen.refuse(format!("could not save {error}")),
        }
    }

    pub(super) fn load(&mut self, file: Option<PathBuf>) -> Result {
        let file = self.given_or_asked(file, "Load from")?;
        let loaded = match self.series.load_in_place_of(&file) {
            Ok(loaded) => loaded,
            Err(error) => return self.screen.refuse(format!("could not load {error}")),
        };
        if self.autosave.close(&self.series) {
            self.screen.line("The game you were in is kept for later.")?;
        }
        self.series = loaded;
        self.keep();
        self.screen.line(format!("Loaded {}", printable_path(&file)))?;
        self.begin(true)
    }

    fn given_or_asked(&self, file: Option<PathBuf>, question: &str) -> Result<PathBuf> {
        let parse = |text: &str| {
            Ok::<_, Infallible>(Command::file_name(text).unwrap_or(Command::DEFAULT_FILE.into()))
        };
        let question = format!("{question} [{}]", Command::DEFAULT_FILE);
        file.map_or_else(|| self.screen.ask(&question, parse), Ok)
    }
}
