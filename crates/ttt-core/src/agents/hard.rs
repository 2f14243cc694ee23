//! The level that sees forks and open lines.

use std::cmp::Reverse;

use super::prospects::prospects;
use crate::dice::Dice;
use crate::{Agent, AgentError, Board, Limits, Move};

/// Wins, blocks, makes a fork or takes the cell of the opponent's; else favours open lines.
///
/// It looks no further than that, so two forks prepared at once beat it, even on 3x3.
#[derive(Clone, Debug)]
pub struct Hard(Dice);

impl Hard {
    /// An agent whose choices follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Dice::new(seed))
    }
}

/// The legal moves, those on the most and fullest open lines first, with forks before all.
pub(super) fn most_promising_first(board: &Board, dice: &mut Dice) -> Vec<Move> {
    let own = prospects(board, board.to_move(), |_, _| 1);
    let other = prospects(board, board.to_move().opponent(), |_, _| 1);
    let mut moves: Vec<Move> = board.legal_moves().collect();
    moves.sort_by_cached_key(|&cell| {
        let index = board.rules().place_of(cell);
        let (own, other) = (own[index], other[index]);
        // Up to three eighths of noise, so that games differ.
        let weight = (own.weight + other.weight + 1) * (256 + dice.below(96));
        Reverse((own.fork, other.fork, weight))
    });
    moves
}

impl Agent for Hard {
    fn choose_move_with(&mut self, board: &Board, _: &Limits) -> Result<Move, AgentError> {
        let forced = self.0.win_or_block(board);
        let cell = forced.or_else(|| most_promising_first(board, &mut self.0).first().copied());
        cell.ok_or(AgentError::GameOver)
    }
}
