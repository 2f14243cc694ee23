//! Serves the site, and referees live games.
//!
//! Each socket has a task, which checks the limits and parses what comes in. One thread, the hub,
//! holds all the rooms and the database. It sends nothing until what it has changed is on disk.

mod dealer;
mod gate;
mod hub;
mod listener;
mod options;
mod parse;
mod room;
mod routes;
mod socket;
mod store;

pub use options::Options;
pub use store::back_up;

use std::net::{IpAddr, SocketAddr, TcpListener, UdpSocket};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use self::gate::Gate;
use self::hub::{Event, Hub};
use self::store::Store;

/// The error is for the person who runs the server.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// What every connection needs.
#[derive(Debug)]
struct Shared {
    options: Options,
    gate: Gate,
    hub: Sender<Event>,
    /// The address at which other devices reach the site, if that is known.
    home: Option<String>,
}

/// A server that has its port and its database.
#[derive(Debug)]
pub struct Server {
    options: Options,
    listener: TcpListener,
    bound: SocketAddr,
    data: PathBuf,
    store: Store,
}

impl Server {
    /// Takes the port, and opens the database or makes it.
    ///
    /// # Errors
    /// If another program has either, or the database is damaged or from a later release.
    pub fn open(options: Options) -> Result<Self> {
        if let Some(folder) = options.site.as_ref().filter(|_| options.site().is_none()) {
            return Err(format!("{} has no index.html", folder.display()).into());
        }
        let refusal = |cause| format!("cannot listen on {}: {cause}", options.listen);
        let listener = TcpListener::bind(options.listen).map_err(refusal)?;
        let data = options.data()?;
        let store = Store::open(&data).map_err(|cause| format!("{}: {cause}", data.display()))?;
        Ok(Self { bound: listener.local_addr()?, options, listener, data, store })
    }

    /// The site's address on this computer.
    pub fn address(&self) -> String {
        match self.bound.ip() {
            ip if ip.is_unspecified() || ip == IpAddr::from([127, 0, 0, 1]) => {
                format!("http://localhost:{}/", self.bound.port())
            }
            _ => format!("http://{}/", self.bound),
        }
    }

    fn home(&self) -> Option<String> {
        // To choose a route sends nothing, and tells which of this computer's addresses leads out.
        let outward = || {
            let probe = UdpSocket::bind("0.0.0.0:0").ok()?;
            probe.connect("192.0.2.1:9").and_then(|()| probe.local_addr()).ok()
        };
        let ip = match self.bound.ip() {
            ip if ip.is_unspecified() => outward().map(|address| address.ip()),
            ip => Some(ip).filter(|ip| !ip.is_loopback()),
        };
        let own = ip.map(|ip| format!("http://{}/", SocketAddr::new(ip, self.bound.port())));
        self.options.address.clone().or(own)
    }

    /// What to tell the person who has started it.
    pub fn greeting(&self) -> String {
        let (address, port) = (self.address(), self.bound.port());
        let mut lines = vec![format!("Play at {address} (Ctrl-C stops)")];
        lines.push(match self.home() {
            Some(home) => format!("Share {home}"),
            None if self.bound.ip().is_unspecified() => {
                format!("Share this computer's address on the network, with port {port}")
            }
            None => format!(
                "Only this computer can reach it. To let other devices in, add --listen 0.0.0.0:{port}"
            ),
        });
        lines.push(format!("The games are kept in {}", self.data.display()));
        lines.extend(self.options.site().is_none().then(|| routes::NO_SITE.to_owned()));
        lines.join("\n")
    }

    /// Serves until the program ends. It may be killed at any moment.
    ///
    /// # Errors
    /// If it cannot start its threads, or read its database.
    pub fn run(self) -> Result {
        let ((hub, events), home) = (mpsc::channel(), self.home());
        let gate = Gate::new(&self.options, listener::open_files());
        let shared = Arc::new(Shared { options: self.options, gate, hub, home });
        let runtime = tokio::runtime::Runtime::new()?;
        let listener = runtime.block_on(async { listener::adopt(self.listener) })?;
        runtime.spawn(listener::serve(listener, Arc::clone(&shared)));
        // On this thread, so that the program cannot outlive it.
        Hub::new(shared, self.store)?.run(&events);
        Ok(())
    }
}
