//! Games as sites give them: playok's text, and links to playok and gomocalc. All put row 1 at the
//! bottom.

use ttt_core::{Rule, Rules};

use super::note::Note;
use super::transcript::{Transcript, ending_in};
use crate::error::{Fault, RecordError};
use crate::game::Name;
use crate::moves::{Cell, readings};
use crate::rows::Rows;
use crate::text::{Line, lines};

/// What playok writes among the moves for a choice in swap2.
const SWAP_WORDS: [&str; 4] = ["black", "white", "swap", "--"];
/// The tags that SGF has a name for.
const SGF_NAMES: [(&str, &str); 4] =
    [("Event", "EV"), ("Site", "PC"), ("Date", "DT"), ("Round", "RO")];

pub(super) fn from_moves<'a>(
    moves: impl Iterator<Item = Line<'a>>,
) -> Result<Transcript, RecordError> {
    let mut game = Transcript { rows: Some(Rows::Up), ..Transcript::default() };
    for written in readings(moves)?.swap_remove(0) {
        match written.cell {
            Cell::Named(cell) => game.push(cell, written.line)?,
            Cell::Numbered(number) => {
                return Err(RecordError::new(written.line, Fault::NumberForCell(number)));
            }
        }
    }
    Ok(game)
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

/// Where the tags of a second game begin.
pub(super) fn end_of_tagged(text: &str) -> Option<usize> {
    let (mut at, mut is_in_moves) = (0, false);
    for line in text.split_inclusive('\n') {
        let mut rest = line.trim_start_matches('\u{feff}');
        while let Some((_, after)) = tag(rest) {
            if is_in_moves {
                return Some(at);
            }
            rest = after;
        }
        is_in_moves |= lines(rest).next().is_some();
        at += line.len();
    }
    None
}

pub(super) fn read_tagged(text: &str) -> Result<Transcript, RecordError> {
    let (mut tags, mut moves, mut has_swap) = (Vec::new(), Vec::<(usize, String)>::new(), false);
    for Line { number, mut text } in lines(text) {
        while let Some((pair, rest)) = tag(text) {
            tags.push(pair);
            text = rest;
        }
        let is_swap = |word: &&str| SWAP_WORDS.iter().any(|swap| swap.eq_ignore_ascii_case(word));
        let (swaps, words): (Vec<&str>, Vec<&str>) = text.split_whitespace().partition(is_swap);
        has_swap |= !swaps.is_empty();
        moves.extend((!words.is_empty()).then(|| (number, words.join(" "))));
    }
    let mut game = from_moves(moves.iter().map(|(number, text)| Line { number: *number, text }))?;
    // The tags tell of seats, which are the colours only until somebody swaps.
    game.notes.extend(has_swap.then_some(Note::MaySwap));
    let last_word = moves.last().and_then(|(_, line)| line.rsplit(' ').next());
    game.ending = last_word.filter(|word| word.contains('-') && !has_swap).and_then(ending_in);
    for (name, value) in tags.into_iter().filter(|&(_, value)| value != "?") {
        match name.to_ascii_lowercase().as_str() {
            "rule" | "rules" | "variant" if game.rule.is_none() => game.name_rule(value),
            "size" | "boardsize" => {
                game.size = value.parse().ok().map(|it: Rules| (it.width(), it.height()))
            }
            "black" if !has_swap => game.names[0] = Name::salvage(value),
            "white" if !has_swap => game.names[1] = Name::salvage(value),
            "result" if !has_swap => game.ending = ending_in(value),
            other => {
                if other == "site" && is_playok(value) {
                    game.likely_rule = Rule::Exact;
                }
                let known = SGF_NAMES.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name));
                game.keep(known.map_or(name, |(_, short)| short), value);
            }
        }
    }
    Ok(game)
}

fn is_playok(site: &str) -> bool {
    ["playok", "kurnik"].iter().any(|name| site.to_ascii_lowercase().contains(name))
}

fn host(link: &str) -> String {
    let address = link.rsplit_once("://").map_or(link, |(_, address)| address);
    let host = address.split(['/', '#', '?']).next().unwrap_or_default();
    host.to_ascii_lowercase().trim_start_matches("www.").to_owned()
}

/// The first word that is a link to one of the sites.
pub(super) fn link_in(text: &str) -> Option<Line<'_>> {
    let is_link =
        |word: &Line| ["gomocalc.com", "playok.com", "kurnik.pl"].contains(&&*host(word.text));
    let words = lines(text)
        .flat_map(|line| line.text.split_whitespace().map(move |text| Line { text, ..line }));
    words.filter(|word| word.text.contains('.')).find(is_link)
}

pub(super) fn read_link(link: Line) -> Result<Transcript, RecordError> {
    let tail = link.text.split_once(['#', '?']).map_or("", |(_, tail)| tail);
    let tail = tail.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let is_playok = is_playok(&host(link.text));
    // A link to playok's archive has only a game's number after the `gm`.
    let moves = match tail.split(['&', '#']).find_map(|field| field.strip_prefix("g=gm")) {
        Some(game) => ["+", "%2B", "%20"].iter().find_map(|sign| game.strip_prefix(sign)),
        None => tail.rsplit(['/', '=']).next().filter(|_| !is_playok),
    };
    let moves = moves.filter(|moves| !moves.is_empty()).ok_or(link.error(Fault::NoMoves))?;
    let likely_rule = if is_playok { Rule::Exact } else { Rule::Freestyle };
    Ok(Transcript { likely_rule, ..from_moves([Line { text: moves, ..link }].into_iter())? })
}
