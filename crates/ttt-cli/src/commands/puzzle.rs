//! `ttt-cli puzzle`.

use serde_json::json;
use ttt_play::{Action, Autosave, BoardOptions, Labels, Puzzle, PuzzlePlan, fresh_seed};

use super::common::Common;
use super::positions::cell_json;
use crate::exit::Result;
use crate::game::Host;
use crate::view::Screen;

const TIME: &str = "The most time to make a puzzle, or to judge a move [default: 30]";

const EXAMPLES: &str = "\
Examples:
  ttt-cli puzzle --size 7
  ttt-cli puzzle --size 15 --moves 4 --seed 12
  ttt-cli puzzle --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("time", |time| time.help(TIME)))]
pub(crate) struct Options {
    #[command(flatten)]
    board: BoardOptions,
    /// How many moves X needs, 1 to 8 [default: 2 or 3, to suit the board]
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
    let rules = options.board.rules()?.unwrap_or_default();
    let mut plan = PuzzlePlan::new(rules, options.seed.unwrap_or_else(fresh_seed));
    plan.moves = options.moves.map_or(plan.moves, usize::from);
    plan.labels = options.labels;
    let screen = Screen::new(&options.common.screen);
    let mut host = Host::new(&screen, Autosave::new(false), &options.common.search);
    if !options.common.json {
        return host.converse(Action::OpenPuzzles(plan));
    }
    host.is_quiet = true;
    host.act(Action::OpenPuzzles(plan))?;
    host.act(Action::Hint)?;
    host.session.view().map_or(Ok(()), |view| {
        let (position, answer) = (view.board.to_string(), cell_json(view.advice));
        screen.line(
            json!({ "position": position, "moves": plan.moves, "move": answer, "seed": plan.seed }),
        )
    })
}
