//! `ttt.Agent`.

use std::sync::Mutex;
use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use ttt_core::{Agent, Level, Limits, Minimax};

use crate::arguments::{self, Any, Seeds, bad_value};
use crate::board::PyBoard;
use crate::search::{PyLimits, interruptibly};
use crate::status::{Status, locked};

/// The names of the levels and the skills.
#[pyfunction]
pub(crate) fn levels() -> Vec<&'static str> {
    Level::ALL.iter().chain(Level::SKILLS).map(|level| level.name()).collect()
}

/// A computer player. Call it with a board to get a move.
///
/// `level` is one of `ttt.LEVELS`. A move takes at most `time` seconds and about `nodes` positions;
/// with neither, one second. With a seed, `nodes` alone and one thread, its play is repeatable.
#[pyclass(name = "Agent", module = "ttt", frozen)]
pub(crate) struct PyAgent {
    level: Level,
    limits: Limits,
    /// They are all that a copy needs to play on alike.
    seeds: Mutex<Seeds>,
    /// Against the clock, where play is not repeatable anyway, it keeps its table between moves.
    minimax: Option<Mutex<Minimax>>,
}

#[pymethods]
impl PyAgent {
    #[new]
    #[pyo3(signature = (level="minimax", *, seed=None, time=None, nodes=None, threads=None))]
    fn new(
        level: &str,
        seed: Option<&Any<'_>>,
        time: Option<&Any<'_>>,
        nodes: Option<&Any<'_>>,
        threads: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        let level: Level = arguments::parsed(level)?;
        let limits = PyLimits::new(time, nodes, threads, None)?.or_time(Duration::from_secs(1));
        let has_table = level == Level::Minimax && limits.time().is_some();
        let minimax = has_table.then(|| Mutex::new(Minimax::new(0)));
        Ok(Self { level, limits, seeds: Mutex::new(Seeds::new(seed)?), minimax })
    }

    /// The name of its level.
    #[getter]
    fn level(&self) -> &'static str {
        self.level.name()
    }

    fn __call__(&self, py: Python<'_>, board: PyBoard) -> PyResult<String> {
        let seed = locked(&self.seeds).next();
        let choose = |limits: &Limits| match self.minimax.as_ref().map(locked) {
            Some(mut agent) => {
                agent.reseed(seed);
                agent.choose_move_with(&board.0, limits)
            }
            None => self.level.agent(seed).choose_move_with(&board.0, limits),
        };
        let cell = match self.level {
            // These answer sooner than a thread would start.
            Level::Systematic | Level::Easy | Level::Medium => choose(&self.limits),
            _ => interruptibly(py, &self.limits, &Status::new("Thinking"), choose)?,
        };
        Ok(cell.map_err(bad_value)?.to_string())
    }

    /// A pickle is a call of the constructor, so it opens in every later release.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (named, seed) = (PyDict::new(py), locked(&self.seeds).0);
        named.set_item("seed", seed)?;
        named.set_item("time", self.limits.time().map(|time| time.as_secs_f64()))?;
        named.set_item("nodes", self.limits.nodes())?;
        named.set_item("threads", self.limits.threads())?;
        let make = py.import("copyreg")?.getattr("__newobj_ex__")?;
        (make, (py.get_type::<Self>(), (self.level(),), named)).into_pyobject(py)
    }

    fn __repr__(&self) -> String {
        format!("<ttt.Agent '{}'>", self.level)
    }
}
