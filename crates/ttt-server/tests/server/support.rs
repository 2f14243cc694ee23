//! A server that can be killed, and a client that writes the protocol's JSON by hand.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU16, Ordering};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use ttt_record::Game;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_ttt-server");
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Server {
    pub(crate) folder: TempDir,
    pub(crate) port: u16,
    pub(crate) child: Option<Child>,
    /// What the shell does first, such as `ulimit`.
    pub(crate) shell: Option<&'static str>,
    options: String,
}

/// One below the range from which clients get theirs, so that it stays free while a server is down.
fn free_port() -> u16 {
    static NEXT: AtomicU16 = AtomicU16::new(0);
    let first = 10_000 + (std::process::id() % 400) as u16 * 50;
    let ports = std::iter::repeat_with(|| first + NEXT.fetch_add(1, Ordering::Relaxed));
    ports.into_iter().find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

impl Server {
    pub(crate) fn unstarted(options: &str) -> Self {
        let (folder, options) = (TempDir::new().unwrap(), options.to_owned());
        Self { folder, port: free_port(), child: None, shell: None, options }
    }

    pub(crate) fn new(options: &str) -> Self {
        let mut server = Self::unstarted(options);
        server.start();
        server
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(if self.shell.is_some() { "sh" } else { PROGRAM });
        if let Some(shell) = self.shell {
            command.args(["-c", &format!("{shell}; exec \"$0\" \"$@\""), PROGRAM]);
        }
        command.args(["--data", "data", "--listen", &self.port.to_string()]);
        command.args(self.options.split_whitespace()).current_dir(&self.folder);
        command.env("TOKIO_WORKER_THREADS", "2");
        command
    }

    pub(crate) fn start(&mut self) {
        let log = File::options().create(true).append(true).open(self.folder.path().join("log"));
        let child = self.command().stdout(Stdio::piped()).stderr(log.unwrap()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(self.child.insert(child).stdout.as_mut().unwrap())
            .read_line(&mut greeting)
            .unwrap();
        assert!(greeting.contains(&format!("http://localhost:{}/", self.port)), "{}", self.log());
    }

    pub(crate) fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            child.kill().and_then(|()| child.wait()).unwrap();
        }
    }

    pub(crate) fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub(crate) fn database(&self) -> rusqlite::Connection {
        fs::create_dir_all(self.folder.path().join("data")).unwrap();
        rusqlite::Connection::open(self.folder.path().join("data/rooms.db")).unwrap()
    }

    pub(crate) fn stream(&self) -> TcpStream {
        connect(self.port).unwrap()
    }

    /// The status and the whole answer.
    pub(crate) fn get(&self, path: &str) -> (u16, String) {
        let (mut stream, mut answer) = (self.stream(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
            .unwrap();
        stream.read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer)
    }

    /// A client that has said hello. A proxy would give `from` as its address.
    pub(crate) fn call(&self, from: &str, room: &str, hello: &Value) -> Client {
        let mut client = Client::open(self.port, room, &[("x-forwarded-for", from)]).unwrap();
        client.send(hello);
        client
    }

    /// Opens a room, in which X starts unless the game says otherwise.
    pub(crate) fn host(&self, who: &str, mut game: Value) -> Client {
        game.as_object_mut().unwrap().entry("first").or_insert("X".into());
        let mut hello = hello(who);
        hello["game"] = game;
        self.call("192.0.2.1", "new", &hello).entered()
    }

    pub(crate) fn join(&self, who: &str, room: &str) -> Client {
        self.call("192.0.2.1", room, &hello(who)).entered()
    }

    /// Ann as X and Bo as O.
    pub(crate) fn pair(&self, game: Value) -> [Client; 2] {
        let mut ann = self.host("Ann", game);
        let bo = self.join("Bo", &ann.room());
        ann.until(|state| state["open"] == false);
        [ann, bo]
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn connect(port: u16) -> std::io::Result<TcpStream> {
    let stream = TcpStream::connect(("127.0.0.1", port))?;
    stream.set_read_timeout(Some(PATIENCE)).and(stream.set_nodelay(true)).map(|()| stream)
}

pub(crate) fn secret(who: &str) -> String {
    format!("the-long-secret-of-a-test-{who}")
}

pub(crate) fn hello(who: &str) -> Value {
    json!({ "protocol": 1, "secret": secret(who), "name": who })
}

pub(crate) fn classic() -> Value {
    json!({ "board": "3x3" })
}

pub(crate) fn game_of(state: &Value) -> Game {
    state["record"].as_str().unwrap().parse().unwrap()
}

pub(crate) struct Client {
    pub(crate) socket: WebSocket<TcpStream>,
    /// The latest that has been read.
    pub(crate) state: Value,
}

impl Client {
    pub(crate) fn open(
        port: u16,
        room: &str,
        headers: &[(&'static str, &str)],
    ) -> Result<Self, String> {
        let mut request =
            format!("ws://localhost:{port}/live/{room}").into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().append(name, value.parse().unwrap());
        }
        let stream = connect(port).map_err(|error| error.to_string())?;
        let config = tungstenite::protocol::WebSocketConfig::default().read_buffer_size(4096);
        let opened = tungstenite::client::client_with_config(request, stream, Some(config));
        Ok(Self { socket: opened.map_err(|error| error.to_string())?.0, state: Value::Null })
    }

    /// A server that has hung up shows in what is read next.
    pub(crate) fn send(&mut self, message: &Value) {
        let _ = self.socket.send(message.to_string().into());
    }

    /// `None` once the socket has closed.
    pub(crate) fn read(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.socket.read().ok()? {
                let message: Value = serde_json::from_str(&text).unwrap();
                if message["state"].is_object() {
                    self.state = message["state"].clone();
                }
                return Some(message);
            }
        }
    }

    #[track_caller]
    pub(crate) fn entered(mut self) -> Self {
        let message = self.read().unwrap();
        assert!(message["state"].is_object(), "{message}");
        self
    }

    #[track_caller]
    pub(crate) fn until(&mut self, holds: impl Fn(&Value) -> bool) -> &mut Self {
        while !holds(&self.state) {
            assert!(self.read().is_some(), "it has closed, or the state stays {}", self.state);
        }
        self
    }

    /// `done`, or the reason for a refusal.
    #[track_caller]
    pub(crate) fn answer(&mut self) -> String {
        loop {
            let message = self.read().expect("an answer");
            match message["refused"]["reason"].as_str() {
                Some(reason) => return reason.to_owned(),
                None if message["done"].is_number() => return "done".to_owned(),
                None => {}
            }
        }
    }

    /// Asks with the latest state in hand.
    #[track_caller]
    pub(crate) fn ask(&mut self, wish: Value) -> String {
        // Only a request that is answered shows that all before it has been read.
        self.send(&json!({ "seen": u64::MAX, "do": "resign" }));
        self.answer();
        self.send(&json!({ "seen": self.state["version"], "do": wish }));
        self.answer()
    }

    pub(crate) fn room(&self) -> String {
        self.state["room"].as_str().unwrap().to_owned()
    }

    pub(crate) fn game(&self) -> Game {
        game_of(&self.state)
    }
}

/// Makes moves for whoever's turn it is, until both have seen them.
#[track_caller]
pub(crate) fn play(players: &mut [Client; 2], cells: &str) {
    for cell in cells.split_whitespace() {
        let version = players.iter().filter_map(|it| it.state["version"].as_u64()).max();
        let mover = usize::from(
            players[0].until(|it| it["version"].as_u64() >= version).state["turn"] == "O",
        );
        assert_eq!(players[mover].ask(json!({ "move": cell })), "done", "{cell}");
        players[1 - mover].until(|state| state["version"].as_u64() > version);
    }
}
