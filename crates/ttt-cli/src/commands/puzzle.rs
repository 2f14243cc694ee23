//! `ttt-cli puzzle`.

use serde_json::json;
use ttt_play::{Action, Labels, Notation, Puzzle, PuzzleKind, PuzzlePlan};
use ttt_term::{BoardOptions, fresh_seed};

use ttt_term::open_library;

use super::common::Common;
use crate::console::is_interactive;
use crate::exit::{Exit, Result};
use crate::game::Host;
use crate::view::Screen;

const TIME: &str = "The most time to make a puzzle, or to judge a move [default: 30]";

const EXAMPLES: &str = "\
Examples:
  ttt-cli puzzle --size 7
  ttt-cli puzzle --size 15 --moves 4 --seed 12
  ttt-cli puzzle --size 15 --kind defence
  ttt-cli puzzle --json";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Kind {
    /// X to win in so many moves
    Win,
    /// X to find the only move that stops such a win
    #[value(alias = "defense")]
    Defence,
    /// A better move than you made in a past game
    Own,
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("time", |time| time.help(TIME)))]
pub(crate) struct Options {
    #[command(flatten)]
    board: BoardOptions,
    /// What the puzzles ask for
    #[arg(long, value_enum, default_value = "win", ignore_case = true)]
    kind: Kind,
    /// How many moves the win takes, 1 to 8 [default: 2 or 3, to suit the board]
    #[arg(long, value_name = "N", allow_negative_numbers = true,
          value_parser = clap::value_parser!(u8).range(1..=Puzzle::MAX_MOVES as i64))]
    moves: Option<u8>,
    /// The same seed gives the same puzzle
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How cells are labelled: numbers, letters or rowcol [default: numbers up to 3x3]
    #[arg(long)]
    labels: Option<Labels>,
    #[command(flatten)]
    common: Common,
}

pub(super) fn run(options: &Options) -> Result {
    let rules = options.board.for_games().rules()?.unwrap_or_default();
    let kind = if options.kind == Kind::Defence { PuzzleKind::Defence } else { PuzzleKind::Win };
    let mut plan = PuzzlePlan::of_kind(kind, rules, options.seed.unwrap_or_else(fresh_seed));
    plan.moves = options.moves.map_or(plan.moves, usize::from);
    plan.labels = options.labels;
    let screen = Screen::new(&options.common.screen);
    let action = match options.kind {
        Kind::Own => Action::OpenOwnPuzzles,
        _ => Action::OpenPuzzles(plan),
    };
    let rows = options.board.assumed().rows;
    let mut host =
        Host::new(&screen, open_library(is_interactive()), &options.common.search, Some(rows));
    if !options.common.json {
        return host.converse(|host| host.act(action).and_then(|()| host.play()));
    }
    host.is_quiet = true;
    host.act(action)?;
    let Some((view, key)) = host.session.view().zip(host.session.puzzle_key()) else {
        return Err(Exit::bad_input("your past games have no error to practise"));
    };
    let (position, is_made) = (view.board.to_string(), options.kind != Kind::Own);
    let (moves, seed) = (is_made.then_some(plan.moves), is_made.then_some(plan.seed));
    screen.line(
        json!({ "position": position, "moves": moves, "move": Notation::lettered(view.board.rules(), rows).name(key), "seed": seed }),
    )
}
