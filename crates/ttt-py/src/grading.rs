//! The solved positions behind `ttt.solved_positions` and `ttt.grade`.

use pyo3::prelude::*;
use ttt_core::{
    Agent, AgentError, Board, Limits, Mistake, Move, SolvedPosition, SolvedPositions, grade,
};

use crate::arguments::{self, Any, bad_value};
use crate::board::PyBoard;
use crate::search::{PyLimits, interruptibly};
use crate::solving::{Weighed, proven};

/// The board, the move played and a best one.
type Slip = (PyBoard, Weighed, Weighed);

/// Seeded, solved positions under the rules of a board.
#[pyclass(module = "ttt._native", frozen)]
pub(crate) struct Exam(Vec<SolvedPosition>);

#[pymethods]
impl Exam {
    #[new]
    fn new(board: PyBoard, count: &Any<'_>, seed: &Any<'_>, limits: &PyLimits) -> PyResult<Self> {
        let (py, count) = (count.py(), arguments::count("count", count, 1..=u32::MAX as usize)?);
        let positions = SolvedPositions::new(board.0.rules(), arguments::seed(Some(seed))?);
        let limits =
            limits.0.clone().with_nodes(limits.0.nodes().unwrap_or(SolvedPositions::NODES));
        interruptibly(py, &limits, |limits| {
            Self(positions.with_limits(limits.clone()).take(count).collect())
        })
    }

    /// Each board, with its value and its moves.
    fn positions(&self) -> Vec<(PyBoard, String, Vec<Weighed>)> {
        let describe = |it: &SolvedPosition| {
            let moves = it.moves().iter().map(proven).collect();
            (PyBoard(it.board().clone()), it.value().to_string(), moves)
        };
        self.0.iter().map(describe).collect()
    }

    /// The positions that counted, those kept, the share by chance and the mistakes.
    fn grade(&self, agent: &Any<'_>) -> PyResult<(usize, usize, f64, Vec<Slip>)> {
        let mut pupil = Pupil { function: agent, error: None };
        let card = grade(&mut pupil, &self.0, &Limits::unlimited());
        let card = card.map_err(|cause| pupil.error.unwrap_or_else(|| bad_value(cause)))?;
        let slip = |it: Mistake| (PyBoard(it.board), proven(&it.played), proven(&it.best));
        Ok((card.positions, card.kept, card.chance, card.mistakes.into_iter().map(slip).collect()))
    }
}

/// A Python function as an agent. What it raises is kept, to be raised again as it was.
struct Pupil<'a, 'py> {
    function: &'a Any<'py>,
    error: Option<PyErr>,
}

impl Pupil<'_, '_> {
    fn ask(&self, board: &Board) -> PyResult<Move> {
        self.function.py().check_signals()?;
        let answer = self.function.call1((PyBoard(board.clone()),))?;
        let cell = arguments::cell(&answer, board.rules())?;
        board
            .after(cell)
            .map_err(|cause| bad_value(format!("the agent's move in {board}: {cause}")))?;
        Ok(cell)
    }
}

impl Agent for Pupil<'_, '_> {
    fn choose_move_with(&mut self, board: &Board, _: &Limits) -> Result<Move, AgentError> {
        self.ask(board).map_err(|error| AgentError::Failed(self.error.insert(error).to_string()))
    }
}
