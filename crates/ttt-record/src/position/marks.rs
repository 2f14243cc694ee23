//! What the symbols of a position stand for.

use ttt_core::{Board, Move, PlayError, Player, Rule, Rules, SetupError};

use super::Grid;
use crate::assumed::Assumed;
use crate::error::Fault;
use crate::text::quoted;

/// Cyrillic and Greek letters, signs and emoji too. Black stones start, so they are X.
const CROSSES: &str = "xXхХχΧ×✕✖✗✘❌❎●⚫";
const RINGS: &str = "oOоОοΟ○◯⭕〇⚪";
/// With the notes that the game's own drawings put in empty cells.
const BLANKS: &str = ".·・•_-+□◻⬜⬛*★?=!";

#[derive(Clone, Copy, PartialEq)]
enum Symbol {
    Mark(Player),
    Blank,
    Number(i32),
    /// Black, or blank.
    B,
    /// White, or a note that the cell wins.
    W,
}

pub(super) fn is_symbol(character: char) -> bool {
    [CROSSES, RINGS, BLANKS].iter().any(|symbols| symbols.contains(character))
}

pub(super) fn is_blank_word(word: &str) -> bool {
    ["none", "null", "nil", "nan", "empty", "undefined", "false"]
        .iter()
        .any(|blank| blank.eq_ignore_ascii_case(word))
}

/// Whether a word is several cells with nothing between them.
pub(super) fn is_run(word: &str) -> bool {
    word.chars().count() > 1
        && word != "-1"
        && !(word.contains('.') && word.parse::<f64>().is_ok())
        && !is_blank_word(word)
}

#[derive(Clone, Copy, Default)]
pub(super) struct Caption {
    pub(super) to_move: Option<Player>,
    pub(super) win_length: Option<usize>,
    pub(super) rule: Option<Rule>,
    /// In ultimate, a cell of the small board to play in.
    pub(super) sent: Option<Move>,
    pub(super) is_set_up: bool,
    /// What holds where it says nothing.
    pub(super) assumed: Assumed,
}

pub(super) fn characters(text: &str) -> Vec<String> {
    text.chars().map(String::from).collect()
}

/// The rows of the square board that has these cells.
pub(super) fn square(cells: &[String]) -> Result<Grid, Fault> {
    match cells.len().isqrt() {
        side @ 2.. if side * side == cells.len() => {
            Ok(cells.chunks(side).map(<[_]>::to_vec).collect())
        }
        _ => Err(Fault::NotSquare(cells.len())),
    }
}

fn symbol(text: &str) -> Result<Symbol, Fault> {
    let word = text.trim_matches([' ', '\t', '(', ')', '[', ']', '\'', '"', '_']);
    let is_one_of = |symbols: &str| word.chars().count() == 1 && symbols.contains(word);
    let is_note =
        word.strip_prefix(['W', 'L', 'D']).is_some_and(|n| n.bytes().all(|b| b.is_ascii_digit()));
    Ok(match word {
        "b" | "B" => Symbol::B,
        "w" | "W" => Symbol::W,
        _ if is_one_of(CROSSES) => Symbol::Mark(Player::X),
        _ if is_one_of(RINGS) => Symbol::Mark(Player::O),
        _ if word.is_empty() || is_one_of(BLANKS) || is_blank_word(word) || is_note => {
            Symbol::Blank
        }
        _ => {
            let whole = word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word);
            let refusal = |_| Fault::NotAMark(quoted(text));
            Symbol::Number(whole.parse().map_err(refusal)?)
        }
    })
}

/// The mark in each cell. A number means what the symbols round it leave for it to mean.
fn marks(symbols: &[Symbol], width: usize) -> Result<Vec<Option<Player>>, Fault> {
    let has = |symbol| symbols.contains(&symbol);
    let has_letters = has(Symbol::Mark(Player::X)) || has(Symbol::Mark(Player::O));
    let counts_from = |first: i32| {
        let is_in_place = |(&symbol, number)| {
            matches!(symbol, Symbol::Mark(_)) || symbol == Symbol::Number(number)
        };
        let from_the_bottom = symbols.rchunks(width).flatten();
        symbols.iter().zip(first..).all(is_in_place)
            || from_the_bottom.zip(first..).all(is_in_place)
    };
    let is_numbered = counts_from(1) || counts_from(0);
    if !is_numbered
        && has_letters
        && has(Symbol::Number(0))
        && !has(Symbol::Mark(Player::O))
        && !has(Symbol::Blank)
    {
        return Err(Fault::DoubtfulZero);
    }
    let mark = |&symbol: &Symbol| match symbol {
        Symbol::Mark(player) => Ok(Some(player)),
        Symbol::Blank => Ok(None),
        Symbol::B if has_letters || !has(Symbol::Blank) => Ok(None),
        Symbol::W if has_letters => Ok(None),
        Symbol::B => Ok(Some(Player::X)),
        Symbol::W => Ok(Some(Player::O)),
        Symbol::Number(_) if is_numbered => Ok(None),
        Symbol::Number(0) if !has(Symbol::Blank) => Ok(None),
        Symbol::Number(0) if !has(Symbol::Mark(Player::O)) => Ok(Some(Player::O)),
        Symbol::Number(1) if !has_letters => Ok(Some(Player::X)),
        Symbol::Number(2) if !has_letters && !has(Symbol::Number(-1)) => Ok(Some(Player::O)),
        Symbol::Number(-1) if !has_letters => Ok(Some(Player::O)),
        Symbol::Number(number) => Err(Fault::DoubtfulNumber(number)),
    };
    symbols.iter().map(mark).collect()
}

pub(super) fn board(rows: &Grid, caption: Caption) -> Result<Board, Fault> {
    let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
    let symbols: Vec<Symbol> =
        rows.iter().flatten().map(|text| symbol(text)).collect::<Result<_, _>>()?;
    if let Some(row) = rows.iter().position(|row| row.len() != width) {
        return Err(Fault::UnevenRow(row + 1));
    }
    let assumed = caption.assumed.for_size((width, height));
    let rule = caption.rule.or(assumed.rule).unwrap_or_default();
    let rules = Rules::from_parts((width, height), caption.win_length.or(assumed.win_length), rule);
    let rules = rules?;
    let marks: Vec<(Move, Player)> = rules
        .cells()
        .zip(marks(&symbols, width)?)
        .filter_map(|(cell, mark)| Some((cell, mark?)))
        .collect();
    let make = if caption.is_set_up { Board::set_up } else { Board::from_marks };
    let with = |to_move| make(rules, marks.iter().copied(), to_move);
    let board = match caption.to_move {
        Some(to_move) => with(to_move),
        // With equal counts, O is to move only if X has just won.
        None => with(Player::X).or_else(|first| match (first, with(Player::O)) {
            (first @ SetupError::PlayedOn(_), Err(_)) => Err(first),
            (_, second) => second,
        }),
    };
    let to_move = caption.to_move.unwrap_or(Player::X);
    let board = board.or_else(|error| match assumed.set_up {
        true => Board::set_up(rules, marks, to_move),
        false => Err(error),
    });
    if let Some(cell) = caption.sent.filter(|&cell| !rules.contains(cell)) {
        return Err(SetupError::Cell(PlayError::OffBoard(cell)).into());
    }
    board.map(|board| board.sent(caption.sent)).map_err(|error| match error {
        SetupError::Count { x, o, .. } if caption.to_move.is_none() => Fault::Counts { x, o },
        SetupError::Count { .. } => Fault::NeedsSetUp(error),
        _ => error.into(),
    })
}
