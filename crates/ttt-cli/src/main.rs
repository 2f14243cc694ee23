//! The line-by-line game, and subcommands for scripts. It parses, calls and prints.

mod commands;
mod console;
mod exit;
mod game;
mod input;
mod interrupt;
mod view;

use std::process::ExitCode;

use clap::Parser;
use ttt_term::{GameOptions, parse_arguments};

use crate::commands::Subcommand;

const EXAMPLES: &str = "\
Examples:
  ttt-cli                                   Show the menu
  ttt-cli --size 7 --level hard             Play 7x7, four in a row
  ttt-cli --two-players --size 15           Play gomoku with a friend
  ttt-cli --resume                          Go on with the last unfinished game
  ttt-cli solve --size 7 --moves \"d4 c3\"    Prove who wins from here
  ttt-cli move --json \"x../.o./... x 3\"     Get a move, for a script
  ttt-cli puzzle --size 7                   Find the forced win";

/// Tic-tac-toe on any board, with a coach and an exact solver.
///
/// Alone, it shows a menu. With any game option, it takes defaults for the rest and starts at once.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    subcommand: Option<Subcommand>,
    #[command(flatten, next_help_heading = "Game options")]
    game: GameOptions,
}

fn main() -> ExitCode {
    let cli: Cli = parse_arguments();
    interrupt::survive_file_size_limit();
    let ended = match cli.subcommand {
        Some(subcommand) => subcommand.run(),
        None => game::run(&cli.game),
    };
    ended.map_or_else(exit::Exit::report, |()| ExitCode::SUCCESS)
}
