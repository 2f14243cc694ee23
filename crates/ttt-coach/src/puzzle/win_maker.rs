//! Finds wins near the ends of the workshop's games.

use ttt_core::{Board, Limits, Move, Outcome, Player, Rules};

use super::composer;
use super::error::PuzzleError;
use super::workshop::{PROOF_WEIGHT, Workshop, wins_in, without_history};

const UNFINISHED_PROOF_WEIGHT: usize = 400;
/// From here on, a game seldom has a win whose exact length is cheap to prove.
const LONG_WIN_MOVES: usize = 6;
const LARGE_BOARD_CELLS: usize = 100;

/// A position that X wins in `moves` moves and no fewer, and the first of them.
pub(super) fn find(
    rules: Rules,
    moves: usize,
    seed: u64,
    limits: &Limits,
) -> Result<(Board, Move), PuzzleError> {
    if moves >= LONG_WIN_MOVES && rules.cell_count() >= LARGE_BOARD_CELLS && rules.win_length() > 4
    {
        let compose =
            |workshop: &mut Workshop, game| composer::compose(workshop, game, moves, seed);
        return Workshop::search(rules, moves, seed, limits, compose);
    }
    // A forced block, or the last free cell, leaves nothing to find.
    let is_open = |board: &Board| {
        board.empty_count() > 1 && (moves == 1 || board.winning_moves(Player::O).next().is_none())
    };
    Workshop::search(rules, moves, seed, limits, |workshop, game| {
        for board in last_turns_of_x(game).take(moves + 3).filter(is_open) {
            let Some(wins_sooner) = wins_in(&mut workshop.solver(PROOF_WEIGHT), &board, moves - 1)
            else {
                workshop.charge(UNFINISHED_PROOF_WEIGHT);
                break;
            };
            // Earlier positions are only further from the win, and harder to prove.
            if !wins_sooner {
                let key = workshop.solver(0).winning_move(&board, 2 * moves - 1).flatten()?;
                return Some((without_history(&board), key));
            }
        }
        None
    })
}

/// The positions with X to move, latest first; none unless X won.
fn last_turns_of_x(mut game: Board) -> impl Iterator<Item = Board> {
    let x_won = game.outcome() == Some(Outcome::Win(Player::X));
    std::iter::from_fn(move || game.undo().filter(|_| x_won).map(|_| game.clone())).step_by(2)
}
