//! `ttt-cli move`.

use std::sync::mpsc;

use serde_json::json;
use ttt_core::{Assessment, Level, Limits, Minimax, Outcome, Value};
use ttt_play::describe_ending;
use ttt_term::fresh_seed;

use super::json::{cell_json, proof, score_json};
use super::positions::Positions;
use crate::exit::{Exit, Result};

const EXAMPLES: &str = "\
Examples:
  ttt-cli move \"x../.o./... x 3\"
  ttt-cli move --level hard --size 15 --moves \"h8 i9\" --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    /// Who chooses: systematic, easy, medium, hard, minimax, or skill-1 to skill-10
    #[arg(long, default_value = "minimax")]
    level: Level,
    /// Makes the choice among equal moves repeatable
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    positions: Positions,
}

pub(super) fn run(options: &Options) -> Result {
    let seed = options.seed.unwrap_or_else(fresh_seed);
    let (mut minimax, mut agent) = (Minimax::new(seed), options.level.agent(seed));
    options.positions.for_each(Limits::default(), |screen, board, limits| {
        let (cell, assessment, nodes) = match (board.outcome(), options.level) {
            (Some(Outcome::Draw), _) => {
                (None, Some(Assessment::Proven { value: Value::Draw, plies: None }), 0)
            }
            (Some(_), _) => {
                (None, Some(Assessment::Proven { value: Value::Loss, plies: Some(0) }), 0)
            }
            (None, Level::Minimax) => {
                let decision = minimax.decide(board, limits).map_err(Exit::bad_input)?;
                (Some(decision.best_move), Some(decision.assessment), decision.nodes)
            }
            // A skill that searches reports what it has found. The other levels have no view.
            (None, _) => {
                let (sender, reports) = mpsc::channel();
                let watched = limits
                    .clone()
                    .with_progress(move |progress| drop(sender.send(progress.clone())));
                let cell = agent.choose_move_with(board, &watched).map_err(Exit::bad_input)?;
                let last = reports.try_iter().last().unwrap_or_default();
                (Some(cell), last.assessment, last.nodes)
            }
        };
        let notation = options.positions.notation(board);
        if !options.positions.common.json {
            let played =
                cell.map(|cell| format!("{} plays {}", board.to_move(), notation.name(cell)));
            return screen.line(
                played.or(describe_ending(board).map(|it| it.to_string())).unwrap_or_default(),
            );
        }
        let (value, plies) = assessment.map_or((Value::Unknown, None), proof);
        screen.line(json!({
            "move": cell_json(cell, notation),
            "value": value.to_string(),
            "plies": plies,
            "score": assessment.map(score_json),
            "nodes": nodes,
        }))
    })
}
