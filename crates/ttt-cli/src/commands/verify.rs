//! `ttt-cli verify`.

use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;

use clap::ValueHint;
use serde_json::json;
use ttt_check::{Claim, MAX_BYTES};
use ttt_term::ScreenOptions;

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
    /// Print the answer as one line of JSON
    #[arg(long)]
    json: bool,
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
        Ok((found, _)) if found.len() > MAX_BYTES => {
            return refuse("the file is larger than 4 GiB".to_owned(), None, None);
        }
        Ok((_, file)) => file,
        Err(cause) => return refuse(cause.to_string(), None, None),
    };
    let status = StatusLine::timing("Checking");
    let show = |reached, steps| status.show(&format!("step {reached} of {steps}"));
    let checked = ttt_check::verify_with_progress(BufReader::with_capacity(1 << 16, file), show);
    drop(status);
    match checked {
        Ok(Claim { position, value, steps, .. }) if options.json => {
            screen.line(json!({ "position": position, "value": value.to_string(), "steps": steps }))
        }
        Ok(Claim { position, value, steps, .. }) => screen.line(format!(
            "{position}\nThis is a {value} for the side to move, proven in {}.",
            counted(steps, "step")
        )),
        Err(error) => refuse(error.to_string(), Some(error.line), error.step),
    }
}
