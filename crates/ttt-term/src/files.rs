//! Reading and saving the files that a player names.

use std::fmt;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use ttt_core::{Board, Rules};
use ttt_play::{Command, Filter, Library, Phrase, Series, explain};
use ttt_record::{
    Assumed, Fault, Format, Game, GameId, Reader, Reading, RecordError, Unfit, decode_text,
    is_recognised, printable_path,
};

use crate::draft::Draft;

const MOST_OPENING_BYTES: usize = 1 << 20;
/// How the names of files end that are read and never written.
const OTHER_ENDINGS: [&str; 3] = ["rif", "xml", "pgn"];
/// Fewer digits of an id are more likely a mistyped name.
const LEAST_ID_DIGITS: usize = 4;

/// A file could not be read or written. The message names it.
#[derive(Debug, thiserror::Error)]
pub struct FileError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Content(#[from] RecordError),
    #[error("the file is larger than {0} MiB")]
    TooLarge(usize),
    #[error(transparent)]
    Unfit(#[from] Unfit),
    #[error("not an ordinary file")]
    NotOrdinary,
    #[error("it is a folder")]
    Folder,
    #[error("it holds other games too, which saving would lose; choose another name")]
    HasOthers,
    #[error(".{0} files are read but not written; choose a name that ends in .ttt or .sgf")]
    ReadOnly(&'static str),
    /// The text was typed in place of a file's name.
    #[error("{}", .0.cause())]
    Typed(RecordError),
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = printable_path(&self.path);
        match &self.cause {
            Cause::Typed(error) => f.write_str(&explain(error.cause())),
            Cause::Content(error) if is_of_the_whole(error.cause()) => {
                write!(f, "{path}: {}", explain(error.cause()))
            }
            Cause::Content(error) => write!(f, "{path}: {}", explain(error)),
            cause => write!(f, "{path}: {cause}"),
        }
    }
}

/// Whether a fault has no line to look at.
fn is_of_the_whole(fault: &Fault) -> bool {
    matches!(fault, Fault::NoSuchGame { .. } | Fault::TooLarge(_) | Fault::Io(_))
}

fn about<T>(path: &Path, work: impl FnOnce() -> Result<T, Cause>) -> Result<T, FileError> {
    work().map_err(|cause| FileError { path: path.to_owned(), cause })
}

impl FileError {
    /// A game of this file could not be read.
    pub fn in_game(path: &Path, error: RecordError) -> Self {
        Self { path: path.to_owned(), cause: error.into() }
    }
}

pub(crate) fn read_text(path: &Path, most: usize) -> Result<String, FileError> {
    about(path, || {
        let mut bytes = Vec::new();
        File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > most { Err(Cause::TooLarge(most >> 20)) } else { Ok(decode_text(&bytes)?) }
    })
}

/// The games of a file, one after another.
///
/// # Errors
/// If it cannot be opened.
pub fn read_games(path: &Path, assumed: Assumed) -> Result<Reader<File>, FileError> {
    about(path, || match path.is_dir() {
        true => Err(Cause::Folder),
        false => Ok(Reader::new(File::open(path)?, assumed)?),
    })
}

/// The game of a file that has this number, from 1.
///
/// # Errors
/// With the file, and for a fault in it the line and the cause.
pub fn load(path: &Path, assumed: Assumed, number: usize) -> Result<Reading, FileError> {
    read_games(path, assumed)?.pick(number).map_err(|error| FileError::in_game(path, error))
}

/// Reads a file of up to 1 MiB as [`Assumed::read_openings`] reads text.
///
/// # Errors
/// With the file, and for a fault in it the line and the cause.
pub fn load_openings(path: &Path, rules: Rules, assumed: Assumed) -> Result<Vec<Board>, FileError> {
    let text = read_text(path, MOST_OPENING_BYTES)?;
    about(path, || Ok(assumed.read_openings(rules, &text)?))
}

/// Opens what a player has typed or pasted, in place of a series: the name of an ordinary file, with
/// `#2` after it for its second game, or else a game or a position itself. It never waits, as
/// reading a pipe might.
///
/// # Errors
/// If it is neither.
pub fn open_typed(series: &Series, typed: &str) -> Result<Series, FileError> {
    let name = |text| Command::file_name(text).unwrap_or(Command::DEFAULT_FILE.into());
    let numbered = typed
        .trim()
        .rsplit_once('#')
        .and_then(|(file, number)| Some((name(file), number.parse().ok()?)));
    let is_meant =
        |(path, number): &(PathBuf, usize)| *number > 0 && path.is_file() && !name(typed).exists();
    let (path, number) = &numbered.filter(is_meant).unwrap_or((name(typed), 1));
    match path.metadata() {
        Ok(found) if found.is_file() => {
            series.open_in_place_of(|assumed| load(path, assumed, *number))
        }
        Ok(_) => about(path, || Err(Cause::NotOrdinary)),
        Err(missing) => about(path, || {
            series.open_in_place_of(|assumed| assumed.read_game(typed)).map_err(|error| {
                let is_link = typed.contains('#') && typed.contains('=');
                if is_recognised(typed) && (is_link || !has_ending(path)) {
                    Cause::Typed(error)
                } else {
                    missing.into()
                }
            })
        }),
    }
}

fn other_ending(path: &Path) -> Option<&'static str> {
    OTHER_ENDINGS
        .into_iter()
        .find(|it| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(it)))
}

/// The format that a game is saved in under this name, and the file's games if there are several.
fn target(path: &Path) -> Result<(Format, Option<Reader<File>>), Cause> {
    other_ending(path).map_or(Ok(()), |it| Err(Cause::ReadOnly(it)))?;
    // A name that ends in .txt is too common to be a wish for less than the whole game.
    let format = Format::of_path(path).filter(|&it| it != Format::Moves).unwrap_or(Format::Ttt);
    let old = || path.is_file().then(|| read_games(path, Assumed::default()).ok()).flatten();
    match old().filter(|_| old().is_some_and(|mut it| it.pass_over(2) == Ok(2))) {
        Some(old) if old.format() != Some(format) || is_library(path) => Err(Cause::HasOthers),
        others => Ok((format, others)),
    }
}

/// What to ask the player before [`save`], if that would change a file.
///
/// # Errors
/// If no game can be saved under this name.
pub fn save_question(path: &Path) -> Result<Option<Phrase>, FileError> {
    let (has_others, file) = (about(path, || target(path))?.1.is_some(), printable_path(path));
    Ok(path.is_file().then_some(match has_others {
        true => Phrase::SaveAmongOthers { file },
        false => Phrase::ReplaceFile { file },
    }))
}

/// Writes a game atomically, in the format that the name asks for or else as a record, and says what
/// that has had no room for. It replaces the game in a file of that name, so ask the
/// [`save_question`] first. Of a file with several games, the others stay.
///
/// # Errors
/// If the file cannot be written, or its format cannot hold the moves.
pub fn save(game: &Game, path: &Path) -> Result<Option<Phrase>, FileError> {
    about(path, || {
        let (format, others) = target(path)?;
        let (bytes, mut draft) = (format.write(game)?, BufWriter::new(Draft::new(path)?));
        match others {
            Some(others) => others.copy_with(game, &mut draft)?,
            None => draft.write_all(&bytes)?,
        }
        draft.into_inner().map_err(io::Error::from)?.replace()?;
        Ok(Phrase::of_losses(format, format.losses(game, &bytes)))
    })
}

fn is_library(path: &Path) -> bool {
    let mut beginning = Vec::new();
    let read = File::open(path).and_then(|file| file.take(64).read_to_end(&mut beginning));
    read.is_ok() && Library::is_export(&beginning)
}

/// The path itself or, for a folder, the files in and below it that are named as games are, in order.
///
/// # Errors
/// If a folder cannot be read.
pub fn game_files(path: &Path) -> Result<Vec<PathBuf>, FileError> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut entries = about(path, || Ok(path.read_dir()?.collect::<Result<Vec<_>, _>>()?))?;
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    entries.sort_by_key(|entry| entry.file_name());
    let mut files = Vec::new();
    for entry in entries {
        let path = entry.path();
        // A link to a folder is not followed, since it may lead round in a circle.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files.extend(game_files(&path)?);
        } else if path.is_file()
            && (Format::of_path(&path).is_some() || other_ending(&path).is_some())
        {
            files.push(path);
        }
    }
    Ok(files)
}

/// The one game of a library whose id begins with this word.
pub fn id_named(library: &Library, word: &Path) -> Option<GameId> {
    let start = word.to_str().filter(|start| start.len() >= LEAST_ID_DIGITS)?.to_ascii_lowercase();
    let all = library.list(&Filter::default()).into_iter().map(|game| game.id);
    let mut named = all.filter(|id| id.to_string().starts_with(&start));
    named.next().filter(|_| named.next().is_none())
}

/// Whether a name ends as a file's does, and not as a row of a position.
pub(crate) fn has_ending(path: &Path) -> bool {
    path.extension().and_then(|ending| ending.to_str()).is_some_and(|ending| {
        ending.chars().all(char::is_alphabetic) && ending.chars().any(|c| !"xoXO".contains(c))
    })
}
