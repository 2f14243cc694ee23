//! A clock and a stop signal that the host gives.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use ttt_core::{Limits, Minimax, Solver, StopSignal};

use crate::positions::board;

/// Searches that never end by themselves. Each gives the nodes that it visited.
const ENDLESS: [fn(Limits) -> u64; 3] = [
    |limits| Minimax::new(1).decide(&board("15", "b5 f3 c6"), &limits).unwrap().nodes,
    |limits| Solver::with_limits(limits).solve(&board("9x9:5", "")).nodes,
    |limits| Solver::with_limits(limits).analyze(&board("26x26:5", "m13")).solution.nodes,
];

/// Limits whose clock gains a minute at each look.
fn racing(limits: Limits) -> Limits {
    let looks = AtomicU64::new(0);
    limits.with_clock(move || Duration::from_secs(1_000_000 + 60 * looks.fetch_add(1, Relaxed)))
}

#[test]
fn a_time_limit_goes_by_the_hosts_clock() {
    for search in ENDLESS {
        let nodes_in = |hours: u64| {
            search(racing(Limits::unlimited().with_time(Duration::from_secs(3600 * hours))))
        };
        assert!(0 < nodes_in(10) && nodes_in(10) < nodes_in(40));
    }
}

#[test]
fn a_stop_ends_a_search_within_a_few_hundred_nodes() {
    for search in ENDLESS {
        let (stop, stopped_at) = (StopSignal::new(), Arc::new(AtomicU64::new(0)));
        let seen = Arc::clone(&stopped_at);
        let limits = Limits::unlimited().with_stop(stop.clone()).with_progress(move |progress| {
            if progress.nodes > 20_000 && !stop.is_stopped() {
                seen.store(progress.nodes, Relaxed);
                stop.stop();
            }
        });
        let overrun = search(racing(limits)) - stopped_at.load(Relaxed);
        assert!(overrun <= 512, "{overrun}");
    }
}
