//! The line on standard error that shows how far a long call has come.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

const DELAY: Duration = Duration::from_secs(1);
const DRAWN_EVERY: Duration = Duration::from_millis(250);

static CHOICE: Mutex<Option<bool>> = Mutex::new(None);
/// A call that begins within another, or beside it, leaves the line to that one.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Sets whether a call that takes over a second shows its progress on standard error.
///
/// With None, the default, it does so on a terminal and in a notebook.
#[pyfunction]
#[pyo3(signature = (shown, /))]
pub(crate) fn show_progress(shown: Option<bool>) {
    *locked(&CHOICE) = shown;
}

pub(crate) struct Status {
    /// `None` if it does not have the line.
    verb: Option<&'static str>,
    start: Instant,
    line: Mutex<Line>,
}

struct Line {
    count: String,
    due: Duration,
    /// The most that has been drawn.
    width: usize,
}

impl Status {
    pub(crate) fn new(verb: &'static str) -> Self {
        Self::with_verb((!IS_TAKEN.swap(true, Relaxed)).then_some(verb))
    }

    pub(crate) fn silent() -> Self {
        Self::with_verb(None)
    }

    fn with_verb(verb: Option<&'static str>) -> Self {
        let line = Line { count: String::new(), due: DELAY, width: 0 };
        Self { verb, start: Instant::now(), line: Mutex::new(line) }
    }

    pub(crate) fn count(&self, count: String) {
        locked(&self.line).count = count;
    }

    /// Draws the line if that is due, and lets Ctrl-C raise.
    pub(crate) fn attend(&self, py: Python<'_>) -> PyResult<()> {
        let (elapsed, mut line) = (self.start.elapsed(), locked(&self.line));
        let Some(verb) = self.verb.filter(|_| elapsed >= line.due) else {
            drop(line);
            return py.check_signals();
        };
        line.due = elapsed + DRAWN_EVERY;
        let text = format!("{verb} for {} s  {}", elapsed.as_secs(), line.count);
        let width = line.width.max(text.len());
        drop(line);
        if is_shown(py) {
            locked(&self.line).width = width;
            write(py, &format!("\r{text:width$}"))?;
        }
        py.check_signals()
    }
}

impl Drop for Status {
    fn drop(&mut self) {
        if let width @ 1.. = locked(&self.line).width {
            Python::try_attach(|py| write(py, &format!("\r{:width$}\r", "")).is_ok());
        }
        IS_TAKEN.fetch_and(self.verb.is_none(), Relaxed);
    }
}

fn is_shown(py: Python<'_>) -> bool {
    let is_watched = || {
        let sys = py.import("sys")?;
        PyResult::Ok(
            sys.getattr("modules")?.contains("ipykernel")?
                || sys.getattr("stderr")?.call_method0("isatty")?.is_truthy()?,
        )
    };
    let choice = *locked(&CHOICE);
    choice.unwrap_or_else(|| is_watched().unwrap_or(false))
}

/// Through Python's stream, which is the one that a notebook shows.
fn write(py: Python<'_>, text: &str) -> PyResult<()> {
    let stream = py.import("sys")?.getattr("stderr")?;
    stream.call_method1("write", (text,))?;
    stream.call_method0("flush").map(drop)
}
