//! The level that sees forks and open lines.

use std::cmp::Reverse;

use super::Dice;
use crate::lines::Line;
use crate::{Agent, AgentError, Board, Limits, Move, Player};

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

/// What a mark in one cell would do for one side.
#[derive(Clone, Copy, Default)]
struct Prospect {
    /// A cell that would then complete a line.
    threat: Option<Move>,
    /// Whether a second cell would too.
    fork: bool,
    /// Open lines through the cell, the fuller the heavier.
    weight: u32,
}

fn prospects(board: &Board, player: Player) -> Vec<Prospect> {
    let rules = board.rules();
    let mut prospects = vec![Prospect::default(); rules.cell_count()];
    for line in Line::all(rules) {
        let Some(missing) = line.missing(board, player) else { continue };
        for cell in line.empty_cells(board) {
            let prospect = &mut prospects[rules.index_of(cell)];
            prospect.weight += 3_u32.pow(7_u32.saturating_sub(missing as u32));
            if missing == 2 {
                let threat = line.empty_cells(board).find(|&other| other != cell);
                prospect.fork |= prospect.threat.is_some() && prospect.threat != threat;
                prospect.threat = threat;
            }
        }
    }
    prospects
}

/// The legal moves, those on the most and fullest open lines first, with forks before all.
pub(super) fn most_promising_first(board: &Board, dice: &mut Dice) -> Vec<Move> {
    let own = prospects(board, board.to_move());
    let other = prospects(board, board.to_move().opponent());
    let mut moves: Vec<Move> = board.legal_moves().collect();
    moves.sort_by_cached_key(|&cell| {
        let index = board.rules().index_of(cell);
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
