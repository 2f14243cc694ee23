//! Searches that really run on several threads.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use std::{io, thread};

use ttt_core::{Board, Level, Limits, Minimax, Proof, Solver, Value};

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
fn every_search_of_a_large_board_fits_the_stack_of_any_thread() {
    let searches: [fn(&Board, Limits); 5] = [
        |board, limits| assert!(Solver::with_limits(limits).solve(board).nodes > 1000),
        |board, limits| drop(Minimax::new(1).survey(board, 2, &limits, drop)),
        |board, limits| drop(Minimax::new(1).foresee(board, &limits).unwrap()),
        |board, limits| {
            _ = "skill-10"
                .parse::<Level>()
                .unwrap()
                .agent(1)
                .choose_move_with(board, &limits)
                .unwrap()
        },
        |board, limits| drop(Proof::new(board.clone(), limits).map(|it| it.certify(io::sink()))),
    ];
    for rules in ["16x16:6", "17", "20x20:8", "26", "20x20:5:renju"] {
        let search = move || searches.map(|search| search(&board(rules, "j10"), nodes(20_000)));
        thread::Builder::new().stack_size(48 << 10).spawn(search).unwrap().join().unwrap();
    }
}

#[test]
fn callbacks_run_on_the_thread_that_started_the_search() {
    let (caller, reports) = (thread::current().id(), Arc::new(Mutex::new(Vec::new())));
    let seen = Arc::clone(&reports);
    let limits =
        nodes(50_000).with_progress(move |_| seen.lock().unwrap().push(thread::current().id()));
    let (start, mut surveys) = (board("15", "b5 f3 c6"), Vec::new());
    Minimax::new(1).decide(&start, &limits).unwrap();
    Minimax::new(1).survey(&start, 1, &limits, |_| surveys.push(thread::current().id()));
    for threads in [&*reports.lock().unwrap(), &surveys] {
        assert!(!threads.is_empty() && threads.iter().all(|&thread| thread == caller));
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
