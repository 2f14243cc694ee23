//! `ttt-cli progress`.

use ttt_play::{Autosave, ScreenOptions, Store, printable_path};

use crate::exit::Result;
use crate::view::{Screen, style};

const GAMES_LISTED: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Start the scores, the ladders and the list of games afresh; the old ones move to a folder
    #[arg(long)]
    reset: bool,
    #[command(flatten)]
    screen: ScreenOptions,
}

pub(super) fn run(options: &Options) -> Result {
    let (screen, store) = (Screen::new(&options.screen), Store::new(Autosave::new(false)));
    if options.reset {
        return screen.paragraph(store.reset()?);
    }
    screen.profile(&store.profile()?)?;
    let games = store.past_games();
    if !games.is_empty() {
        screen.heading("The latest games, for ttt-cli review")?;
    }
    games.iter().take(GAMES_LISTED).try_for_each(|game| {
        screen.hanging("  ", game.summary())?;
        screen.line(format!("    {}", style::paint(style::FAINT, printable_path(&game.path))))
    })
}
