//! A game between two levels on 7x7, four in a line.

use ttt_core::{Board, Level, Outcome, Player, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut board = Board::new(Rules::new(7, 4)?);
    let mut x = Level::Minimax.agent(1);
    let mut o = Level::Hard.agent(2);

    while !board.is_over() {
        let player = board.to_move();
        let agent = if player == Player::X { &mut x } else { &mut o };
        let cell = agent.choose_move(&board)?;
        board.play(cell)?;
        println!("{player} plays {cell}");
    }

    println!("{board}");
    match board.outcome() {
        Some(Outcome::Win(winner)) => println!("{winner} wins"),
        _ => println!("a draw"),
    }
    Ok(())
}
