//! The game, as a conversation.

mod announce;
mod host;
mod menu;
mod prompts;

pub(crate) use host::Host;

use ttt_play::{Action, Autosave, GameOptions};

use crate::console::is_interactive;
use crate::exit::Result;
use crate::view::Screen;

pub(crate) fn run(options: &GameOptions) -> Result {
    let screen = Screen::new(&options.screen);
    let mut autosave = Autosave::new(is_interactive());
    let series = match options.series(&mut autosave)? {
        Some(series) => series,
        None => match menu::choose_series(&screen, options.settings()?, &mut autosave) {
            Ok(series) => series,
            Err(exit) => return screen.saying_goodbye(|| Err(exit)),
        },
    };
    Host::new(&screen, autosave, &options.search).converse(Action::open(series))
}
