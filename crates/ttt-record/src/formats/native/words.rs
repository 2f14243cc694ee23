//! The values of a record that are more than a number or a name, in both directions.

use std::fmt::Write;

use ttt_core::{Board, Move, Outcome, Player};

use crate::error::Fault;
use crate::game::{Defeat, Ending, Game, Stage, Step};
use crate::text::{is_control, quoted};

pub(super) const VERSION: u32 = 3;
const STAGES: [(Stage, &str); 3] =
    [(Stage::Placing, "placing"), (Stage::Choosing, "choosing"), (Stage::Dealing, "dealing")];

/// The text in lower case, with one space between words and no commas.
pub(super) fn plain_words(text: &str) -> String {
    text.to_ascii_lowercase().replace(',', " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn side(player: Player) -> &'static str {
    ["x", "o"][player.index()]
}

fn ending(ending: Ending) -> String {
    let Ending::Lost(loser, how) = ending else { return "draw agreed".to_owned() };
    let loser = side(loser);
    match how {
        Defeat::Resignation => format!("{loser} resigned"),
        Defeat::Time => format!("{loser} ran out of time"),
        Defeat::Foul(cell) => format!("{loser} fouled at {cell}"),
        Defeat::Ruling => format!("{loser} was ruled out"),
    }
}

pub(super) fn result(game: &Game) -> String {
    match (game.ending(), game.outcome()) {
        (Some(how), _) => ending(how),
        (None, Some(Outcome::Win(winner))) => format!("{} wins", side(winner)),
        (None, Some(Outcome::Draw)) => "draw".to_owned(),
        (None, None) => "unfinished".to_owned(),
    }
}

/// Takes an ending from the result line, and holds any other result against the moves.
pub(super) fn apply_result(game: &mut Game, text: &str) -> Result<(), Fault> {
    let (claimed, board) = (plain_words(text), game.board());
    if claimed != result(game) {
        let plain = [Defeat::Resignation, Defeat::Time, Defeat::Ruling].into_iter();
        let others =
            plain.flat_map(|how| [Player::X, Player::O].map(|side| Ending::Lost(side, how)));
        let foul = claimed.rsplit(' ').next().and_then(|cell| cell.parse().ok());
        let foul = foul.filter(|&cell| board.rules().contains(cell) && board.foul(cell).is_some());
        let foul = foul.map(|cell| Ending::Lost(board.to_move(), Defeat::Foul(cell)));
        let found = others.chain([Ending::Drawn]).chain(foul).find(|&it| ending(it) == claimed);
        found.inspect(|&ending| game.end_by(ending));
    }
    let actual = result(game);
    if claimed == actual { Ok(()) } else { Err(Fault::OtherResult(actual)) }
}

pub(super) fn stage_word(stage: Stage) -> &'static str {
    STAGES.iter().find(|it| it.0 == stage).map_or("", |it| it.1)
}

pub(super) fn stage_named(text: &str, board: &Board) -> Result<Stage, Fault> {
    let named = STAGES.iter().find(|stage| stage.1 == plain_words(text));
    let &(stage, _) = named.ok_or(Fault::NotLike("placing, choosing or dealing"))?;
    let began_empty = board.mark_count() == board.history().len() && !board.is_set_up();
    let fits = began_empty && stage.is_possible_after(board.mark_count());
    if fits { Ok(stage) } else { Err(Fault::NotReached) }
}

/// `h8`, `pass`, or an edit such as `h8=x,i9=o,j10=.`.
pub(super) fn step_word(step: &Step) -> String {
    let mark =
        |&(cell, owner): &(Move, Option<Player>)| format!("{cell}={}", owner.map_or(".", side));
    match step {
        Step::Move(cell) => cell.to_string(),
        Step::Pass => "pass".to_owned(),
        Step::Edit(marks) => marks.iter().map(mark).collect::<Vec<_>>().join(","),
    }
}

pub(super) fn is_no_move(word: &str) -> bool {
    word.eq_ignore_ascii_case("pass") || word.contains('=')
}

pub(super) fn step_named(word: &str) -> Result<Step, Fault> {
    let cell = |name: &str| name.parse().map_err(|cause| Fault::NotACell(quoted(name), cause));
    let mark = |text: &str| match text.split_once('=') {
        Some((name, ".")) => Ok((cell(name)?, None)),
        Some((name, owner)) => Ok((cell(name)?, Some(owner.parse().map_err(Fault::told_by)?))),
        None => Err(Fault::NotLike("h8=x,i9=o,j10=.")),
    };
    match is_no_move(word) {
        true if word.contains('=') => {
            word.split(',').map(mark).collect::<Result<_, _>>().map(Step::Edit)
        }
        true => Ok(Step::Pass),
        false => cell(word).map(Step::Move),
    }
}

/// Any text as one line that is safe to print.
pub(super) fn escaped(text: &str) -> String {
    let mut line = String::new();
    for character in text.chars() {
        match character {
            '\\' => line += "\\\\",
            '\n' => line += "\\n",
            _ if is_control(character) => drop(write!(line, "{}", character.escape_unicode())),
            _ => line.push(character),
        }
    }
    line
}

/// A backslash that begins no escape stands for itself, as someone typing a comment would expect.
pub(super) fn unescaped(mut line: &str) -> String {
    let mut text = String::new();
    while let Some((plain, rest)) = line.split_once('\\') {
        let coded = || {
            let end = rest.bytes().take(10).position(|byte| byte == b'}')?;
            let number = u32::from_str_radix(rest[..end].strip_prefix("u{")?, 16).ok()?;
            Some((char::from_u32(number)?, end + 1))
        };
        let (character, length) = match rest.bytes().next() {
            Some(b'n') => ('\n', 1),
            Some(b'\\') => ('\\', 1),
            _ => coded().unwrap_or(('\\', 0)),
        };
        text += plain;
        text.push(character);
        line = &rest[length..];
    }
    text + line
}
