//! The syntax of SGF: trees of nodes, each with properties.

use std::ops::Range;

use crate::error::{Fault, RecordError};

/// More than a variation at every move of the longest line.
const MOST_DEPTH: usize = 1024;
/// No name that means anything is longer.
const LONGEST_NAME: usize = 16;

/// One value of a property, such as the `hh` of `B[hh]`.
pub(super) struct Value {
    pub(super) name: String,
    pub(super) text: String,
    pub(super) line: usize,
}

pub(super) enum Token {
    /// A variation begins, or the game does.
    Open,
    /// The properties of one node.
    Node(Vec<Value>),
    Close,
}

/// Where the first game begins. Mail and forums put words before it.
pub(in crate::formats) fn beginning(text: &str) -> Option<usize> {
    let opens_game = |&at: &usize| {
        let rest = text[at + 1..].trim_start();
        let name = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
        let after = name.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        match rest.starts_with(';') {
            true => after.trim_start().starts_with(['[', '(', ')']),
            // Some programs leave out the first semicolon.
            false => name.starts_with(|c: char| c.is_ascii_uppercase()) && after.starts_with('['),
        }
    };
    text.match_indices('(').map(|(at, _)| at).find(opens_game)
}

/// Where the game that a text begins with ends.
pub(in crate::formats) fn end_of_game(text: &str) -> Option<usize> {
    let (mut bytes, mut depth, mut is_in_value) = (text.bytes().enumerate(), 0_usize, false);
    while let Some((at, byte)) = bytes.next() {
        match (byte, is_in_value) {
            (b'\\', true) => drop(bytes.next()),
            (b'[' | b']', _) => is_in_value = byte == b'[',
            (b'(', false) => depth += 1,
            (b')', false) if depth <= 1 => return Some(at + 1),
            (b')', false) => depth -= 1,
            _ => {}
        }
    }
    None
}

fn place_of_charset(text: &str) -> Option<Range<usize>> {
    let is_name =
        |&(at, _): &(usize, &str)| !text[..at].ends_with(|c: char| c.is_ascii_alphabetic());
    let (at, name) =
        ["CA[", "ca["].iter().find_map(|name| text.match_indices(name).find(is_name))?;
    let start = at + name.len();
    Some(start..start + text[start..].find(']')?)
}

/// The value of `CA`. It is needed before the text can be parsed, since in some encodings the second
/// byte of a letter may be that of a bracket or a backslash.
pub(in crate::formats) fn charset(text: &str) -> Option<&str> {
    text.get(place_of_charset(text)?)
}

/// A game's text as it was, but for saying that it is now in UTF-8.
pub(in crate::formats) fn as_utf8(game: &str) -> String {
    let mut text = game.to_owned();
    match (place_of_charset(game), game.find([';', '['])) {
        (Some(place), _) => text.replace_range(place, "UTF-8"),
        _ if game.is_ascii() => {}
        (None, Some(at)) if game[at..].starts_with(';') => text.insert_str(at + 1, "CA[UTF-8]"),
        (None, _) => text.insert_str(1, ";CA[UTF-8]"),
    }
    text
}

/// Early files spell `SZ` as `SiZe`, and some programs write no capitals at all.
fn short_name(name: &str) -> String {
    match name.replace(|c: char| c.is_ascii_lowercase(), "") {
        short if short.is_empty() => name.to_ascii_uppercase(),
        short => short,
    }
}

/// Hands over the tokens of one game, in one pass and without recursion. A node holds no more than
/// `most_values`.
pub(super) fn parse(
    text: &str,
    most_values: usize,
    mut take: impl FnMut(Token) -> Result<(), RecordError>,
) -> Result<(), RecordError> {
    let (mut line, mut depth, mut node) = (1, 0, Vec::new());
    let (mut name, mut has_value) = (String::new(), false);
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        if "(;)".contains(character) {
            name.clear();
            if !node.is_empty() {
                take(Token::Node(std::mem::take(&mut node)))?;
            }
        }
        match character {
            '\n' => line += 1,
            '(' if depth == MOST_DEPTH => {
                return Err(RecordError::new(line, Fault::TooDeep(depth)));
            }
            '(' => {
                depth += 1;
                take(Token::Open)?;
            }
            ')' if depth <= 1 => return take(Token::Close),
            ')' => {
                depth -= 1;
                take(Token::Close)?;
            }
            '[' if node.len() == most_values => {
                return Err(RecordError::new(line, Fault::TooManyMoves(most_values)));
            }
            '[' => {
                let first_line = line;
                let text = value(&mut characters, &mut line);
                let text = text.ok_or(RecordError::new(first_line, Fault::NeverClosed("[")))?;
                node.push(Value { name: short_name(&name), text, line: first_line });
                has_value = true;
            }
            _ if character.is_ascii_alphanumeric() => {
                if std::mem::take(&mut has_value) {
                    name.clear();
                }
                name.extend((name.len() < LONGEST_NAME).then_some(character));
            }
            _ => {}
        }
    }
    Err(RecordError::new(text.lines().count(), Fault::NeverClosed("(")))
}

/// The text up to the closing bracket, without its escapes.
fn value(characters: &mut std::str::Chars, line: &mut usize) -> Option<String> {
    let mut value = String::new();
    loop {
        let (character, is_escaped) = match characters.next()? {
            ']' => return Some(value),
            '\\' => (characters.next()?, true),
            other => (other, false),
        };
        *line += usize::from(character == '\n');
        // An escaped line end only wraps the file.
        value.extend((character != '\n' || !is_escaped).then_some(character));
    }
}
