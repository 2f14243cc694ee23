//! What the library knows of a game without reading its moves.

use std::fmt::Display;
use std::str::FromStr;

use ttt_core::{Level, Outcome, Player, Rules, Value};
use ttt_record::{Date, Game, GameId, Origin, Seat, Standing};

use crate::messages::Phrase;
use crate::score::{against_computer, share};
use crate::settings::name_of;

/// A game in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// Its id.
    pub id: GameId,
    /// When it ended, or else when it began.
    pub date: Option<Date>,
    /// Its board and rule.
    pub rules: Rules,
    /// Who plays X and who plays O.
    pub seats: [Seat; 2],
    /// The result; `None` while it goes on.
    pub outcome: Option<Outcome>,
    /// How many moves its main line has.
    pub moves: usize,
    /// Where it comes from. The game that it was practice from is not named here.
    pub origin: Origin,
    /// Whether it earns no points.
    pub assisted: bool,
    pub(super) ladder: bool,
    pub(super) place: Place,
}

/// Where a game stands in a library. Only the library keeps this, and not the game's own record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    /// Puts the games in order: when it ended, or else was last changed, in milliseconds.
    pub(super) time: i64,
    /// When it was last written, by which a window sees that another has changed it.
    pub(super) written: i64,
    pub(super) series: GameId,
    /// The results of that series that are not here as games, such as those that a file has brought.
    pub(super) earlier: Standing,
    /// Whether it is from an older release, whose scores hold, and they do not account for it.
    pub(super) is_carried: bool,
}

const OUTCOMES: [(Option<Outcome>, &str); 4] = [
    (Some(Outcome::Win(Player::X)), "x"),
    (Some(Outcome::Win(Player::O)), "o"),
    (Some(Outcome::Draw), "draw"),
    (None, "unfinished"),
];
const ORIGINS: [(Origin, &str); 4] = [
    (Origin::Played, "played"),
    (Origin::Practice(None), "practice"),
    (Origin::Analysis, "analysis"),
    (Origin::Imported, "imported"),
];

fn word<T: PartialEq>(table: &[(T, &'static str)], value: T) -> &'static str {
    table.iter().find(|it| it.0 == value).map_or("", |it| it.1)
}

fn named<T: Copy>(table: &[(T, &str)], word: &str) -> Option<T> {
    table.iter().find(|it| it.1 == word).map(|it| it.0)
}

fn text(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// The inner `None` is an empty field, and the outer one a damaged field.
fn optional<T: FromStr>(field: &str) -> Option<Option<T>> {
    if field.is_empty() { Some(None) } else { field.parse().ok().map(Some) }
}

impl From<&Game> for Listing {
    fn from(game: &Game) -> Self {
        Self::new(game, Place::default())
    }
}

impl Listing {
    pub(super) fn new(game: &Game, place: Place) -> Self {
        let is_practice = matches!(game.origin, Origin::Practice(_));
        Self {
            id: game.id,
            date: game.ended.or(game.began),
            rules: game.rules(),
            seats: game.seats.clone().map(|seat| Seat::new(seat.name, seat.level)),
            outcome: game.outcome(),
            moves: game.move_count(),
            origin: if is_practice { Origin::Practice(None) } else { game.origin },
            assisted: game.assisted,
            ladder: game.ladder,
            place,
        }
    }

    /// The fields of its entry's first line, parted by tabs.
    pub(super) fn fields(&self) -> String {
        let Place { time, written, series, earlier, is_carried } = self.place;
        let Standing { wins: [x, o], draws, points } = earlier;
        let seats =
            self.seats.each_ref().map(|it| [text(it.name.as_ref()), text(it.level)].join("\t"));
        let flags = [(self.assisted, 'a'), (self.ladder, 'l'), (is_carried, 'c')];
        let flags: String =
            flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)).collect();
        let (outcome, origin) = (word(&OUTCOMES, self.outcome), word(&ORIGINS, self.origin));
        let Self { rules, moves, .. } = self;
        let (date, seats) = (text(self.date), seats.join("\t"));
        format!(
            "{time}\t{written}\t{date}\t{rules}\t{seats}\t{outcome}\t{moves}\t{origin}\t{flags}\t\
             {series}\t{x}\t{o}\t{draws}\t{points}"
        )
    }

    pub(super) fn from_fields(id: GameId, fields: &str) -> Option<Self> {
        let mut fields = fields.split('\t');
        let mut next = || fields.next();
        let (time, written) = (next()?.parse().ok()?, next()?.parse().ok()?);
        let (date, rules) = (optional(next()?)?, next()?.parse().ok()?);
        let mut seat = || Some(Seat::new(optional(next()?)?, optional(next()?)?));
        let seats = [seat()?, seat()?];
        let (outcome, moves) = (named(&OUTCOMES, next()?)?, next()?.parse().ok()?);
        let (origin, flags, series) = (named(&ORIGINS, next()?)?, next()?, next()?.parse().ok()?);
        let mut count = || next()?.trim().parse().ok();
        let earlier = Standing { wins: [count()?, count()?], draws: count()?, points: count()? };
        let [assisted, ladder, is_carried] = ['a', 'l', 'c'].map(|flag| flags.contains(flag));
        let place = Place { time, written, series, earlier, is_carried };
        Some(Self { id, date, rules, seats, outcome, moves, origin, assisted, ladder, place })
    }

    pub(super) fn share(&self) -> Standing {
        share(&self.seats, self.origin, self.outcome, self.assisted)
    }

    /// The name of a side.
    pub fn name(&self, side: Player) -> Phrase {
        name_of(&self.seats, side)
    }

    /// Its day on a clock that is so many seconds ahead of UTC, such as `2026-12-30`; or nothing.
    pub fn day(&self, offset: i32) -> String {
        text(self.date.map(|date| date.day(offset)))
    }

    /// `played`, `practice`, `analysis` or `imported`.
    pub fn origin_word(&self) -> &'static str {
        word(&ORIGINS, self.origin)
    }

    /// The computer's level, if a person played it.
    pub fn level(&self) -> Option<Level> {
        against_computer(&self.seats).map(|(_, level)| level)
    }

    /// The result for the person against the computer, and else for X.
    pub fn value(&self) -> Value {
        match self.outcome {
            Some(Outcome::Win(winner)) if winner == self.own_side() => Value::Win,
            Some(Outcome::Win(_)) => Value::Loss,
            Some(Outcome::Draw) => Value::Draw,
            None => Value::Unknown,
        }
    }

    fn own_side(&self) -> Player {
        against_computer(&self.seats).map_or(Player::X, |(person, _)| person)
    }

    /// Whether it is one of the player's own games, and waits to be played on.
    pub fn is_under_way(&self) -> bool {
        self.outcome.is_none() && matches!(self.origin, Origin::Played | Origin::Practice(_))
    }

    /// Who beat whom, on what board and in how many moves.
    pub fn summary(&self) -> Phrase {
        let (side, moves) = (self.own_side(), self.moves);
        let (width, height, rule) = (self.rules.width(), self.rules.height(), self.rules.rule());
        // Its seats only say who would play on from it.
        if self.origin == Origin::Analysis && self.seats.iter().all(|seat| seat.name.is_none()) {
            return Phrase::Study { width, height, rule, moves };
        }
        let level = self.level().map(|level| Phrase::LevelShown { level });
        let person = self.name(side).into();
        let other = level.unwrap_or_else(|| self.name(side.opponent())).into();
        let (value, origin) = (self.value(), self.origin_word().to_owned());
        Phrase::Brief { person, other, value, width, height, rule, moves, origin }
    }
}
