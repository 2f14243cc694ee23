//! A bot that joins a room on a `ttt-server`, and plays there until it is stopped.
//!
//! `cargo run --release --example live_bot -- http://localhost:8080/#room=K7M-4Q9-XB2 hard`
//!
//! It writes the protocol's JSON itself, as a bot in any other language would.

use std::error::Error;
use std::time::Duration;

use serde_json::{Value, json};
use ttt_core::Level;
use ttt_record::{Game, Stage};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    let mut arguments = std::env::args().skip(1);
    let link = arguments.next().unwrap_or_default();
    let (site, code) = link.split_once("#room=").ok_or("give the link to a room")?;
    let level: Level = arguments.next().as_deref().unwrap_or("hard").parse()?;
    let url = format!("{}live/{code}", site.replacen("http", "ws", 1));
    // The seat belongs to this, so it must be the same after a lost connection.
    let secret = format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?);
    let hello = json!({ "protocol": 1, "secret": secret, "name": format!("Bot ({level})") });
    loop {
        match play(&url, &hello, level) {
            Err(lost) if lost.is::<tungstenite::Error>() => eprintln!("{lost}; trying again"),
            other => return other,
        }
        std::thread::sleep(Duration::from_secs(1));
    }
}

fn play(url: &str, hello: &Value, level: Level) -> Result {
    let (mut socket, _) = tungstenite::connect(url)?;
    socket.send(hello.to_string().into())?;
    let mut answered = Value::Null;
    loop {
        let tungstenite::Message::Text(text) = socket.read()? else { continue };
        let message: Value = serde_json::from_str(&text)?;
        let (state, refusal) = (&message["state"], &message["refused"]);
        if refusal.is_object() && answered.is_null() {
            return Err(refusal["message"].to_string().into());
        }
        if state.is_object() && state["version"] != answered {
            answered = state["version"].clone();
            if let Some(wish) = decide(state, level)? {
                socket.send(json!({ "seen": answered, "do": wish }).to_string().into())?;
            }
        }
    }
}

/// It agrees to all but a draw.
fn decide(state: &Value, level: Level) -> Result<Option<Value>> {
    let (seat, offer) = (&state["seat"], &state["offer"]);
    let game: Game = state["record"].as_str().ok_or("a state has a record")?.parse()?;
    Ok(Some(match game.stage {
        _ if seat.is_null() => return Err("both seats are taken".into()),
        _ if offer.is_object() && offer["by"] != *seat && offer["of"] == "draw" => {
            json!({ "decline": "draw" })
        }
        _ if offer.is_object() && offer["by"] != *seat => json!({ "accept": offer["of"] }),
        _ if state["turn"] != *seat => return Ok(None),
        Some(Stage::Choosing) => json!({ "choose": "stay" }),
        _ => {
            let cell = level.agent(getrandom::u64()?).choose_move(game.board())?;
            json!({ "move": cell.to_string() })
        }
    }))
}
