//! The solved positions behind `ttt.solved_positions`, `ttt.dataset` and `ttt.grade`.

use std::sync::Arc;

use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use ttt_core::{
    Board, GradeError, Limits, Mistake, MoveValue, SolvedPosition, SolvedPositions, grade,
};

use crate::arguments::{self, Any, bad_value};
use crate::arrays::{self, Array};
use crate::board::PyBoard;
use crate::callback::{Call, Function};
use crate::names;
use crate::search::{PyLimits, interruptibly};
use crate::solving::{Weighed, proven};
use crate::status::Status;

/// A position that was chosen is worth more work than one that can be drawn again.
const NODES_FOR_ONE_GIVEN: u64 = 10 * SolvedPositions::NODES;

/// The board, the move played and a best one.
type Slip = (PyBoard, Weighed, Weighed);
/// A board, and each move's value and plies if they are known.
type Given = (PyBoard, Option<Vec<(String, String, Option<usize>)>>);

/// Solved positions.
#[pyclass(module = "ttt._native", frozen)]
pub(crate) struct Exam {
    positions: Vec<SolvedPosition>,
    /// The values that are too rare to balance.
    #[pyo3(get)]
    rare: Vec<String>,
    /// How many of the given positions were beyond the limits.
    #[pyo3(get)]
    unsolved: usize,
}

#[pymethods]
impl Exam {
    /// Seeded positions under the rules of a board.
    #[staticmethod]
    fn drawn(
        board: PyBoard,
        count: &Any<'_>,
        seed: &Any<'_>,
        limits: &PyLimits,
        choices: (bool, bool, bool),
    ) -> PyResult<Self> {
        let (py, count) = (count.py(), arguments::count("count", count, 1..=u32::MAX as usize)?);
        let (held_out, balance, decisive) = choices;
        let make =
            if held_out { SolvedPositions::for_grading } else { SolvedPositions::for_training };
        let source = make(board.0.rules(), arguments::seed(Some(seed))?);
        let source = source.with_balance(balance).with_decisive_only(decisive);
        let (limits, status) = (limits.or_nodes(SolvedPositions::NODES), Status::new("Solving"));
        interruptibly(py, &limits, &status, |limits| {
            let (mut source, mut positions) = (source.with_limits(limits.clone()), Vec::new());
            for position in source.by_ref().take(count) {
                positions.push(position);
                status.count(format!("{} of {count} positions", positions.len()));
            }
            let rare = source.rare_values().iter().map(ToString::to_string).collect();
            Self { positions, rare, unsolved: 0 }
        })
    }

    /// These positions, but for finished games.
    #[staticmethod]
    fn given(py: Python<'_>, mut given: Vec<Given>, limits: &PyLimits) -> PyResult<Self> {
        given.retain(|(board, _)| !board.0.is_over());
        let (limits, status) = (limits.or_nodes(NODES_FOR_ONE_GIVEN), Status::new("Solving"));
        interruptibly(py, &limits, &status, |limits| {
            let (count, mut positions) = (given.len(), Vec::new());
            for (done, (board, moves)) in given.into_iter().enumerate() {
                status.count(format!("{done} of {count} positions"));
                positions.extend(match moves {
                    _ if limits.is_stopped() => break,
                    Some(moves) => Some(with_values(&board.0, &moves)?),
                    None => SolvedPosition::new(board.0, limits),
                });
            }
            Ok(Self { unsolved: count - positions.len(), positions, rare: Vec::new() })
        })?
    }

    fn __len__(&self) -> usize {
        self.positions.len()
    }

    fn boards(&self) -> Vec<PyBoard> {
        self.positions.iter().map(|it| PyBoard(it.board().clone())).collect()
    }

    /// Each position's value and its moves.
    fn values(&self) -> Vec<(String, Vec<Weighed>)> {
        let describe =
            |it: &SolvedPosition| (it.value().to_string(), it.moves().iter().map(proven).collect());
        self.positions.iter().map(describe).collect()
    }

    /// For each position and each of so many actions, the value and the plies.
    fn arrays<'py>(
        &self,
        py: Python<'py>,
        actions: usize,
    ) -> PyResult<(Array<'py, f32>, Array<'py, i16>)> {
        let shape = vec![self.positions.len(), actions];
        let (mut values, mut lengths) =
            (vec![f32::NAN; shape[0] * actions], vec![-1; shape[0] * actions]);
        for (row, position) in self.positions.iter().enumerate() {
            for &MoveValue { cell, value, plies, .. } in position.moves() {
                let place = row * actions + names::action(cell, position.board().rules());
                values[place] = arrays::number(value);
                lengths[place] = plies.map_or(-1, |plies| plies as i16);
            }
        }
        let values = PyArray1::from_vec(py, values).reshape(shape.clone())?;
        Ok((values, PyArray1::from_vec(py, lengths).reshape(shape)?))
    }

    /// The positions that counted, those kept, the share by chance and the mistakes.
    fn grade(&self, agent: Py<PyAny>) -> PyResult<(usize, usize, f64, Vec<Slip>)> {
        let (call, limits) = Call::new("Grading", &Limits::unlimited());
        let positions = self.positions.iter().enumerate().map(|(done, position)| {
            call.status.count(format!("{done} of {} positions", self.positions.len()));
            position
        });
        let agent = Function { function: Arc::new(agent), call: call.clone(), is_strict: true };
        let card = grade(agent, positions, &limits).map_err(|cause| call.error(cause))?;
        let slip = |it: Mistake| (PyBoard(it.board), proven(&it.played), proven(&it.best));
        Ok((card.positions, card.kept, card.chance, card.mistakes.into_iter().map(slip).collect()))
    }
}

fn with_values(
    board: &Board,
    moves: &[(String, String, Option<usize>)],
) -> PyResult<SolvedPosition> {
    let read = |(cell, value, plies): &(String, String, _)| {
        Ok((arguments::parsed(cell)?, arguments::parsed(value)?, *plies))
    };
    let moves = moves.iter().map(read).collect::<PyResult<Vec<_>>>()?;
    SolvedPosition::with_values(board.clone(), moves).ok_or_else(|| {
        bad_value(format!("{board}: a solved position has a value for each legal move, row by row"))
    })
}

#[pyfunction]
pub(crate) fn holds_out(board: PyBoard) -> bool {
    SolvedPositions::holds_out(board.0.rules())
}

#[pyfunction]
pub(crate) fn shortest_defeat(
    agent: Py<PyAny>,
    side: &str,
    start: PyBoard,
    limits: &PyLimits,
) -> PyResult<Option<PyBoard>> {
    let (call, limits) = Call::new("Trying every game", &limits.0);
    let agent = Function { function: Arc::new(agent), call: call.clone(), is_strict: true };
    match ttt_core::shortest_defeat(agent, arguments::parsed(side)?, &start.0, &limits) {
        Ok(game) => Ok(game.map(PyBoard)),
        Err(GradeError::Unfinished) => {
            Err(call
                .error("there are too many games to try them all; raise memory, or use ttt.grade"))
        }
        Err(cause) => Err(call.error(cause)),
    }
}
