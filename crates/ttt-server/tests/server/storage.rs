//! What outlasts a server.

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;
use ttt_core::Player;
use ttt_record::{Defeat, Ending};

use crate::support::{PROGRAM, Server, classic, hello, play};

#[test]
fn time_while_the_server_is_down_is_nobodys_and_the_rest_counts() {
    let mut server = Server::new("");
    let mut players = server.pair(json!({ "board": "3x3", "clock": "0:05" }));
    let room = players[0].room();
    play(&mut players, "b2");
    assert_eq!(players[1].state["ticking"], false);
    play(&mut players, "a1");
    // The clock runs in a room that nobody is in, too.
    drop(players);
    sleep(Duration::from_millis(2200));
    server.kill();
    sleep(Duration::from_millis(3500));
    server.start();
    let mut ann = server.join("Ann", &room);
    let [x, o] = ann.game().time_left.unwrap().map(|time| time.as_millis());
    assert!((1..4000).contains(&x) && o == 5000, "{x} and {o}");
    let game = ann.until(|state| state["turn"].is_null()).game();
    assert_eq!(game.ending(), Some(Ending::Lost(Player::X, Defeat::Time)));
    assert_eq!(game.time_left, Some([0, 5].map(Duration::from_secs)));
}

#[test]
fn a_room_expires_after_its_stated_time() {
    let mut server = Server::new("--max-rooms 2");
    let rooms = [server.host("Cy", classic()).room(), server.pair(classic())[0].room()];
    for (days, left) in
        [(6, [true, true]), (2, [false, true]), (51, [false, true]), (2, [false, false])]
    {
        server.kill();
        server
            .database()
            .execute("UPDATE rooms SET expires = expires - ? * 86400", [days])
            .unwrap();
        server.start();
        assert_eq!(
            rooms.each_ref().map(|room| server.get(&format!("/live/{room}/state")).0 == 200),
            left
        );
    }
    // They no longer count against the limit.
    server.host("Cy", classic());
}

#[test]
fn a_backup_of_a_running_server_serves_the_same_games() {
    let (server, mut restored) = (Server::new(""), Server::unstarted(""));
    let mut players = server.pair(classic());
    play(&mut players, "b2 a1");
    std::fs::create_dir(restored.folder.path().join("data")).unwrap();
    let back_up = || {
        let mut command = Command::new(PROGRAM);
        command
            .args(["--data", "data", "--backup"])
            .arg(restored.folder.path().join("data/rooms.db"));
        command.current_dir(&server.folder).output().unwrap().status.success()
    };
    assert_eq!([back_up(), back_up()], [true, false]);
    restored.start();
    let bo = restored.join("Bo", &players[0].room());
    assert_eq!((&bo.state["seat"], bo.game()), (&json!("O"), players[0].game()));
}

#[test]
fn a_database_of_version_1_opens_whole() {
    let mut server = Server::unstarted("");
    server.database().execute_batch(include_str!("version-1.sql")).unwrap();
    server.start();
    let (mut ann, mut bo) = (server.join("Ann", "K7M-4Q9-XB2"), server.join("Bo", "K7M-4Q9-XB2"));
    assert_eq!(
        (&ann.state["seat"], &ann.state["offer"]),
        (&json!("X"), &json!({ "by": "X", "of": "draw" }))
    );
    assert_eq!((&bo.state["seat"], &bo.state["ticking"]), (&json!("O"), &json!(true)));
    assert_eq!(ann.game().time_left.unwrap()[0], Duration::from_millis(301_500));
    assert_eq!(bo.ask(json!({ "accept": "draw" })), "done");
    let game = ann.until(|state| state["turn"].is_null()).game();
    let standing = game.standing.unwrap();
    assert_eq!((game.move_count(), standing.wins, standing.draws), (3, [0, 1], 1));
}

#[test]
fn a_later_or_damaged_database_is_left_as_it_is() {
    let server = Server::unstarted("");
    let file = server.folder.path().join("data/rooms.db");
    server.database().execute_batch("PRAGMA user_version = 99").unwrap();
    for cause in ["version 99, from a later release", "not a database"] {
        let (before, output) = (std::fs::read(&file).unwrap(), server.command().output().unwrap());
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{cause}");
        assert_eq!((output.status.code(), std::fs::read(&file).unwrap()), (Some(1), before));
        std::fs::write(&file, "some other file".repeat(99)).unwrap();
    }
}

#[test]
fn a_move_that_cannot_be_stored_is_neither_acknowledged_nor_shown() {
    let server = Server::new("");
    let mut players = server.pair(classic());
    play(&mut players, "b2");
    let ([mut ann, mut bo], database) = (players, server.database());
    let full =
        "CREATE TRIGGER full BEFORE UPDATE ON rooms BEGIN SELECT RAISE(FAIL, 'disk full'); END";
    database.execute_batch(full).unwrap();
    assert_eq!([bo.ask(json!({ "move": "a1" })), ann.answer()], ["unavailable"; 2]);
    assert_eq!([&ann, &bo].map(|it| it.game().move_count()), [1, 1]);
    assert!(server.log().contains("disk full"));

    database.execute_batch("DROP TRIGGER full").unwrap();
    let mut bo = server.call("192.0.2.1", &ann.room(), &hello("Bo")).entered();
    assert_eq!((bo.ask(json!({ "move": "c3" })).as_str(), bo.game().move_count()), ("done", 2));
}
