//! `pbrain-ttt`: the `minimax` level as a Gomocup engine.

use std::process::ExitCode;

use clap::Parser;

/// An engine for Gomocup managers and Yixin-Board: freestyle, exactly five, renju and caro.
///
/// It reads commands on standard input and answers on standard output.
#[derive(Parser)]
#[command(
    name = "pbrain-ttt",
    version,
    after_help = "Example:\n  printf 'START 15\\nINFO timeout_turn 100\\nTURN 7,7\\n' | pbrain-ttt"
)]
struct Arguments {}

fn main() -> ExitCode {
    // A refused argument is shown, so it must not steer the terminal.
    let as_text =
        |argument: std::ffi::OsString| argument.to_string_lossy().escape_debug().collect();
    Arguments::parse_from(std::env::args_os().map(as_text).collect::<Vec<String>>());
    ttt_gomocup::serve_minimax()
}
