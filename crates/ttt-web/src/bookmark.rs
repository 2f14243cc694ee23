//! What a reload needs to come back to the same place.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ttt_play::live::State;
use ttt_play::{Library, Phase, Series, Session, View};
use ttt_record::{Game, GameId};

use crate::json::to_json;
use crate::links;

/// What the page has found as it starts.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct Arrival {
    pub(crate) seed: u32,
    /// The games to go on with, best first: this tab's own, and the latest of any tab.
    pub(crate) games: Vec<String>,
    pub(crate) rows: Option<String>,
    /// Whether to show stones from five in a row.
    pub(crate) stones: bool,
    /// What the first release has left in `localStorage`.
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    pub(crate) release: BTreeMap<String, String>,
    /// The player's name online.
    pub(crate) name: String,
    /// The address of the page.
    pub(crate) site: String,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Bookmark {
    /// The game in hand. Here and in an overlay, a game is its id, or else its whole record.
    /// An online game in hand is the state of its room.
    game: String,
    overlay: Option<Overlay>,
}

/// What is open over the game in hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Overlay {
    Review { game: String, at: usize },
    Analysis { game: String, node: usize },
    Link(String),
}

fn name(library: &Library, series: &Series) -> String {
    library.listing(series.id()).map_or_else(|| series.to_record(), |game| game.id.to_string())
}

/// The series that a bookmark names; `None` if it has been deleted.
pub(crate) fn find(library: &Library, name: &str) -> Option<Series> {
    if let Ok(id) = name.parse() {
        return library.series(id).ok();
    }
    let mut game: Game = name.parse().ok()?;
    library.series(game.id).ok().or_else(|| {
        // Two tabs with the same empty board are not in the same game.
        if game.move_count() == 0 {
            game.id = GameId::NONE;
        }
        Some(game.into())
    })
}

/// The room that a bookmark names, if it names one.
pub(crate) fn room(name: &str) -> Option<State> {
    serde_json::from_str(name).ok()
}

impl Bookmark {
    /// Notes the game in hand.
    pub(crate) fn hold(&mut self, session: &Session) {
        if let Some(state) = session.room() {
            // The clocks alone are no reason to write it again.
            if room(&self.game)
                .is_none_or(|old| (old.room, old.version) != (state.room, state.version))
            {
                self.game = to_json(state);
            }
        } else if let Some(series) =
            session.series().filter(|it| Some(it.id()) == session.id_in_hand())
        {
            self.game = name(session.library(), series);
        }
    }

    pub(crate) fn follow(&mut self, session: &Session, view: &View) {
        self.hold(session);
        let library = session.library();
        self.overlay = match (view.phase, session.on_show().map(|it| name(library, it))) {
            (phase, _) if phase.is_game() => None,
            (Phase::Editing, _) => return,
            (Phase::Analysis, Some(game)) => Some(Overlay::Analysis { game, node: view.node }),
            (_, Some(game)) => Some(Overlay::Review { game, at: view.move_number }),
            (_, None) => session.puzzle_plan().map(links::of_puzzles).map(Overlay::Link),
        };
    }
}
