//! `ttt.Agent`.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use pyo3::prelude::*;
use ttt_core::{Agent, Level, Limits};

use crate::arguments::{self, Any, bad_value};
use crate::board::PyBoard;
use crate::search::{PyLimits, interruptibly};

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
    agent: Mutex<Box<dyn Agent + Send>>,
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
        Ok(Self { level, limits, agent: Mutex::new(level.agent(arguments::seed(seed)?)) })
    }

    /// The name of its level.
    #[getter]
    fn level(&self) -> &'static str {
        self.level.name()
    }

    fn __call__(&self, py: Python<'_>, board: PyBoard) -> PyResult<String> {
        let choose = |limits: &Limits| {
            let mut agent = self.agent.lock().unwrap_or_else(PoisonError::into_inner);
            agent.choose_move_with(&board.0, limits)
        };
        let cell = match self.level {
            // These answer sooner than a thread would start.
            Level::Systematic | Level::Easy | Level::Medium => choose(&self.limits),
            _ => interruptibly(py, &self.limits, choose)?,
        };
        Ok(cell.map_err(bad_value)?.to_string())
    }

    fn __repr__(&self) -> String {
        format!("<ttt.Agent '{}'>", self.level)
    }
}
