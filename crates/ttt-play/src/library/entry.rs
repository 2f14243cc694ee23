//! The things that a library holds, and their texts. The first line tells the kind.

use ttt_record::{Game, GameId};

use super::listing::{Listing, Place};
use super::profile::Profile;
use super::training::Trial;

#[derive(Debug)]
pub(super) enum Entry {
    Game(Box<Listing>),
    Puzzle {
        time: i64,
        trial: Box<Trial>,
    },
    /// All the errors of this game have been set as puzzles.
    Sifted {
        time: i64,
        game: GameId,
    },
    /// What an older release had counted, beyond the games that it had kept.
    Totals {
        time: i64,
        profile: Box<Profile>,
    },
    /// These entries and series no longer count. A reset names them, and does not go by the time,
    /// so that it takes nothing from a library that it is merged into.
    Reset {
        time: i64,
        keys: Vec<GameId>,
    },
}

/// Lines that a reader of games passes over.
fn as_comments(lines: impl Iterator<Item = impl ToString>) -> String {
    lines.flat_map(|line| ["# ".to_owned(), line.to_string(), "\n".to_owned()]).collect()
}

pub(super) fn body(text: &str) -> &str {
    text.split_once('\n').map_or("", |(_, body)| body)
}

pub(super) fn of_game(game: &Game, place: Place) -> String {
    format!("game\t{}\n{game}", Listing::new(game, place).fields())
}

pub(super) fn of_puzzle(time: i64, trial: &Trial) -> String {
    format!("puzzle\t{time}\t{}", trial.fields())
}

pub(super) fn of_sifted(time: i64, game: GameId) -> String {
    format!("sifted\t{time}\t{game}")
}

pub(super) fn of_totals(time: i64, totals: &Profile) -> String {
    format!("totals\t{time}\n{}", as_comments(totals.totals_lines().iter()))
}

pub(super) fn of_reset(time: i64, keys: &[GameId]) -> String {
    format!("reset\t{time}\n{}", as_comments(keys.iter()))
}

impl Entry {
    /// Whether [`Entry::read`] needs more of the text than its first line.
    pub(super) fn needs_body(text: &str) -> bool {
        text.starts_with("totals") || text.starts_with("reset")
    }

    /// `None` if the text is damaged.
    pub(super) fn read(key: GameId, text: &str) -> Option<Self> {
        let (kind, fields) = text.lines().next()?.split_once('\t')?;
        let lines = body(text).lines().map(|line| line.trim_start_matches('#').trim());
        let (time, rest) = fields.split_once('\t').unwrap_or((fields, ""));
        let time = || time.trim().parse().ok();
        Some(match kind {
            "game" => Self::Game(Box::new(Listing::from_fields(key, fields)?)),
            "puzzle" => Self::Puzzle { time: time()?, trial: Box::new(Trial::from_fields(rest)?) },
            "sifted" => Self::Sifted { time: time()?, game: rest.trim().parse().ok()? },
            "totals" => {
                Self::Totals { time: time()?, profile: Box::new(Profile::from_totals(lines)?) }
            }
            "reset" => Self::Reset {
                time: time()?,
                keys: lines.filter_map(|it| it.parse().ok()).collect(),
            },
            _ => return None,
        })
    }

    pub(super) fn time(&self) -> i64 {
        match *self {
            Self::Game(ref listing) => listing.place.time,
            Self::Puzzle { time, .. }
            | Self::Sifted { time, .. }
            | Self::Totals { time, .. }
            | Self::Reset { time, .. } => time,
        }
    }

    pub(super) fn listing(&self) -> Option<&Listing> {
        if let Self::Game(listing) = self { Some(listing) } else { None }
    }
}
