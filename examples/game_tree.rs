//! Counts every game and every position of 3x3.

use std::collections::{HashMap, HashSet};

use ttt_core::{Board, Outcome, PlayError, Player};

#[derive(Default)]
struct Census {
    games: HashMap<Outcome, u32>,
    positions: HashSet<u128>,
    shapes: HashSet<u128>,
}

impl Census {
    fn explore(&mut self, board: &mut Board) -> Result<(), PlayError> {
        if self.positions.insert(board.key()) {
            self.shapes.insert(board.canonical_key());
        }
        if let Some(outcome) = board.outcome() {
            *self.games.entry(outcome).or_default() += 1;
        }
        for cell in board.legal_moves() {
            board.play(cell)?;
            self.explore(board)?;
            board.undo();
        }
        Ok(())
    }
}

fn main() -> Result<(), PlayError> {
    let mut census = Census::default();
    census.explore(&mut Board::default())?;
    println!("{:6} positions", census.positions.len());
    println!("{:6} but for symmetry", census.shapes.len());
    println!("{:6} games", census.games.values().sum::<u32>());
    for outcome in [Outcome::Win(Player::X), Outcome::Win(Player::O), Outcome::Draw] {
        println!("{:6} {outcome}", census.games[&outcome]);
    }
    Ok(())
}
