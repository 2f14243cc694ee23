//! Boards from text and from arrays. Both go to the reader that the command line uses.

use numpy::{PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyString;
use ttt_core::{Board, Move, Player, Rule, Rules};
use ttt_play::explain;
use ttt_record::{Assumed, Fault, RecordError, quoted};

use crate::arguments::{Any, bad_value, wrong_type};

const SHAPES: &str =
    "an array is rows of cells, one list of cells, or planes as Board.planes gives";

fn from_text(text: &str, assumed: Assumed) -> PyResult<Board> {
    if assumed == Assumed::default()
        && let Ok(board) = text.parse()
    {
        return Ok(board);
    }
    checked(assumed.read_game(text).map(|read| read.game.board().clone()), assumed)
}

/// Whatever is given to `Board` as its position.
pub(crate) fn from_any(given: &Any<'_>, assumed: Assumed) -> PyResult<Board> {
    if let Ok(text) = given.cast::<PyString>() {
        return from_text(text.to_str()?, assumed);
    }
    let is_cell = |word: &String| word.parse::<Move>().is_ok();
    let is_moves = given.extract::<Vec<String>>().is_ok_and(|it| it.first().is_some_and(is_cell));
    let is_size = given.extract::<usize>().is_ok() || given.extract::<[usize; 2]>().is_ok();
    match (is_moves, is_size) {
        (true, _) => Err(bad_value("that is no position; give a list of moves as moves=")),
        (_, true) => Err(bad_value("that is no position; give a size as size=")),
        _ => from_array(given, assumed, None),
    }
}

/// What a position says of itself holds over what is assumed, so here they have to agree.
pub(crate) fn checked(read: Result<Board, RecordError>, assumed: Assumed) -> PyResult<Board> {
    let board = read.map_err(|error| bad_value(explain(error.cause())))?;
    let rules = board.rules();
    let agrees = assumed.size.is_none_or(|size| size == (rules.width(), rules.height()))
        && assumed.win_length.is_none_or(|length| length == rules.win_length())
        && assumed.rule.is_none_or(|rule| rule == rules.rule());
    match agrees {
        true => Ok(board),
        false => {
            Err(bad_value(format!("the position is on {rules}, and other rules were asked for")))
        }
    }
}

pub(crate) fn from_array(
    given: &Any<'_>,
    assumed: Assumed,
    to_move: Option<Player>,
) -> PyResult<Board> {
    let numpy = given.py().import("numpy")?;
    let array = numpy.call_method1("asarray", (given,));
    let array = array.map_err(|cause| {
        match cause.is_instance_of::<pyo3::exceptions::PyValueError>(given.py()) {
            true => bad_value("the rows of an array must be equally long"),
            false => cause,
        }
    })?;
    let shape: Vec<usize> = array.getattr("shape")?.extract()?;
    if shape.iter().product::<usize>() > 3 * Rules::MAX_SIDE * Rules::MAX_SIDE {
        return Err(bad_value(format!("a side is at most {} cells", Rules::MAX_SIDE)));
    }
    let width = match shape[..] {
        [count] => assumed.size.filter(|(width, height)| width * height == count).map(|it| it.0),
        [_, width] => Some(width),
        [_, _, 2 | 3] => {
            let planes = array.call_method1("astype", ("float64",))?;
            return from_planes(planes.cast()?, assumed, to_move);
        }
        [] => return Err(wrong_type("a position is a text, an array or a board", given)),
        _ => return Err(bad_value(SHAPES)),
    };
    let symbol = |item: PyResult<Any<'_>>| match item?.str()?.to_str()? {
        text if text.contains(['\'', '\n']) => {
            Err(bad_value(format!("{} is no mark", quoted(text))))
        }
        text => Ok(format!("'{text}'")),
    };
    let items = array.call_method0("ravel")?.try_iter()?;
    from_symbols(&items.map(symbol).collect::<PyResult<Vec<_>>>()?, width, assumed, to_move)
}

fn from_symbols(
    cells: &[String],
    width: Option<usize>,
    assumed: Assumed,
    to_move: Option<Player>,
) -> PyResult<Board> {
    if cells.is_empty() {
        return Err(bad_value(SHAPES));
    }
    let rows = cells.chunks(width.unwrap_or(cells.len())).map(|row| row.join(","));
    let side = to_move.map_or(String::new(), |side| format!(" {side}"));
    let text = format!("[[{}]]{side}", rows.collect::<Vec<_>>().join("],["));
    let read = assumed.read_position(&text);
    let cause = match read.as_ref().map_err(RecordError::cause) {
        Err(Fault::Counts { x, o }) => format!("no game leads to {x} X and {o} O"),
        Err(Fault::NeedsSetUp(cause)) => cause.to_string(),
        _ => return checked(read, assumed),
    };
    Err(bad_value(format!("{cause}; for a set-up position, give from_array set_up=True")))
}

fn from_planes(
    planes: &Bound<'_, PyArray3<f64>>,
    assumed: Assumed,
    to_move: Option<Player>,
) -> PyResult<Board> {
    let planes = planes.to_owned_array();
    let (_, width, depth) = planes.dim();
    let cells = Vec::from_iter(planes.rows().into_iter().map(|it| it.to_vec()));
    if planes.iter().any(|&it| it != 0.0 && it != 1.0) || cells.iter().any(|it| it[0] + it[1] > 1.0)
    {
        return Err(bad_value("planes hold 0 and 1, and no cell has both sides' marks"));
    }
    if depth == 3 && assumed.rule != Some(Rule::Ultimate) {
        return Err(bad_value("the shape of planes is (height, width, 2); only ultimate has 3"));
    }
    let count = |plane: usize| cells.iter().filter(|it| it[plane] == 1.0).count();
    let mover = to_move.unwrap_or(if count(0) < count(1) { Player::O } else { Player::X });
    let symbol = |cell: &Vec<f64>| match (cell[0] == 1.0, cell[1] == 1.0) {
        (true, _) => mover.to_string(),
        (_, true) => mover.opponent().to_string(),
        _ => ".".to_owned(),
    };
    let symbols = Vec::from_iter(cells.iter().map(symbol));
    let board = from_symbols(&symbols, Some(width), assumed, Some(mover))?;
    if depth == 2 {
        return Ok(board);
    }
    let open = board.rules().cells().zip(&cells).filter(|it| it.1[2] == 1.0).map(|it| it.0);
    let ways = [board.clone().sent(open.clone().next()), board];
    let found = ways.into_iter().find(|board| board.legal_moves().eq(open.clone()));
    found.ok_or_else(|| bad_value("the third plane must be the legal moves"))
}
