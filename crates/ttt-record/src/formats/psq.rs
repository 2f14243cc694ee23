//! The game files of Piskvork and Gomocup.

use ttt_core::{Move, Rule, Rules};

use super::note::{Note, Reading};
use super::transcript::{Transcript, rule_in};
use crate::assumed::Assumed;
use crate::error::{Fault, RecordError};
use crate::game::{Game, Name};
use crate::text::{lines, quoted};

pub(super) const SIGNATURE: &str = "piskvorky";
/// Piskvork takes any name that does not begin so for an engine, and runs it.
const PERSON: &str = "homo-";
/// Two people, of whom the first starts. With moves that all took no time, it marks a file as ours.
const OUR_SEATS: &str = "0:0, 0";
/// A tournament's opening stones are written as moves that took no time, or next to none.
const MOST_MILLISECONDS_TO_PLACE: i64 = 10;
/// Fewer are a quick first move, and more are quick players.
const OPENING_MOVES: std::ops::RangeInclusive<usize> = 2..=30;

pub(super) fn read_name(text: &str) -> Option<Name> {
    Name::salvage(text.strip_prefix(PERSON).unwrap_or(text))
        .filter(|_| !matches!(text, "homo-1" | "homo-2" | "homo-X" | "homo-O"))
}

/// Whether a game by these rules reads back from a `.psq` file, which has no win length.
pub fn fits_psq(rules: Rules) -> bool {
    rules.rule().is_club()
        && Rules::from_parts((rules.width(), rules.height()), None, rules.rule()) == Ok(rules)
}

/// The names, the starter's first. All but those of `engines`, for X and O, are marked as people's.
pub(super) fn names_in_order(game: &Game, engines: [bool; 2]) -> [String; 2] {
    let starter = game.first_position().starter();
    [(starter, 1), (starter.opponent(), 2)].map(|(side, place)| {
        match &game.seats[side.index()].name {
            Some(name) if !engines[side.index()] => format!("{PERSON}{name}"),
            Some(name) if is_name(name.as_str()) => name.to_string(),
            Some(name) => format!("\"{name}\""),
            None => format!("{PERSON}{place}"),
        }
    })
}

/// The format has no sides: it reads back with X as the starter. A rule other than freestyle goes
/// in the last line, where Gomocup's files have their league.
pub(super) fn write(game: &Game, engines: [bool; 2]) -> String {
    let (board, rules) = (game.board(), game.rules());
    let mut lines = vec![format!("Piskvorky {}x{}, {OUR_SEATS}", rules.width(), rules.height())];
    let (tree, end) = game.with_foul();
    let moves = tree.path(end).into_iter().filter_map(|node| tree.cell(node));
    lines.extend(moves.map(|cell| format!("{},{},0", cell.column() + 1, cell.row() + 1)));
    lines.extend(names_in_order(game, engines));
    lines.push("0".to_owned());
    let winner = match game.outcome() {
        Some(ttt_core::Outcome::Win(winner)) => 1 + usize::from(winner != board.starter()),
        _ => 0,
    };
    match rules.rule() {
        Rule::Freestyle => {}
        Rule::Exact => lines.push(format!("{winner},Standard")),
        Rule::Renju => lines.push(format!("{winner},Renju")),
        Rule::Caro => lines.push(format!("{winner},Caro")),
        other => lines.push(format!("{winner},{other}")),
    }
    lines.join("\r\n") + "\r\n"
}

/// Whether a line would not be taken for a move, a status number or a comment.
pub(super) fn is_name(text: &str) -> bool {
    let is_number = |field: &str| field.trim().parse::<i64>().is_ok();
    !text.starts_with('#') && !text.split(',').next().is_some_and(is_number)
}

/// The column and row, from 1, and the milliseconds taken, on a line of two or three integers.
pub(super) fn coordinates(text: &str) -> Option<[i64; 3]> {
    let fields: Option<Vec<i64>> = text.split(',').map(|field| field.trim().parse().ok()).collect();
    match fields?[..] {
        [column, row] => Some([column, row, 0]),
        [column, row, time] => Some([column, row, time]),
        _ => None,
    }
}

/// The tournament in a line such as `2,Renju`.
fn league(text: &str) -> Option<&str> {
    let (result, league) = text.split_once(',')?;
    (!is_name(result) && league.contains(char::is_alphabetic)).then_some(league)
}

pub(super) fn read(text: &str, assumed: Assumed) -> Result<Reading, RecordError> {
    let mut rest = lines(text);
    let header = rest.next().ok_or(RecordError::new(1, Fault::NoGame))?;
    let mut fields = header.text[SIGNATURE.len()..].split(',');
    let usual: Rules = fields
        .next()
        .unwrap_or_default()
        .parse()
        .map_err(|cause| header.error(Fault::told_by(cause)))?;
    let second_seat_starts = fields.nth(1).is_some_and(|seat| seat.trim() == "1");
    let size = Some((usual.width(), usual.height()));
    let mut game = Transcript { size, ..Transcript::default() };

    let (mut rest, mut first_thought) = (rest.peekable(), None);
    let mut is_ours = header.text.ends_with(OUR_SEATS);
    while let Some((line, [column, row, time])) =
        rest.peek().and_then(|&line| Some((line, coordinates(line.text)?)))
    {
        rest.next();
        is_ours &= time == 0;
        first_thought =
            first_thought.or((time > MOST_MILLISECONDS_TO_PLACE).then_some(game.lines.len()));
        let [column, row] = [column, row].map(|n| usize::try_from(n).unwrap_or(0).wrapping_sub(1));
        let cell = Move::new(column, row);
        // A game lost by an impossible move ends with that move.
        let is_last = rest.peek().is_none_or(|next| coordinates(next.text).is_none());
        let is_forfeit = match usual.contains(cell) {
            true => {
                is_last && game.tree.nodes().any(|earlier| game.tree.cell(earlier) == Some(cell))
            }
            false => is_last && rest.peek().is_some_and(|next| is_name(next.text)),
        };
        if is_forfeit {
            game.notes.push(Note::Forfeit(game.lines.len() + 1));
        } else if usual.contains(cell) {
            game.push(cell, line.number)?;
        } else {
            return Err(line.error(Fault::PlaceOffBoard(quoted(line.text), 1)));
        }
    }

    let trailer: Vec<_> = rest.collect();
    if let [first, others @ ..] = &trailer[..] {
        // Otherwise one damaged move would silently cut the game short.
        let is_damaged_move = !is_name(first.text)
            && first.text.contains(',')
            && league(first.text).and_then(rule_in).is_none();
        let has_later_move = others.iter().take(2).any(|line| coordinates(line.text).is_some());
        if is_damaged_move || has_later_move {
            return Err(first.error(Fault::NotAMove(quoted(first.text), "10,10,0")));
        }
    }
    game.rule = trailer.iter().rev().find_map(|line| league(line.text)).and_then(rule_in);
    if let [first, second, ..] = trailer[..]
        && is_name(first.text)
        && is_name(second.text)
    {
        let (x, o) = if second_seat_starts { (second, first) } else { (first, second) };
        game.names = [read_name(x.text), read_name(o.text)];
    }
    // Piskvork plays five in a line on any board, and this program writes the usual length.
    let five = (usual.width().max(usual.height()) >= 5).then_some(5);
    game.likely_win_lengths = if is_ours { [None, five] } else { [five, None] };
    let mut read = game.finish(text.trim().as_bytes(), assumed)?;
    let opening = first_thought.filter(|moves| OPENING_MOVES.contains(moves)).unwrap_or(0);
    read.game.opening = opening.min(read.game.move_count());
    Ok(read)
}
