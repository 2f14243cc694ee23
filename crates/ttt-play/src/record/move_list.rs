//! Moves written one after another: `d4 c3 e4`.

use ttt_core::{Board, Move, PlayError, Player, Rules};

use super::move_words::{Cell, Written, readings};
use super::{Line, RecordError, lines};
use crate::{PRESETS, describe_rules};

const TWO_READINGS: &str = "these numbers may each be a cell, or be rows and columns; \
    write cells like 1 2, or rows and columns like (1,2)";

/// Plays a list of moves on a board.
///
/// Cells are named (`h8`), numbered from 1 (`5`) or given by row and column from 0 (`(1,1)`).
/// White space, commas, underscores and the like part them, or nothing does (`h8i9`). Move numbers
/// such as `1.`, a result such as `1-0`, and lines that begin with `#` are skipped.
///
/// # Errors
/// At the first word that is not a legal move, or if the list can be read in two ways.
pub fn read_moves(board: Board, text: &str) -> Result<Board, RecordError> {
    play_lines(board, lines(text))
}

pub(super) fn play_lines<'a>(
    board: Board,
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<Board, RecordError> {
    play_one_of(&board, &readings(lines)?)
}

/// Plays a list on the smallest usual board that it fits.
pub(crate) fn read_on_any_board(text: &str, starter: Player) -> Result<Board, RecordError> {
    let mut readings = readings(lines(text))?;
    let on = |rules, readings: &[_]| play_one_of(&Board::with_starter(rules, starter), readings);
    let mut found = on(Rules::CLASSIC, &readings);
    // On any other board, a number could be one of many cells.
    let is_numbered = |written: &Written| matches!(written.cell, Cell::Numbered(_));
    readings.retain(|reading| !reading.iter().any(is_numbered));
    if readings.is_empty() {
        return found.map_err(|error| {
            let doubt = "numbers are read as cells of 3x3 unless the board is given";
            RecordError::new(error.line(), format!("{}; {doubt}", error.cause()))
        });
    }
    let larger = [20, Rules::MAX_SIDE].map(|side| Rules::new(side, 5)).into_iter().flatten();
    // If none fits, the largest board's complaint is the one that holds for them all.
    for rules in PRESETS[1..].iter().map(|preset| preset.rules).chain(larger) {
        if found.as_ref().is_err_and(|error| error.cause() != TWO_READINGS) {
            found = on(rules, &readings);
        }
    }
    found
}

fn play_one_of(board: &Board, readings: &[Vec<Written>]) -> Result<Board, RecordError> {
    let mut played = readings.iter().map(|reading| play_all(board.clone(), reading));
    match (played.next(), played.next()) {
        (Some(Ok(_)), Some(Ok(_))) => Err(RecordError::new(readings[0][0].line, TWO_READINGS)),
        (_, Some(Ok(board))) => Ok(board),
        (first, _) => first.unwrap_or_else(|| Ok(board.clone())),
    }
}

fn play_all(mut board: Board, moves: &[Written]) -> Result<Board, RecordError> {
    let rules = board.rules();
    // Where every number is one digit, nothing needs to part them.
    if let [written @ Written { cell: Cell::Numbered(digits @ 100..), side: None, .. }] = *moves
        && rules.cell_count() <= 9
    {
        let one = |digit: u8| Written { cell: Cell::Numbered((digit - b'0').into()), ..written };
        return play_all(board, &digits.to_string().bytes().map(one).collect::<Vec<_>>());
    }
    for &Written { cell, side, line } in moves {
        let (line, count) = (Line { number: line, text: "" }, board.history().len() + 1);
        match side {
            Some(side) if board.mark_count() == 0 => board = Board::with_starter(rules, side),
            Some(side) if side != board.to_move() => {
                return Err(line.error(format!("move {count}: it is not {side}'s turn")));
            }
            _ => {}
        }
        let cell = match cell {
            Cell::Named(cell) => cell,
            Cell::Numbered(number) => rules.cells().nth(number.wrapping_sub(1)).ok_or_else(|| {
                let last = rules.cell_count();
                line.error(format!("move {count}: {number} is off the board: cells are numbered from 1 to {last}"))
            })?,
        };
        play(&mut board, cell, line)?;
    }
    Ok(board)
}

pub(super) fn play(board: &mut Board, cell: Move, line: Line) -> Result<(), RecordError> {
    board.play(cell).map_err(|error| {
        let (number, rules) = (board.history().len() + 1, describe_rules(board.rules()));
        line.error(match error {
            PlayError::GameOver => format!("move {number}: {cell} comes after the end ({rules})"),
            PlayError::OffBoard(_) => format!("move {number}: {error} ({rules})"),
            _ => format!("move {number}: {error}"),
        })
    })
}
