//! `ttt-cli man`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::{CommandFactory, ValueHint};

use super::output::{Force, make_folder};
use crate::Cli;
use crate::exit::Result;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  ttt-cli man | man -l -\n  ttt-cli man --dir ~/.local/share/man/man1"
)]
pub(crate) struct Options {
    /// Write it into this folder instead, with a page for each subcommand
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    dir: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

pub(super) fn run(options: &Options) -> Result {
    let mut command = Cli::command().disable_help_subcommand(true);
    let Some(folder) = &options.dir else {
        return Ok(clap_mangen::Man::new(command).render(&mut io::stdout())?);
    };
    make_folder(folder)?;
    command.build();
    let mut pages = Vec::new();
    for command in command.get_subcommands().chain([&command]) {
        let (man, mut page) = (clap_mangen::Man::new(command.clone()), Vec::new());
        man.render(&mut page)?;
        let path = folder.join(man.get_filename());
        let is_same_size = path.metadata().is_ok_and(|it| it.len() == page.len() as u64);
        if !(is_same_size && fs::read(&path).is_ok_and(|old| old == page)) {
            pages.push((path, page));
        }
    }
    // All are begun first, so that a refusal leaves no mix of old and new pages.
    let files = pages.iter().map(|(path, _)| options.force.create(path));
    for (mut file, (_, page)) in files.collect::<Result<Vec<_>>>()?.into_iter().zip(&pages) {
        let written = file.writer().write_all(page);
        written.map_err(|cause| file.failure(cause))?;
        file.finish()?;
    }
    Ok(())
}
