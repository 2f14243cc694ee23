//! Python functions as agents. They run on the thread that made the call, so that what the caller
//! has set for that thread, such as a mode without gradients, holds for them too.

use std::fmt::Display;
use std::sync::{Arc, Mutex};

use pyo3::prelude::*;
use ttt_core::{Agent, AgentError, Board, Limits, Move, StopSignal};

use crate::arguments::{self, bad_value};
use crate::board::PyBoard;
use crate::status::{Status, locked};

/// One call into Rust that calls back. What Python raises stops it, and is raised again as it was.
pub(crate) struct Call {
    pub(crate) status: Status,
    stop: StopSignal,
    raised: Mutex<Option<PyErr>>,
}

impl Call {
    pub(crate) fn new(verb: &'static str, limits: &Limits) -> (Arc<Self>, Limits) {
        let (status, stop) = (Status::new(verb), StopSignal::new());
        let limits = limits.clone().with_stop(stop.clone());
        (Arc::new(Self { status, stop, raised: Mutex::new(None) }), limits)
    }

    pub(crate) fn back<T>(&self, work: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        if self.stop.is_stopped() {
            return None;
        }
        let done = Python::attach(|py| self.status.attend(py).and_then(|()| work(py)));
        done.map_err(|error| {
            *locked(&self.raised) = Some(error);
            self.stop.stop();
        })
        .ok()
    }

    /// What to raise for a call that has failed.
    pub(crate) fn error(&self, cause: impl Display) -> PyErr {
        locked(&self.raised).take().unwrap_or_else(|| bad_value(cause))
    }
}

#[derive(Clone)]
pub(crate) struct Function {
    pub(crate) function: Arc<Py<PyAny>>,
    pub(crate) call: Arc<Call>,
    /// Whether an illegal move raises. If not, the caller has to judge it.
    pub(crate) is_strict: bool,
}

impl Agent for Function {
    fn choose_move_with(&mut self, board: &Board, _: &Limits) -> Result<Move, AgentError> {
        let cell = self.call.back(|py| {
            let answer = self.function.bind(py).call1((PyBoard(board.clone()),))?;
            let cell = arguments::cell(&answer, board.rules())?;
            match self.is_strict.then(|| board.after(cell)) {
                Some(Err(cause)) => Err(bad_value(format!("the agent's move in {board}: {cause}"))),
                _ => Ok(cell),
            }
        });
        cell.ok_or_else(|| AgentError::Failed("it raised an exception".to_owned()))
    }
}
