//! Who may do what.

use serde_json::{Value, json};
use ttt_core::{Outcome, Player};

use crate::support::{Client, Server, classic, hello, play, secret};

fn every_wish() -> Vec<Value> {
    let mut wishes = vec![
        json!({ "move": "b2" }),
        json!("resign"),
        json!({ "choose": "swap" }),
        json!({ "name": "Eve" }),
    ];
    for of in ["draw", "undo", "rematch"] {
        wishes.extend(["offer", "accept", "decline"].map(|verb| json!({ verb: of })));
    }
    wishes
}

#[test]
fn only_the_two_players_can_change_a_game() {
    let server = Server::new("");
    let mut players = server.pair(classic());
    let room = players[0].room();
    assert_eq!(players[1].ask(json!({ "offer": "draw" })), "done");
    let before = players[1].state.clone();

    let elsewhere = server.host("Cy", classic());
    let watcher = server.call("192.0.2.1", &room, &json!({ "protocol": 1 })).entered();
    let mut same_name = hello("Dee");
    same_name["name"] = "Ann".into();
    let third = server.call("192.0.2.1", &room, &same_name).entered();
    for mut stranger in [watcher, third, server.join("Cy", &room)] {
        assert_eq!(stranger.state["seat"], Value::Null);
        every_wish().into_iter().for_each(|wish| assert_eq!(stranger.ask(wish), "no-seat"));
    }
    assert_eq!(elsewhere.state["seat"], "X");

    // A seat stays its owner's while they are away.
    drop(players);
    let mut late = server.join("Eve", &room);
    late.until(|state| state["present"] == json!([false, false]));
    assert_eq!(late.ask(json!("resign")), "no-seat");
    for field in ["version", "record", "offer"] {
        assert_eq!(late.state[field], before[field]);
    }
    assert_eq!(server.join("Bo", &room).state["seat"], "O");
}

#[test]
fn the_free_seat_goes_to_the_first_other_secret() {
    let server = Server::new("");
    let mut ann = server.host("Ann", classic());
    let room = ann.room();
    assert_eq!(ann.ask(json!({ "move": "b2" })), "not-now");
    assert_eq!(server.join("Ann", &room).state["seat"], "X");
    let watcher = server.call("192.0.2.1", &room, &json!({ "protocol": 1 })).entered();
    assert!(server.get(&format!("/live/{room}/state")).1.contains(r#""open":true"#));
    assert_eq!((&watcher.state["seat"], &watcher.state["open"]), (&Value::Null, &json!(true)));

    let callers = (0..20).map(|number| {
        server.call("192.0.2.1", &room.to_lowercase(), &hello(&format!("No{number}")))
    });
    let callers: Vec<Client> =
        callers.collect::<Vec<_>>().into_iter().map(Client::entered).collect();
    assert_eq!(callers.iter().filter(|it| !it.state["seat"].is_null()).count(), 1);
    ann.until(|state| state["present"] == json!([true, true]) && state["watchers"] == 20);
    drop(callers);
    ann.until(|state| state["present"] == json!([true, false]) && state["watchers"] == 1);
}

#[test]
fn a_move_out_of_turn_or_against_the_rules_is_refused() {
    let server = Server::new("");
    let mut players = server.pair(json!({ "board": "15x15:5:renju" }));
    assert_eq!(players[1].ask(json!({ "move": "h8" })), "not-your-turn");
    play(&mut players, "f8 a1 g8 a15 h6 o1 h7 o15");
    for cell in ["h8", "f8", "a1", "p1"] {
        assert_eq!(players[0].ask(json!({ "move": cell })), "illegal", "{cell}");
    }
    assert_eq!(players[0].ask(json!({ "choose": "swap" })), "illegal");
    assert_eq!(players[0].game().move_count(), 8);

    let mut players = server.pair(json!({ "board": "9x9:3:ultimate" }));
    play(&mut players, "e5");
    assert_eq!(players[1].ask(json!({ "move": "a1" })), "illegal");
}

#[test]
fn a_move_that_is_sent_again_counts_once_even_after_an_undo() {
    let server = Server::new("");
    let [mut ann, mut bo] = server.pair(classic());
    let request = json!({ "seen": ann.state["version"], "do": { "move": "b2" } });
    for _ in 0..2 {
        ann.send(&request);
        assert_eq!((ann.answer().as_str(), ann.game().move_count()), ("done", 1));
    }
    assert_eq!(ann.ask(json!({ "offer": "undo" })), "done");
    assert_eq!(ann.ask(json!({ "accept": "undo" })), "not-now");
    assert_eq!(bo.ask(json!({ "accept": "undo" })), "done");
    ann.send(&request);
    assert_eq!((ann.answer().as_str(), ann.game().move_count()), ("stale", 0));
}

#[test]
fn a_random_opening_is_the_servers_and_new_each_game() {
    let server = Server::new("");
    let [mut ann, mut bo] = server.pair(json!({ "board": "9x9:5", "start": "random" }));
    let mut openings = Vec::new();
    for _ in 0..2 {
        let game = ann.until(|state| !state["turn"].is_null()).game();
        assert_eq!((game.opening, game.seed), (game.move_count(), 0));
        openings.push(game.board().history().to_vec());
        assert_eq!(ann.ask(json!("resign")), "done");
        assert_eq!(ann.game().outcome(), Some(Outcome::Win(Player::O)));
        assert_eq!(
            [&mut ann, &mut bo].map(|it| it.ask(json!({ "offer": "rematch" }))),
            ["done"; 2]
        );
    }
    assert_ne!(openings[0], openings[1]);
}

#[test]
fn a_bad_hello_is_told_why() {
    let server = Server::new("");
    let with = |field: &str, value: Value| {
        let mut hello = hello("Ann");
        (hello["game"], hello[field]) = (classic(), value);
        hello
    };
    for (hello, reason) in [
        (json!({ "protocol": 2, "secret": {} }), "other-protocol"),
        (json!([]), "bad-message"),
        (with("secret", "short".into()), "bad-secret"),
        (with("secret", Value::Null), "bad-secret"),
        (with("name", "\x1b[2J".into()), "bad-name"),
        (with("name", "n".repeat(41).into()), "bad-name"),
        (with("game", Value::Null), "bad-game"),
        (with("game", json!({ "board": "99" })), "bad-game"),
        (with("game", json!({ "board": "3", "clock": "0" })), "bad-game"),
        (with("game", json!({ "board": "3", "position": "xxx/oo./... o 3" })), "bad-game"),
        (with("game", json!({ "board": "7", "position": "x../.../... o 3" })), "bad-game"),
    ] {
        let mut client = server.call("192.0.2.1", "new", &hello);
        assert_eq!((client.answer().as_str(), client.read()), (reason, None), "{hello}");
    }
    for room in ["K7M-4Q9-XB2", "nonsense"] {
        assert_eq!(server.call("192.0.2.1", room, &hello("Ann")).answer(), "no-such-room");
    }
}

#[test]
fn a_name_stays_text_and_a_secret_is_neither_sent_nor_stored() {
    let mut server = Server::new("");
    let [mut ann, mut bo] = server.pair(classic());
    let name = "<b>'); DROP\nresult: x wins";
    assert_eq!(ann.ask(json!({ "name": name })), "done");
    let game = bo.until(|state| state["version"] == 2).game();
    assert_eq!(game.seats[0].name.as_ref().unwrap().as_str(), name.replace('\n', " "));
    assert_eq!(game.outcome(), None);

    server.kill();
    let files = std::fs::read_dir(server.folder.path().join("data")).unwrap();
    let stored: Vec<u8> =
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    let everything =
        format!("{}{}{}{}", String::from_utf8_lossy(&stored), server.log(), ann.state, bo.state);
    assert!(everything.contains("DROP") && !everything.contains(&secret("")));
}
