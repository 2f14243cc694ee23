//! A line on standard error that shows how a long task is going, and then vanishes.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ttt_core::Limits;

/// A task that ends sooner than this shows nothing.
const FIRST_SHOWN: Duration = Duration::from_millis(400);
const REDRAWN_EVERY: Duration = Duration::from_millis(100);

/// Shows nothing unless standard error is a terminal. Dropping it wipes the line.
pub(crate) struct StatusLine(Arc<Mutex<State>>);

struct State {
    next_due: Instant,
    shown: usize,
}

impl State {
    fn show(&mut self, text: &str) {
        let now = Instant::now();
        if now < self.next_due {
            return;
        }
        self.next_due = now + REDRAWN_EVERY;
        let Some((columns, _)) = terminal_size::terminal_size_of(io::stderr()) else { return };
        // A line that wrapped could not be written over.
        let most = usize::from(columns.0).saturating_sub(1);
        self.shown = self.shown.max(text.len()).min(most);
        let _ = write!(io::stderr(), "\r{text:shown$.most$}", shown = self.shown);
    }
}

impl StatusLine {
    pub(crate) fn new() -> Self {
        Self(Arc::new(Mutex::new(State { next_due: Instant::now() + FIRST_SHOWN, shown: 0 })))
    }

    pub(crate) fn show(&self, text: &str) {
        if let Ok(mut state) = self.0.lock() {
            state.show(text);
        }
    }

    /// The same limits, with the search's progress shown on this line.
    pub(crate) fn watching(&self, limits: &Limits) -> Limits {
        if !io::stderr().is_terminal() {
            return limits.clone();
        }
        let (state, start) = (Arc::clone(&self.0), Instant::now());
        limits.clone().with_progress(move |progress| {
            let mut text = format!("Searching: {:.1} s", start.elapsed().as_secs_f64());
            if progress.nodes > 0 {
                text += &format!(", {:.2} million positions", progress.nodes as f64 / 1e6);
            }
            if progress.depth > 0 {
                text += &format!(", {} plies deep", progress.depth);
            }
            if let Ok(mut state) = state.lock() {
                state.show(&text);
            }
        })
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        if let Some(shown) = self.0.lock().ok().map(|state| state.shown).filter(|&shown| shown > 0)
        {
            let _ = write!(io::stderr(), "\r{:shown$}\r", "");
        }
    }
}
