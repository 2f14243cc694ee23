//! The command line.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};

use clap::{Parser, value_parser};
use ttt_play::live::Code;

const USUAL_PORT: u16 = 8080;
const LIMITS: &str = "Limits";
const PROXY: &str = "Behind a proxy";

/// Serves the site of ttt, with live games between two devices.
#[derive(Clone, Debug, Parser)]
#[command(version)]
pub struct Options {
    /// Where to listen. With 0.0.0.0:8080, other devices on the network can play
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = socket)]
    pub(crate) listen: SocketAddr,
    /// The folder for the database [default: ttt-server, in the system's folder for local data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The folder of the site [default: the one that `cargo xtask web` builds]
    #[arg(long, value_name = "DIR")]
    pub(crate) site: Option<PathBuf>,
    /// Copy the database to a new file and exit. A server may be running meanwhile
    #[arg(long, value_name = "FILE")]
    pub backup: Option<PathBuf>,

    /// Where players find the site, such as https://example.org/
    #[allow(rustdoc::bare_urls, reason = "this is the text of --help")]
    #[arg(long, value_name = "URL", value_parser = address, help_heading = PROXY)]
    pub(crate) address: Option<String>,
    /// Believe the header X-Forwarded-For on connections from this address. It may be repeated
    #[arg(long, value_name = "IP", help_heading = PROXY)]
    pub(crate) proxy: Vec<IpAddr>,
    /// Begin every room's code with this letter or digit, by which a proxy finds this server
    #[arg(long, value_name = "LETTER", value_parser = prefix, help_heading = PROXY)]
    pub(crate) prefix: Option<char>,

    /// Delete a room after so many days without a change
    #[arg(long, value_name = "N", default_value_t = 60, help_heading = LIMITS)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub(crate) keep_days: u32,
    /// The most rooms in the database
    #[arg(long, value_name = "N", default_value_t = 200_000, help_heading = LIMITS)]
    pub(crate) max_rooms: usize,
    /// The most players and watchers at once
    #[arg(long, value_name = "N", default_value_t = 12_000, help_heading = LIMITS)]
    pub(crate) max_sockets: usize,
    /// The most watchers in a room
    #[arg(long, value_name = "N", default_value_t = 200, help_heading = LIMITS)]
    pub(crate) max_watchers: usize,
    /// The most players and watchers at once from one address
    #[arg(long, value_name = "N", default_value_t = 500, help_heading = LIMITS)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub(crate) sockets_per_address: u32,
    /// The most new rooms in a day from one address
    #[arg(long, value_name = "N", default_value_t = 1000, help_heading = LIMITS)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub(crate) rooms_per_address: u32,
}

/// A port alone is on this computer only, and a host alone has the usual port.
fn socket(text: &str) -> Result<SocketAddr, String> {
    if let Ok(port) = text.trim_start_matches(':').parse::<u16>()
        && text.parse::<IpAddr>().is_err()
    {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let found = text.to_socket_addrs().or_else(|_| (text, USUAL_PORT).to_socket_addrs());
    let first = found.ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    first.ok_or("give an address and a port, such as 0.0.0.0:8080".to_owned())
}

fn address(text: &str) -> Result<String, String> {
    let uri = text.parse::<axum::http::Uri>().ok().filter(|_| !text.contains(['?', '#']));
    match uri.as_ref().and_then(|uri| uri.scheme_str()) {
        Some("http" | "https") => Ok(format!("{}/", text.trim_end_matches('/'))),
        _ => Err("give the address of a folder, such as https://example.org/".to_owned()),
    }
}

fn prefix(text: &str) -> Result<char, String> {
    let first = text.parse().ok().filter(|&first| Code::new(0).starting_with(first).is_ok());
    first.ok_or("give one digit, or one letter other than I, L, O and U".to_owned())
}

impl Options {
    /// The folder for the database.
    ///
    /// # Errors
    /// If none was given, and the system has none for local data.
    pub fn data(&self) -> crate::Result<PathBuf> {
        let usual = || Some(dirs::data_local_dir()?.join("ttt-server"));
        Ok(self.data.clone().or_else(usual).ok_or("there is no data folder; give --data")?)
    }

    /// Beside the folder of this program, or else in the checkout that it was installed from.
    pub(crate) fn site(&self) -> Option<PathBuf> {
        let built =
            std::env::current_exe().ok().and_then(|it| Some(it.parent()?.with_file_name("site")));
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/site");
        let folders = match &self.site {
            Some(folder) => vec![folder.clone()],
            None => built.into_iter().chain([checkout]).collect(),
        };
        folders.into_iter().find(|folder| folder.join("index.html").is_file())
    }
}
