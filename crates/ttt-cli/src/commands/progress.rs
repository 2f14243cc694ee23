//! `ttt-cli progress`.

use serde_json::json;
use ttt_play::{Caption, Filter, Phrase};
use ttt_term::ScreenOptions;

use super::source::library;
use crate::exit::Result;
use crate::view::Screen;

const GAMES_LISTED: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Start the scores, the ladders and the list of your finished games afresh
    #[arg(long)]
    reset: bool,
    /// Bring back what the last reset took away
    #[arg(long, conflicts_with = "reset")]
    undo_reset: bool,
    /// Print the scores as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    screen: ScreenOptions,
}

pub(super) fn run(options: &Options) -> Result {
    let (screen, mut library) = (
        Screen::for_output(&options.screen, options.json),
        library(options.reset || options.undo_reset)?,
    );
    let change = match (options.reset, options.undo_reset) {
        (true, _) => Some(Phrase::WasReset { has_changed: library.reset()? }),
        (_, true) => Some(Phrase::ResetUndone { has_changed: library.undo_reset()? }),
        _ => None,
    };
    let (profile, [wins, draws, losses]) = (library.profile(), library.profile().results());
    if options.json {
        let ratings = profile.ratings().map(|(rules, rating)| (rules.to_string(), rating.into()));
        return screen.line(json!({
            "points": profile.points(),
            "wins": wins,
            "draws": draws,
            "losses": losses,
            "puzzles": profile.puzzles_solved(),
            "streak": profile.streak(),
            "ratings": serde_json::Map::from_iter(ratings),
        }));
    } else if let Some(change) = change {
        return screen.paragraph(change);
    }
    screen.profile(profile)?;
    let games = library.list(&Filter::default());
    if !games.is_empty() {
        screen.heading(Caption::LatestGames)?;
    }
    let mut latest = games.into_iter().take(GAMES_LISTED);
    latest.try_for_each(|game| {
        screen.hanging(
            &format!("  {}", screen.listing_lead(game, library.utc_offset())),
            game.summary(),
        )
    })
}
