//! The checker as a program.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read, Write};
use std::process::ExitCode;

const HELP: &str = "\
Checks a certificate, such as `ttt-cli solve --certificate FILE` writes.

Usage: ttt-check FILE
       ttt-check < FILE

The FILE - is standard input. It prints the position and its value, and exits with status 0.
For a certificate that proves nothing, it names the first bad step, and exits with status 1.";

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    let outcome = match &words.iter().map(AsRef::as_ref).collect::<Vec<&str>>()[..] {
        ["-h" | "--help"] => Ok(HELP.to_owned()),
        ["-V" | "--version"] => Ok(concat!("ttt-check ", env!("CARGO_PKG_VERSION")).to_owned()),
        ["-"] => check(io::stdin()),
        [] if !io::stdin().is_terminal() => check(io::stdin()),
        [name] if !name.starts_with('-') => File::open(&arguments[0])
            .map_err(|cause| cause.to_string())
            .and_then(|file| match file.metadata() {
                Ok(found) if found.is_dir() => Err("it is a folder".to_owned()),
                _ => check(file),
            })
            .map_err(|cause| format!("{name:?}: {cause}")),
        _ => {
            eprintln!("{HELP}");
            return ExitCode::from(2);
        }
    };
    match outcome.and_then(|text| writeln!(io::stdout(), "{text}").map_err(|it| it.to_string())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn check(input: impl Read) -> Result<String, String> {
    let bounds = ttt_check::verify_within(BufReader::with_capacity(1 << 16, input), usize::MAX);
    let bounds = bounds.map_err(|error| error.to_string())?;
    Ok(format!("{}\nThis is {bounds} for the side to move.", bounds.position))
}
