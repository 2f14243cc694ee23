//! Composes long wins on large boards, as problemists do: O is about to win, so X has no time for
//! quiet moves. That also makes it cheap to prove that there is no shorter win.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ttt_core::{Board, Move, Outcome, Player};

use super::workshop::{Workshop, wins_in, without_history};

const NODES_PER_PROOF: u64 = 3_000;
const PROOF_WEIGHT: usize = 1;
/// A position is given up after so many pairs of marks have been tried, or have been added.
const MOST_TRIES: usize = 150;
const MOST_PAIRS: usize = 24;

/// Goes back a little in a game that O won, and adds marks for both sides that give X no shorter
/// win, until X has one in `moves` moves. Returns the position and the first of them.
pub(super) fn compose(
    workshop: &mut Workshop,
    mut board: Board,
    moves: usize,
    seed: u64,
) -> Option<(Board, Move)> {
    if board.outcome() != Some(Outcome::Win(Player::O)) {
        return None;
    }
    while board.is_over() || board.to_move() != Player::X || has_threat(&board) {
        board.undo()?;
    }
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed ^ board.mark_count() as u64);
    let most_marks = board.mark_count() + 2 * MOST_PAIRS;
    for _ in 0..MOST_TRIES {
        if workshop.is_spent() || board.mark_count() >= most_marks {
            break;
        }
        let Some(next) = with_mark(&board, &mut dice).and_then(|it| with_mark(&it, &mut dice))
        else {
            continue;
        };
        let mut solver = workshop.solver_within(PROOF_WEIGHT, NODES_PER_PROOF);
        if wins_in(&mut solver, &next, moves - 1) != Some(false) {
            continue;
        }
        match workshop
            .solver_within(PROOF_WEIGHT, NODES_PER_PROOF)
            .winning_move(&next, 2 * moves - 1)
        {
            Some(Some(key)) => return Some((without_history(&next), key)),
            Some(None) => board = next,
            None => {}
        }
    }
    None
}

fn has_threat(board: &Board) -> bool {
    [Player::X, Player::O].iter().any(|&player| board.winning_moves(player).next().is_some())
}

/// The board with a mark near two of the mover's own, if that makes no threat.
fn with_mark(board: &Board, dice: &mut Xoshiro256PlusPlus) -> Option<Board> {
    let own: Vec<Move> =
        board.rules().cells().filter(|&cell| board.get(cell) == Some(board.to_move())).collect();
    let is_near = |cell: &Move| own.iter().filter(|mark| mark.distance(*cell) <= 2).count() >= 2;
    let near: Vec<Move> = board.legal_moves().filter(is_near).collect();
    let cell = *near.get(dice.random_range(0..near.len().max(1) as u32) as usize)?;
    board.after(cell).ok().filter(|next| !next.is_over() && !has_threat(next))
}
