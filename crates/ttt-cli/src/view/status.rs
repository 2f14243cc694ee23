//! A line on standard error that shows how a long task is going, and then vanishes.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use ttt_core::{Assessment, Limits, Progress};

use crate::exit::complain;

/// A task that ends sooner than this shows nothing.
const FIRST_SHOWN: Duration = Duration::from_millis(400);
const REDRAWN_EVERY: Duration = Duration::from_millis(100);
/// A log cannot be written over, so it gets a line after this long, and then ever more seldom.
const FIRST_LOGGED: Duration = Duration::from_secs(5);
const LOGGED_AT_LEAST_EVERY: Duration = Duration::from_secs(600);
const NO_LIMIT: &str = "no limit is set; Ctrl-C prints what is proven, and --time sets one";

/// Shows nothing unless standard error is a terminal, or the task is logged. Dropping it wipes the line.
pub(crate) struct StatusLine {
    /// Holds the details, and is never drawn.
    details: ProgressBar,
    line: ProgressBar,
    /// Keeps the time running while the task has nothing to report. It ends when its sender goes.
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl StatusLine {
    /// A line with nothing but what it is given to [`StatusLine::show`].
    pub(crate) fn new() -> Self {
        Self::begin(None, false, None)
    }

    /// As [`StatusLine::new`], and now and then it goes to a log too.
    pub(crate) fn logged() -> Self {
        Self::begin(None, true, None)
    }

    /// A line that begins with the activity and the time that it has taken.
    pub(crate) fn timing(activity: impl ToString) -> Self {
        Self::begin(Some(activity.to_string()), false, None)
    }

    /// The line for a search that may never end, unless it has limits. That is said, in a log too.
    pub(crate) fn of_proof(activity: &'static str, limits: &Limits) -> Self {
        let is_endless = limits.time().is_none() && limits.nodes().is_none();
        Self::begin(Some(activity.to_owned()), is_endless, is_endless.then_some(NO_LIMIT))
    }

    fn begin(activity: Option<String>, is_logged: bool, mut note: Option<&'static str>) -> Self {
        let style = ProgressStyle::with_template("{wide_msg}").expect("the template is valid");
        let (details, line) = (ProgressBar::hidden(), ProgressBar::hidden().with_style(style));
        let (is_on_terminal, (sender, ended)) = (io::stderr().is_terminal(), mpsc::channel());
        let (shown_details, shown_line) = (details.clone(), line.clone());
        let tick = move || {
            let mut wait = if is_on_terminal { FIRST_SHOWN } else { FIRST_LOGGED };
            while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                let elapsed = shown_details.elapsed();
                let time =
                    activity.as_ref().map(|it| format!("{it}: {:.1} s", elapsed.as_secs_f64()));
                let parts = time
                    .into_iter()
                    .chain(Some(shown_details.message()).filter(|it| !it.is_empty()));
                let text = parts.collect::<Vec<_>>().join(", ");
                if let Some(note) = note.take_if(|_| elapsed >= FIRST_LOGGED) {
                    shown_line.suspend(|| complain("note", note));
                }
                if wait == FIRST_SHOWN {
                    shown_line.set_draw_target(ProgressDrawTarget::stderr());
                }
                wait =
                    if is_on_terminal { REDRAWN_EVERY } else { elapsed.min(LOGGED_AT_LEAST_EVERY) };
                if is_on_terminal {
                    shown_line.set_message(text)
                } else {
                    complain("progress", text)
                }
            }
        };
        // The task matters more than its line, so it goes on if there is no thread for that.
        let ticker = (is_on_terminal || is_logged).then(|| thread::Builder::new().spawn(tick).ok());
        Self { details, line, ticker: Some(sender).zip(ticker.flatten()) }
    }

    pub(crate) fn show(&self, details: &str) {
        if self.ticker.is_some() {
            self.details.set_message(details.to_owned());
        }
    }

    /// As [`StatusLine::show`], for another thread or a callback.
    pub(crate) fn shower(&self) -> impl Fn(String) + Send + Sync + use<> {
        let details = self.details.clone();
        move |text| details.set_message(text)
    }

    /// Prints something else, with the line out of its way.
    pub(crate) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.line.suspend(print)
    }

    /// The same limits, with the search's progress shown on this line.
    pub(crate) fn watching(&self, limits: &Limits) -> Limits {
        let show = self.shower();
        match self.ticker {
            Some(_) => limits.clone().with_progress(move |progress| show(describe(progress))),
            None => limits.clone(),
        }
    }
}

fn describe(progress: &Progress) -> String {
    let value = match progress.assessment {
        Some(Assessment::Proven { value, .. }) => Some(format!("a {value} is proven")),
        _ => None,
    };
    let nodes = (progress.nodes > 0)
        .then(|| format!("{:.2} million positions", progress.nodes as f64 / 1e6));
    let depth = (progress.depth > 0).then(|| format!("{} plies deep", progress.depth));
    [value, nodes, depth].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        if let Some((sender, ticker)) = self.ticker.take() {
            drop(sender);
            let _ = ticker.join();
        }
        self.line.finish_and_clear();
    }
}
