#![doc = include_str!("../README.md")]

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

use ttt_core::Agent;

use crate::brain::Brain;
use crate::input::Request;
use crate::protocol::Command;

/// Makes an agent a Gomocup engine, on standard input and output, until the manager is done.
///
/// The agent gets the manager's time and memory in its limits, and a board with no history. It must
/// print nothing. In swap2 it plays its own moves, and never swaps. If the manager ends the engine
/// in the middle of a move, the process exits at once.
pub fn serve(name: &str, agent: impl Agent + 'static) -> ExitCode {
    converse(Brain::of(name, Box::new(agent)))
}

/// As [`serve`] for the `minimax` level, which also analyses and chooses a side: `pbrain-ttt`.
pub fn serve_minimax() -> ExitCode {
    converse(Brain::default())
}

fn converse(mut brain: Brain) -> ExitCode {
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
