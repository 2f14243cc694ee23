//! Counts every game and every position of 3x3.

use std::collections::{HashMap, HashSet};

use ttt_core::{Board, Outcome, PlayError, Player};

#[derive(Default)]
struct Census {
    games: HashMap<Outcome, u32>,
    positions: HashSet<String>,
}

impl Census {
    fn explore(&mut self, board: &Board) -> Result<(), PlayError> {
        self.positions.insert(board.to_string());
        if let Some(outcome) = board.outcome() {
            *self.games.entry(outcome).or_default() += 1;
        }
        board.legal_moves().try_for_each(|cell| self.explore(&board.after(cell)?))
    }
}

fn main() -> Result<(), PlayError> {
    let mut census = Census::default();
    census.explore(&Board::default())?;
    println!("{:6} positions", census.positions.len());
    println!("{:6} games", census.games.values().sum::<u32>());
    for player in [Player::X, Player::O] {
        println!("{:6} won by {player}", census.games[&Outcome::Win(player)]);
    }
    println!("{:6} drawn", census.games[&Outcome::Draw]);
    Ok(())
}
