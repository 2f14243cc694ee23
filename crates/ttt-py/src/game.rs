//! `ttt.Game`.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyTuple};
use ttt_core::{Outcome, Player};
use ttt_play::{Phrase, explain};
use ttt_record::{Game, GameId, Link, Name, Origin, Reading};

use crate::arguments::{self, Any, bad_value};
use crate::board::PyBoard;
use crate::{names, picture};

/// The record of a game: a board with its history, the players' names and the result.
///
/// One that was read from a file also keeps its side lines, comments and tags. `str(game)` is the
/// project's own format, which holds everything.
#[pyclass(name = "Game", module = "ttt")]
pub(crate) struct PyGame {
    pub(crate) game: Game,
    /// What a reader of its file should know, such as a rule that was assumed.
    #[pyo3(get)]
    notes: Vec<String>,
}

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (board, *, x=None, o=None))]
    fn new(board: PyBoard, x: Option<&str>, o: Option<&str>) -> PyResult<Self> {
        let mut game = Game::new(&board.0);
        for (seat, name) in game.seats.iter_mut().zip([x, o]) {
            seat.name = name.map(arguments::parsed::<Name>).transpose()?;
        }
        Ok(Self::of(game))
    }

    /// The first game of a text, a link or a file's bytes, in any format.
    ///
    /// `size`, `win`, `rule` and `rows` hold where the text does not say.
    #[staticmethod]
    #[pyo3(signature = (text, /, *, size=None, win=None, rule=None, rows="down"))]
    fn parse(
        text: &Any<'_>,
        size: Option<&Any<'_>>,
        win: Option<&Any<'_>>,
        rule: Option<&str>,
        rows: &str,
    ) -> PyResult<Self> {
        let mut assumed = arguments::assumed(size, win, rule)?;
        assumed.rows = arguments::parsed(rows)?;
        let bytes = match text.cast::<PyString>() {
            Ok(text) => text.to_str()?.as_bytes(),
            Err(_) => text.cast::<PyBytes>()?.as_bytes(),
        };
        Ok(assumed.read_game(bytes).map_err(|error| bad_value(explain(&error)))?.into())
    }

    /// A copy of the board at the end of the main line, with the moves in its history.
    #[getter]
    fn board(&self) -> PyBoard {
        PyBoard(self.game.board().clone())
    }

    /// The name of whoever played X, if it is known.
    #[getter]
    fn x(&self) -> Option<String> {
        self.name(Player::X)
    }

    /// The name of whoever played O, if it is known.
    #[getter]
    fn o(&self) -> Option<String> {
        self.name(Player::O)
    }

    /// Whether it has ended, on the board or otherwise.
    #[getter]
    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// "x" or "o", by a resignation too; None for a draw, or for a game that has not ended.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.game.outcome().and_then(Outcome::winner).map(names::side)
    }

    /// The day on which it began, such as "2026-12-31", if that is known.
    #[getter]
    fn date(&self) -> Option<String> {
        self.game.began.map(|date| date.day(0).to_string())
    }

    /// The comments on the main line, by the number of their move. That on the whole game has 0.
    #[getter]
    fn comments(&self) -> std::collections::BTreeMap<usize, &str> {
        let tree = self.game.tree();
        let nodes = tree.nodes().take(1).chain(tree.path(self.game.end()));
        nodes.map(|node| tree.comment(node)).enumerate().filter(|it| !it.1.is_empty()).collect()
    }

    /// The board at the end of each variation. A side line that breaks the rules is left out.
    fn lines(&self) -> Vec<PyBoard> {
        let tree = self.game.tree();
        let ends = tree.nodes().filter(|&node| tree.children(node).is_empty());
        ends.filter_map(|node| self.game.board_at(node).ok()).map(PyBoard).collect()
    }

    /// The address at which the site opens the main line, if `site` is where it is hosted.
    #[pyo3(signature = (site=""))]
    fn link(&self, site: &str) -> String {
        format!("{site}#{}", Link::of(&self.game))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.game == other.game
    }

    /// A pickle holds the record, which opens in every later release.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let parse = ("parse", self.game.to_string());
        let call = py.import("operator")?.getattr("methodcaller")?.call1(parse)?;
        (call, (py.get_type::<Self>(),), &self.notes).into_pyobject(py)
    }

    #[pyo3(signature = (notes, /))]
    fn __setstate__(&mut self, notes: Vec<String>) {
        self.notes = notes;
    }

    fn __str__(&self) -> String {
        self.game.to_string()
    }

    fn __repr__(&self) -> String {
        let [x, o] = [Player::X, Player::O].map(|it| self.name(it).unwrap_or(it.to_string()));
        let (rules, moves) = (self.game.rules(), self.game.move_count());
        format!("<ttt.Game of {x} against {o} on {rules}, {moves} moves: {}>", self.result())
    }

    fn _repr_svg_(&self) -> String {
        picture::svg(self.game.board(), &self.result(), &[])
    }
}

impl PyGame {
    /// With an id, and as a game that no library scores.
    pub(crate) fn of(mut game: Game) -> Self {
        (game.id, game.origin) = (GameId::of(game.to_string()), Origin::Imported);
        Reading::from(game).into()
    }

    fn name(&self, side: Player) -> Option<String> {
        let seat = &self.game.seats[side.index()];
        seat.name.as_ref().map(Name::as_str).or(seat.level.map(|it| it.name())).map(str::to_owned)
    }

    fn result(&self) -> String {
        self.game.outcome().map_or_else(|| picture::status(self.game.board()), |it| it.to_string())
    }
}

impl From<Reading> for PyGame {
    fn from(Reading { game, notes, .. }: Reading) -> Self {
        Self { game, notes: notes.iter().map(|note| Phrase::from(note).to_string()).collect() }
    }
}
