//! Searches that really run on several threads.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use ttt_core::{Limits, Minimax, Solver, Value};

use crate::positions::{board, nodes};

#[test]
fn long_proofs_are_right_on_several_threads_that_overwrite_each_others_entries() {
    for (rules, threads, value) in
        [("7x4:4", 2, Value::Draw), ("8x4:4", 4, Value::Draw), ("9x4:4", 3, Value::Win)]
    {
        // Every thread that searches looks at the clock.
        let searchers = Arc::new(Mutex::new(HashSet::new()));
        let seen = Arc::clone(&searchers);
        let limits = Limits::default().with_threads(threads).with_memory(0).with_clock(move || {
            seen.lock().unwrap().insert(thread::current().id());
            Duration::ZERO
        });
        let solution = Solver::with_limits(limits).solve_value(&board(rules, ""));
        assert_eq!(solution.value, value, "{rules}");
        assert!(searchers.lock().unwrap().len() > 1, "{rules} stayed on one thread");
        // The smallest table has fewer entries than this.
        assert!(solution.nodes > 20_000, "{rules} fills no table");
    }
}

#[test]
fn the_deepest_search_fits_the_stack_of_any_thread() {
    // What Windows gives a main thread, and WebAssembly a module.
    const SMALLEST_STACK: usize = 1 << 20;
    for (rules, moves) in
        [("20", "h8 a1 i9 a15 g9 o1"), ("15", ""), ("16x16:6", ""), ("17", ""), ("20x20:8", "")]
    {
        let solve = move || Solver::with_limits(nodes(10_000)).solve(&board(rules, moves)).nodes;
        let searcher = thread::Builder::new().stack_size(SMALLEST_STACK).spawn(solve).unwrap();
        assert!(searcher.join().unwrap() > 1000);
    }
}

#[test]
fn a_progress_callback_that_panics_unwinds_and_takes_the_other_threads_along() {
    let searches: [fn(Limits); 2] = [
        |limits| drop(Minimax::new(1).decide(&board("15", "b5 f3 c6"), &limits)),
        |limits| _ = Solver::with_limits(limits).solve(&board("9x9:5", "")),
    ];
    for search in searches {
        let limits = Limits::unlimited().with_threads(2).with_progress(|progress| {
            assert!(progress.nodes < 100_000, "on purpose");
        });
        let (sender, ended) = mpsc::channel();
        thread::spawn(move || {
            sender.send(catch_unwind(AssertUnwindSafe(|| search(limits))).is_err())
        });
        assert_eq!(ended.recv_timeout(Duration::from_secs(120)), Ok(true));
    }
}
