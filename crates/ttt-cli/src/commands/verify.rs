//! `ttt-cli verify`.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::PathBuf;

use clap::ValueHint;
use serde_json::json;
use ttt_term::{ScreenOptions, memory_bytes};

use crate::exit::{Exit, Result, about};
use crate::view::{Screen, StatusLine, counted};

const EXAMPLES: &str = "\
Examples:
  ttt-cli solve --size 7 --certificate 7x7.proof
  ttt-cli verify 7x7.proof";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    /// A certificate
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// The most memory for the check, in MiB or with a unit: 512, 2G [default: what it needs]
    #[arg(long, value_name = "MIB", value_parser = memory_bytes, allow_negative_numbers = true)]
    memory: Option<usize>,
    /// Print the answer as one line of JSON
    #[arg(long)]
    json: bool,
}

/// Shows how much of a file has been read.
struct Watched<'a> {
    file: File,
    bytes: usize,
    status: &'a StatusLine,
}

impl Read for Watched<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.status.show(&format!("{} MB read", self.bytes / 1_000_000));
        self.file.read(bytes).inspect(|count| self.bytes = self.bytes.saturating_add(*count))
    }
}

pub(super) fn run(options: &Options) -> Result {
    let screen = Screen::new(&ScreenOptions::default());
    let refuse = |cause: String, line: Option<usize>, step: Option<usize>| {
        if options.json {
            screen.line(json!({ "error": cause, "line": line, "step": step }))?;
        }
        Err(Exit::BadInput(about(&options.file, cause)))
    };
    let file = match File::open(&options.file).and_then(|file| Ok((file.metadata()?, file))) {
        Ok((found, _)) if found.is_dir() => return refuse("it is a folder".to_owned(), None, None),
        Ok((_, file)) => file,
        Err(cause) => return refuse(cause.to_string(), None, None),
    };
    let status = StatusLine::timing("Checking");
    let file = BufReader::with_capacity(1 << 16, Watched { file, bytes: 0, status: &status });
    let checked = ttt_check::verify_within(file, options.memory.unwrap_or(usize::MAX));
    drop(status);
    match checked {
        Ok(bounds) if options.json => screen.line(json!({
            "position": bounds.position,
            "value": match bounds.most == bounds.least {
                true => bounds.most.to_string(),
                false => format!("{} or {}", bounds.most, bounds.least),
            },
            "steps": bounds.steps,
        })),
        Ok(bounds) => screen.line(format!(
            "{}\nThis is {bounds} for the side to move, proven in {}.",
            bounds.position,
            counted(bounds.steps, "step")
        )),
        Err(error) => refuse(error.to_string(), Some(error.line), error.step),
    }
}
