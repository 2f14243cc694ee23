//! Works out the most stack that each search could need, from the plies that it is seen to take.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::thread;

/// What has been seen of one recursive search.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Path {
    /// The most stack that one ply has taken.
    pub(super) ply_bytes: usize,
    pub(super) most_plies: usize,
    pub(super) deepest_ply: usize,
    /// The latest ply, and where the stack stood then.
    latest: (usize, usize),
}

#[derive(Debug, Default)]
pub(super) struct Reading {
    pub(super) paths: BTreeMap<&'static str, Path>,
    /// The most stack that was in use when a search began, beyond what the plies before it explain.
    pub(super) set_up_bytes: usize,
    top: usize,
}

thread_local! {
    static READING: RefCell<Option<Reading>> = const { RefCell::new(None) };
}

/// Measures the searches that `work` runs, on a thread with a stack of this size.
pub(super) fn measure(stack_bytes: usize, work: impl FnOnce() + Send) -> Reading {
    let measure = || {
        READING.set(Some(Reading { top: super::here(), ..Reading::default() }));
        crate::cpu::out_of_line(work);
        READING.take().unwrap()
    };
    let builder = thread::Builder::new().stack_size(stack_bytes);
    thread::scope(|scope| builder.spawn_scoped(scope, measure).unwrap().join().unwrap())
}

/// Whether searches must stay on this thread, to be measured.
pub(crate) fn is_measuring() -> bool {
    READING.with_borrow(Option::is_some)
}

/// A search calls this at each node.
#[inline(never)]
pub(crate) fn note(search: &'static str, ply: usize, most_plies: usize) {
    let here = super::here();
    READING.with_borrow_mut(|reading| {
        let Some(Reading { paths, set_up_bytes, top }) = reading else { return };
        let path = paths.entry(search).or_default();
        let (last_ply, last_place) = std::mem::replace(&mut path.latest, (ply, here));
        // A run of fours goes two plies at a step.
        if let Some(plies @ 1..=2) = ply.checked_sub(last_ply) {
            path.ply_bytes = path.ply_bytes.max(last_place.saturating_sub(here) / plies);
        }
        path.deepest_ply = path.deepest_ply.max(ply);
        path.most_plies = path.most_plies.max(most_plies);
        let explained: usize = paths.values().map(|path| path.ply_bytes * path.latest.0).sum();
        *set_up_bytes = (*set_up_bytes).max((*top - here).saturating_sub(explained));
    });
}
