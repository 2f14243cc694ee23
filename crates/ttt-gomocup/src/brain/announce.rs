//! The replies to Yixin-Board's steps of an opening, which are all messages.

use ttt_core::Move;

/// Here alone, a space parts the two numbers.
pub(super) fn spaced(cell: Move) -> String {
    format!("{} {}", cell.column(), cell.row())
}

/// Moves of an opening, of which the first has this number.
pub(super) fn placed(opening: &str, first: usize, moves: &[Move]) -> String {
    let line = |(&cell, number)| format!("MESSAGE {opening} MOVE{number} {}", spaced(cell));
    moves.iter().zip(first..).map(line).collect::<Vec<_>>().join("\n")
}

/// The answer to the opening's first or second chance to swap.
pub(super) fn choice(opening: &str, chance: u8, swaps: bool) -> String {
    format!("MESSAGE {opening} SWAP{chance} {}", if swaps { "YES" } else { "NO" })
}
