//! The full-screen game.

mod app;
mod context;
mod events;
mod input;
mod screens;
mod task;
mod terminal;
mod theme;
mod widgets;

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::mpsc;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use ttt_play::{GameOptions, Series};

use app::App;
use context::Context;
use screens::{Game, Step};
use terminal::FullScreen;

const EXAMPLES: &str = "\
Examples:
  ttt-tui                              the menu
  ttt-tui --size 7 --level minimax     7x7, four in a row, against the strongest level
  ttt-tui --size 15 --two-players      gomoku with a friend
  ttt-tui --resume                     go on with the last game

In the game, ? lists the keys.";

/// Tic-tac-toe on any board, full screen, with a coach.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    #[command(flatten)]
    game: GameOptions,
}

fn main() -> ExitCode {
    run(&Arguments::parse().game).unwrap_or_else(|error| {
        // The terminal may be gone, and `eprintln!` would then panic.
        let _ = writeln!(io::stderr(), "error: {error}");
        ExitCode::FAILURE
    })
}

fn run(options: &GameOptions) -> Result<ExitCode, Box<dyn Error>> {
    let settings = options
        .settings()
        .unwrap_or_else(|error| Arguments::command().error(ErrorKind::InvalidValue, error).exit());
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(
            "ttt-tui needs a full-screen terminal; ttt-cli plays line by line anywhere".into()
        );
    }

    let (queue, events) = mpsc::channel();
    let mut context = Context::new(options, settings.clone(), queue.clone());
    let first_step = match options.resumed(&mut context.autosave)? {
        Some(series) => Game::resume(series, &mut context),
        None if options.resumes() => return Err("there is no unfinished game to go on with".into()),
        None if options.starts_at_once() => Game::begin(Series::new(settings), &mut context),
        None => Step::Stay,
    };

    let mut app = App::new(context, first_step);
    events::listen(&queue)?;
    let status = app.run(FullScreen::open()?, &events);
    if app.close() {
        let _ = writeln!(io::stdout(), "Your game is kept. To go on: ttt-tui --resume");
    }
    Ok(ExitCode::from(status?))
}
