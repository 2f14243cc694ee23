//! Files of games.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use pyo3::exceptions::{PyFileExistsError, PyOSError};
use pyo3::prelude::*;
use ttt_play::Phrase;
use ttt_record::{Format, Reader, printable_path};
use ttt_term::{Draft, FileError};

use crate::arguments::{self, Any, bad_value};
use crate::game::PyGame;
use crate::status::Status;

/// Python picks the kind of `OSError` by its number, and names the file.
fn about(path: &Path) -> impl Fn(io::Error) -> PyErr {
    move |cause| match cause.raw_os_error().filter(|_| cfg!(unix)) {
        Some(number) => {
            let words = cause.to_string().replace(&format!(" (os error {number})"), "");
            PyOSError::new_err((number, words, path.as_os_str().to_owned()))
        }
        None => io::Error::new(cause.kind(), format!("{}: {cause}", printable_path(path))).into(),
    }
}

/// The file itself, or the files of games in a folder.
#[pyfunction]
pub(crate) fn game_files(path: PathBuf) -> PyResult<Vec<PathBuf>> {
    ttt_term::game_files(&path).map_err(|cause| PyOSError::new_err(cause.to_string()))
}

/// The games of a file. In the place of one that cannot be read, it gives the cause.
#[pyclass(name = "Reader", module = "ttt._native")]
pub(crate) struct PyReader {
    path: PathBuf,
    games: Reader<File>,
}

#[derive(IntoPyObject)]
enum Read {
    Game(Py<PyGame>),
    Cause(String),
}

#[pymethods]
impl PyReader {
    #[new]
    fn new(
        py: Python<'_>,
        path: PathBuf,
        size: Option<&Any<'_>>,
        win: Option<&Any<'_>>,
        rule: Option<&str>,
        rows: &str,
    ) -> PyResult<Self> {
        let mut assumed = arguments::assumed(size, win, rule)?;
        assumed.rows = arguments::parsed(rows)?;
        let games = py.detach(|| File::open(&path).map(|file| Reader::new(file, assumed)));
        let games = games.map_err(about(&path))?;
        Ok(Self { games: games.map_err(|it| bad_value(FileError::in_game(&path, it)))?, path })
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Read>> {
        Ok(match py.detach(|| self.games.next()) {
            Some(Ok(read)) => Some(Read::Game(Py::new(py, PyGame::from(read))?)),
            Some(Err(error)) => {
                Some(Read::Cause(FileError::in_game(&self.path, error).to_string()))
            }
            None => None,
        })
    }
}

/// The items of an iterable as a list, with their count on show.
#[pyfunction]
pub(crate) fn read_all<'py>(games: &Any<'py>) -> PyResult<Vec<Any<'py>>> {
    let status = Status::new("Reading");
    let count = |(done, game)| {
        status.count(format!("{done} games"));
        status.attend(games.py()).and(game)
    };
    games.try_iter()?.enumerate().map(count).collect()
}

/// Writes the file whole or not at all, and says what its format has had no room for.
#[pyfunction]
pub(crate) fn write_games(path: PathBuf, games: &Any<'_>, force: bool) -> PyResult<Option<String>> {
    let refuse = |cause: String| bad_value(format!("{}: {cause}", printable_path(&path)));
    let format = Format::of_path(&path).ok_or_else(|| {
        let endings: Vec<_> = Format::ALL.iter().map(|it| format!(".{}", it.extension())).collect();
        refuse(format!("the name must end in one of {}", endings.join(" ")))
    })?;
    let exists = |more: String| {
        let name = printable_path(&path);
        PyFileExistsError::new_err(format!("{name} is there already; {more}"))
    };
    if !force && path.symlink_metadata().is_ok() {
        return Err(exists("give force=True to replace it".to_owned()));
    }
    let mut file = BufWriter::new(Draft::new(&path).map_err(about(&path))?);
    let (status, mut losses, mut count) = (Status::new("Writing"), BTreeSet::new(), 0);
    for game in games.try_iter()? {
        let game = game?.cast_into::<PyGame>()?;
        let game = &game.borrow().game;
        if count > 0 && !format.holds_many() {
            return Err(refuse("only .ttt and .sgf hold several games".to_owned()));
        }
        let bytes = format.write(game).map_err(|cause| refuse(cause.to_string()))?;
        losses.extend(format.losses(game, &bytes));
        let gap: &[u8] = if count > 0 { b"\n" } else { b"" };
        file.write_all(&[gap, &bytes].concat()).map_err(about(&path))?;
        count += 1;
        status.count(format!("{count} games"));
        status.attend(games.py())?;
    }
    if count == 0 {
        return Err(refuse("there is no game to write".to_owned()));
    }
    let draft = file.into_inner().map_err(|cause| about(&path)(cause.into_error()))?;
    let stored = if force { draft.replace().map(|()| None) } else { draft.add() };
    match stored.map_err(about(&path))? {
        Some(other) => Err(exists(format!("the games are in {}", printable_path(&other)))),
        None => Ok(Phrase::of_losses(format, losses).map(|lost| lost.to_string())),
    }
}
