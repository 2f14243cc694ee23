//! From the start of a process to its first move, with all the engine's tables made. The target on gomoku is 20 ms.

use std::env;
use std::process::Command;
use std::time::Instant;

use ttt_core::{Board, Limits, Minimax};

const BOARDS: [&str; 7] =
    ["3x3:3", "15x15:5", "15x15:5:exact", "15x15:5:renju", "15x15:5:caro", "19x19:6", "26x26:5"];
const RUNS: usize = 11;
const NODES: u64 = 2000;
/// Set for the processes that are timed.
const BOARD_TO_PLAY: &str = "TTT_FIRST_MOVE_ON";

fn main() {
    if let Ok(rules) = env::var(BOARD_TO_PLAY) {
        let board = Board::new(rules.parse().expect("legal rules"));
        Minimax::new(1).decide(&board, &Limits::default().with_nodes(NODES)).expect("a move");
        return;
    }
    for rules in BOARDS {
        let mut process = Command::new(env::current_exe().expect("this program's path"));
        let mut times = [(); RUNS].map(|()| {
            let start = Instant::now();
            assert!(process.env(BOARD_TO_PLAY, rules).status().expect("it starts").success());
            start.elapsed()
        });
        times.sort();
        println!("first move on {rules}: {:.1?}", times[RUNS / 2]);
    }
}
