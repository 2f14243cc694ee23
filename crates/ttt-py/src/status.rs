//! The line on standard error that shows how far a long call has come.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Longer than an agent usually thinks.
const DELAY: Duration = Duration::from_millis(1200);
const DRAWN_EVERY: Duration = Duration::from_millis(250);

static CHOICE: Mutex<Option<bool>> = Mutex::new(None);
static LINE: Mutex<Option<Line>> = Mutex::new(None);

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

/// A call that begins within another, or beside it, only keeps the line of that one up to date.
pub(crate) struct Status {
    has_line: bool,
}

struct Line {
    verb: &'static str,
    count: String,
    start: Instant,
    due: Duration,
    /// The most that has been drawn.
    width: usize,
}

impl Status {
    pub(crate) fn new(verb: &'static str) -> Self {
        let (mut line, start) = (locked(&LINE), Instant::now());
        let has_line = line.is_none();
        line.get_or_insert(Line { verb, count: String::new(), start, due: DELAY, width: 0 });
        Self { has_line }
    }

    pub(crate) fn count(&self, count: String) {
        if let Some(line) = locked(&LINE).as_mut().filter(|_| self.has_line) {
            line.count = count;
        }
    }

    /// Draws the line if that is due, and lets Ctrl-C raise.
    pub(crate) fn attend(&self, py: Python<'_>) -> PyResult<()> {
        // Python may let other threads in whenever it is called, so the lock is never held then.
        let is_due = locked(&LINE).as_mut().is_some_and(Line::take_turn);
        if let Some(text) = (is_due && is_shown(py)).then(|| locked(&LINE).as_mut().map(Line::text))
        {
            write(py, &text.unwrap_or_default())?;
        }
        py.check_signals()
    }
}

impl Line {
    fn take_turn(&mut self) -> bool {
        let is_due = self.start.elapsed() >= self.due;
        if is_due {
            self.due = self.start.elapsed() + DRAWN_EVERY;
        }
        is_due
    }

    fn text(&mut self) -> String {
        let text =
            format!("{} for {} s  {}", self.verb, self.start.elapsed().as_secs(), self.count);
        self.width = self.width.max(text.len());
        format!("\r{text:width$}", width = self.width)
    }
}

impl Drop for Status {
    fn drop(&mut self) {
        let line = locked(&LINE).take_if(|_| self.has_line);
        if let Some(width @ 1..) = line.map(|line| line.width) {
            Python::try_attach(|py| write(py, &format!("\r{:width$}\r", "")).is_ok());
        }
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
