//! `cargo xtask`: the tasks that cargo has no command for.

mod serve;
mod site;

use std::ffi::OsString;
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
    /// Build the site, and serve it with live play
    #[command(disable_help_flag = true)]
    Live {
        /// Options for ttt-server, such as --listen 0.0.0.0:8080
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        options: Vec<OsString>,
    },
}

fn main() -> ExitCode {
    run(Task::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn run(task: Task) -> Result<ExitCode> {
    match task {
        Task::Web { serve, port, address } => {
            let folder = site::build(address.as_deref())?;
            println!("The site is in {}", folder.display());
            if serve { serve::serve(&folder, port) } else { Ok(()) }.map(|()| ExitCode::SUCCESS)
        }
        Task::Live { options } => {
            if !options.iter().any(|option| option == "--help" || option == "-h") {
                site::build(None)?;
            }
            // The server finds the site beside its own folder.
            let mut cargo = site::cargo();
            cargo
                .args(["run", "--locked", "--release", "--package", "ttt-server", "--"])
                .args(options);
            // In this program's place, so that whatever stops this stops the server.
            #[cfg(unix)]
            return Err(std::os::unix::process::CommandExt::exec(&mut cargo).into());
            #[cfg(not(unix))]
            Ok(ExitCode::from(u8::from(!cargo.status()?.success())))
        }
    }
}
