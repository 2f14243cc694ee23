//! The game, as a conversation.

mod after_game;
mod announce;
mod files;
mod menu;
mod session;

pub(crate) use after_game::{offer_to_play_on, review};
pub(crate) use session::Session;

use ttt_play::{Autosave, GameOptions, Series};

use crate::console::is_interactive;
use crate::exit::{Exit, Result};
use crate::view::Screen;

pub(crate) fn run(options: &GameOptions) -> Result {
    let settings = options.settings()?;
    let screen = Screen::new(&options.screen);
    let mut autosave = Autosave::new(is_interactive());
    screen.saying_goodbye(|| {
        let series = if options.resumes() {
            let resumed = options.resumed(&mut autosave)?;
            resumed.ok_or_else(|| Exit::bad_input("there is no unfinished game to go on with"))?
        } else if options.starts_at_once() {
            Series::new(settings)
        } else {
            screen.greet()?;
            menu::choose_series(&screen, settings, &mut autosave)?
        };
        Session::new(&screen, series, autosave, &options.search).run()
    })
}
