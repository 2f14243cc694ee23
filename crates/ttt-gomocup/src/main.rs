//! `pbrain-ttt`: the `minimax` level as a Gomocup engine.

mod brain;
mod commentary;
mod input;
mod lines;
mod pace;
mod protocol;
mod settings;
mod stones;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::brain::Brain;
use crate::input::Request;
use crate::protocol::Command;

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
    let mut brain = Brain::default();
    let (requests, reader) = input::requests();
    for Request { parsed, dialect, stop } in requests {
        brain.speak(dialect);
        let reply = match parsed {
            Ok(Command::End) => return ExitCode::SUCCESS,
            Ok(command) => brain.obey(command, stop).map_err(|refusal| refusal.to_string()),
            Err(malformed) => Err(malformed.to_string()),
        };
        let line = match reply {
            Ok(None) => continue,
            Ok(Some(line)) => line,
            Err(cause) => format!("ERROR {cause}"),
        };
        // Managers merge standard error into the replies, and a closed pipe means they have gone.
        if writeln!(io::stdout(), "{line}").is_err() {
            return ExitCode::SUCCESS;
        }
    }
    if matches!(reader.join(), Ok(Ok(()))) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
