//! Files that are saved, listed and imported.

use std::path::Path;

use serde::Serialize;
use ttt_play::{Caption, Imported, Library, Listing, Phrase, sentence};
use ttt_record::{Assumed, Format, Game, Reader, Reading, RecordError};

use crate::command::Reply;
use crate::games::GAMES_A_PAGE;
use crate::json::to_json;

/// A file for the page to offer as a download.
#[derive(Debug)]
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen(getter_with_clone))]
pub struct SavedFile {
    /// What is in it.
    pub bytes: Vec<u8>,
    /// What to say of it, such as what its format has had no room for.
    pub note: Option<String>,
}

/// Some of the games in a file.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FilePage {
    games: Vec<GameInFile>,
    has_more: bool,
    is_export: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GameInFile {
    number: usize,
    /// Who played, or why the game cannot be read.
    text: String,
    day: String,
}

/// Writes a game in the format that a file's name asks for.
pub(crate) fn save(game: &Game, name: &str) -> Result<SavedFile, String> {
    let format = Format::of_path(Path::new(name)).ok_or(Caption::NoSuchFormat.to_string())?;
    let bytes = format.write(game).map_err(|cause| cause.to_string())?;
    let note = Phrase::of_losses(format, format.losses(game, &bytes)).map(|it| it.to_string());
    Ok(SavedFile { bytes, note })
}

pub(crate) fn export(library: &Library) -> Result<SavedFile, String> {
    let mut bytes = Vec::new();
    let games = library.export(&mut bytes).map_err(|cause| cause.to_string())?;
    Ok(SavedFile { bytes, note: Some(Phrase::Exported { games }.to_string()) })
}

/// Merges a file into a library, and gives the reply as JSON. `progress` hears how many games have
/// been read.
pub fn import(library: &mut Library, file: &[u8], mut progress: impl FnMut(usize)) -> String {
    let count = |done: &Imported| done.games() + done.failed;
    let mut done = Imported::default();
    let result = library.import(file, Assumed::default(), &mut done, |it| progress(count(it)));
    let said = (result.is_ok() || count(&done) > 0).then(|| done.summary().to_string());
    let error = result.as_ref().err().or(done.faults.first()).map(sentence);
    to_json(&Reply { said, error, ..Reply::default() })
}

/// Whether the player must choose what to do with a file. An export has scores, if not games.
pub(crate) fn has_several(file: &[u8]) -> bool {
    let count = Reader::new(file, Assumed::default()).and_then(|mut it| it.pass_over(2));
    Library::is_export(file) || count == Ok(2)
}

/// The game with this number, from 1. The rest of the file is not read, since it may be long.
pub(crate) fn pick(file: &[u8], number: usize, assumed: Assumed) -> Result<Reading, RecordError> {
    let mut reader = Reader::new(file, assumed)?;
    reader.pass_over(number.saturating_sub(1))?;
    reader.next().unwrap_or_else(|| Reader::new(file, assumed)?.pick(number))
}

/// The games from the one with this number on.
pub(crate) fn page(file: &[u8], first: usize) -> FilePage {
    let mut page =
        FilePage { games: Vec::new(), has_more: false, is_export: Library::is_export(file) };
    let Ok(mut reader) = Reader::new(file, Assumed::default()) else { return page };
    let passed = reader.pass_over(first.saturating_sub(1)).unwrap_or_default();
    for (number, read) in (passed + 1..).zip(reader.by_ref().take(GAMES_A_PAGE)) {
        let (text, day) = match read.map(|read| Listing::from(&read.game)) {
            Ok(game) => (game.summary().to_string(), game.day(0)),
            Err(cause) => (sentence(cause), String::new()),
        };
        page.games.push(GameInFile { number, text, day });
    }
    page.has_more = reader.pass_over(1) == Ok(1);
    page
}
