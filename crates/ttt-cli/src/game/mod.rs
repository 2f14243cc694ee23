//! The game, as a conversation.

mod announce;
mod club;
mod host;
mod library;
mod menu;
mod prompts;
mod reviewing;
mod setup;

pub(crate) use host::Host;

use ttt_play::Action;
use ttt_term::GameOptions;

use ttt_term::open_library;

use crate::console::is_interactive;
use crate::exit::Result;
use crate::view::Screen;

pub(crate) fn run(options: &GameOptions) -> Result {
    options.screen.choose_language();
    let screen = Screen::new(&options.screen);
    let (mut library, fault) = open_library(is_interactive());
    let (series, settings) = (options.series(&mut library)?, options.settings()?);
    Host::new(&screen, (library, fault), &options.search, options.rows()).converse(|host| {
        match series {
            Some(series) => host.act(Action::open(series)).and_then(|()| host.play()),
            None => host.run_menu(&settings),
        }
    })
}
