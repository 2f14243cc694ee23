//! Links to the site: fields after the `#` of an address.

use std::fmt;
use std::str::FromStr;

use super::native;
use crate::error::Fault;
use crate::game::{Game, GameId, Name, Origin, Seat};
use crate::text::{is_control, quoted};

const VERSION: &str = "2";
/// The fields that mean what the same keys of a record do. The moves come last, to be easy to read.
const OF_THE_GAME: [&str; 16] = [
    "board", "id", "x", "o", "start", "stage", "swapped", "opening", "clock", "time", "first",
    "score", "result", "started", "position", "moves",
];
/// The fields that say what to do with it, or set up something else.
const OTHERS: [&str; 13] = [
    "v", "check", "view", "at", "win", "rule", "level", "side", "kind", "length", "puzzle", "seed",
    "nodes",
];
const CHECK_DIGITS: usize = 6;
const MOST_BYTES: usize = 32 << 10;

/// The fields of a link. Displays as, and parses from, the part of an address after the `#`.
///
/// One that is made from a game has a check, so a link that was cut or changed on its way is
/// refused. One typed by hand needs none.
///
/// ```
/// use ttt_record::{Assumed, Link};
///
/// let game = Assumed::default().read_game("h8 h10")?.game;
/// let sent = Link::of(&game).to_string();
/// assert_eq!(sent.parse::<Link>()?.game()?.board(), game.board());
/// assert!(sent[..sent.len() - 1].parse::<Link>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link(Vec<(&'static str, String)>);

impl Link {
    /// A link to a game's main line. Whoever gets it can answer as the other side, so a game against
    /// the computer goes as a copy between two people.
    pub fn of(game: &Game) -> Self {
        let mut game = game.clone();
        if game.seats.iter().any(|seat| seat.level.is_some()) {
            (game.id, game.standing) = (GameId::of(format!("copy of {}", game.id)), None);
        }
        for Seat { name, level, .. } in &mut game.seats {
            *name = name.take().or_else(|| Name::salvage(level.take()?.name()));
        }
        let (lines, is_plain) =
            (native::fields(&game), game.board().history().len() == game.move_count());
        let value = |key| {
            let values = lines.iter().filter(|line| line.0 == key).map(|line| line.1.as_str());
            match (key, values.collect::<Vec<_>>().join(" ")) {
                ("moves", moves) if is_plain => moves.replace(' ', ""),
                ("time" | "score", value) => value.replace(", ", " "),
                (_, value) => value,
            }
        };
        let is_usual = |field: &(_, String)| {
            matches!(
                (field.0, &*field.1),
                (_, "")
                    | ("started", "x")
                    | ("result", "unfinished")
                    | ("score", "x 0 o 0 drawn 0")
            )
        };
        let fields = OF_THE_GAME.into_iter().map(|key| (key, value(key)));
        let mut fields: Vec<_> = fields.filter(|field| !is_usual(field)).collect();
        // A name must not come last, since a sign at its end would be taken for the sentence's.
        let after_names =
            fields.iter().take_while(|it| ["board", "id", "x", "o"].contains(&it.0)).count();
        fields.insert(after_names, ("v", VERSION.to_owned()));
        Self(fields)
    }

    /// The same link with one more field, which stands near its beginning.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.0.insert(self.0.len().min(1), (name, value.to_string()));
        self
    }

    /// The value of a field; empty if there is none.
    pub fn get(&self, name: &str) -> &str {
        self.0.iter().find(|field| field.0 == name).map_or("", |field| &field.1)
    }

    /// The names and values of the fields.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.iter().map(|(name, value)| (*name, value.as_str()))
    }

    fn check(&self) -> String {
        let mut fields: Vec<_> =
            self.fields().map(|(name, value)| [name, value].join("=")).collect();
        fields.sort_unstable();
        GameId::of(fields.join("\n")).to_string()[..CHECK_DIGITS].to_owned()
    }

    /// The game in a link that names its board, as every link that the site writes does.
    ///
    /// # Errors
    /// If a field cannot be read, or the moves are not legal.
    pub fn game(&self) -> Result<Game, Fault> {
        let fields =
            self.fields().filter(|(name, value)| OF_THE_GAME.contains(name) && !value.is_empty());
        let lines: String = fields.map(|(name, value)| format!("{name}: {value}\n")).collect();
        let mut game =
            native::read(&format!("ttt game 3\n{lines}")).map_err(|error| error.cause().clone())?;
        game.origin = Origin::Imported;
        Ok(game)
    }

    /// The first link to a site of this game in a text, with or without words round it.
    pub fn find(text: &str) -> Option<Result<Self, Fault>> {
        let is_ours = |part: &&str| {
            let names = part.split('&').filter_map(|field| Some(field.split_once('=')?.0));
            !part.starts_with('/')
                && names
                    .map(|name| name.trim_start_matches("amp;"))
                    .any(|name| known(name).is_some())
        };
        let part = text
            .split_whitespace()
            .filter_map(|word| Some(word.split_once('#')?.1))
            .find(is_ours)?;
        let part = part.split(['>', '"', '”', '»', '。', '，', '）']).next().unwrap_or_default();
        // A position may end in dots, and any other field in a letter or a digit.
        let ends_in_position =
            part.rsplit('&').next().is_some_and(|it| it.starts_with("position="));
        let is_stop = |c: char| !c.is_alphanumeric() && (!ends_in_position || !"._-".contains(c));
        Some(part.trim_end_matches(is_stop).parse())
    }
}

fn known(name: &str) -> Option<&'static str> {
    OF_THE_GAME.into_iter().chain(OTHERS).find(|&known| known == name)
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_check = !self.get("v").is_empty();
        let whole = if has_check { &self.clone().with("check", self.check()) } else { self };
        let text =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(whole.fields()).finish();
        f.write_str(&text.replace("%3A", ":").replace("%2F", "/"))
    }
}

impl FromStr for Link {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        if text.len() > MOST_BYTES {
            return Err(Fault::LongLink(MOST_BYTES >> 10));
        }
        let (mut link, mut check) = (Self::default(), None);
        let pieces = text.split('&').filter(|piece| !piece.is_empty());
        for (piece, (name, value)) in pieces.zip(form_urlencoded::parse(text.as_bytes())) {
            match known(&name).filter(|_| piece.contains('=') && !value.contains(is_control)) {
                Some("check") => check = Some(value),
                Some("v") if value.parse().is_ok_and(|version: u32| version > 2) => {
                    return Err(Fault::Newer(value.parse().unwrap_or_default()));
                }
                Some(name) if link.fields().any(|field| field.0 == name) => {
                    return Err(Fault::Twice(name));
                }
                Some(name) => link.0.push((name, value.into_owned())),
                // Mail and social sites add these to count their visitors.
                None if name.starts_with("utm_") || name.ends_with("clid") => {}
                None => return Err(Fault::StrayField(quoted(piece))),
            }
        }
        match check {
            None if link.get("id").is_empty() && link.get("v").is_empty() => Ok(link),
            Some(check) if check == link.check() => Ok(link),
            _ => Err(Fault::FailedCheck),
        }
    }
}
