//! The full-screen game.

mod app;
mod context;
mod events;
mod input;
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
use ttt_play::{Action, Session};
use ttt_term::{GameOptions, OptionsError, open_library, parse_arguments};

use app::App;
use context::Context;
use screen::Step;
use searches::Searches;
use terminal::FullScreen;
use theme::Theme;

const EXAMPLES: &str = "\
Examples:
  ttt-tui                            the menu
  ttt-tui --size 7 --level minimax   7x7, four in a row, at the strongest level
  ttt-tui --size 15 --ladder         gomoku against your own strength
  ttt-tui --size 15 --two-players    gomoku with a friend
  ttt-tui --resume                   go on with the last game

In the game, ? lists the keys.";

/// Tic-tac-toe on any board, full screen, with a coach.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    #[command(flatten)]
    game: GameOptions,
}

fn main() -> ExitCode {
    run(&parse_arguments::<Arguments>().game).unwrap_or_else(|error| {
        // The terminal may be gone, and `eprintln!` would then panic.
        let _ = writeln!(io::stderr(), "error: {error}");
        ExitCode::FAILURE
    })
}

fn run(options: &GameOptions) -> Result<ExitCode, Box<dyn Error>> {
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
    let mut context =
        Context::new(Theme::new(&options.screen), options.settings()?, session, searches);
    let first_step =
        series.map_or(Step::Stay, |series| Step::show(Action::open(series), &mut context));
    let mut app = App::new(context, first_step);
    events::listen(&queue)?;
    let status = app.run(FullScreen::open()?, &events);
    if let Some(kept) = app.close() {
        let _ = writeln!(io::stdout(), "{}", kept.words);
    }
    Ok(ExitCode::from(status?))
}
