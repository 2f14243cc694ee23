//! Finds positions with one defence, where games were lost for want of it.

use ttt_core::{Agent, Board, Hard, Limits, Move, Outcome, Player, Rules, Value};

use super::error::PuzzleError;
use super::workshop::{PROOF_WEIGHT, Workshop, wins_in};

/// How far back a game is examined, from the moment at which it may have been lost.
const TURNS_BEFORE_THE_LOSS: usize = 4;
/// The charge for a proof of a few moves, which most positions fail at once.
const LOOK_WEIGHT: usize = 1;

/// A position in which O wins within `moves` moves after every move of X's but one, and that one.
pub(crate) fn find(
    rules: Rules,
    moves: usize,
    seed: u64,
    limits: &Limits,
) -> Result<(Board, Move), PuzzleError> {
    // In the workshop's games X is the winner, so the marks are swapped at the end.
    let (board, cell) = Workshop::search(rules, moves, seed, limits, |workshop, mut board| {
        board.outcome().filter(|&outcome| outcome == Outcome::Win(Player::X))?;
        board.undo();
        for _ in 0..moves + TURNS_BEFORE_THE_LOSS {
            board.undo()?;
            let is_lost = workshop.solver(LOOK_WEIGHT).wins_within(&board, Player::X, 2 * moves)?;
            if let Some(cell) = (!is_lost).then(|| only_defence(workshop, &board, moves)).flatten()
            {
                return Some((board, cell));
            }
            board.undo()?;
        }
        None
    })
    .map_err(|error| match error {
        PuzzleError::NotFound(moves) => PuzzleError::NoDefence(moves),
        other => other,
    })?;
    let marks = rules.cells().filter_map(|cell| Some((cell, board.get(cell)?.opponent())));
    let swapped = Board::from_marks(rules, marks, Player::X);
    swapped.map(|board| (board, cell)).map_err(|_| PuzzleError::NoDefence(moves))
}

fn only_defence(workshop: &mut Workshop, board: &Board, moves: usize) -> Option<Move> {
    let can_win_now = |player| board.winning_moves(player).next().is_some();
    // A plain block, or a choice between two cells, leaves nothing to find.
    if can_win_now(Player::O) || moves > 1 && can_win_now(Player::X) || board.empty_count() <= 2 {
        return None;
    }
    let natural = Hard::new(0).choose_move(board).ok()?;
    let mut cells: Vec<Move> = board.legal_moves().collect();
    cells.sort_by_key(|&cell| cell.distance(natural));
    let mut defence = None;
    for cell in cells {
        let loses = wins_in(&mut workshop.solver(LOOK_WEIGHT), &board.after(cell).ok()?, moves)?;
        if !loses && defence.replace(cell).is_some() {
            return None;
        }
    }
    // A move that only puts off the end is no defence.
    let after = board.after(defence?).ok()?;
    defence.filter(|_| workshop.solver(PROOF_WEIGHT).solve_value(&after).value != Value::Win)
}
