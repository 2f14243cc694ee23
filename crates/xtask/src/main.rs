//! `cargo xtask`: the tasks that cargo has no command for.

mod serve;
mod site;

use std::process::ExitCode;

use clap::Parser;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The tasks that cargo has no command for.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the site in target/site
    Web {
        /// Also serve it on localhost
        #[arg(long)]
        serve: bool,
        /// The port to serve on [default: 8000, or any that is free]
        #[arg(long, requires = "serve")]
        port: Option<u16>,
        /// Where the site will be, so that every service finds the picture for a shared link
        #[arg(long, value_name = "URL")]
        address: Option<String>,
    },
}

fn main() -> ExitCode {
    let Task::Web { serve, port, address } = Task::parse();
    let done = site::build(address.as_deref()).and_then(|folder| {
        println!("The site is in {}", folder.display());
        if serve { serve::serve(&folder, port) } else { Ok(()) }
    });
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
