//! `ttt-cli solve`.

use std::time::Instant;

use serde_json::json;
use ttt_core::{Cutoff, Limits, Solver};

use super::json::cell_json;
use super::long_proof;
use super::positions::{Positions, tell};
use crate::exit::{Exit, Result};
use crate::view::{Picture, StatusLine, counted, style};

const TIME: &str = "The most time for each position [default: no limit for the value, and some seconds for the length]";

const EXAMPLES: &str = "\
At a limit, or at Ctrl-C, it prints what is proven so far: \"unknown\", never a guess.

Examples:
  ttt-cli solve --size 7
  ttt-cli solve --size 8x4 --value-only
  ttt-cli solve --json - < positions.txt
  ttt-cli solve --size 7 --certificate 7x7.proof
  ttt-cli solve --size 8 --win 5 --checkpoint work --list-jobs | parallel";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("time", |time| time.help(TIME)))]
pub(crate) struct Options {
    /// Prove only who wins, not how soon; this is faster
    #[arg(long)]
    value_only: bool,
    #[command(flatten)]
    positions: Positions,
    #[command(flatten)]
    long: long_proof::Options,
}

pub(super) fn run(options: &Options) -> Result {
    let Options { value_only, positions, long } = options;
    if long.is_wanted() && positions.is_stream() {
        let cause = "--certificate and --checkpoint are for one position, not for a stream";
        return Err(Exit::BadUsage(cause.to_owned()));
    }
    let is_json = positions.common.json;
    positions.for_each(Limits::unlimited(), |screen, board, limits| {
        if long.is_about_jobs() {
            return long.run_jobs(screen, board, limits, is_json);
        }
        let mut certificate = long.certificate()?;
        let notation = positions.notation(board);
        if !is_json {
            screen.draw(&Picture::new(board, notation))?;
            screen.board_key(board, notation)?;
        }
        let activity = if certificate.is_some() { "Making the certificate" } else { "Searching" };
        let (status, start) = (StatusLine::of_proof(activity, limits), Instant::now());
        let limits_are_lifted = limits.time().is_none() && limits.nodes().is_none();
        let limits = status.watching(limits);
        let mut solver = Solver::with_limits(limits.clone());
        let (solution, line) = match (value_only, is_json) {
            _ if long.is_wanted() => {
                (long.solve(board, limits, *value_only, certificate.as_mut())?, Vec::new())
            }
            (true, _) => (solver.solve_value(board), Vec::new()),
            (false, true) => (solver.solve(board), Vec::new()),
            (false, false) => solver.best_line(board),
        };
        let seconds = start.elapsed().as_micros() as f64 / 1e6;
        drop(status);
        let stored = certificate.map_or(Ok(()), |file| match solution.cutoff {
            None => file.finish(),
            // A script that asks for a certificate must learn that there is none.
            Some(_) => Err(file.failure("the search ended early")),
        });

        let total = long.cost(board).map(|cost| (cost.nodes, cost.time.as_secs_f64()));
        if is_json {
            let mut answer = json!({
                "value": solution.value.to_string(),
                "plies": solution.plies,
                "move": cell_json(solution.best_move, notation),
                "nodes": solution.nodes,
                "seconds": seconds,
                "cutoff": solution.cutoff.map(|cutoff| cutoff.to_string()),
                "no_win_within": solution.no_win_within,
            });
            if let Some((nodes, seconds)) = total {
                (answer["total_nodes"], answer["total_seconds"]) = (nodes.into(), seconds.into());
            }
            screen.line(answer)?;
        } else {
            tell(screen, (board, notation), &solution, &line)?;
            if limits_are_lifted && solution.cutoff == Some(Cutoff::Limit) {
                screen.paragraph("To look longer for the exact length, give --time.")?;
            }
            let cost = |(nodes, seconds): (u64, f64)| {
                let nodes = counted(usize::try_from(nodes).unwrap_or(usize::MAX), "position");
                format!("{nodes} in {seconds:.3} s")
            };
            let earlier = total.filter(|&(nodes, _)| nodes > solution.nodes).map(cost);
            let earlier = earlier.map(|total| format!("; with earlier runs and parts, {total}"));
            let cost = cost((solution.nodes, seconds)) + &earlier.unwrap_or_default();
            screen.line(style::paint(style::FAINT, cost))?;
        }
        stored
    })
}
