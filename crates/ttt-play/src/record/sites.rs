//! Games as sites give them: playok's text and gomocalc's links. All put row 1 at the bottom.

use ttt_core::{Player, Rule};

use super::move_words::{Cell, readings};
use super::transcript::{Entry, Transcript};
use super::{Line, RecordError, lines};
use crate::{Defeat, Name, Rows};

/// What playok writes among the moves for a choice in swap2.
const SWAP_WORDS: [&str; 4] = ["black", "white", "swap", "--"];

pub(super) fn from_moves<'a>(
    moves: impl Iterator<Item = Line<'a>>,
) -> Result<Transcript, RecordError> {
    let entry = |written: super::move_words::Written| match written.cell {
        Cell::Named(cell) => Ok(Entry { cell, side: None, line: written.line }),
        Cell::Numbered(number) => {
            Err(RecordError::new(written.line, format!("{number} is not a cell like h8")))
        }
    };
    let moves = readings(moves)?.swap_remove(0).into_iter().map(entry).collect::<Result<_, _>>()?;
    Ok(Transcript { moves, rows: Rows::Up, ..Transcript::default() })
}

/// The defeat in a result that begins with Black's share of the point.
pub(super) fn defeat(result: &str) -> Option<(Player, Defeat)> {
    match result {
        "1" | "1-0" => Some((Player::O, Defeat::Ruling)),
        "0" | "0-1" => Some((Player::X, Defeat::Ruling)),
        _ => None,
    }
}

/// The first `[Name "value"]` of a text, and what follows it.
fn tag(text: &str) -> Option<((&str, &str), &str)> {
    let (name, rest) = text.trim_start().strip_prefix('[')?.split_once('"')?;
    let (value, rest) = rest.split_once("\"]")?;
    let is_name = name.ends_with(' ') && name.trim().chars().all(char::is_alphanumeric);
    (is_name && !name.trim().is_empty()).then_some(((name.trim(), value.trim()), rest))
}

pub(super) fn is_tagged(first: Line) -> bool {
    tag(first.text).is_some()
}

pub(super) fn read_tagged(text: &str) -> Result<Transcript, RecordError> {
    let (mut tags, mut moves) = (Vec::new(), Vec::<(usize, String)>::new());
    let (mut further_games, mut is_in_moves, mut has_swap) = (0, false, false);
    for Line { number, mut text } in lines(text) {
        while let Some((pair, rest)) = tag(text) {
            further_games += usize::from(std::mem::take(&mut is_in_moves));
            tags.extend((further_games == 0).then_some(pair));
            text = rest;
        }
        is_in_moves |= !text.is_empty();
        if further_games == 0 && !text.is_empty() {
            let is_swap =
                |word: &&str| SWAP_WORDS.iter().any(|swap| swap.eq_ignore_ascii_case(word));
            let (swaps, words): (Vec<&str>, Vec<&str>) = text.split_whitespace().partition(is_swap);
            has_swap |= !swaps.is_empty();
            moves.push((number, words.join(" ")));
        }
    }
    let value = |names: &[&str]| {
        let is_wanted = |name: &str| names.iter().any(|wanted| wanted.eq_ignore_ascii_case(name));
        tags.iter().find(|(name, _)| is_wanted(name)).map(|&(_, value)| value)
    };
    let mut game = from_moves(moves.iter().map(|(number, text)| Line { number: *number, text }))?;
    game.further_games = further_games;
    game.name_rule(value(&["Rule", "Rules", "Variant"]).unwrap_or_default());
    let size = value(&["Size", "BoardSize"]).and_then(|size| size.parse::<ttt_core::Rules>().ok());
    game.size = size.map(|size| (size.width(), size.height()));
    let site = value(&["Site"]).unwrap_or_default().to_ascii_lowercase();
    if site.contains("playok") || site.contains("kurnik") {
        game.likely_rule = Rule::Exact;
    }
    // The tags tell of seats, which are the colours only until somebody swaps.
    if has_swap {
        game.notes.push("The players may have swapped sides, so their names and the stated result are left out.".to_owned());
    } else {
        let name = |tag| value(&[tag]).filter(|&name| name != "?").and_then(Name::salvage);
        game.names = [name("Black"), name("White")];
        let last_word = moves.last().and_then(|(_, line)| line.rsplit(' ').next());
        game.defeat =
            value(&["Result"]).or(last_word.filter(|word| word.contains('-'))).and_then(defeat);
    }
    Ok(game)
}

pub(super) fn is_link(first: Line) -> bool {
    let address = first.text.rsplit_once("://").map_or(first.text, |(_, address)| address);
    let host = address.split(['/', '#', '?']).next().unwrap_or_default();
    host.to_ascii_lowercase().trim_start_matches("www.") == "gomocalc.com"
}

pub(super) fn read_link(link: Line) -> Result<Transcript, RecordError> {
    let tail = link.text.split_once(['#', '?']).map_or("", |(_, tail)| tail).trim_end_matches('/');
    let moves = tail.rsplit(['/', '=']).next().unwrap_or_default();
    if moves.is_empty() {
        return Err(link.error("this link has no moves in it"));
    }
    from_moves([Line { text: moves, ..link }].into_iter())
}
