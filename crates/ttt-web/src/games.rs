//! The scores, and the library's games a page at a time.

use serde::{Deserialize, Serialize};
use ttt_play::{Caption, Filter, Library, Listing, Phrase, sentence};
use ttt_record::plain_form;

use crate::command::{Command, Question};
use crate::setup::field;

pub(crate) const GAMES_A_PAGE: usize = 20;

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
    summary: Vec<(String, Vec<String>)>,
    games: Vec<ListedGame>,
    /// How many games pass the filter, and how many of them are on earlier pages.
    count: usize,
    skipped: usize,
    page: usize,
    last_page: usize,
    /// Why no game is listed.
    remark: Option<String>,
    reset: Question,
    has_reset: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedGame {
    id: String,
    text: String,
    day: String,
    delete: Question,
}

impl Query {
    fn filter(&self) -> Result<Filter, String> {
        let mut filter = Filter::default();
        filter.opponent.clone_from(&self.opponent);
        filter.result = field(Caption::FieldResult, &self.result)?;
        filter.since = field(Caption::FieldFirstDay, &self.since)?;
        filter.until = field(Caption::FieldLastDay, &self.until)?;
        if !self.board.trim().is_empty() {
            filter.set_board(plain_form(&self.board).trim()).map_err(|cause| cause.to_string())?;
        }
        Ok(filter)
    }
}

pub(crate) fn scores(library: &Library, query: &Query) -> Scores {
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
        delete: Question {
            question: Phrase::AskDelete { game: game.summary().into() }.to_string(),
            command: Command::Delete(game.id.to_string()),
        },
    };
    let worded = |(heading, lines): (Phrase, Vec<Phrase>)| {
        (heading.to_string(), lines.iter().map(Phrase::to_string).collect())
    };
    Scores {
        summary: library.profile().summary().into_iter().map(worded).collect(),
        games: games.iter().skip(page * GAMES_A_PAGE).take(GAMES_A_PAGE).map(listed).collect(),
        count: games.len(),
        skipped: page * GAMES_A_PAGE,
        page,
        last_page,
        remark,
        reset: Question { question: Phrase::ResetQuestion.to_string(), command: Command::Reset },
        has_reset: library.has_reset(),
    }
}
