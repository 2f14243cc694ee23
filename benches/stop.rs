//! How soon a search returns after its stop signal. The target is 50 ms.

use std::thread;
use std::time::{Duration, Instant};

use ttt_core::{Board, Limits, Minimax, Solver, StopSignal};

type Search = fn(&Board, Limits);

const SEARCHES: [(&str, Search); 4] = [
    ("move", |board, limits| drop(Minimax::new(1).decide(board, &limits))),
    ("solve", |board, limits| _ = Solver::with_limits(limits).solve(board)),
    ("analyze", |board, limits| drop(Solver::with_limits(limits).analyze(board))),
    ("survey", |board, limits| drop(Minimax::new(1).survey(board, 4, &limits, drop))),
];
const BOARDS: [&str; 4] = ["9x8:5", "15x15:5", "26x26:5", "26x26:6"];
/// Early ones fall in the setting up, and late ones among large tables.
const STOPS_AT_MS: [u64; 9] = [1, 5, 20, 60, 150, 300, 600, 1100, 2000];

fn main() {
    for rules in BOARDS {
        let board = Board::new(rules.parse().expect("legal rules"));
        for (name, search) in SEARCHES {
            let delays = STOPS_AT_MS.map(|ms| delay(&board, search, Duration::from_millis(ms)));
            let longest = delays.into_iter().max().unwrap_or_default();
            println!("stop {name} on {rules}: at most {longest:.1?}");
        }
    }
}

fn delay(board: &Board, search: Search, stop_at: Duration) -> Duration {
    let stop = StopSignal::new();
    let limits = Limits::default().with_time(Duration::from_secs(60)).with_stop(stop.clone());
    thread::scope(|scope| {
        let running = scope.spawn(|| search(board, limits));
        thread::sleep(stop_at);
        let given = Instant::now();
        stop.stop();
        running.join().expect("the search does not panic");
        given.elapsed()
    })
}
