//! The only place that starts threads. Where there are none, the caller does all the work.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::memory::{WORKING_BYTES, hold};

const HAS_THREADS: bool = !cfg!(target_family = "wasm");

/// The address space that a thread may take. glibc maps 128 MiB to find it a heap of its own.
const THREAD_BYTES: usize =
    WORKING_BYTES + if cfg!(all(target_os = "linux", target_env = "gnu")) { 128 << 20 } else { 0 };

/// Raises its flag if the thread unwinds.
struct RaiseOnPanic<'a>(&'a AtomicBool);

impl Drop for RaiseOnPanic<'_> {
    fn drop(&mut self) {
        self.0.fetch_or(std::thread::panicking(), Relaxed);
    }
}

/// Runs `work(0)` here and `work(1)` to `work(count - 1)` beside it, and returns the results in
/// that order. Threads that there is no room for are left out, so no `work` may depend on another.
/// If one panics, `finished` is raised, and the others must then return.
pub(crate) fn run<T: Send>(
    count: usize,
    finished: &AtomicBool,
    work: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    if count <= 1 || !HAS_THREADS {
        return vec![work(0)];
    }
    // A thread that starts and then finds no memory ends the program, so the room is tried first.
    let helpers = (1..count).map_while(|_| hold(THREAD_BYTES)).collect::<Vec<_>>().len();
    let work = &|index| {
        let _guard = RaiseOnPanic(finished);
        work(index)
    };
    std::thread::scope(|scope| {
        let spawn = |index| std::thread::Builder::new().spawn_scoped(scope, move || work(index));
        let helpers: Vec<_> = (1..=helpers).filter_map(|index| spawn(index).ok()).collect();
        let own = work(0);
        let joined = helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        std::iter::once(own).chain(joined).collect()
    })
}
