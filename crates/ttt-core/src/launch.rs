//! Starts each search on a stack that holds it, whatever thread the caller is on.

use std::sync::mpsc::{self, Sender};

use crate::meter::Meter;
use crate::{Board, Limits, Progress, stack, threads};

/// A search of a board this small is shallow, and often over sooner than a thread would start. It
/// stays on the caller's stack, unless the build is of the kind that is not optimised.
pub(crate) const MOST_CELLS_IN_PLACE: usize = 49;

/// Hands something to the thread that started the search, and waits for its answer.
pub(crate) type Relay<'a, M, R> = &'a mut dyn FnMut(M) -> R;

enum Request<M, R> {
    Report(Progress, Sender<()>),
    Relay(M, Sender<R>),
}

/// Runs a search of `board` within `limits`.
pub(crate) fn search<T: Send>(
    board: &Board,
    limits: &Limits,
    work: impl FnOnce(&Meter) -> T + Send,
) -> T {
    search_with_relay(board, limits, &mut |()| (), |meter, _| work(meter))
}

/// As [`search`], for one that must call what cannot leave the caller's thread.
pub(crate) fn search_with_relay<M: Send + 'static, R: Send + 'static, T: Send>(
    board: &Board,
    limits: &Limits,
    relay: Relay<M, R>,
    work: impl FnOnce(&Meter, Relay<M, R>) -> T + Send,
) -> T {
    let is_small = board.rules().cell_count() <= MOST_CELLS_IN_PLACE && !cfg!(debug_assertions);
    launch(is_small, limits, relay, work)
}

/// As [`search_with_relay`], for work that may go deep even on a small board.
pub(crate) fn deep_search<M: Send + 'static, R: Send + 'static, T: Send>(
    limits: &Limits,
    relay: Relay<M, R>,
    work: impl FnOnce(&Meter, Relay<M, R>) -> T + Send,
) -> T {
    launch(false, limits, relay, work)
}

fn launch<M: Send + 'static, R: Send + 'static, T: Send>(
    is_small: bool,
    limits: &Limits,
    relay: Relay<M, R>,
    work: impl FnOnce(&Meter, Relay<M, R>) -> T + Send,
) -> T {
    let (mut work, mut result) = (Some(work), None);
    let mut run = |limits: &Limits, relay: Relay<M, R>| {
        result = work.take().map(|work| work(&Meter::start(limits), relay));
    };
    #[cfg(test)]
    let is_small = is_small || stack::gauge::is_measuring();
    if is_small {
        run(limits, relay);
    } else if !run_apart(limits, relay, &mut run) {
        stack::borrow(|| run(limits, relay));
    }
    result.expect("the work has run on one thread or the other")
}

/// Runs `work` on a thread of its own, and serves its requests here. False if there is no thread.
fn run_apart<M: Send + 'static, R: Send + 'static>(
    limits: &Limits,
    relay: Relay<M, R>,
    work: &mut (dyn FnMut(&Limits, Relay<M, R>) + Send),
) -> bool {
    let (requests, inbox) = mpsc::channel();
    let search = move || {
        let mut relayed = limits.clone();
        if limits.is_watched() {
            let requests = requests.clone();
            relayed = relayed.with_progress(move |progress| {
                ask(&requests, |done| Request::Report(progress.clone(), done));
            });
        }
        work(&relayed, &mut |message| ask(&requests, |answer| Request::Relay(message, answer)));
    };
    threads::beside(search, || {
        for request in inbox {
            match request {
                Request::Report(progress, done) => {
                    limits.report(&progress);
                    _ = done.send(());
                }
                Request::Relay(message, answer) => _ = answer.send(relay(message)),
            }
        }
    })
}

/// The search waits, so that a callback which stops it does so at the same node in every run.
fn ask<Q, A>(requests: &Sender<Q>, request: impl FnOnce(Sender<A>) -> Q) -> A {
    let (sender, answer) = mpsc::channel();
    _ = requests.send(request(sender));
    // With no answer the caller is unwinding, and waits for this thread to do the same.
    answer.recv().unwrap_or_else(|_| std::panic::resume_unwind(Box::new(())))
}
