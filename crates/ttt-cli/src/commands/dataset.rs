//! `ttt-cli dataset`.

use serde_json::json;
use ttt_core::{Limits, MoveValue, SolvedPosition, SolvedPositions};
use ttt_play::Notation;
use ttt_term::BoardOptions;

use super::common::Common;
use crate::exit::{Exit, Result, complain};
use crate::interrupt::interruptible;
use crate::view::{Screen, StatusLine, counted};

const TIME: &str = "The most time for each position; one that is not solved by then is skipped";
const NODES: &str = "The most nodes for each position [default: 200000, unless --time is given]";
const THREADS: &str = "The most threads for each position [default: 1; with --time, all cores]";

const EXAMPLES: &str = "\
It always writes JSON, a line for each position. No two are equal or symmetric.
None is a position that agents are graded by, unless the board has too few.

Examples:
  ttt-cli dataset > 3x3.jsonl
  ttt-cli dataset --size 5 --count 10000 --seed 1 > 5x5.jsonl
  ttt-cli dataset --size 5 --held-out --decisive > 5x5-test.jsonl";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("time", |time| time.help(TIME)))]
#[command(mut_arg("nodes", |nodes| nodes.help(NODES)), mut_arg("threads", |it| it.help(THREADS)))]
pub(crate) struct Options {
    #[command(flatten)]
    board: BoardOptions,
    /// How many positions to write, if there are so many
    #[arg(long, value_name = "N", default_value_t = 1000, allow_negative_numbers = true,
          value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// The same seed gives the same positions
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
    /// Write as many wins as draws and as losses
    #[arg(long)]
    balance: bool,
    /// Leave out the positions in which every move has the same value
    #[arg(long)]
    decisive: bool,
    /// Write a test set: the positions that are kept for grading
    #[arg(long)]
    held_out: bool,
    #[command(flatten)]
    common: Common,
}

pub(super) fn run(options: &Options) -> Result {
    let Options { board, count, seed, balance, decisive, held_out, common } = options;
    let rules = board.for_games().rules()?.unwrap_or_default();
    let (screen, count) = (Screen::new(&common.screen), *count as usize);
    let notation = Notation::lettered(rules, board.assumed().rows);
    let limits = common.search.repeatable_limits(SolvedPositions::NODES);
    if !SolvedPositions::holds_out(rules) {
        complain("note", format!("{rules} has too few positions to keep any apart for grading"));
    }
    let make = if *held_out { SolvedPositions::for_grading } else { SolvedPositions::for_training };
    interruptible(&limits, |limits: &Limits| {
        let positions = make(rules, *seed).with_limits(limits.clone());
        let mut positions = positions.with_decisive_only(*decisive).with_balance(*balance);
        let (status, mut written) = (StatusLine::timing("Solving"), 0);
        status.show(&format!("0 of {count}"));
        for position in positions.by_ref().take(count) {
            status.aside(|| screen.line(to_json(&position, notation)))?;
            written += 1;
            status.show(&format!("{written} of {count}"));
        }
        drop(status);
        if limits.is_stopped() {
            return Ok(());
        }
        for value in positions.rare_values() {
            complain("warning", format!("a {value} is too rare on {rules} to be balanced"));
        }
        if written == count {
            return Ok(());
        }
        if written == 0 {
            let kind = if *decisive { " with a wrong move" } else { "" };
            let cause =
                format!("no position of {rules}{kind} was solved within the limits; raise --nodes");
            return Err(Exit::bad_input(cause));
        }
        let found = counted(written, "position");
        complain("warning", format!("only {found}: no more that are new and solved turned up"));
        Ok(())
    })
}

fn to_json(position: &SolvedPosition, notation: Notation) -> serde_json::Value {
    let entry = |&MoveValue { cell, value, plies, .. }: &MoveValue| json!({ "move": notation.name(cell), "value": value.to_string(), "plies": plies });
    json!({
        "position": position.board().to_string(),
        "value": position.value().to_string(),
        "moves": position.moves().iter().map(entry).collect::<Vec<_>>(),
    })
}
