//! What a search may spend, how to stop it, and how to watch it.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::{Assessment, Move, clock};

/// Bounds on one search, with its stop signal and its progress callback.
///
/// The default is one second, one thread and 256 MiB. A search ends at the first limit it reaches.
/// With a node limit, no time limit and one thread, it is repeatable on every platform.
///
/// ```
/// use std::time::Duration;
/// use ttt_core::Limits;
///
/// let quick = Limits::default().with_time(Duration::from_millis(100)).with_threads(2);
/// let repeatable = Limits::unlimited().with_nodes(50_000);
/// assert_eq!((quick.threads(), repeatable.time()), (2, None));
/// ```
#[derive(Clone)]
pub struct Limits {
    time: Option<Duration>,
    nodes: Option<u64>,
    memory: usize,
    threads: usize,
    stop: StopSignal,
    progress: Option<Arc<ProgressCallback>>,
    clock: Option<Arc<Clock>>,
}

type ProgressCallback = dyn Fn(&Progress) + Send + Sync;
type Clock = dyn Fn() -> Duration + Send + Sync;

impl Limits {
    /// The most threads that a search uses.
    pub const MAX_THREADS: usize = 256;
    /// The least memory that a search is given, in bytes.
    pub const MIN_MEMORY: usize = 1 << 20;

    /// No limit on time or nodes; one thread and 256 MiB.
    pub fn unlimited() -> Self {
        Self {
            time: None,
            nodes: None,
            memory: 256 << 20,
            threads: 1,
            stop: StopSignal::new(),
            progress: None,
            clock: None,
        }
    }

    /// Sets the time limit. Where there is no clock (WebAssembly, unless [`Limits::with_clock`]
    /// gives one), nodes are counted in its place.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Lifts the time limit.
    #[must_use]
    pub fn without_time(self) -> Self {
        Self { time: None, ..self }
    }

    /// Sets about how many positions may be visited.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Sets the most bytes that search tables may take; at least [`Limits::MIN_MEMORY`].
    /// A search takes only as much of it as its length calls for.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes.max(Self::MIN_MEMORY), ..self }
    }

    /// Sets the most threads to use, from 1 to [`Limits::MAX_THREADS`]. Short searches use one.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MAX_THREADS), ..self }
    }

    /// Allows a thread for each core of the machine.
    #[must_use]
    pub fn with_all_cores(self) -> Self {
        self.with_threads(std::thread::available_parallelism().map_or(1, usize::from))
    }

    /// Sets the signal that ends the search early.
    #[must_use]
    pub fn with_stop(self, stop: StopSignal) -> Self {
        Self { stop, ..self }
    }

    /// Sets a function to call now and then during the search, on the thread that started it.
    #[must_use]
    pub fn with_progress(self, callback: impl Fn(&Progress) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(callback)), ..self }
    }

    /// Sets the clock that searches go by, for a host that lacks the standard one. It gives the
    /// time since any fixed moment, as a browser's `performance.now()` does.
    #[must_use]
    pub fn with_clock(self, now: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self { clock: Some(Arc::new(now)), ..self }
    }

    /// What the searches' clock says: the time since some fixed moment. `None` if there is none.
    pub fn now(&self) -> Option<Duration> {
        self.clock.as_ref().map(|now| now()).or_else(clock::now)
    }

    /// The time limit.
    pub fn time(&self) -> Option<Duration> {
        self.time
    }

    /// The node limit.
    pub fn nodes(&self) -> Option<u64> {
        self.nodes
    }

    /// The memory limit, in bytes.
    pub fn memory(&self) -> usize {
        self.memory
    }

    /// The most threads to use.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The signal that ends the search early. Clones of these limits share it.
    pub fn stop_signal(&self) -> &StopSignal {
        &self.stop
    }

    /// Whether the stop signal has been given. An agent that sees this should answer at once.
    pub fn is_stopped(&self) -> bool {
        self.stop.is_stopped()
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.progress.is_some()
    }

    /// Passes a report to the progress callback, if there is one.
    pub fn report(&self, progress: &Progress) {
        if let Some(callback) = &self.progress {
            callback(progress);
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::unlimited().with_time(Duration::from_secs(1))
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("time", &self.time)
            .field("nodes", &self.nodes)
            .field("memory", &self.memory)
            .field("threads", &self.threads)
            .field("stop", &self.stop)
            .finish_non_exhaustive()
    }
}

/// Ends a search from another thread. Clones share one signal, and it cannot be reset.
///
/// A stopped agent gives its best legal move. A stopped solver gives what it has proven so far,
/// or [`Value::Unknown`](crate::Value::Unknown).
#[derive(Clone, Debug, Default)]
pub struct StopSignal(Arc<AtomicBool>);

impl StopSignal {
    /// A signal that has not been given.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the signal.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the signal has been given.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How far a search has come. An agent of your own starts from `Progress::default()`.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// Time since the search began.
    pub elapsed: Duration,
    /// Positions visited.
    pub nodes: u64,
    /// How many plies ahead the search has finished looking.
    pub depth: usize,
    /// The best move so far.
    pub best_move: Option<Move>,
    /// What the search thinks of the position so far.
    pub assessment: Option<Assessment>,
}
