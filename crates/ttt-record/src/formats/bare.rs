//! Text with no header: a list of moves or a position, and how to tell which.

use ttt_core::{Board, Player};

use super::note::Reading;
use super::transcript::note_on_assumed;
use crate::assumed::Assumed;
use crate::error::{Fault, RecordError};
use crate::game::{Game, GameId, Origin};
use crate::moves::{names_a_cell, read_on_any_board};
use crate::position::looks_like_position;
use crate::text::{lines, plain_form};

/// Whether the text seems meant as moves, be they legal or not.
pub(super) fn looks_like_moves(text: &str) -> bool {
    let mut lines = lines(text).map(|line| plain_form(line.text));
    lines.next().is_some_and(|first| {
        let is_text = !first.contains(|c: char| c.is_control() && c != '\t');
        let is_markup = first.contains(['<', '{', '=']) || first.starts_with("(;");
        let is_numbers = first.contains(char::is_numeric) && !first.contains(char::is_alphabetic);
        is_text && !is_markup && (names_a_cell(&first) || is_numbers)
    })
}

pub(super) fn read(text: &str, assumed: Assumed) -> Result<Reading, RecordError> {
    let board = read_board(text, assumed)?;
    let is_guess = assumed.rule.is_none() && !board.history().is_empty();
    let notes = note_on_assumed(board.rules()).filter(|_| is_guess).into_iter().collect();
    let mut game = Game::new(&board);
    (game.id, game.origin) = (GameId::of(game.to_string()), Origin::Imported);
    Ok(Reading { notes, is_bare: true, ..Reading::from(game) })
}

fn read_board(text: &str, assumed: Assumed) -> Result<Board, RecordError> {
    let moves = read_on_any_board(text, Player::X, assumed);
    let moves = moves.and_then(|board| match board.history() {
        [] => Err(RecordError::new(1, Fault::NoMoves)),
        _ => Ok(board),
    });
    // The `x 3` after an empty board is no move, though it reads as one.
    let is_all_numbers = !names_a_cell(text) && text.matches(char::is_numeric).count() >= 4;
    match (moves, assumed.read_position(text)) {
        (Ok(_), Ok(_)) if is_all_numbers => Err(RecordError::new(1, Fault::MovesOrPosition)),
        (_, Ok(board)) if !names_a_cell(text) => Ok(board),
        (Ok(board), _) | (_, Ok(board)) => Ok(board),
        (_, Err(error)) if looks_like_position(text) => Err(error),
        (Err(error), _) if looks_like_moves(text) => Err(error),
        _ => Err(RecordError::new(1, Fault::UnknownFormat)),
    }
}
