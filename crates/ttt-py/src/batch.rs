//! `ttt.Batch`.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use numpy::PyArray1;
use pyo3::exceptions::{PyIndexError, PyOverflowError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyList, PyTuple};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ttt_core::{Board, Limits, Move, Outcome, Rules, Solution, Solver};

use crate::arguments::{Any, Seeds, bad_value, wrong_type};
use crate::arrays::{self, Array};
use crate::board::PyBoard;
use crate::names;
use crate::search::{PyLimits, interruptibly};
use crate::status::Status;

type Column<'py, T> = Bound<'py, PyArray1<T>>;

/// Stands in an array for no action, or no length.
const NONE: i64 = -1;
const PICKLE_VERSION: u32 = 1;

/// Copies of boards under one set of rules, which step, reset and are solved in one call.
///
/// `seed` is for `random_actions`.
#[pyclass(module = "ttt", sequence)]
pub(crate) struct Batch {
    boards: Vec<Board>,
    /// The boards as they were given.
    starts: Vec<Board>,
    rules: Rules,
    /// By action, which is quicker than dividing.
    cells: Vec<Move>,
    seeds: Seeds,
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (boards, *, seed=None))]
    fn new(boards: &Any<'_>, seed: Option<&Any<'_>>) -> PyResult<Self> {
        let boards = boards.try_iter()?.map(|board| Ok(board?.extract::<PyBoard>()?.0));
        let boards = boards.collect::<PyResult<Vec<Board>>>()?;
        let rules = boards.first().ok_or_else(|| bad_value("a batch needs a board"))?.rules();
        if let Some(other) = boards.iter().map(Board::rules).find(|&other| other != rules) {
            return Err(bad_value(format!(
                "a batch has one set of rules, not {rules} and {other}"
            )));
        }
        let (starts, seeds) = (boards.clone(), Seeds::new(seed)?);
        Ok(Self { boards, starts, rules, cells: rules.cells().collect(), seeds })
    }

    /// Plays an action on each board that is not over; the others ignore theirs.
    ///
    /// Returns the rewards, 1 where the move won, -1 where it lost and else 0,
    /// and which games are over.
    /// If any action is illegal it raises ValueError, and no board changes.
    fn step<'py>(&mut self, actions: &Any<'py>) -> PyResult<(Column<'py, f32>, Column<'py, bool>)> {
        let py = actions.py();
        let actions = self.one_each(actions, "actions", |item| {
            item.extract().or_else(|error: PyErr| {
                match error.is_instance_of::<PyOverflowError>(py) {
                    true => Ok(i64::MAX),
                    false => Err(error),
                }
            })
        })?;
        let (mut rewards, mut have_moved) = (vec![0.0; actions.len()], vec![false; actions.len()]);
        for (index, &action) in actions.iter().enumerate() {
            let board = &mut self.boards[index];
            if board.is_over() {
                continue;
            }
            let cell = usize::try_from(action).ok().and_then(|action| self.cells.get(action));
            let cause = match cell.map(|&cell| board.play(cell)) {
                Some(Ok(())) => {
                    if let Some(winner) = board.outcome().and_then(Outcome::winner) {
                        rewards[index] = if winner == board.to_move() { -1.0 } else { 1.0 };
                    }
                    have_moved[index] = true;
                    continue;
                }
                Some(Err(cause)) => cause.to_string(),
                None => format!("an action is 0 to {}", self.cells.len() - 1),
            };
            for (board, _) in self.boards.iter_mut().zip(have_moved).filter(|it| it.1) {
                board.undo();
            }
            return Err(bad_value(format!("board {index}, action {action}: {cause}")));
        }
        Ok((PyArray1::from_vec(py, rewards), self.is_over(py)))
    }

    /// Takes boards back to how they were given: all, or those for which `which` is True.
    #[pyo3(signature = (which=None))]
    fn reset(&mut self, which: Option<&Any<'_>>) -> PyResult<()> {
        let flag = |item: &Any<'_>| {
            item.extract::<bool>().map_err(|_| wrong_type("which has a bool for each board", item))
        };
        let which = which.map(|which| self.one_each(which, "flags", flag));
        let which = which.transpose()?.unwrap_or_else(|| vec![true; self.boards.len()]);
        for ((board, start), _) in
            self.boards.iter_mut().zip(&self.starts).zip(which).filter(|it| it.1)
        {
            board.clone_from(start);
        }
        Ok(())
    }

    /// A legal action for each board, each as likely as the next; -1 where the game is over.
    fn random_actions<'py>(&mut self, py: Python<'py>) -> Column<'py, i64> {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(self.seeds.next());
        let action = |cell| names::action(cell, self.rules) as i64;
        let draw = |board: &Board| board.random_move(dice.random()).map_or(NONE, action);
        PyArray1::from_iter(py, self.boards.iter().map(draw))
    }

    /// Which games have ended.
    #[getter]
    fn is_over<'py>(&self, py: Python<'py>) -> Column<'py, bool> {
        PyArray1::from_iter(py, self.boards.iter().map(Board::is_over))
    }

    /// `Board.planes` for each board: (boards, height, width, planes).
    fn planes<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i8>> {
        arrays::planes(py, (&self.boards, &[self.boards.len()]), self.rules)
    }

    /// `Board.mask` for each board: (boards, actions).
    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, bool>> {
        arrays::masks(py, (&self.boards, &[self.boards.len()]), self.rules)
    }

    /// Solves each board within `time` and `nodes`, `threads` boards at once.
    ///
    /// Returns the values for the movers (1, 0, -1, or NaN if unknown), the plies and the best
    /// actions. The last two are -1 where there are none.
    #[pyo3(signature = (*, time=None, nodes=None, threads=None))]
    fn solve<'py>(
        &self,
        py: Python<'py>,
        time: Option<&Any<'_>>,
        nodes: Option<&Any<'_>>,
        threads: Option<&Any<'_>>,
    ) -> PyResult<(Column<'py, f32>, Column<'py, i64>, Column<'py, i64>)> {
        let limits = PyLimits::new(time, nodes, threads, None)?.0;
        let status = Status::new("Solving");
        let solve = |limits: &Limits| solve_all(&self.boards, limits, &status);
        let solutions = interruptibly(py, &limits, &status, solve)?;
        let value = |solution: &Solution| arrays::number(solution.value);
        let number = |number: Option<usize>| number.map_or(NONE, |number| number as i64);
        let action = |it: &Solution| it.best_move.map(|cell| names::action(cell, self.rules));
        Ok((
            PyArray1::from_iter(py, solutions.iter().map(value)),
            PyArray1::from_iter(py, solutions.iter().map(|it| number(it.plies))),
            PyArray1::from_iter(py, solutions.iter().map(action).map(number)),
        ))
    }

    fn __len__(&self) -> usize {
        self.boards.len()
    }

    fn __getitem__(&self, index: isize) -> PyResult<PyBoard> {
        let place = if index < 0 { self.boards.len() } else { 0 }.wrapping_add_signed(index);
        let board = self.boards.get(place).cloned().map(PyBoard);
        board.ok_or_else(|| PyIndexError::new_err(format!("the batch has no board {index}")))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.boards.iter().cloned().map(PyBoard))?.try_iter()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let listed = |boards: &[Board]| Vec::from_iter(boards.iter().cloned().map(PyBoard));
        let (make, named) = (py.import("copyreg")?.getattr("__newobj_ex__")?, PyDict::new(py));
        named.set_item("seed", self.seeds.0)?;
        let arguments = (py.get_type::<Self>(), (listed(&self.starts),), named);
        (make, arguments, (PICKLE_VERSION, listed(&self.boards))).into_pyobject(py)
    }

    #[pyo3(signature = (state, /))]
    fn __setstate__(&mut self, state: (u32, Vec<PyBoard>)) -> PyResult<()> {
        let boards = Vec::from_iter(state.1.into_iter().map(|board| board.0));
        if state.0 != PICKLE_VERSION
            || !boards.iter().map(Board::rules).eq(self.starts.iter().map(Board::rules))
        {
            return Err(bad_value("the pickle of this batch is damaged, or from a later release"));
        }
        self.boards = boards;
        Ok(())
    }

    fn __repr__(&self) -> String {
        format!("<ttt.Batch of {} on {}>", self.boards.len(), self.rules)
    }
}

impl Batch {
    fn one_each<T: numpy::Element>(
        &self,
        given: &Any<'_>,
        noun: &str,
        read: impl Fn(&Any<'_>) -> PyResult<T>,
    ) -> PyResult<Vec<T>> {
        let (items, count) = (arrays::items(given, read)?, self.boards.len());
        match items.len() == count {
            true => Ok(items),
            false => {
                Err(bad_value(format!("{count} boards need as many {noun}, not {}", items.len())))
            }
        }
    }
}

/// Some are missing only if the search was stopped.
fn solve_all(boards: &[Board], limits: &Limits, status: &Status) -> Vec<Solution> {
    let solutions: Vec<OnceLock<Solution>> = boards.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        let mut solver = Solver::with_limits(limits.clone().with_threads(1));
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        for index in indices.take_while(|&index| index < boards.len() && !limits.is_stopped()) {
            status.count(format!("board {} of {}", index + 1, boards.len()));
            solutions[index].get_or_init(|| solver.solve(&boards[index]));
        }
    };
    thread::scope(|scope| {
        // If a thread cannot be had, the others do its share.
        (1..limits.threads()).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, work)));
        work();
    });
    solutions.into_iter().filter_map(OnceLock::into_inner).collect()
}
