//! `ttt-cli move`.

use serde_json::json;
use ttt_core::{Level, Limits};
use ttt_play::{describe_ending, fresh_seed};

use super::positions::{Positions, cell_json};
use crate::exit::{Exit, Result};

const EXAMPLES: &str = "\
Examples:
  ttt-cli move \"x../.o./... x 3\"
  ttt-cli move --level hard --size 15 --moves \"h8 i9\" --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    /// Who chooses: systematic, easy, medium, hard or minimax
    #[arg(long, default_value = "minimax")]
    level: Level,
    /// Makes the choice among equal moves repeatable
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    positions: Positions,
}

pub(super) fn run(options: &Options) -> Result {
    let mut agent = options.level.agent(options.seed.unwrap_or_else(fresh_seed));
    options.positions.for_each(Limits::default(), |screen, board, limits| {
        let (cell, words) = match describe_ending(board) {
            Some(ending) => (None, ending),
            None => {
                let cell = agent.choose_move_with(board, limits).map_err(Exit::bad_input)?;
                (Some(cell), format!("{} plays {cell}", board.to_move()))
            }
        };
        if options.positions.common.json {
            screen.line(json!({ "move": cell_json(cell) }))
        } else {
            screen.line(words)
        }
    })
}
