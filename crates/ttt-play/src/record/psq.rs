//! The game files of Piskvork and Gomocup.

use ttt_core::{Board, Move, Player, Rule, Rules};

use super::transcript::{Entry, Transcript, rule_in};
use super::{Assumed, Line, RecordError};
use crate::text::{quoted, sentence};
use crate::{Name, Series};

pub(super) const SIGNATURE: &str = "piskvorky";
/// Piskvork takes any name that does not begin so for an engine, and runs it.
const PERSON: &str = "homo-";
/// Two people, of whom the first starts. With moves that all took no time, it marks a file as ours.
const OUR_SEATS: &str = "0:0, 0";
/// A tournament's opening stones are written as moves that took no time, or next to none.
const MOST_MILLISECONDS_TO_PLACE: i64 = 10;
/// Fewer are a quick first move, and more are quick players.
const OPENING_MOVES: std::ops::RangeInclusive<usize> = 2..=30;

/// A name as a `.psq` file must have it, unless it is that of a program.
pub(crate) fn as_person(name: &str) -> String {
    format!("{PERSON}{name}")
}

fn read_name(text: &str) -> Option<Name> {
    Name::salvage(text.strip_prefix(PERSON).unwrap_or(text))
        .filter(|_| !matches!(text, "homo-1" | "homo-2"))
}

/// Whether a game by these rules reads back from a `.psq` file, which has no win length.
pub fn fits_psq(rules: Rules) -> bool {
    Rules::from_parts((rules.width(), rules.height()), None, rules.rule()) == Ok(rules)
}

/// Why a game is not written as a `.psq` file.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unfit {
    #[error("a .psq file cannot hold this win length; choose a name that ends in .ttt")]
    WinLength,
    #[error("a .psq file cannot hold a set-up position; choose a name that ends in .ttt")]
    SetUp,
}

/// As [`write_psq`], but only if the file reads back as this game.
pub(crate) fn psq_of_board(board: &Board, [x_name, o_name]: [String; 2]) -> Result<String, Unfit> {
    if !fits_psq(board.rules()) {
        return Err(Unfit::WinLength);
    }
    if board.mark_count() > board.history().len() || board.is_set_up() {
        return Err(Unfit::SetUp);
    }
    Ok(write_psq(board, &x_name, &o_name))
}

pub(crate) fn psq_of_series(series: &Series) -> Result<String, Unfit> {
    let names = [Player::X, Player::O].map(|player| as_person(series.name(player).as_str()));
    psq_of_board(series.board(), names)
}

/// A game as a Gomocup `.psq` file, with the names of X and O.
///
/// The format has no win length and no sides: it reads back with X as the starter. A rule other
/// than freestyle goes in the last line, where Gomocup's files have their league. Marks that the
/// board was set up with are written as opening moves. Piskvork runs any name that does not begin
/// with `homo-` as an engine; [`Series::save`] adds that for you.
pub fn write_psq(board: &Board, x_name: &str, o_name: &str) -> String {
    let rules = board.rules();
    let mut lines = vec![format!("Piskvorky {}x{}, {OUR_SEATS}", rules.width(), rules.height())];
    let moves = in_order_of_play(board).into_iter();
    lines.extend(moves.map(|cell| format!("{},{},0", cell.column() + 1, cell.row() + 1)));
    for player in [board.starter(), board.starter().opponent()] {
        let given = [x_name, o_name][player.index()];
        let (lead, name) = given.strip_prefix(PERSON).map_or(("", given), |name| (PERSON, name));
        let name = Name::salvage(name).map(|name| format!("{lead}{name}"));
        lines.push(match name {
            Some(name) if is_name(&name) => name,
            Some(name) => format!("\"{name}\""),
            None => format!("{PERSON}{player}"),
        });
    }
    lines.push("0".to_owned());
    let winner = match board.outcome() {
        Some(ttt_core::Outcome::Win(winner)) => 1 + usize::from(winner != board.starter()),
        _ => 0,
    };
    match rules.rule() {
        Rule::Freestyle => {}
        Rule::Exact => lines.push(format!("{winner},Standard")),
        other => lines.push(format!("{winner},{}", sentence(other).trim_end_matches('.'))),
    }
    lines.join("\r\n") + "\r\n"
}

/// Every mark: those that the board began with, by turns from the starter's, and then the moves.
pub(crate) fn in_order_of_play(board: &Board) -> Vec<Move> {
    let start = board.start();
    let mut marks = Vec::new();
    for (side, place) in [(board.starter(), 0), (board.starter().opponent(), 1)] {
        let cells = board.rules().cells().filter(|&cell| start.get(cell) == Some(side));
        marks.extend((place..).step_by(2).zip(cells));
    }
    marks.sort_by_key(|&(turn, _): &(usize, Move)| turn);
    marks.into_iter().map(|(_, cell)| cell).chain(board.history().iter().copied()).collect()
}

/// Whether a line would not be taken for a move, a status number or a comment.
fn is_name(text: &str) -> bool {
    let is_number = |field: &str| field.trim().parse::<i64>().is_ok();
    !text.starts_with('#') && !text.split(',').next().is_some_and(is_number)
}

/// The column and row, from 1, and the milliseconds taken, on a line of two or three integers.
fn coordinates(text: &str) -> Option<[i64; 3]> {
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

pub(super) fn read<'a>(
    header: Line,
    rest: impl Iterator<Item = Line<'a>>,
    assumed: Assumed,
) -> Result<Series, RecordError> {
    let mut fields = header.text[SIGNATURE.len()..].split(',');
    let usual: Rules =
        fields.next().unwrap_or_default().parse().map_err(|cause| header.error(cause))?;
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
            first_thought.or((time > MOST_MILLISECONDS_TO_PLACE).then_some(game.moves.len()));
        let [column, row] = [column, row].map(|n| usize::try_from(n).unwrap_or(0).wrapping_sub(1));
        let cell = Move::new(column, row);
        // A game lost by an impossible move ends with that move.
        let is_last = rest.peek().is_none_or(|next| coordinates(next.text).is_none());
        let is_forfeit = match usual.contains(cell) {
            true => is_last && game.moves.iter().any(|earlier| earlier.cell == cell),
            false => is_last && rest.peek().is_some_and(|next| is_name(next.text)),
        };
        if is_forfeit {
            let number = game.moves.len() + 1;
            game.notes
                .push(format!("Move {number}, the last, is on no free cell and is left out."));
        } else if usual.contains(cell) {
            game.moves.push(Entry { cell, side: None, line: line.number });
        } else {
            let cause = format!("{} is off the board; cells count from 1", quoted(line.text));
            return Err(line.error(cause));
        }
    }

    let trailer: Vec<Line> = rest.collect();
    if let [first, others @ ..] = &trailer[..] {
        // Otherwise one damaged move would silently cut the game short.
        let is_damaged_move = !is_name(first.text)
            && first.text.contains(',')
            && league(first.text).and_then(rule_in).is_none();
        let has_later_move = others.iter().take(2).any(|line| coordinates(line.text).is_some());
        if is_damaged_move || has_later_move {
            return Err(first.error(format!("{} is not a move like 10,10,0", quoted(first.text))));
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
    let mut series = game.into_series(assumed)?;
    series.game.opening = first_thought.filter(|moves| OPENING_MOVES.contains(moves)).unwrap_or(0);
    Ok(series)
}
