//! `ttt-cli completions`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::exit::Result;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(ttt-cli completions bash)")]
pub(crate) struct Options {
    /// The shell to write for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(super) fn run(options: &Options) -> Result {
    // The generator panics if a write fails, so it does not get the pipe.
    let mut script = Vec::new();
    clap_complete::generate(
        options.shell,
        &mut Cli::command(),
        env!("CARGO_BIN_NAME"),
        &mut script,
    );
    Ok(io::stdout().write_all(&script)?)
}
