//! The syntax of SGF: trees of nodes, each with properties.

use super::RecordError;

/// More than a variation at every move of the longest game.
const MOST_DEPTH: usize = 1000;

/// One value of a property, such as the `hh` of `B[hh]`.
pub(super) struct Property {
    pub(super) name: String,
    pub(super) value: String,
    pub(super) line: usize,
}

/// The first game's main line, and a count of what else there is.
#[derive(Default)]
pub(super) struct MainLine {
    pub(super) properties: Vec<Property>,
    pub(super) variations: usize,
    pub(super) further_games: usize,
}

/// Where the first game begins. Mail and forums put words before it.
pub(super) fn beginning(text: &str) -> Option<usize> {
    let opens_game = |&at: &usize| {
        let Some(rest) = text[at + 1..].trim_start().strip_prefix(';') else { return false };
        let name = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
        name.trim_start_matches(|c: char| c.is_ascii_alphanumeric())
            .trim_start()
            .starts_with(['[', ')'])
    };
    text.match_indices('(').map(|(at, _)| at).find(opens_game)
}

/// The value of `CA`. It is needed before the text can be parsed, since in some encodings the second
/// byte of a letter may be that of a bracket or a backslash.
pub(super) fn charset(text: &str) -> Option<&str> {
    let is_name =
        |&(at, _): &(usize, &str)| !text[..at].ends_with(|c: char| c.is_ascii_alphabetic());
    let (at, name) =
        ["CA[", "ca["].iter().find_map(|name| text.match_indices(name).find(is_name))?;
    text[at + name.len()..].split(']').next()
}

/// Reads in one pass and without recursion, whatever the nesting.
pub(super) fn main_line(text: &str) -> Result<MainLine, RecordError> {
    let start = beginning(text).unwrap_or_default();
    let mut line = 1 + text[..start].matches('\n').count();
    let (mut found, mut depth, mut has_left) = (MainLine::default(), 0_usize, false);
    let (mut name, mut has_value, mut previous, mut games) = (String::new(), false, ' ', 0);
    let mut characters = text[start..].chars();
    while let Some(character) = characters.next() {
        match character {
            '\n' => line += 1,
            '(' if depth == MOST_DEPTH => {
                let cause = format!("the variations are nested more than {MOST_DEPTH} deep");
                return Err(RecordError::new(line, cause));
            }
            '(' => {
                found.variations +=
                    usize::from(has_left && games == 1 && depth > 0 && previous == ')');
                depth += 1;
            }
            ')' => (depth, has_left) = (depth.saturating_sub(1), true),
            _ if depth == 0 => {}
            ';' => {
                games += usize::from(depth == 1 && previous == '(');
                name.clear();
            }
            '[' => {
                let first_line = line;
                match value(&mut characters, &mut line) {
                    Some(value) if !has_left => {
                        found.properties.push(Property {
                            name: name.clone(),
                            value,
                            line: first_line,
                        });
                    }
                    None if games == 1 => {
                        return Err(RecordError::new(first_line, "a [ is never closed"));
                    }
                    _ => {}
                }
                has_value = true;
            }
            _ if character.is_ascii_alphanumeric() => {
                if std::mem::take(&mut has_value) {
                    name.clear();
                }
                // No name that means anything here is longer.
                if name.len() < 16 {
                    name.push(character);
                }
            }
            _ => {}
        }
        if !character.is_whitespace() {
            previous = character;
        }
    }
    if !has_left {
        return Err(RecordError::new(
            text.lines().count(),
            "the game is cut short: a ) is missing",
        ));
    }
    found.further_games = games.saturating_sub(1);
    Ok(found)
}

/// The text up to the closing bracket, without its escapes.
fn value(characters: &mut std::str::Chars, line: &mut usize) -> Option<String> {
    let mut value = String::new();
    loop {
        let character = match characters.next()? {
            ']' => return Some(value),
            '\\' => characters.next()?,
            other => other,
        };
        *line += usize::from(character == '\n');
        value.push(character);
    }
}
