//! `ttt.Board`.

use std::slice;

use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};
use ttt_core::{Board, Outcome, Player, Rule};

use crate::arguments::{self, Any, bad_value};
use crate::arrays::{self, Array};
use crate::{names, picture, reading};

/// The names of the rules.
#[pyfunction]
pub(crate) fn rules() -> Vec<String> {
    Rule::ALL.iter().map(Rule::to_string).collect()
}

/// A position, and the moves that led to it.
///
/// Give any of `size` (a number, or a width and a height), `win` and `rule` for an empty board.
/// A `position` is a board, an array as for `from_array`, or any text that the command line reads, such as
/// "x../.o./... x 3", a drawing or a list of moves. Then `moves` are played: a list, or names with
/// spaces between.
///
/// A move is a cell's name, such as "b2", or an action: the cell's number, row by row from 0.
#[pyclass(name = "Board", module = "ttt", eq, from_py_object)]
#[derive(Clone, PartialEq)]
pub(crate) struct PyBoard(pub(crate) Board);

#[pymethods]
impl PyBoard {
    #[new]
    #[pyo3(signature = (position=None, moves=None, *, size=None, win=None, rule=None))]
    fn new(
        position: Option<&Any<'_>>,
        moves: Option<&Any<'_>>,
        size: Option<&Any<'_>>,
        win: Option<&Any<'_>>,
        rule: Option<&str>,
    ) -> PyResult<Self> {
        let mut board = Self(match position {
            None => Board::new(arguments::rules(size, win, rule)?),
            Some(position) => {
                let assumed = arguments::assumed(size, win, rule)?;
                match position.extract::<Self>() {
                    Ok(other) => reading::checked(Ok(other.0), assumed)?,
                    Err(_) => reading::from_any(position, assumed)?,
                }
            }
        });
        if let Some(moves) = moves {
            let moves = match moves.is_instance_of::<PyString>() {
                true => moves.call_method1("replace", (",", " "))?.call_method0("split")?,
                false => moves.clone(),
            };
            moves.try_iter()?.try_for_each(|cell| board.play_cell(&cell?))?;
        }
        Ok(board)
    }

    /// The position in an array or in lists: rows of cells, one list of them, or `planes()`.
    ///
    /// X is 1 or "x", O is -1, 2 or "o", and an empty cell 0, None, "", " " or ".". Unless `to_move`
    /// says, X is to move if the counts are equal. One list is a square, unless `size` says.
    /// `sent_to` is for ultimate, and `set_up` allows any number of marks.
    #[staticmethod]
    #[pyo3(signature = (array, /, win=None, *, rule=None, size=None, to_move=None, sent_to=None, set_up=false))]
    fn from_array(
        array: &Any<'_>,
        win: Option<&Any<'_>>,
        rule: Option<&str>,
        size: Option<&Any<'_>>,
        to_move: Option<&str>,
        sent_to: Option<&Any<'_>>,
        set_up: bool,
    ) -> PyResult<Self> {
        let mut assumed = arguments::assumed(size, win, rule)?;
        assumed.set_up = set_up;
        let board =
            reading::from_array(array, assumed, to_move.map(arguments::parsed).transpose()?)?;
        match sent_to.map(|cell| arguments::cell(cell, board.rules())).transpose()? {
            None => Ok(Self(board)),
            cell if board.rules().rule() == Rule::Ultimate => Ok(Self(board.sent(cell))),
            _ => Err(bad_value("sent_to is for the rule ultimate")),
        }
    }

    /// An int8 array of shape (height, width): 1 for X, -1 for O, and 0 for an empty cell.
    fn to_array<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i8>> {
        let rules = self.0.rules();
        let number = |cell| self.0.get(cell).map_or(0, |it| if it == Player::X { 1 } else { -1 });
        let numbers = PyArray1::from_iter(py, rules.cells().map(number));
        numbers.reshape(vec![rules.height(), rules.width()])
    }

    /// The number of columns.
    #[getter]
    fn width(&self) -> usize {
        self.0.rules().width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> usize {
        self.0.rules().height()
    }

    /// How many marks in a line win.
    #[getter]
    fn win(&self) -> usize {
        self.0.rules().win_length()
    }

    /// One of `ttt.RULES`.
    #[getter]
    fn rule(&self) -> String {
        self.0.rules().rule().to_string()
    }

    /// "x" or "o". After the last move of a game, the side that did not make it.
    #[getter]
    fn to_move(&self) -> &'static str {
        names::side(self.0.to_move())
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// "x" or "o"; None for a draw, or while the game goes on.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.0.outcome().and_then(Outcome::winner).map(names::side)
    }

    /// The moves played on this board, oldest first.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        names::cells(py, self.0.history().iter().copied())
    }

    /// In ultimate, the middle cell of the small board to play in. None if any open one will do.
    #[getter]
    fn sent_to(&self) -> Option<String> {
        self.0.sent_to().map(|cell| cell.to_string())
    }

    /// Under gravity, the action that drops a mark in a column, from 0. None if that is full.
    #[pyo3(signature = (column, /))]
    fn landing(&self, column: &Any<'_>) -> PyResult<Option<usize>> {
        let rules = self.0.rules();
        let column = arguments::count("a column", column, 0..=rules.width() - 1)?;
        match rules.rule().marks_fall() {
            true => Ok(self.0.landing(column).map(|cell| names::action(cell, rules))),
            false => Err(bad_value("marks fall only under gravity")),
        }
    }

    /// The mark in a cell: "x", "o" or None.
    #[pyo3(signature = (cell, /))]
    fn get(&self, cell: &Any<'_>) -> PyResult<Option<&'static str>> {
        Ok(self.0.get(arguments::cell(cell, self.0.rules())?).map(names::side))
    }

    /// The cells that may be played, row by row; none once the game is over.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        names::cells(py, self.0.legal_moves())
    }

    /// The same cells as actions.
    fn legal_actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.0.legal_moves().map(|cell| names::action(cell, self.0.rules())))
    }

    /// The action for a cell.
    #[pyo3(signature = (cell, /))]
    fn action(&self, cell: &Any<'_>) -> PyResult<usize> {
        Ok(names::action(arguments::cell(cell, self.0.rules())?, self.0.rules()))
    }

    /// The name of the cell for an action.
    #[pyo3(signature = (action, /))]
    fn cell(&self, action: &Any<'_>) -> PyResult<String> {
        Ok(arguments::cell(action, self.0.rules())?.to_string())
    }

    /// Makes a move. An illegal one raises ValueError, and changes nothing.
    #[pyo3(name = "play", signature = (cell, /))]
    fn play_cell(&mut self, cell: &Any<'_>) -> PyResult<()> {
        self.0.play(arguments::cell(cell, self.0.rules())?).map_err(bad_value)
    }

    /// Takes back the latest move, and returns it.
    fn undo(&mut self) -> PyResult<String> {
        let cell = self.0.undo().ok_or_else(|| bad_value("there is no move to take back"))?;
        Ok(cell.to_string())
    }

    /// Plays at random to the end of the game, and returns the winner.
    #[pyo3(signature = (seed=None))]
    fn play_out(&mut self, seed: Option<&Any<'_>>) -> PyResult<Option<&'static str>> {
        Ok(self.0.play_out(arguments::seed(seed)?).winner().map(names::side))
    }

    /// A number for the position without its history, for a dict or a set.
    /// A later release may change it, so store str(board) instead.
    fn key(&self) -> u128 {
        self.0.key()
    }

    /// A key that all the position's symmetries share.
    fn canonical_key(&self) -> u128 {
        self.0.canonical_key()
    }

    /// The board turned and mirrored, as it is first: eight ways on a square, two under
    /// gravity, and else four.
    fn symmetries(&self) -> Vec<Self> {
        self.0.rules().symmetries().iter().map(|&it| Self(self.0.transformed(it))).collect()
    }

    /// Where each action goes: `permutations()[i, action]` is that move in `symmetries()[i]`.
    fn permutations<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i64>> {
        let rules = self.0.rules();
        let images = rules.symmetries().iter().flat_map(|symmetry| {
            rules.cells().map(move |cell| names::action(symmetry.apply(cell, rules), rules) as i64)
        });
        PyArray1::from_iter(py, images).reshape(vec![rules.symmetries().len(), rules.cell_count()])
    }

    /// An int8 array of shape (height, width, 2): the mover's marks, and the opponent's.
    /// Ultimate has the legal moves as a third plane.
    fn planes<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i8>> {
        arrays::planes(py, (slice::from_ref(&self.0), &[]), self.0.rules())
    }

    /// A bool array that says of each action whether it is legal.
    fn mask<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, bool>> {
        arrays::masks(py, (slice::from_ref(&self.0), &[]), self.0.rules())
    }

    /// The board as lines of text.
    fn picture(&self) -> String {
        picture::text(&self.0)
    }

    /// A board of its own with the same position and history.
    fn copy(&self) -> Self {
        self.clone()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Any<'_>) -> Self {
        self.clone()
    }

    /// A pickle is a call of the constructor, so it opens in every later release.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>(), (self.0.start().to_string(), self.history(py)?)).into_pyobject(py)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<ttt.Board '{}'>", self.0)
    }

    fn _repr_svg_(&self) -> String {
        picture::svg(&self.0, &picture::status(&self.0), &[])
    }
}
