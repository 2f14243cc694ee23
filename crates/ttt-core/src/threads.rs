//! The only place that starts threads. Where there are none, the caller does all the work.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, Scope, ScopedJoinHandle};

use crate::memory::{WORKING_BYTES, hold};
use crate::stack;

const HAS_THREADS: bool = !cfg!(target_family = "wasm");

/// The address space that a thread may take. glibc maps 128 MiB to find it a heap of its own.
const THREAD_BYTES: usize = stack::BYTES
    + WORKING_BYTES
    + if cfg!(all(target_os = "linux", target_env = "gnu")) { 128 << 20 } else { 0 };

/// Raises its flag if the thread unwinds.
struct RaiseOnPanic<'a>(&'a AtomicBool);

impl Drop for RaiseOnPanic<'_> {
    fn drop(&mut self) {
        self.0.fetch_or(thread::panicking(), Relaxed);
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
    lead(count, finished, || work(0), &work)
}

/// As [`run`], but this thread does `own` in place of `work(0)`.
pub(crate) fn lead<T: Send>(
    count: usize,
    finished: &AtomicBool,
    own: impl FnOnce() -> T,
    work: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    if count <= 1 || !HAS_THREADS {
        return vec![own()];
    }
    let helpers = room_for(count - 1);
    let work = &|index| {
        let _guard = RaiseOnPanic(finished);
        work(index)
    };
    thread::scope(|scope| {
        let helpers: Vec<_> =
            (1..=helpers).filter_map(|index| spawn(scope, move || work(index))).collect();
        let _guard = RaiseOnPanic(finished);
        std::iter::once(own()).chain(helpers.into_iter().map(join)).collect()
    })
}

/// Runs `there` on a new thread and `here` on this one. If no thread can be had, it runs neither,
/// and gives false.
pub(crate) fn beside(there: impl FnOnce() + Send, here: impl FnOnce()) -> bool {
    HAS_THREADS
        && room_for(1) == 1
        && thread::scope(|scope| spawn(scope, there).inspect(|_| here()).map(join).is_some())
}

/// A thread that starts and then finds no memory ends the program, so the room is tried first.
fn room_for(threads: usize) -> usize {
    (0..threads).map_while(|_| hold(THREAD_BYTES)).collect::<Vec<_>>().len()
}

fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> Option<ScopedJoinHandle<'scope, T>> {
    let work = || {
        stack::begin();
        work()
    };
    thread::Builder::new().stack_size(stack::BYTES).spawn_scoped(scope, work).ok()
}

fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
