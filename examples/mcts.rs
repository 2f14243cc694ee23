//! Monte Carlo tree search, graded on 5x5 with four in a line.

use std::collections::HashMap;

use ttt_core::{Agent, AgentError, Board, Limits, Move, Outcome, Rules, SolvedPositions, grade};

/// What the games through a position have scored for the side that moved into it.
#[derive(Clone, Copy, Default)]
struct Record {
    games: f64,
    score: f64,
}

struct Mcts {
    playouts: u32,
    seed: u64,
    /// By key, so that two ways to one position share what they learn.
    records: HashMap<u128, Record>,
}

impl Mcts {
    /// The move whose position has the record that `merit` likes best.
    fn best(&self, board: &mut Board, merit: impl Fn(Record) -> f64) -> Result<Move, AgentError> {
        let mut best = (f64::NEG_INFINITY, None);
        for cell in board.legal_moves() {
            board.play(cell)?;
            let merit = merit(self.records.get(&board.key()).copied().unwrap_or_default());
            board.undo();
            if merit > best.0 {
                best = (merit, Some(cell));
            }
        }
        best.1.ok_or(AgentError::GameOver)
    }

    /// Goes down the tree by UCB1, plays at random from the first new position, and notes the end.
    fn simulate(&mut self, mut board: Board) -> Result<Outcome, AgentError> {
        let (key, last_mover) = (board.key(), board.to_move().opponent());
        let outcome = match self.records.get(&key) {
            Some(parent) if !board.is_over() => {
                let cell = self.best(&mut board, |Record { games, score }| match games {
                    0.0 => f64::INFINITY,
                    _ => score / games + (parent.games.ln() / games).sqrt(),
                })?;
                board.play(cell)?;
                self.simulate(board)?
            }
            _ => {
                self.seed += 1;
                board.play_out(self.seed)
            }
        };
        let record = self.records.entry(key).or_default();
        record.games += 1.0;
        record.score += outcome.winner().map_or(0.5, |winner| f64::from(winner == last_mover));
        Ok(outcome)
    }
}

impl Agent for Mcts {
    fn choose_move_with(&mut self, board: &Board, _: &Limits) -> Result<Move, AgentError> {
        self.records.clear();
        for _ in 0..self.playouts {
            self.simulate(board.clone())?;
        }
        self.best(&mut board.clone(), |record| record.games)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let positions: Vec<_> = SolvedPositions::for_grading(Rules::new(5, 4)?, 1).take(300).collect();
    for playouts in [30, 300, 3000] {
        let agent = Mcts { playouts, seed: 0, records: HashMap::new() };
        println!("with {playouts:4} playouts it {}", grade(agent, &positions, &Limits::default())?);
    }
    Ok(())
}
