//! Tests of the public API, in one binary so that it links once.

mod checker;
mod facts;
mod puzzles;
mod shapes;

use ttt_core::{Board, Level, Move};

fn cell(name: &str) -> Move {
    name.parse().unwrap()
}

fn game(rules: &str, moves: &str) -> Board {
    Board::from_moves(rules.parse().unwrap(), moves.split_whitespace().map(cell)).unwrap()
}

/// A game between two levels, as far as it has come after so many moves.
fn play(rules: &str, levels: [Level; 2], seed: u64, most: usize) -> Board {
    let mut game = Board::new(rules.parse().unwrap());
    let mut agents = [levels[0].agent(seed), levels[1].agent(!seed)];
    while !game.is_over() && game.mark_count() < most {
        game.play(agents[game.to_move().index()].choose_move(&game).unwrap()).unwrap();
    }
    game
}
