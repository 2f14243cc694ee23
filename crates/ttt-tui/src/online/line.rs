//! One connection to a server, on a thread of its own.

use std::error::Error;
use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use ttt_play::live::{Hello, Reply, Request, Wish};
use tungstenite::Message;
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;

use crate::events::Event;

/// A socket cannot be read and written by two threads, so one looks for requests this often.
const POLL: Duration = Duration::from_millis(20);
/// After so long a silence it asks for the state.
const QUIET: Duration = Duration::from_secs(8);
/// A connection that has not answered within this time is taken for dead.
const PATIENCE: Duration = Duration::from_secs(6);
const MOST_MESSAGE_BYTES: usize = 64 << 10;

/// To drop it closes the connection.
pub(super) struct Line {
    id: u64,
    requests: Sender<Request>,
}

impl Line {
    /// Connects after a wait. The replies come through `queue`, and in the end an error.
    pub(super) fn open(url: String, hello: Hello, wait: Duration, queue: Sender<Event>) -> Self {
        static IDS: AtomicU64 = AtomicU64::new(0);
        let (id, (requests, waiting)) = (IDS.fetch_add(1, Ordering::Relaxed), mpsc::channel());
        thread::spawn(move || {
            let report = |heard| drop(queue.send(Event::Heard(id, Box::new(heard))));
            if waiting.recv_timeout(wait) != Err(RecvTimeoutError::Disconnected)
                && let Err(error) = converse(&url, &hello, &waiting, |reply| report(Ok(reply)))
            {
                report(Err(ttt_record::printable(&error.to_string(), 200)));
            }
        });
        Self { id, requests }
    }

    pub(super) fn id(&self) -> u64 {
        self.id
    }

    pub(super) fn send(&self, request: &Request) {
        let _ = self.requests.send(request.clone());
    }
}

fn converse(
    url: &str,
    hello: &Hello,
    requests: &Receiver<Request>,
    report: impl Fn(Reply),
) -> Result<(), Box<dyn Error>> {
    let request = url.into_client_request()?;
    let host = request.uri().host().unwrap_or_default().trim_matches(['[', ']']);
    let port = request.uri().port_u16().unwrap_or(if url.starts_with("wss") { 443 } else { 80 });
    let mut stream = Err(ErrorKind::NotFound.into());
    for address in (host, port).to_socket_addrs()? {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE));
    }
    let stream = stream?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let config = WebSocketConfig::default().max_message_size(Some(MOST_MESSAGE_BYTES));
    let (mut socket, _) =
        tungstenite::client_tls_with_config(request, stream.try_clone()?, Some(config), None)
            .map_err(|error| error.to_string())?;
    stream.set_read_timeout(Some(POLL))?;

    socket.send(serde_json::to_string(hello)?.into())?;
    let (mut heard, mut asked) = (Instant::now(), Some(Instant::now()));
    loop {
        let request = match requests.try_recv() {
            Err(TryRecvError::Disconnected) => return Ok(socket.close(None)?),
            Err(_) if asked.is_none() && heard.elapsed() > QUIET => {
                Some(Request { seen: 0, wish: Wish::Look })
            }
            request => request.ok(),
        };
        if let Some(request) = request {
            socket.send(serde_json::to_string(&request)?.into())?;
            asked.get_or_insert_with(Instant::now);
        }
        match socket.read() {
            Ok(Message::Text(text)) => {
                (heard, asked) = (Instant::now(), None);
                serde_json::from_str(&text).into_iter().for_each(&report);
            }
            Ok(_) => {}
            Err(tungstenite::Error::Io(error))
                if matches!(
                    error.kind(),
                    ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted
                ) => {}
            Err(error) => return Err(error.into()),
        }
        if asked.is_some_and(|asked| asked.elapsed() > PATIENCE) {
            return Err(std::io::Error::from(ErrorKind::TimedOut).into());
        }
    }
}
