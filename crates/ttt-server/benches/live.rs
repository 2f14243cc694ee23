//! Many games at once on loopback: how long a move takes to reach the opponent, and the server's memory.
//!
//! `cargo bench -p ttt-server -- 500 5000` gives the numbers of games.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tokio::net::TcpStream;
use tokio::sync::{Barrier, Semaphore};
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use ttt_core::{Board, Player, Rules};
use ttt_play::live::{Hello, PROTOCOL, Reply, Request, Secret, State, Terms, Wish};

const PACE: Duration = Duration::from_secs(5);
/// Every game has so many moves before any is timed, so that the records are of a usual length.
const OPENING: usize = 20;
const TIMED: u32 = 12;
const GAMES_AN_ADDRESS: usize = 20;
const OPENED_AT_ONCE: usize = 100;

struct Client(WebSocketStream<TcpStream>);

impl Client {
    async fn enter(port: u16, number: usize, room: &str, game: Option<Terms>) -> (Self, State) {
        let mut request =
            format!("ws://localhost:{port}/live/{room}").into_client_request().unwrap();
        let address =
            std::net::Ipv4Addr::from_bits((10 << 24) + (number / GAMES_AN_ADDRESS) as u32);
        request.headers_mut().insert("x-forwarded-for", address.to_string().parse().unwrap());
        let stream = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let config = Some(WebSocketConfig::default().read_buffer_size(2048));
        let mut client = Self(
            tokio_tungstenite::client_async_with_config(request, stream, config).await.unwrap().0,
        );
        let secret = Some(Secret(format!("the secret of a benchmark for {room}")));
        client
            .send(&Hello { protocol: PROTOCOL, secret, name: Some("A player".into()), game })
            .await;
        let Reply::State(state) = client.read().await else { panic!("it was refused") };
        (client, state)
    }

    async fn send(&mut self, message: &impl serde::Serialize) {
        self.0.send(serde_json::to_string(message).unwrap().into()).await.unwrap();
    }

    async fn read(&mut self) -> Reply {
        loop {
            let message = self.0.next().await.expect("the socket is open").unwrap();
            if message.is_text() {
                let reply = serde_json::from_slice(&message.into_data()).unwrap();
                assert!(!matches!(reply, Reply::Refused { .. }), "{reply:?}");
                return reply;
            }
        }
    }
}

struct Game {
    clients: [Client; 2],
    board: Board,
    seen: u64,
    dice: Xoshiro256PlusPlus,
}

impl Game {
    async fn open(port: u16, number: usize) -> Self {
        let (board, clock) = ("15x15:5".to_owned(), Some("30+30".to_owned()));
        let terms = Terms { board, clock, first: Some(Player::X), ..Terms::default() };
        let (x, state) = Client::enter(port, number, "new", Some(terms)).await;
        let (o, state) = Client::enter(port, number, &state.room.to_string(), None).await;
        let (board, dice) =
            (Board::new(Rules::new(15, 5).unwrap()), SeedableRng::seed_from_u64(number as u64));
        Self { clients: [x, o], board, seen: state.version, dice }
    }

    /// Makes a move that does not win, and tells when the opponent had it.
    async fn play(&mut self) -> Instant {
        let (mover, seen) = (self.board.to_move(), self.seen);
        let wins: Vec<_> = self.board.winning_moves(mover).collect();
        let moves: Vec<_> = self.board.legal_moves().filter(|cell| !wins.contains(cell)).collect();
        let cell = moves[self.dice.random_range(0..moves.len())];
        self.clients[mover.index()].send(&Request { seen, wish: Wish::Move(cell) }).await;
        let opponent = &mut self.clients[mover.opponent().index()];
        while !matches!(opponent.read().await, Reply::State(state) if state.version > seen) {}
        let arrived = Instant::now();
        while self.clients[mover.index()].read().await != Reply::Done(seen) {}
        self.board.play(cell).unwrap();
        self.seen += 1;
        arrived
    }

    /// Answers pings until something else has happened.
    async fn idle(&mut self, until: impl Future) {
        let [x, o] = &mut self.clients;
        let listen = async {
            loop {
                tokio::select! { _ = x.read() => {}, _ = o.read() => {} }
            }
        };
        tokio::select! { _ = until => {}, () = listen => {} }
    }
}

async fn run(port: u16, games: usize) -> Vec<Duration> {
    let (door, barrier) = (Arc::new(Semaphore::new(OPENED_AT_ONCE)), Arc::new(Barrier::new(games)));
    let spawn = |number| {
        let (door, barrier) = (Arc::clone(&door), Arc::clone(&barrier));
        tokio::spawn(async move {
            let turn = door.acquire().await;
            let mut game = Game::open(port, number).await;
            for _ in 0..OPENING {
                game.play().await;
            }
            drop(turn);
            game.idle(barrier.wait()).await;
            let start = Instant::now() + PACE.mul_f64(0.2 + game.dice.random::<f64>());
            let mut times = Vec::new();
            for due in (0..TIMED).map(|step| start + PACE * step) {
                game.idle(sleep_until(due)).await;
                // From when it was due, so that a stall of the clients is not hidden.
                times.push(game.play().await - due);
            }
            game.idle(barrier.wait()).await;
            times
        })
    };
    let mut times = Vec::new();
    for task in Vec::from_iter((0..games).map(spawn)) {
        times.extend(task.await.unwrap());
    }
    times
}

/// Only Linux tells it.
fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

fn main() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Nofile).maximum;
        let _ = setrlimit(Nofile, Rlimit { current: maximum, maximum });
    }
    let given: Vec<usize> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    println!("games   moves  median ms  99% ms  worst ms  server MB");
    for games in if given.is_empty() { vec![500, 5000] } else { given } {
        // Not in the system's folder for temporary files, which may be in memory.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_ttt-server"));
        command.args(["--listen", "0", "--proxy", "127.0.0.1", "--data"]).arg(folder.path());
        let (mut server, mut line) =
            (command.stdout(Stdio::piped()).spawn().unwrap(), String::new());
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let port = line.split([':', '/']).nth(4).unwrap().parse().unwrap();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let times = runtime.block_on(runtime.spawn(run(port, games)));
        let memory = peak_megabytes(server.id()).unwrap_or(f64::NAN);
        server.kill().and_then(|()| server.wait()).unwrap();

        let mut times = times.unwrap();
        times.sort_unstable();
        let [median, high, worst] =
            [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100].as_secs_f64() * 1e3);
        println!("{games:5} {:7} {median:10.1} {high:7.1} {worst:9.1} {memory:10.0}", times.len());
    }
}
