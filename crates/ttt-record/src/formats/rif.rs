//! The XML of the Renju International Federation: a whole `.rif` database, or a `<game>` from it.

use std::collections::HashMap;
use std::ops::Range;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use ttt_core::Rule;

use super::sites::from_moves;
use super::transcript::{Transcript, ending_in, rule_in};
use crate::error::{Fault, RecordError};
use crate::game::{Name, Node};
use crate::text::Line;

pub(super) fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
        && ["<game", "<move>", "<database"].iter().any(|it| text.contains(it))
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

/// What the games of a database refer to by number.
#[derive(Debug, Default)]
pub(super) struct Tables {
    rules: HashMap<String, (Rule, String)>,
    players: HashMap<String, String>,
    /// The name and the first day.
    tournaments: HashMap<String, [String; 2]>,
}

fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    // A game is often cut out of the database by hand.
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
        (false, true, true);
    reader
}

impl Tables {
    /// Takes in the tables up to the next game, and finds that. If the text ends first, the range
    /// is empty, and all before it has been taken in. `is_all` says that no more text will come.
    pub(super) fn find_game(&mut self, text: &str, is_all: bool) -> Range<usize> {
        let (mut reader, mut start, mut has_moves) = (reader(text), None, false);
        loop {
            let at = reader.buffer_position() as usize;
            let element = match (reader.read_event(), start) {
                (Ok(Event::Start(element) | Event::Empty(element)), _) => element,
                (Ok(Event::End(end)), Some(start)) if end.name().as_ref() == "game" => {
                    return start..reader.buffer_position() as usize;
                }
                (Ok(Event::Eof) | Err(_), Some(start)) if is_all => return start..text.len(),
                // What is broken outside a game may hide more games, so it is read as one.
                (Err(_), None) if is_all => return at..text.len(),
                (Ok(Event::Eof) | Err(_), start) => {
                    return start.unwrap_or(at)..start.unwrap_or(at);
                }
                _ => continue,
            };
            let get = |name| attribute(&element, name);
            match (element.name().as_ref(), start) {
                ("game", Some(start)) => return start..at,
                ("move", Some(start)) if has_moves => return start..at,
                (name @ ("game" | "move"), _) => {
                    (start, has_moves) = (start.or(Some(at)), name == "move")
                }
                ("rule", None) => {
                    drop(self.rules.insert(get("id"), (rule_of(&element), get("name"))))
                }
                ("player", None) => {
                    drop(self.players.insert(get("id"), ["name", "surname"].map(get).join(" ")))
                }
                ("tournament", None) => {
                    drop(self.tournaments.insert(get("id"), ["name", "start"].map(get)))
                }
                _ => {}
            }
        }
    }

    pub(super) fn read(&self, text: &str) -> Result<Transcript, RecordError> {
        let line_at =
            |place: u64| 1 + text.bytes().take(place as usize).filter(|&it| it == b'\n').count();
        let (mut reader, mut header) = (reader(text), BytesStart::new("game"));
        let (mut moves, mut info) = (None, "");
        loop {
            match reader.read_event() {
                Ok(Event::Start(element))
                    if ["move", "info"].contains(&element.name().as_ref()) =>
                {
                    let (start, is_moves) =
                        (reader.buffer_position(), element.name().as_ref() == "move");
                    let inside = reader.read_to_end(element.name());
                    match inside.map(|span| &text[span.start as usize..span.end as usize]) {
                        Ok(inside) if is_moves => moves = Some((inside, start)),
                        Ok(inside) => info = inside,
                        Err(_) => {
                            return Err(RecordError::new(
                                line_at(start),
                                Fault::NeverClosed("tag"),
                            ));
                        }
                    }
                }
                Ok(Event::Start(element) | Event::Empty(element))
                    if element.name().as_ref() == "game" =>
                {
                    header = element;
                }
                Ok(Event::Eof) => break,
                Ok(_) => {}
                Err(_) if moves.is_some() => break,
                Err(cause) => {
                    return Err(RecordError::new(
                        line_at(reader.error_position()),
                        Fault::told_by(cause),
                    ));
                }
            }
        }
        let (moves, start) = moves.unwrap_or_default();
        let lines = moves.lines().zip(line_at(start)..);
        let mut game = from_moves(lines.map(|(text, number)| Line { number, text: text.trim() }))?;
        game.likely_rule = Rule::Renju;
        let info = quick_xml::escape::unescape(info).unwrap_or(info.into());
        game.tree.add_comment(Node::ROOT, &info);
        for found in header.attributes().with_checks(false).flatten() {
            let value = found.normalized_value(XmlVersion::Implicit1_0).unwrap_or_default();
            self.take(&mut game, found.key.as_ref(), &value);
        }
        Ok(game)
    }

    fn take(&self, game: &mut Transcript, name: &str, value: &str) {
        match (name, self.rules.get(value), self.players.get(value), self.tournaments.get(value)) {
            ("rule", Some((rule, words)), ..) => {
                game.rule = Some(*rule);
                game.keep(if rule_in(words) == game.rule { "RU" } else { "rule" }, words);
            }
            ("black" | "white", _, Some(player), _) => {
                game.names[usize::from(name == "white")] = Name::salvage(player);
            }
            ("tournament", .., Some([event, day])) => {
                game.keep("EV", event);
                game.keep("DT", day);
            }
            ("bresult", ..) => game.ending = ending_in(value),
            ("round", ..) => game.keep("RO", value),
            _ if !name.is_empty() && name.chars().all(char::is_alphanumeric) => {
                game.keep(name, value)
            }
            _ => {}
        }
    }
}
