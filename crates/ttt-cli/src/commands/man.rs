//! `ttt-cli man`.

use std::path::PathBuf;
use std::{fs, io};

use clap::{CommandFactory, ValueHint};

use crate::Cli;
use crate::exit::{Exit, Result, about};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  ttt-cli man | man -l -\n  ttt-cli man --dir ~/.local/share/man/man1"
)]
pub(crate) struct Options {
    /// Write it into this folder instead, with a page for each subcommand
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    dir: Option<PathBuf>,
}

pub(super) fn run(options: &Options) -> Result {
    let command = Cli::command().disable_help_subcommand(true);
    let Some(folder) = &options.dir else {
        return Ok(clap_mangen::Man::new(command).render(&mut io::stdout())?);
    };
    let written =
        fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(command, folder));
    written.map_err(|cause| Exit::BadInput(about(folder, cause)))
}
