//! Whether X wins in time, by the cheapest argument that settles it.

use std::collections::HashSet;

use ttt_core::{Board, Player, Solver};

use crate::evaluation::plies_in;
use crate::motif::has_forks;

/// The most positions for the argument that O is quicker. Each takes about a millisecond.
const MOST_RACES: usize = 500;

pub(super) fn has_four(board: &Board, player: Player) -> bool {
    board.winning_moves(player).next().is_some()
}

/// Whether X, to move, can force a win with this many moves of its own.
pub(super) fn wins_in(solver: &mut Solver, board: &Board, moves: usize) -> Option<bool> {
    match solver.win_by_fours(board, moves) {
        Some(Some(_)) => Some(true),
        _ if is_outrun(solver, board, moves, (&mut HashSet::new(), MOST_RACES)) => Some(false),
        _ => solver.wins_within(board, Player::X, plies_in(board, moves)),
    }
}

/// Whether X is shown not to win in so many moves, since its fours lead nowhere, and after any other
/// move O wins by fours. `seen` gets the positions on the way, up to `most`.
pub(super) fn is_outrun(
    solver: &mut Solver,
    board: &Board,
    moves: usize,
    (seen, most): (&mut HashSet<u128>, usize),
) -> bool {
    if !has_forks(board.rules().rule()) {
        // Here a side can lose by having to move, with no four in sight.
        return false;
    }
    // Nothing but a four wins so soon.
    if moves <= 2 || board.is_over() {
        return solver.win_by_fours(board, moves) == Some(None);
    } else if !seen.insert(board.key()) {
        // The first failure ends the whole argument, so this one has passed.
        return true;
    }
    seen.len() <= most
        && board.legal_moves().all(|cell| {
            let Some(after) = board.after(cell).ok().filter(|after| !after.is_over()) else {
                return false;
            };
            if solver.win_by_fours(&after, 3).flatten().is_some() {
                return true;
            }
            let block = after.winning_moves(Player::X).next().and_then(|win| after.after(win).ok());
            block.is_some_and(|next| {
                !next.is_over() && is_outrun(solver, &next, moves - 1, (seen, most))
            })
        })
}
