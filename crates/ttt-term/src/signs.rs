//! How both terminal games draw the small boards of ultimate.

use ttt_core::{Board, Move, Player};

/// Stands in a cell that can be played, where not every empty one can.
pub const PLAYABLE: &str = "+";

/// A cell's part of the large mark that covers a small board that is won, and whose mark that is.
pub fn part_of_large_mark(board: &Board, cell: Move) -> Option<(&'static str, Player)> {
    let winner = board.small_outcome(cell)?.winner()?;
    let parts = [r"\ / X / \", r"/-\|O|\-/"][winner.index()];
    let place = cell.row() % 3 * 3 + cell.column() % 3;
    Some((&parts[place..=place], winner))
}

/// Whether a cell gets the sign [`PLAYABLE`].
pub fn is_shown_playable(board: &Board, cell: Move) -> bool {
    board.rules().rule() == ttt_core::Rule::Ultimate && board.is_legal(cell)
}

/// Whether a cell's small board is one of those that hold the winning line.
pub fn is_in_winning_board(winning_line: &[Move], cell: Move) -> bool {
    let small = |cell: Move| (cell.column() / 3, cell.row() / 3);
    winning_line.iter().any(|&other| small(other) == small(cell))
}
