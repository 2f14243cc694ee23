//! Q-learning on 3x3, graded on every position as it learns.

use std::collections::HashMap;

use ttt_core::{Agent, AgentError, Board, Limits, Move, Rules, SolvedPositions, grade};

const LEARNING_RATE: f64 = 0.5;

/// What a move is worth to its maker, from -1 to 1. It is filed under the position that it leads
/// to, so that all symmetric moves, and all ways to one position, learn together.
#[derive(Default)]
struct Learner(HashMap<u128, f64>);

impl Learner {
    /// The best move and its worth; `None` if the game is over.
    fn best(&self, board: &Board) -> Option<(Move, f64)> {
        let worth = |cell| {
            let key = board.after(cell).ok()?.canonical_key();
            Some((cell, self.0.get(&key).copied().unwrap_or(0.0)))
        };
        board.legal_moves().filter_map(worth).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Q-learning is off-policy: it learns the best play from any game, even one at random.
    fn study(&mut self, seed: u64) {
        let mut board = Board::default();
        let outcome = board.play_out(seed);
        while board.last_move().is_some() {
            let target = match self.best(&board) {
                Some((_, reply)) => -reply,
                None => f64::from(outcome.winner().is_some()),
            };
            let worth = self.0.entry(board.canonical_key()).or_default();
            *worth += LEARNING_RATE * (target - *worth);
            board.undo();
        }
    }
}

impl Agent for Learner {
    fn choose_move_with(&mut self, board: &Board, _: &Limits) -> Result<Move, AgentError> {
        self.best(board).map(|(cell, _)| cell).ok_or(AgentError::GameOver)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let positions: Vec<_> = SolvedPositions::for_grading(Rules::CLASSIC, 1).collect();
    let (mut learner, mut studied) = (Learner::default(), 0);
    for games in [0, 100, 1000, 10_000] {
        (studied..games).for_each(|seed| learner.study(seed));
        studied = games;
        let card = grade(&mut learner, &positions, &Limits::default())?;
        println!("after {games:5} games it {card}");
    }
    Ok(())
}
