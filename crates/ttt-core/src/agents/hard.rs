//! The level that sees forks and open lines.

use std::cmp::Reverse;

use super::prospects::prospects;
use super::simple::loses_at_once;
use crate::dice::Dice;
use crate::{Agent, AgentError, Board, Limits, Move, Outcome, Rule};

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
        if board.rules().rule().line_loses() {
            // The cells that one could still play later, and the opponent cannot, are kept.
            return Reverse((!own.wins, !other.wins, u32::MAX - weight));
        }
        // In ultimate a line wins a small board, and a fork forces nothing.
        let is_small = board.rules().rule() == Rule::Ultimate;
        Reverse(if is_small {
            (own.wins, !opens_a_small_line(board, cell), weight)
        } else {
            (own.fork, other.fork, weight)
        })
    });
    moves
}

/// Whether a move of ultimate lets the opponent win a small board.
fn opens_a_small_line(board: &Board, cell: Move) -> bool {
    board.after(cell).is_ok_and(|next| {
        let wins = |reply| {
            next.after(reply)
                .is_ok_and(|it| matches!(it.small_outcome(reply), Some(Outcome::Win(_))))
        };
        next.legal_moves().any(wins)
    })
}

impl Agent for Hard {
    fn choose_move_with(&mut self, board: &Board, _: &Limits) -> Result<Move, AgentError> {
        let forced = self.0.win_or_block(board);
        let cell = forced.or_else(|| {
            let moves = most_promising_first(board, &mut self.0);
            moves.iter().find(|&&cell| !loses_at_once(board, cell)).or(moves.first()).copied()
        });
        cell.ok_or(AgentError::GameOver)
    }
}
