//! The limits of a search, and running one so that Python stays alive.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use ttt_core::{Limits, StopSignal};

use crate::arguments::{Any, bad_value, count, whole};
use crate::status::Status;

const MAX_SECONDS: f64 = 1e7;
const MAX_MEBIBYTES: u64 = 1 << 20;
const SIGNALS_CHECKED_EVERY: Duration = Duration::from_millis(20);
/// As much as a main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Seconds, nodes, threads and MiB, checked.
#[pyclass(name = "Limits", module = "ttt._native", frozen)]
pub(crate) struct PyLimits(pub(crate) Limits);

#[pymethods]
impl PyLimits {
    #[new]
    pub(crate) fn new(
        time: Option<&Any<'_>>,
        nodes: Option<&Any<'_>>,
        threads: Option<&Any<'_>>,
        memory: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        let mut limits = Limits::unlimited();
        if let Some(time) = time {
            limits = limits.with_time(seconds(time)?);
        }
        if let Some(nodes) = nodes {
            limits = limits.with_nodes(whole("nodes", nodes, 1..=u64::MAX)?);
        }
        if let Some(threads) = threads {
            limits = limits.with_threads(count("threads", threads, 1..=Limits::MAX_THREADS)?);
        }
        if let Some(memory) = memory {
            let bytes = whole("memory, in MiB,", memory, 1..=MAX_MEBIBYTES)? << 20;
            limits = limits.with_memory(usize::try_from(bytes).unwrap_or(usize::MAX));
        }
        Ok(Self(limits))
    }
}

impl PyLimits {
    pub(crate) fn or_nodes(&self, nodes: u64) -> Limits {
        self.0.clone().with_nodes(self.0.nodes().unwrap_or(nodes))
    }

    /// These limits, with so much time if they would never end a search.
    pub(crate) fn or_time(&self, time: Duration) -> Limits {
        match (self.0.time(), self.0.nodes()) {
            (None, None) => self.0.clone().with_time(time),
            _ => self.0.clone(),
        }
    }
}

fn seconds(given: &Any<'_>) -> PyResult<Duration> {
    match given.extract::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds <= MAX_SECONDS => {
            Ok(Duration::from_secs_f64(seconds))
        }
        Err(error) if !error.is_instance_of::<PyOverflowError>(given.py()) => Err(error),
        _ => Err(bad_value(format!("time is in seconds, above 0 and up to {MAX_SECONDS}"))),
    }
}

/// Runs `work` without the GIL. It gets a thread of its own, because Python's signal handlers run
/// only on the calling one. If a handler raises, as that of Ctrl-C does, the work is stopped.
pub(crate) fn interruptibly<T: Send>(
    py: Python<'_>,
    limits: &Limits,
    status: &Status,
    work: impl FnOnce(&Limits) -> T + Send,
) -> PyResult<T> {
    let limits = &limits.clone().with_stop(StopSignal::new());
    py.detach(|| {
        thread::scope(|scope| {
            let (working, end) = mpsc::channel::<()>();
            let worker = thread::Builder::new().stack_size(STACK_BYTES);
            let worker = worker.spawn_scoped(scope, move || {
                let _working = working;
                work(limits)
            })?;
            let mut signals = Ok(());
            while signals.is_ok()
                && end.recv_timeout(SIGNALS_CHECKED_EVERY) == Err(RecvTimeoutError::Timeout)
            {
                // A daemon thread cannot attach once the interpreter is shutting down.
                signals = Python::try_attach(|py| status.attend(py)).unwrap_or(Ok(()));
            }
            limits.stop_signal().stop();
            let found = worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            signals.map(|()| found)
        })
    })
}
