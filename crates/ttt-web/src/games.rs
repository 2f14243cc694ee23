//! The scores, and the library's games a page at a time.

use serde::{Deserialize, Serialize};
use ttt_core::{Level, Rules, Value};
use ttt_play::{Caption, Filter, Listing, Phrase, Session, describe_rules, explain, sentence};
use ttt_record::{Origin, plain_form};

use crate::board::{Sketch, sketch};
use crate::command::{Command, Question};
use crate::setup::field;

pub(crate) const GAMES_A_PAGE: usize = 20;
const GAMES_IN_THE_CHART: usize = 40;
/// An imported database may have many more.
const MOST_BOARDS: usize = 20;

/// The fields of the filter, of which an empty one lets any game pass, and a page from 0.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct Query {
    opponent: String,
    board: String,
    result: String,
    since: String,
    until: String,
    page: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Scores {
    /// A few figures, each with its name.
    totals: Vec<(String, u32)>,
    /// The latest games against the computer that pass the filter, the oldest first.
    chart: Vec<Played>,
    /// What the filter offers, each with its name.
    opponents: Vec<[String; 2]>,
    boards: Vec<[String; 2]>,
    summary: Vec<(String, Vec<String>)>,
    games: Vec<ListedGame>,
    /// How many games pass the filter.
    count: usize,
    page: usize,
    last_page: usize,
    /// Which of them are listed, or why none is.
    remark: String,
    reset: Question,
    has_reset: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedGame {
    id: String,
    text: String,
    day: String,
    /// `win`, `draw`, `loss` or `unknown`, for the person against the computer.
    result: String,
    sketch: Option<Sketch>,
    delete: Question,
    /// Its button's name, for a screen reader.
    delete_label: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Played {
    /// On the scale of the skills.
    strength: usize,
    level: String,
    result: String,
}

fn played(game: &Listing) -> Option<Played> {
    let is_own = game.origin == Origin::Played && game.value() != Value::Unknown;
    let level = game.level().filter(|_| is_own)?;
    let strength = level.skill().unwrap_or(match level {
        Level::Minimax => 11,
        Level::Hard => 5,
        Level::Medium => 2,
        _ => 0,
    });
    Some(Played {
        strength,
        level: Phrase::LevelName { level }.to_string(),
        result: game.value().to_string(),
    })
}

fn opponents() -> Vec<[String; 2]> {
    let kinds = [
        ("computer", Caption::AnyComputer),
        ("ladder", Caption::TheLadder),
        ("friend", Caption::AnyFriend),
        ("imported", Caption::OriginImported),
        ("practice", Caption::OriginPractice),
        ("analysis", Caption::OriginAnalysis),
    ];
    let levels = Level::ALL.iter().chain(Level::SKILLS);
    let levels = levels.map(|&level| [level.to_string(), Phrase::LevelName { level }.to_string()]);
    kinds
        .map(|(word, name)| [word.to_owned(), name.to_string()])
        .into_iter()
        .chain(levels)
        .collect()
}

/// The boards of these games, in the order in which they first come.
fn boards(games: &[&Listing]) -> Vec<[String; 2]> {
    let mut boards: Vec<Rules> = Vec::new();
    for game in games {
        if boards.len() < MOST_BOARDS && !boards.contains(&game.rules) {
            boards.push(game.rules);
        }
    }
    let word =
        |it: Rules| format!("{}x{}:{}:{}", it.width(), it.height(), it.win_length(), it.rule());
    boards.into_iter().map(|rules| [word(rules), describe_rules(rules)]).collect()
}

impl Query {
    fn filter(&self) -> Result<Filter, String> {
        let mut filter = Filter::default();
        filter.opponent.clone_from(&self.opponent);
        filter.result = field(Caption::FieldResult, &self.result)?;
        filter.since = field(Caption::FieldFirstDay, &self.since)?;
        filter.until = field(Caption::FieldLastDay, &self.until)?;
        if !self.board.trim().is_empty() {
            filter.set_board(plain_form(&self.board).trim()).map_err(|cause| explain(&cause))?;
        }
        Ok(filter)
    }
}

pub(crate) fn scores(session: &Session, query: &Query) -> Scores {
    let (library, profile) = (session.library(), session.profile());
    let (games, remark) = match query.filter() {
        Ok(filter) => {
            let (games, is_filtered) = (library.list(&filter), filter != Filter::default());
            let remark =
                games.is_empty().then(|| Phrase::NoGamesListed { is_filtered }.to_string());
            (games, remark)
        }
        Err(cause) => (Vec::new(), Some(sentence(cause))),
    };
    let last_page = games.len().saturating_sub(1) / GAMES_A_PAGE;
    let page = query.page.min(last_page);
    let listed = |game: &&Listing| ListedGame {
        id: game.id.to_string(),
        text: game.summary().to_string(),
        day: game.day(library.utc_offset()),
        result: game.level().map_or(Value::Unknown, |_| game.value()).to_string(),
        sketch: library
            .game(game.id)
            .ok()
            .map(|it| sketch(it.board(), session.black_on(it.board()))),
        delete_label: Phrase::DeleteGame { game: game.summary().into() }.to_string(),
        delete: Question {
            question: Phrase::AskDelete { game: game.summary().into() }.to_string(),
            command: Command::Delete(game.id.to_string()),
        },
    };
    let worded = |(heading, lines): (Phrase, Vec<Phrase>)| {
        (heading.to_string(), lines.iter().map(Phrase::to_string).collect())
    };
    let (first, count, [wins, draws, losses]) =
        (page * GAMES_A_PAGE, games.len(), profile.results());
    let range =
        Phrase::ListedRange { first: first + 1, last: count.min(first + GAMES_A_PAGE), count };
    let totals = [
        (Caption::Wins, wins),
        (Caption::Draws, draws),
        (Caption::Losses, losses),
        (Caption::Points, profile.points()),
        (Caption::PuzzlesSolved, profile.puzzles_solved()),
    ];
    let mut chart: Vec<_> =
        games.iter().filter_map(|it| played(it)).take(GAMES_IN_THE_CHART).collect();
    chart.reverse();
    Scores {
        totals: totals.map(|(name, count)| (name.to_string(), count)).into(),
        chart,
        opponents: opponents(),
        boards: boards(&library.list(&Filter::default())),
        summary: profile.summary().into_iter().map(worded).collect(),
        games: games.iter().skip(first).take(GAMES_A_PAGE).map(listed).collect(),
        count,
        page,
        last_page,
        remark: remark.unwrap_or_else(|| range.to_string()),
        reset: Question { question: Phrase::ResetQuestion.to_string(), command: Command::Reset },
        has_reset: library.has_reset(),
    }
}
