//! A line on standard error that shows how a long task is going, and then vanishes.

use std::io::{self, IsTerminal, Write};
use std::sync::{Condvar, Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

use ttt_core::{Assessment, Limits, Progress};

use crate::exit::complain;

/// A task that ends sooner than this shows nothing.
const FIRST_SHOWN: Duration = Duration::from_millis(400);
const REDRAWN_EVERY: Duration = Duration::from_millis(100);
/// A log cannot be written over, so it gets a line after this long, and then ever more seldom.
const FIRST_LOGGED: Duration = Duration::from_secs(5);
const LOGGED_AT_LEAST_EVERY: Duration = Duration::from_secs(600);
const NO_LIMIT: &str = "no limit is set; Ctrl-C prints what is proven, and --time sets one";

/// The task in hand. There is one line, so there is one task at a time.
static TASK: Mutex<Option<Task>> = Mutex::new(None);
static BEGUN: Condvar = Condvar::new();

struct Task {
    /// What is being done. It is shown with the time taken, and then the details.
    activity: Option<&'static str>,
    details: String,
    is_endless: bool,
    is_on_terminal: bool,
    start: Instant,
    next_due: Duration,
    /// How much of the line has been written on.
    shown: usize,
}

fn task() -> MutexGuard<'static, Option<Task>> {
    TASK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A thread of its own shows the line, so that time runs on while a task has nothing to report.
fn keep_showing() {
    let mut task = task();
    loop {
        task = match task.as_mut().map(Task::show_if_due) {
            Some(()) => {
                BEGUN.wait_timeout(task, REDRAWN_EVERY).unwrap_or_else(PoisonError::into_inner).0
            }
            None => BEGUN.wait(task).unwrap_or_else(PoisonError::into_inner),
        };
    }
}

/// A line that wrapped could not be written over.
fn most_columns() -> usize {
    let columns = terminal_size::terminal_size_of(io::stderr()).map_or(80, |(width, _)| width.0);
    usize::from(columns).saturating_sub(1)
}

impl Task {
    fn show_if_due(&mut self) {
        let elapsed = self.start.elapsed();
        if elapsed < self.next_due {
            return;
        }
        let text = match (self.activity, self.details.as_str()) {
            (None, details) => details.to_owned(),
            (Some(activity), "") => format!("{activity}: {:.1} s", elapsed.as_secs_f64()),
            (Some(activity), details) => {
                format!("{activity}: {:.1} s, {details}", elapsed.as_secs_f64())
            }
        };
        if self.is_endless && elapsed >= FIRST_LOGGED {
            self.wipe();
            complain("note", NO_LIMIT);
            self.is_endless = false;
        }
        if !self.is_on_terminal {
            self.next_due = elapsed + elapsed.min(LOGGED_AT_LEAST_EVERY);
            return complain("progress", text);
        }
        self.next_due = elapsed + REDRAWN_EVERY / 2;
        let most = most_columns();
        self.shown = self.shown.max(text.len()).min(most);
        let _ = write!(io::stderr(), "\r{text:shown$.most$}", shown = self.shown);
    }

    fn wipe(&mut self) {
        if let shown @ 1.. = std::mem::take(&mut self.shown) {
            // The terminal may have echoed a `^C` after it.
            let shown = (shown + 2).min(most_columns());
            let _ = write!(io::stderr(), "\r{:shown$}\r", "");
        }
    }
}

/// Shows nothing unless standard error is a terminal, or the task endless. Dropping it wipes the line.
pub(crate) struct StatusLine(());

impl StatusLine {
    /// A line with nothing but what it is given to [`StatusLine::show`].
    pub(crate) fn new() -> Self {
        Self::begin(None, false)
    }

    /// A line that begins with the activity and the time that it has taken.
    pub(crate) fn timing(activity: &'static str) -> Self {
        Self::begin(Some(activity), false)
    }

    /// The line for a search that may never end, unless it has limits. That is said, in a log too.
    pub(crate) fn of_proof(activity: &'static str, limits: &Limits) -> Self {
        Self::begin(Some(activity), limits.time().is_none() && limits.nodes().is_none())
    }

    fn begin(activity: Option<&'static str>, is_endless: bool) -> Self {
        static SHOWING: Once = Once::new();
        let is_on_terminal = io::stderr().is_terminal();
        if is_on_terminal || is_endless {
            let next_due = if is_on_terminal { FIRST_SHOWN } else { FIRST_LOGGED };
            let (details, start) = (String::new(), Instant::now());
            *task() = Some(Task {
                activity,
                details,
                is_endless,
                is_on_terminal,
                start,
                next_due,
                shown: 0,
            });
            // The task matters more than its line, so it goes on if there is no thread for that.
            SHOWING.call_once(|| drop(std::thread::Builder::new().spawn(keep_showing)));
            BEGUN.notify_one();
        }
        Self(())
    }

    pub(crate) fn show(&self, details: &str) {
        set_details(details);
    }

    /// Prints something else, with the line out of its way.
    pub(crate) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        let mut task = task();
        task.iter_mut().for_each(Task::wipe);
        print()
    }

    /// The same limits, with the search's progress shown on this line.
    pub(crate) fn watching(&self, limits: &Limits) -> Limits {
        match task().is_some() {
            true => limits.clone().with_progress(|progress| set_details(&describe(progress))),
            false => limits.clone(),
        }
    }
}

fn set_details(details: &str) {
    task().iter_mut().for_each(|task| details.clone_into(&mut task.details));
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
        task().take().iter_mut().for_each(Task::wipe);
    }
}
