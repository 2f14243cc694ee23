//! Clients that drop, repeat and delay their messages, against a server that is killed again and again.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use ttt_core::Move;
use ttt_record::Game;
use tungstenite::Message;

use crate::support::{Client, Server, game_of, hello};

const KILLS: usize = 100;

/// All that one player has been told.
#[derive(Default)]
struct Diary {
    /// The states by their versions.
    states: BTreeMap<u64, Value>,
    /// What it has asked for at each version. It never asks for two things at one.
    wishes: BTreeMap<u64, Value>,
    /// The versions whose wishes were acknowledged.
    done: Vec<u64>,
}

struct Player {
    name: &'static str,
    dice: Xoshiro256PlusPlus,
    diary: Diary,
    /// Requests that are still on their way, and may come over a later connection.
    delayed: Vec<Value>,
}

impl Player {
    fn wish(&mut self, state: &Value) -> Option<Value> {
        let (game, offer, roll) = (game_of(state), &state["offer"], self.dice.random_range(0..100));
        let moves: Vec<Move> = game.board().legal_moves().collect();
        Some(match roll {
            _ if offer.is_object() && offer["by"] != state["seat"] => {
                json!({ if roll < 50 { "accept" } else { "decline" }: offer["of"] })
            }
            _ if game.outcome().is_some() => {
                return offer.is_null().then(|| json!({ "offer": "rematch" }));
            }
            0 => json!("resign"),
            1..3 => json!({ "offer": "draw" }),
            3..9 if game.move_count() > 6 => json!({ "offer": "undo" }),
            _ if state["turn"] != state["seat"] => return None,
            _ if game.stage == Some(ttt_record::Stage::Choosing) => {
                json!({ "choose": if roll < 50 { "stay" } else { "swap" } })
            }
            _ => json!({ "move": moves[self.dice.random_range(0..moves.len())].to_string() }),
        })
    }

    fn note(&mut self, state: &Value) {
        let version = state["version"].as_u64().unwrap();
        let latest = self.diary.states.last_key_value().map_or(0, |(&version, _)| version);
        assert!(version >= latest, "version {latest} was shown, and now {version}");
        if let Some(old) = self.diary.states.insert(version, state.clone()) {
            assert_eq!(settled(&old), settled(state));
        }
    }

    /// Plays over one connection, until either side cuts it.
    fn visit(&mut self, port: u16, room: &str, is_over: &AtomicBool) -> Option<()> {
        let mut client = Client::open(port, room, &[]).ok()?;
        client.send(&hello(self.name));
        client.read()?["state"].as_object()?;
        self.note(&client.state);
        client.socket.get_ref().set_read_timeout(Some(Duration::from_millis(8))).unwrap();
        let mut state = client.state;
        while !is_over.load(Relaxed) && self.dice.random_range(0..200) > 0 {
            let seen = state["version"].as_u64().unwrap();
            if let Some(wish) = self.diary.wishes.get(&seen).cloned().or_else(|| self.wish(&state))
            {
                let request =
                    json!({ "seen": seen, "do": self.diary.wishes.entry(seen).or_insert(wish) });
                // It is dropped, sent, or sent twice, and perhaps a copy comes much later.
                for _ in 0..[0, 1, 1, 1, 2][self.dice.random_range(0..5)] {
                    client.socket.send(request.to_string().into()).ok()?;
                }
                self.delayed.extend(self.dice.random_bool(0.2).then_some(request));
            }
            if !self.delayed.is_empty() && self.dice.random_bool(0.15) {
                let late = self.delayed.swap_remove(self.dice.random_range(0..self.delayed.len()));
                client.socket.send(late.to_string().into()).ok()?;
            }
            loop {
                let message: Value = match client.socket.read() {
                    Ok(Message::Text(text)) => serde_json::from_str(&text).unwrap(),
                    Err(tungstenite::Error::Io(error)) if is_timeout(&error) => break,
                    other => return other.ok().map(drop),
                };
                self.diary.done.extend(message["done"].as_u64());
                if message["state"].is_object() {
                    self.note(&message["state"]);
                    // It may go on from an older state, as if this one had been lost.
                    if self.dice.random_bool(0.97) {
                        state = message["state"].clone();
                    }
                }
            }
            if self.dice.random_bool(0.05) {
                client.socket.send(json!({ "do": "look" }).to_string().into()).ok()?;
            }
        }
        None
    }
}

fn is_timeout(error: &std::io::Error) -> bool {
    matches!(error.kind(), std::io::ErrorKind::WouldBlock | std::io::ErrorKind::TimedOut)
}

/// The game without the clock that is running, which is all that may differ at one version.
fn settled(state: &Value) -> Game {
    let mut game = game_of(state);
    if let Some(times) = game.time_left.as_mut().filter(|_| state["ticking"] == true) {
        // A record with no id is given one from its text.
        (times[usize::from(state["turn"] == "O")], game.id) = (Duration::ZERO, Default::default());
    }
    game
}

fn games_before(game: &Game) -> u32 {
    let is_over = u32::from(game.outcome().is_some());
    game.standing.map_or(is_over, |it| it.wins[0] + it.wins[1] + it.draws) - is_over
}

/// Holds two diaries against each other, and gives how many moves were acknowledged.
fn check(diaries: [Diary; 2]) -> usize {
    let mut states = diaries[0].states.clone();
    for (&version, state) in &diaries[1].states {
        assert_eq!(settled(states.entry(version).or_insert(state.clone())), settled(state));
    }
    let wishes = || diaries.iter().flat_map(|diary| &diary.wishes);
    // A move leaves a game only by an undo that a player has accepted.
    for ((&from, old), (&to, new)) in states.iter().zip(states.iter().skip(1)) {
        let (old, new) = (game_of(old), game_of(new));
        // Consent that is delayed still counts if the position is the same.
        let is_in_time = |seen: u64| {
            let mut since = states.range(seen.min(from)..from);
            seen < to && since.all(|(_, state)| game_of(state).board() == old.board())
        };
        let is_undone = wishes().any(|(&seen, wish)| wish["accept"] == "undo" && is_in_time(seen));
        let is_next = games_before(&new) == games_before(&old) + 1 && old.outcome().is_some();
        assert!(is_undone || is_next || new.goes_on_from(&old), "{old}\nthen\n{new}");
    }
    // An acknowledged move is in the first later state that has a move in its place.
    let mut count = 0;
    for diary in &diaries {
        for seen in std::collections::BTreeSet::from_iter(&diary.done) {
            let Some(cell) = diary.wishes[seen]["move"].as_str() else { continue };
            let ply = game_of(&states[seen]).move_count();
            let mut later = states.range(seen..).map(|(_, state)| game_of(state));
            let game = later.find(|game| game.move_count() != ply).unwrap();
            assert_eq!(game.board().history().get(ply).map(Move::to_string).as_deref(), Some(cell));
            count += 1;
        }
    }
    count
}

#[test]
fn no_acknowledged_move_is_lost_and_both_sides_end_alike() {
    let mut server = Server::new("--sockets-per-address 5000");
    let games = [
        json!({ "board": "3x3" }),
        json!({ "board": "7x7:4", "clock": "5+1" }),
        json!({ "board": "9x9:5:renju", "start": "swap2", "clock": "0:01" }),
        json!({ "board": "9x9:3:ultimate", "clock": "1+0.5" }),
    ];
    let rooms = games.map(|game| server.pair(game)[0].room());
    let (port, is_over) = (server.port, &AtomicBool::new(false));
    let mut diaries: Vec<Diary> = thread::scope(|scope| {
        let seats = rooms.iter().flat_map(|room| [(room, "Ann"), (room, "Bo")]).zip(1..);
        let players = Vec::from_iter(seats.map(|((room, name), seed)| {
            let (dice, (diary, delayed)) =
                (Xoshiro256PlusPlus::seed_from_u64(seed), Default::default());
            let mut player = Player { name, dice, diary, delayed };
            scope.spawn(move || {
                while !is_over.load(Relaxed) {
                    player.visit(port, room, is_over);
                    thread::sleep(Duration::from_millis(5));
                }
                player.diary
            })
        }));
        let kills = scope.spawn(|| {
            let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
            for _ in 0..KILLS {
                thread::sleep(Duration::from_millis(dice.random_range(20..250)));
                server.kill();
                server.start();
            }
        });
        let killed = kills.join();
        is_over.store(true, Relaxed);
        killed.unwrap();
        players.into_iter().map(|player| player.join().unwrap()).collect()
    });

    for room in rooms.iter().rev() {
        let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| server.join(name, room));
        let mut own: [Diary; 2] = diaries.split_off(diaries.len() - 2).try_into().ok().unwrap();
        own[0].states.insert(ann.state["version"].as_u64().unwrap(), ann.state.clone());
        ann.ask(json!("resign"));
        let [x, o] = [&mut ann, &mut bo].map(|it| it.until(|state| state["turn"].is_null()).game());
        assert!(x == o && x.outcome().is_some(), "{x}\n{o}");
        let moves = check(own);
        println!("{}: {moves} acknowledged moves in {} games", x.rules(), games_before(&x) + 1);
        assert!(moves >= 20, "only {moves} moves were made");
    }
    assert!(!server.log().contains("error"), "{}", server.log());
}
