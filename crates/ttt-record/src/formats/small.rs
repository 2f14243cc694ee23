//! The formats that are little more than a list of cells: `.pos`, Yixin-Board's `.sav`, Piskvork's
//! `.rec`, and that of China's computer-games contest.

use ttt_core::{Board, Move, Player, Rule};

use super::psq::{coordinates, is_name, names_in_order, read_name};
use super::renlib::SIDE;
use super::transcript::Transcript;
use crate::error::{Fault, RecordError};
use crate::game::{Defeat, Ending, Game, Name};
use crate::rows::Rows;
use crate::text::{Line, lines, plain_form, quoted};

pub(super) const REC_SIDE: usize = 20;

/// A count, and then so many different cells.
pub(super) fn is_pos(bytes: &[u8]) -> bool {
    let [count @ 1..=u8::MAX, cells @ ..] = bytes else { return false };
    let is_new_cell =
        |(at, cell): (usize, &u8)| usize::from(*cell) < SIDE * SIDE && !cells[..at].contains(cell);
    usize::from(*count) == cells.len() && cells.iter().enumerate().all(is_new_cell)
}

pub(super) fn read_pos(bytes: &[u8]) -> Result<Transcript, RecordError> {
    let size = Some((SIDE, SIDE));
    let mut game = Transcript { size, likely_rule: Rule::Renju, ..Transcript::default() };
    let mut places = bytes.iter().skip(1).map(|&place| usize::from(place));
    places.try_for_each(|place| game.push(Move::new(place / SIDE, place % SIDE), 1))?;
    Ok(game)
}

pub(super) fn write_pos(board: &Board) -> Vec<u8> {
    let places = board.history().iter().map(|cell| SIDE * cell.column() + cell.row());
    [board.history().len()].into_iter().chain(places).map(|byte| byte as u8).collect()
}

fn numbers<const N: usize>(line: Line) -> Option<[usize; N]> {
    let numbers = line.text.split_whitespace().take(N + 1).map(|word| word.parse().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// The height, the width and the count on a line each, and then a row and a column.
fn sav_header(text: &str) -> Option<[usize; 3]> {
    let mut lines = lines(text);
    let mut number = || numbers(lines.next()?).map(|[number]| number);
    let header @ [(5..), (5..), count] = [number()?, number()?, number()?] else { return None };
    lines.next().map_or(count == 0, |first| numbers::<2>(first).is_some()).then_some(header)
}

pub(super) fn is_sav(text: &str) -> bool {
    sav_header(text).is_some()
}

pub(super) fn read_sav(text: &str) -> Result<Transcript, RecordError> {
    let [height, width, count] = sav_header(text).unwrap_or_default();
    let mut game = Transcript { size: Some((width, height)), ..Transcript::default() };
    game.likely_win_lengths = [Some(5), None];
    for line in lines(text).skip(3).take(count) {
        let place =
            numbers(line).ok_or_else(|| line.error(Fault::NotAMove(quoted(line.text), "7 7")));
        let [row, column] = place?;
        if row >= height || column >= width {
            return Err(line.error(Fault::PlaceOffBoard(quoted(line.text), 0)));
        }
        game.push(Move::new(column, row), line.number)?;
    }
    match game.lines.len() == count {
        true => Ok(game),
        false => Err(RecordError::new(text.lines().count(), Fault::CutShort)),
    }
}

pub(super) fn write_sav(board: &Board) -> String {
    let (rules, moves) = (board.rules(), board.history());
    let cells: String = moves.iter().map(|it| format!("{} {}\n", it.row(), it.column())).collect();
    format!("{}\n{}\n{}\n{cells}", rules.height(), rules.width(), moves.len())
}

/// Two names, and then moves such as `7,7`.
pub(super) fn is_rec(text: &str) -> bool {
    let mut lines = lines(text).map(|line| line.text);
    let mut name =
        || lines.next().is_some_and(|it| is_name(it) && it.contains(char::is_alphabetic));
    name()
        && name()
        && lines
            .next()
            .is_some_and(|first| first.matches(',').count() == 1 && coordinates(first).is_some())
}

pub(super) fn read_rec(text: &str) -> Result<Transcript, RecordError> {
    let mut game = Transcript { size: Some((REC_SIDE, REC_SIDE)), ..Transcript::default() };
    let mut lines = lines(text);
    game.names = [(); 2].map(|()| read_name(lines.next()?.text));
    // A status number may follow the moves.
    for line in lines.filter(|line| line.text.parse::<i64>().is_err()) {
        let place = coordinates(line.text).ok_or(Fault::NotAMove(quoted(line.text), "7,7"));
        let cell = place.and_then(|[column, row, _]| match [column, row].map(usize::try_from) {
            [Ok(column @ ..REC_SIDE), Ok(row @ ..REC_SIDE)] => Ok(Move::new(column, row)),
            _ => Err(Fault::PlaceOffBoard(quoted(line.text), 0)),
        });
        game.push(cell.map_err(|fault| line.error(fault))?, line.number)?;
    }
    Ok(game)
}

pub(super) fn write_rec(game: &Game) -> String {
    let cells = game.board().history().iter().map(|it| format!("{},{}", it.column(), it.row()));
    names_in_order(game, [false; 2]).into_iter().chain(cells).map(|line| line + "\r\n").collect()
}

pub(super) fn is_contest(first: Line) -> bool {
    plain_form(first.text)
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start().starts_with("[C5]"))
}

/// `{[C5][first][second][result][date and place][event];B(H,8);W(H,9)}`, with rows from the bottom.
pub(super) fn read_contest(text: &str) -> Result<Transcript, RecordError> {
    let (size, rows) = (Some((SIDE, SIDE)), Some(Rows::Up));
    let mut game = Transcript { size, rows, likely_rule: Rule::Renju, ..Transcript::default() };
    let mut rest = text.split_once(['[', '［']).map_or("", |(_, rest)| rest);
    let mut fields = Vec::new();
    while let Some((field, after)) = rest.split_once([']', '］']) {
        fields.push(field.trim());
        rest = after;
        let Some(next) = after.trim_start().strip_prefix(['[', '［']) else { break };
        rest = next;
    }
    let field = |place: usize| fields.get(place).copied().unwrap_or_default();
    game.names = [1, 2].map(|place| Name::salvage(field(place)));
    game.ending = match field(3) {
        "先手胜" => Some(Ending::Lost(Player::O, Defeat::Ruling)),
        "后手胜" => Some(Ending::Lost(Player::X, Defeat::Ruling)),
        "和棋" | "平局" => Some(Ending::Drawn),
        _ => None,
    };
    game.keep("RE", if game.ending.is_none() { field(3) } else { "" });
    game.keep("DT", field(4));
    game.keep("EV", field(5));

    let mut number = 1 + text[..text.len() - rest.len()].matches('\n').count();
    let moves = plain_form(rest);
    let (moves, _) = moves.split_once('}').ok_or(RecordError::new(1, Fault::NeverClosed("{")))?;
    for written in moves.split(';') {
        number += written.matches('\n').count();
        let (line, count) = (Line { number, text: written.trim() }, game.lines.len() + 1);
        if line.text.is_empty() {
            continue;
        }
        let read = || {
            let (colour, rest) = line.text.split_once('(')?;
            let (place, remark) = rest.split_once(')')?;
            let side = ["B", "W"].iter().position(|it| it.eq_ignore_ascii_case(colour.trim()))?;
            Some((side, place.replace([',', ' '], "").parse().ok()?, remark))
        };
        let (side, cell, remark) =
            read().ok_or_else(|| line.error(Fault::NotAMove(quoted(line.text), "B(H,8)")))?;
        if side == count % 2 {
            return Err(line.error(Fault::TwiceRunning(count)));
        }
        game.push(cell, number)?;
        game.tree.add_comment(game.end, remark);
    }
    Ok(game)
}
