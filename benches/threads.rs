//! One thread against two on a long proof of your choice. Without `--proof` it does nothing.
//!
//! `cargo bench --bench threads -- --proof 9x4:4`, or a position in place of the rules.

use std::error::Error;
use std::time::Instant;

use ttt_core::{Board, Limits, Solver, Value};

const MEMORY: usize = 2 << 30;

fn main() -> Result<(), Box<dyn Error>> {
    let Some(proof) = std::env::args().skip_while(|argument| argument != "--proof").nth(1) else {
        println!("skipped; run with: cargo bench --bench threads -- --proof RULES|POSITION");
        return Ok(());
    };
    let board = if proof.contains('/') { proof.parse()? } else { Board::new(proof.parse()?) };

    let (value_on_one, seconds_on_one) = prove(&board, 1);
    let (value_on_two, seconds_on_two) = prove(&board, 2);
    assert_ne!(value_on_one, Value::Unknown, "the proof did not finish");
    assert_eq!(value_on_one, value_on_two, "the answer depends on the number of threads");
    println!("two threads are {:.2} times as fast as one", seconds_on_one / seconds_on_two);
    Ok(())
}

fn prove(board: &Board, threads: usize) -> (Value, f64) {
    let limits = Limits::unlimited().with_memory(MEMORY).with_threads(threads);
    let start = Instant::now();
    let solution = Solver::with_limits(limits).solve_value(board);
    let seconds = start.elapsed().as_secs_f64();
    println!("threads {threads}: {} in {seconds:.3} s, {} nodes", solution.value, solution.nodes);
    (solution.value, seconds)
}
