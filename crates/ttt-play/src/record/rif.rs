//! The XML of the Renju International Federation: a whole `.rif` database, or a `<game>` from it.

use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use ttt_core::Rule;

use super::sites::{defeat, from_moves};
use super::transcript::Transcript;
use super::{Line, RecordError};
use crate::{Name, printable};

pub(super) fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<') && (text.contains("<game") || text.contains("<move>"))
}

/// Empty if there is none. Entities that a file declares for itself are never expanded.
fn attribute(element: &BytesStart, name: &str) -> String {
    let attribute = element.try_get_attribute(name).ok().flatten();
    let value = attribute.and_then(|it| it.normalized_value(XmlVersion::Implicit1_0).ok());
    value.unwrap_or_default().into_owned()
}

/// The federation lists its openings as rules. Each is for renju, or else for exactly five.
fn rule_of(element: &BytesStart) -> Rule {
    let is_gomoku = attribute(element, "category") == "2"
        || attribute(element, "name").to_lowercase().contains("gomoku");
    if is_gomoku { Rule::Exact } else { Rule::Renju }
}

pub(super) fn read(text: &str) -> Result<Transcript, RecordError> {
    let text = text.trim_start_matches('\u{feff}');
    let line_at =
        |place: u64| 1 + text.bytes().take(place as usize).filter(|&it| it == b'\n').count();
    let mut reader = Reader::from_str(text);
    // A game is often cut out of the database by hand.
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
        (false, true, true);

    let (mut rules, mut players) = (HashMap::new(), HashMap::new());
    let (mut header, mut moves, mut further_games) = (BytesStart::new("game"), None, 0);
    loop {
        let element = match reader.read_event() {
            Ok(Event::Start(element)) if element.name().as_ref() == "move" && moves.is_none() => {
                let line = line_at(reader.buffer_position());
                let span = reader.read_to_end(element.name());
                let span = span.map_err(|_| RecordError::new(line, "<move> is never closed"))?;
                moves = Some((&text[span.start as usize..span.end as usize], line));
                continue;
            }
            Ok(Event::Start(element) | Event::Empty(element)) => element,
            Ok(Event::Eof) => break,
            Ok(_) => continue,
            Err(_) if moves.is_some() => break,
            Err(cause) => {
                let cause = printable(&cause.to_string(), 100);
                return Err(RecordError::new(line_at(reader.error_position()), cause));
            }
        };
        match element.name().as_ref() {
            "rule" => drop(rules.insert(attribute(&element, "id"), rule_of(&element))),
            "player" => {
                let name = ["name", "surname"].map(|part| attribute(&element, part)).join(" ");
                players.insert(attribute(&element, "id"), name);
            }
            "game" if moves.is_none() => header = element,
            "move" => further_games += usize::from(moves.is_some()),
            _ => {}
        }
    }

    let (moves, line) =
        moves.ok_or_else(|| RecordError::new(1, "there is no <move> element in it"))?;
    let lines = moves.lines().zip(line..).map(|(text, number)| Line { number, text: text.trim() });
    Ok(Transcript {
        rule: rules.get(&attribute(&header, "rule")).copied(),
        likely_rule: Rule::Renju,
        names: ["black", "white"]
            .map(|side| Name::salvage(players.get(&attribute(&header, side))?)),
        defeat: defeat(&attribute(&header, "bresult")),
        further_games,
        ..from_moves(lines)?
    })
}
