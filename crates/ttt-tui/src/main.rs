//! The full-screen game.

mod app;
mod context;
mod events;
mod input;
mod online;
mod screen;
mod screens;
mod searches;
mod terminal;
mod theme;
mod widgets;

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::mpsc;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use ttt_core::Limits;
use ttt_play::live::Terms;
use ttt_play::{Action, Door, Name, Series, Session};
use ttt_term::{GameOptions, OptionsError, open_library, parse_arguments};

use app::App;
use context::Context;
use online::{Online, Site};
use screen::Step;
use searches::Searches;
use terminal::FullScreen;
use theme::Theme;

const ONLINE: &str = "Online play";
const EXAMPLES: &str = "\
Examples:
  ttt-tui                            the menu
  ttt-tui --size 7 --level minimax   7x7, four in a row, at the strongest level
  ttt-tui --size 15 --ladder         gomoku against your own strength
  ttt-tui --size 15 --two-players    gomoku with a friend
  ttt-tui --size 15 --online         gomoku with a friend at another device
  ttt-tui --resume                   go on with the last game

In the game, ? lists the keys.";

/// Tic-tac-toe on any board, full screen, with a coach.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    #[command(flatten)]
    game: GameOptions,
    /// Open a room on a server for the game that the other options describe
    #[arg(long, help_heading = ONLINE)]
    #[arg(conflicts_with_all = ["level", "ladder", "two_players", "play_as", "o_name", "resume"])]
    online: bool,
    /// Enter the room with this link or code, or go back to the last one
    #[arg(long, value_name = "LINK|CODE", help_heading = ONLINE)]
    #[arg(conflicts_with_all = ["online", "level", "ladder", "two_players", "play_as", "resume", "size", "rule", "start", "clock", "position", "moves", "first"])]
    join: Option<Option<String>>,
    /// The server's address [default: the last one, or localhost:8080]
    #[arg(long, value_name = "URL", help_heading = ONLINE)]
    server: Option<Site>,
    /// Your name in a room [default: the last one]
    #[arg(long, help_heading = ONLINE)]
    name: Option<Name>,
}

impl Arguments {
    /// The room to enter at once, if any.
    fn door(
        &self,
        series: Option<&Series>,
        online: &mut Online,
    ) -> Result<Option<Door>, Box<dyn Error>> {
        let settings = self.game.settings()?;
        online.site = self.server.clone().unwrap_or(online.site.clone());
        online.name = self.name.clone().or(settings.x_name.clone()).or(online.name.take());
        let Some(link) = &self.join else {
            let terms = || Terms::from(series.unwrap_or(&Series::new(settings)));
            return Ok(self.online.then(terms).map(Door::Host));
        };
        let last = || online.rooms().first().map(|room| room.code.link(&room.site));
        let link = link
            .clone()
            .or_else(last)
            .ok_or("there is no room to go back to; give a link or a code")?;
        Ok(Some(Door::Join(online.aim_at(&link)?)))
    }
}

fn main() -> ExitCode {
    run(&parse_arguments::<Arguments>()).unwrap_or_else(|error| {
        // The terminal may be gone, and `eprintln!` would then panic.
        let _ = writeln!(io::stderr(), "error: {error}");
        ExitCode::FAILURE
    })
}

fn run(arguments: &Arguments) -> Result<ExitCode, Box<dyn Error>> {
    let options = &arguments.game;
    options.screen.choose_language();
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let has_screen = !is_dumb && io::stdin().is_terminal() && io::stdout().is_terminal();
    let (mut library, fault) = open_library(has_screen);
    let series = match options.series(&mut library) {
        Err(OptionsError::Usage(cause)) => {
            Arguments::command().error(ErrorKind::InvalidValue, cause).exit()
        }
        series => series?,
    };
    if !has_screen {
        return Err(
            "ttt-tui needs a full-screen terminal; ttt-cli plays line by line anywhere".into()
        );
    }

    let (queue, events) = mpsc::channel();
    let searches = Searches::start(options.search.limits(Limits::unlimited()), queue.clone())?;
    let mut session = Session::new(library);
    options.rows().inspect(|&rows| session.set_rows(rows));
    session.warn(fault);
    let mut online = Online::new(queue.clone());
    let door = arguments.door(series.as_ref(), &mut online)?;
    let mut context =
        Context::new(Theme::new(&options.screen), options.settings()?, session, searches, online);
    let first_step = match (door, series) {
        (Some(door), _) => Step::Open(screens::knock(door, &mut context)),
        (None, Some(series)) => Step::show(Action::open(series), &mut context),
        (None, None) => Step::Stay,
    };
    let mut app = App::new(context, first_step);
    events::listen(&queue)?;
    let status = app.run(FullScreen::open()?, &events);
    if let Some(kept) = app.close() {
        let _ = writeln!(io::stdout(), "{kept}");
    }
    Ok(ExitCode::from(status?))
}
