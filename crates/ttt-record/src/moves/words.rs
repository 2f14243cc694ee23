//! The words of a list of moves, without the numbers, signs and result that people put round them.

use ttt_core::{Move, Player, Rules};

use crate::error::{Fault, RecordError};
use crate::text::{Line, plain_form, quoted};

const RESULTS: [&str; 9] = ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "1:0", "0:1", "1/2", "*"];

/// A list that is longer, even with a number for each move, has a fault before this. The rest is not read.
const MOST_WRITTEN: usize = 2 * (Rules::MAX_SIDE * Rules::MAX_SIDE + 1);

/// One way to name a cell.
#[derive(Clone, Copy)]
pub(crate) enum Cell {
    Named(Move),
    /// From 1, row by row; which cell that is depends on the board.
    Numbered(usize),
}

/// A move as it was written.
#[derive(Clone, Copy)]
pub(crate) struct Written {
    pub(crate) cell: Cell,
    /// Who is said to have made it.
    pub(crate) side: Option<Player>,
    pub(crate) line: usize,
}

/// The numbered lines of a list that hold anything, in plain form and without the result.
pub(super) fn prepared<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<(usize, String)> {
    let lines = lines.map(|line| (line.number, plain_form(line.text)));
    let mut lines: Vec<(usize, String)> =
        lines.filter(|(_, text)| text.contains(|c| !is_gap(c))).take(3 * MOST_WRITTEN).collect();
    if let Some((_, last)) = lines.last_mut() {
        let word = last.rsplit([' ', '\t', ',', ';']).next().unwrap_or_default();
        if RESULTS.contains(&word) {
            last.truncate(last.len() - word.len());
        }
    }
    lines
}

/// The columns of a list such as `4453`, `4 4 5 3` or `ddec`, from 1, each with its line. `None` if
/// it has anything else. Digits stand alone only on a board that no longer number fits.
pub(super) fn columns(lines: &[(usize, String)], width: usize) -> Option<Vec<(usize, usize)>> {
    let mut columns = Vec::new();
    for (line, text) in lines {
        for word in text.split(|c| is_gap(c) || c == '-').map(unnumbered) {
            let first = match word.bytes().all(|byte| byte.is_ascii_digit()) {
                true if width > 9 && !word.is_empty() => {
                    columns.push((word.parse().unwrap_or(usize::MAX), *line));
                    continue;
                }
                true => b'0',
                false if word.bytes().all(|byte| byte.is_ascii_alphabetic()) => b'a' - 1,
                false => return None,
            };
            let number = |byte: u8| (usize::from(byte.to_ascii_lowercase() - first), *line);
            columns.extend(word.bytes().take(MOST_WRITTEN).map(number));
        }
        columns.truncate(MOST_WRITTEN);
    }
    Some(columns)
}

/// The ways to read a list: one, or two where `1,2` may be two cells or a row and a column.
pub(crate) fn readings<'a>(
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<Vec<Vec<Written>>, RecordError> {
    readings_of(&prepared(lines))
}

pub(super) fn readings_of(lines: &[(usize, String)]) -> Result<Vec<Vec<Written>>, RecordError> {
    let lines = || lines.iter().map(|(number, text)| Line { number: *number, text });
    let pairs: Option<Vec<_>> = lines().flat_map(pairs).take(MOST_WRITTEN).collect();
    let pairs = pairs.filter(|pairs| !pairs.is_empty());
    let are_bracketed = lines().any(|line| line.text.contains('(') || line.text.contains("[["));
    match (pairs, words(lines())) {
        (Some(pairs), Ok(words)) if !are_bracketed => Ok(vec![words, pairs]),
        (Some(pairs), _) => Ok(vec![pairs]),
        (None, words) => Ok(vec![words?]),
    }
}

/// A word without a move's number, such as `12.`, `12...` or `12)`, before it.
fn unnumbered(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(['.', ')', ':', '…']).map_or(word, |rest| rest.trim_start_matches('.'))
}

/// The cells of a line of rows and columns, `1,1 0,2` or `(1, 1), (0, 2)`; `None` for anything else.
fn pairs(line: Line<'_>) -> impl Iterator<Item = Option<Written>> {
    let gaps: &[char] =
        if line.text.contains(['(', '[']) { &['(', ')', '[', ']'] } else { &[' ', '\t', ';'] };
    let pair = move |group: &str| {
        let (row, column) = group.split_once(',')?;
        let cell = Move::new(column.trim().parse().ok()?, row.trim().parse().ok()?);
        Some(Written { cell: Cell::Named(cell), side: None, line: line.number })
    };
    let groups = line.text.split(gaps).map(|group| unnumbered(group.trim_matches([' ', ',', ';'])));
    groups.filter(|group| !group.is_empty()).map(pair)
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || ",;_|/>→\"'[]".contains(character)
}

fn words<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Vec<Written>, RecordError> {
    let (mut moves, mut side) = (Vec::new(), None);
    for line in lines {
        for word in line.text.split(is_gap) {
            // A minus sign before a number is no separator.
            let is_negative =
                word.strip_prefix('-').is_some_and(|n| n.starts_with(char::is_numeric));
            let parts = unnumbered(word).split(|c| ":()".contains(c) || c == '-' && !is_negative);
            for part in parts.map(|part| part.trim_end_matches(['!', '?', '+', '.'])) {
                if let (Ok(player), None) = (part.parse(), side) {
                    side = Some(player);
                    continue;
                }
                let refuse = |cause| line.error(Fault::NotACell(quoted(word), cause));
                for cell in cells(part).map_err(refuse)? {
                    moves.push(Written { cell, side: side.take(), line: line.number });
                }
                if moves.len() >= MOST_WRITTEN {
                    return without_bare_move_numbers(moves);
                }
            }
        }
        if side.is_some() {
            return Err(line.error(Fault::SideAlone));
        }
    }
    without_bare_move_numbers(moves)
}

/// The cells of a word: `h8`, `h8i9` or `5`.
fn cells(mut word: &str) -> Result<Vec<Cell>, ttt_core::ParseMoveError> {
    if !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(vec![Cell::Numbered(word.parse().unwrap_or(usize::MAX))]);
    }
    let mut cells = Vec::new();
    while !word.is_empty() && cells.len() < MOST_WRITTEN {
        let next_letter = word.char_indices().skip(1).find(|(_, c)| c.is_ascii_alphabetic());
        let (name, after) = word.split_at(next_letter.map_or(word.len(), |(at, _)| at));
        cells.push(Cell::Named(name.parse()?));
        word = after;
    }
    Ok(cells)
}

/// Among named cells, numbers that count up from 1 only count the moves: `1 h8 i9 2 j10`.
fn without_bare_move_numbers(mut moves: Vec<Written>) -> Result<Vec<Written>, RecordError> {
    let number = |written: &Written| match written.cell {
        Cell::Numbered(number) => Some((number, written.line)),
        Cell::Named(_) => None,
    };
    let numbers: Vec<_> = moves.iter().filter_map(number).collect();
    if let Some(&(first, line)) = numbers.first().filter(|_| numbers.len() < moves.len()) {
        let count_up = numbers.iter().zip(1..).all(|(&(number, _), place)| number == place);
        if !count_up || numbers.len() == 1 || number(&moves[0]).is_none() {
            return Err(RecordError::new(line, Fault::CellOrCount(first)));
        }
        moves.retain(|written| number(written).is_none());
    }
    match moves.iter().find(|written| written.side.is_some() != moves[0].side.is_some()) {
        Some(odd) => Err(RecordError::new(odd.line, Fault::SomeSides)),
        None => Ok(moves),
    }
}
