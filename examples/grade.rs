//! Finds the shortest game of 3x3 that beats an agent. Put your own in place of the levels.

use ttt_core::{Agent, Board, GradeError, Level, Limits, Player, shortest_defeat};

fn grade(name: &str, agent: impl Agent) -> Result<(), GradeError> {
    match shortest_defeat(agent, Player::O, &Board::default(), &Limits::default())? {
        Some(game) => println!("{name}, as O, loses to {:?}", game.history()),
        None => println!("{name}, as O, loses no game"),
    }
    Ok(())
}

fn main() -> Result<(), GradeError> {
    Level::ALL.iter().try_for_each(|level| grade(level.name(), level.agent(1)))
}
