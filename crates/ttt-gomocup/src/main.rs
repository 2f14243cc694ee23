//! `pbrain-ttt`: the `minimax` level as a Gomocup engine.

mod brain;
mod input;
mod protocol;
mod settings;
mod stones;

use std::io::{self, Write};

use clap::Parser;

use crate::brain::Brain;
use crate::protocol::Command;

/// A freestyle gomoku engine for Gomocup managers.
///
/// It reads commands on standard input and answers on standard output.
#[derive(Parser)]
#[command(
    name = "pbrain-ttt",
    version,
    after_help = "Example:\n  printf 'START 15\\nINFO timeout_turn 100\\nTURN 7,7\\n' | pbrain-ttt"
)]
struct Arguments {}

fn main() {
    Arguments::parse();
    let mut brain = Brain::default();
    for (command, stop) in input::commands() {
        let reply = match command {
            Ok(Command::End) => return,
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
            return;
        }
    }
}
