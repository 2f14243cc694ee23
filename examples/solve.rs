//! Solves a position: the empty 7x7 board, or one given as an argument.
//!
//! `cargo run --example solve -- "x../.o./..x o 3"`

use std::time::Duration;

use ttt_core::{Board, Limits, Rules, Solver, Value};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = match std::env::args().nth(1) {
        Some(position) => position.parse()?,
        None => Board::new(Rules::SEVEN_BY_SEVEN),
    };
    let limits = Limits::unlimited().with_time(Duration::from_secs(10));
    let (solution, line) = Solver::with_limits(limits).best_line(&board);

    println!("{board}");
    match (solution.value, solution.plies) {
        (Value::Unknown, _) => println!("not proven in ten seconds"),
        (value, Some(plies)) => println!("a {value} for {} in {plies} plies", board.to_move()),
        (value, None) => println!("a {value} for {}", board.to_move()),
    }
    println!("best play: {line:?}");
    Ok(())
}
