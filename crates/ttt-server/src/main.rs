//! The program.

use std::process::ExitCode;

use clap::Parser;
use ttt_server::{Options, Result, Server};

fn main() -> ExitCode {
    match run(Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: Options) -> Result {
    if let Some(file) = &options.backup {
        return ttt_server::back_up(&options.data()?, file);
    }
    let server = Server::open(options)?;
    println!("{}", server.greeting());
    server.run()
}
