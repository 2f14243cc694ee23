//! Which games to list.

use std::str::FromStr;

use ttt_core::{Level, Outcome, Player, Rule, Rules, Value};
use ttt_record::{Date, Origin, plain_form};

use super::listing::Listing;

/// How a game came out. Parses from `win`, `loss`, `draw`, `unfinished`, `x` or `o`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// This for whoever played the computer or the opponent that is named, and else for X.
    Is(Value),
    /// This side won.
    WonBy(Player),
}

/// The text names no [`Verdict`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the results are win, loss, draw, unfinished, x and o")]
#[non_exhaustive]
pub struct ParseVerdictError;

impl FromStr for Verdict {
    type Err = ParseVerdictError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self::Is(match text.trim().to_ascii_lowercase().as_str() {
            "win" | "wins" | "won" => Value::Win,
            "loss" | "losses" | "lost" => Value::Loss,
            "draw" | "draws" | "drawn" => Value::Draw,
            "unfinished" => Value::Unknown,
            side => return side.parse().map(Self::WonBy).map_err(|_| ParseVerdictError),
        }))
    }
}

/// Which games to list; by default all. Set the fields, or give [`Filter::from_words`] what the
/// player has typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// A level; `computer`, `ladder` or `friend`; `imported`, `practice` or `analysis`; or else
    /// words that are each part of a player's name.
    pub opponent: String,
    /// The width and the height.
    pub size: Option<(usize, usize)>,
    /// The win length.
    pub win_length: Option<usize>,
    /// The rule.
    pub rule: Option<Rule>,
    /// The result.
    pub result: Option<Verdict>,
    /// The first day.
    pub since: Option<Date>,
    /// The last day.
    pub until: Option<Date>,
}

impl Filter {
    /// Takes a board such as `7`, `7x7:4` or `15x15:5:renju`. What it leaves out may be anything.
    ///
    /// # Errors
    /// If it is no board.
    pub fn set_board(&mut self, text: &str) -> Result<(), <Rules as FromStr>::Err> {
        let (rules, parts) = (text.parse::<Rules>()?, text.matches(':').count());
        self.size = Some((rules.width(), rules.height()));
        self.win_length = (parts > 0).then_some(rules.win_length());
        self.rule = (parts > 1).then_some(rules.rule()).or(self.rule);
        Ok(())
    }

    /// Reads words in any order, such as `hard 7x7 lost 2026-12-01..2026-12-24`. A day alone is just
    /// that day, and either end of a span may be left out. Any other word is for the opponent.
    pub fn from_words(text: &str) -> Self {
        let mut filter = Self::default();
        for word in plain_form(text).split_whitespace() {
            let (first, last) = word.split_once("..").unwrap_or((word, word));
            match (first.parse().ok(), last.parse().ok(), word.parse(), word.parse()) {
                (since @ Some(_), until, ..) | (since, until @ Some(_), ..) => {
                    (filter.since, filter.until) = (since, until);
                }
                (.., Ok(result), _) => filter.result = Some(result),
                (.., Ok(rule)) if word.contains(char::is_alphabetic) => filter.rule = Some(rule),
                _ if filter.set_board(word).is_ok() => {}
                _ => filter.opponent = format!("{} {word}", filter.opponent),
            }
        }
        filter
    }

    /// The test for a game, on a clock that is so many seconds ahead of UTC.
    pub fn test(&self, offset: i32) -> impl Fn(&Listing) -> bool {
        let words = self.opponent.split_whitespace();
        let words: Vec<(String, Option<Level>)> =
            words.map(|it| (it.to_lowercase(), it.parse().ok())).collect();
        move |game| {
            let (rules, day) = (game.rules, game.date.map(|date| date.day(offset)));
            let is_named = |side: Player, word: &str| {
                let name = game.seats[side.index()].name.as_ref();
                name.is_some_and(|name| name.as_str().to_lowercase().contains(word))
            };
            let has = |(word, level): &(String, Option<Level>)| match word.as_str() {
                _ if level.is_some() => game.level() == *level,
                "computer" => game.level().is_some(),
                "ladder" => game.ladder,
                "friend" => game.level().is_none() && game.origin == Origin::Played,
                "imported" => game.origin == Origin::Imported,
                "practice" => matches!(game.origin, Origin::Practice(_)),
                "analysis" => game.origin == Origin::Analysis,
                word => is_named(Player::X, word) || is_named(Player::O, word),
            };
            // Between two people, a win is one over the opponent who is asked about.
            let is_against_x =
                || game.level().is_none() && words.iter().any(|it| is_named(Player::X, &it.0));
            let has_result = |result| match result {
                Verdict::WonBy(side) => game.outcome == Some(Outcome::Win(side)),
                Verdict::Is(Value::Win) if is_against_x() => game.value() == Value::Loss,
                Verdict::Is(Value::Loss) if is_against_x() => game.value() == Value::Win,
                Verdict::Is(value) => game.value() == value,
            };
            self.size.is_none_or(|size| size == (rules.width(), rules.height()))
                && self.win_length.is_none_or(|length| length == rules.win_length())
                && self.rule.is_none_or(|rule| rule == rules.rule())
                && self.since.is_none_or(|first| day.is_some_and(|day| day >= first.day(0)))
                && self.until.is_none_or(|last| day.is_some_and(|day| day <= last.day(0)))
                && words.iter().all(has)
                && self.result.is_none_or(has_result)
        }
    }
}
