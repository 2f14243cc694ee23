//! Moves written one after another: `d4 c3 e4`.

mod words;

pub(crate) use words::{Cell, readings};

use ttt_core::{Board, Player, Rule, Rules};

use self::words::{Written, columns, prepared, readings_of};
use crate::assumed::Assumed;
use crate::error::{Fault, RecordError};
use crate::rows::Rows;
use crate::text::{Line, lines, plain_form};

/// The boards that a list may be meant for, if none is given.
const USUAL_SIDES: [usize; 5] = [3, 7, 15, 20, Rules::MAX_SIDE];

/// Whether the text has a word that begins like `h8` or `1.h8`.
pub(crate) fn names_a_cell(text: &str) -> bool {
    let is_cell = |word: &str| {
        let mut characters = word.chars();
        characters.next().is_some_and(|c| c.is_ascii_alphabetic())
            && characters.next().is_some_and(|c| c.is_ascii_digit())
    };
    plain_form(text).split(|c: char| !c.is_alphanumeric()).any(is_cell)
}

/// Plays a list of moves on a board.
///
/// Cells are named (`h8`), numbered from 1 (`5`) or given by row and column from 0 (`(1,1)`).
/// White space, commas, underscores and the like part them, or nothing does (`h8i9`). Move numbers
/// such as `1.`, a result such as `1-0`, and lines that begin with `#` are skipped. Under gravity
/// the moves may be columns instead, by number (`4453`) or by letter (`ddec`).
///
/// # Errors
/// At the first word that is not a legal move, or if the list can be read in two ways.
pub fn read_moves(board: Board, text: &str) -> Result<Board, RecordError> {
    Assumed::default().read_moves(board, text)
}

impl Assumed {
    /// As [`read_moves`].
    ///
    /// # Errors
    /// At the first word that is not a legal move, or if the list can be read in two ways.
    pub fn read_moves(self, board: Board, text: &str) -> Result<Board, RecordError> {
        play_lines(board, lines(text), self.rows)
    }
}

pub(crate) fn play_lines<'a>(
    board: Board,
    lines: impl Iterator<Item = Line<'a>>,
    rows: Rows,
) -> Result<Board, RecordError> {
    let (lines, rules) = (prepared(lines), board.rules());
    match rules.rule().marks_fall().then(|| columns(&lines, rules.width())).flatten() {
        Some(columns) => columns.into_iter().try_fold(board, drop_mark),
        None => play_one_of(&board, &readings_of(&lines)?, rows),
    }
}

fn drop_mark(mut board: Board, (number, line): (usize, usize)) -> Result<Board, RecordError> {
    let (count, rules) = (board.history().len() + 1, board.rules());
    let fault = match board.landing(number.wrapping_sub(1)).map(|cell| board.play(cell)) {
        Some(Ok(())) => return Ok(board),
        _ if board.is_over() => Fault::AfterTheEnd(count, rules),
        _ if (1..=rules.width()).contains(&number) => Fault::ColumnFull { count, number },
        _ => Fault::ColumnOffBoard { count, last: rules.width() },
    };
    Err(RecordError::new(line, fault))
}

/// Plays a list on the assumed board, or else on the smallest usual one that it fits. A rule
/// that is a game of its own has one usual board.
///
/// # Errors
/// As for [`read_moves`].
pub fn read_on_any_board(
    text: &str,
    starter: Player,
    assumed: Assumed,
) -> Result<Board, RecordError> {
    if let Some(usual) = assumed.rule.filter(|rule| !rule.is_club()).map(Rules::usual) {
        let rules = assumed.rules_on(assumed.size.unwrap_or((usual.width(), usual.height())));
        let rules = rules.map_err(|cause| RecordError::new(1, cause))?;
        return assumed.read_moves(Board::with_starter(rules, starter), text);
    }
    let mut readings = readings(lines(text))?;
    let on = |size, readings: &[_]| {
        let rules = assumed.rules_on(size).map_err(|cause| RecordError::new(1, cause))?;
        play_one_of(&Board::with_starter(rules, starter), readings, assumed.rows)
    };
    if let Some(size) = assumed.size {
        return on(size, &readings);
    }
    let is_renju = assumed.rule == Some(Rule::Renju);
    let length = assumed.win_length.unwrap_or(if is_renju { 5 } else { 0 }).min(5);
    let mut sides =
        USUAL_SIDES.into_iter().filter(|&side| Rules::usual_win_length(side, side) >= length);
    let smallest = sides.next().unwrap_or(Rules::MAX_SIDE);
    let mut found = on((smallest, smallest), &readings);
    // On any other board, a number could be one of many cells.
    let is_numbered = |written: &Written| matches!(written.cell, Cell::Numbered(_));
    readings.retain(|reading| !reading.iter().any(is_numbered));
    if readings.is_empty() {
        return found.map_err(|error| {
            RecordError::new(
                error.line(),
                Fault::OnGuessedBoard(Box::new(error.cause().clone()), smallest),
            )
        });
    }
    // If none fits, the largest board's complaint is the one that holds for them all.
    for side in sides {
        if found.as_ref().is_err_and(|error| *error.cause() != Fault::TwoReadings) {
            found = on((side, side), &readings);
        }
    }
    found
}

fn play_one_of(board: &Board, readings: &[Vec<Written>], rows: Rows) -> Result<Board, RecordError> {
    let mut played = readings.iter().map(|reading| play_all(board.clone(), reading, rows));
    match (played.next(), played.next()) {
        (Some(Ok(_)), Some(Ok(_))) => {
            Err(RecordError::new(readings[0][0].line, Fault::TwoReadings))
        }
        (_, Some(Ok(board))) => Ok(board),
        (first, _) => first.unwrap_or_else(|| Ok(board.clone())),
    }
}

fn play_all(mut board: Board, moves: &[Written], rows: Rows) -> Result<Board, RecordError> {
    let rules = board.rules();
    // Where every number is one digit, nothing needs to part them.
    if let [written @ Written { cell: Cell::Numbered(digits @ 100..), side: None, .. }] = *moves
        && rules.cell_count() <= 9
    {
        let one = |digit: u8| Written { cell: Cell::Numbered((digit - b'0').into()), ..written };
        return play_all(board, &digits.to_string().bytes().map(one).collect::<Vec<_>>(), rows);
    }
    for &Written { cell, side, line } in moves {
        let (line, count) = (Line { number: line, text: "" }, board.history().len() + 1);
        match side {
            Some(side) if board.mark_count() == 0 => board = Board::with_starter(rules, side),
            Some(side) if side != board.to_move() => {
                return Err(line.error(Fault::NotTheirTurn(count, side)));
            }
            _ => {}
        }
        let cell = match cell {
            Cell::Named(cell) => cell,
            Cell::Numbered(number) => {
                rules.cells().nth(number.wrapping_sub(1)).ok_or_else(|| {
                    line.error(Fault::NumberOffBoard { count, number, last: rules.cell_count() })
                })?
            }
        };
        let cell = rows.turn(cell, rules.height());
        board.play(cell).map_err(|error| line.error(Fault::illegal(count, &error, rules, rows)))?;
    }
    Ok(board)
}
