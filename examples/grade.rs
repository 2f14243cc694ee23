//! Grades agents by the solver. Put your own in place of the levels.

use ttt_core::{Board, Level, Limits, Player, Rules, SolvedPositions, grade, shortest_defeat};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let limits = Limits::default();
    let positions: Vec<_> = SolvedPositions::for_grading(Rules::new(5, 4)?, 1).take(500).collect();
    for level in Level::ALL {
        let card = grade(level.agent(1), &positions, &limits)?;
        println!("{level} {card}");
        if let Some(worst) = card.mistakes.first() {
            println!("  at worst, {worst}");
        }
        match shortest_defeat(level.agent(1), Player::O, &Board::default(), &limits)? {
            Some(game) => println!("  on 3x3, as O, it loses to {:?}", game.history()),
            None => println!("  on 3x3, as O, it lost no game"),
        }
    }
    Ok(())
}
