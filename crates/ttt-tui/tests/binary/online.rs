//! Games through a server.

use std::os::unix::fs::PermissionsExt;

use clap::Parser;
use ttt_server::{Options, Server};

use crate::session::Session;
use crate::{CTRL_C, DOWN, ESCAPE, Home};

/// Starts a server that lasts as long as the tests do, and gives its address.
fn serve(home: &Home) -> String {
    let data = home.0.path().join("server");
    let options = Options::parse_from(["", "--listen", "0", "--data", data.to_str().unwrap()]);
    let server = Server::open(options).unwrap();
    let address = server.address();
    std::thread::spawn(|| server.run());
    address
}

fn link(host: &mut Session) -> String {
    let screen = host.see("#room=").text();
    screen.split_whitespace().find(|word| word.contains("#room=")).unwrap().to_owned()
}

#[test]
fn two_terminals_play_a_series_that_a_third_watches() {
    let homes = [Home::new(), Home::new(), Home::new()];
    let site = serve(&homes[0]);
    let mut ann = homes[0].run("");
    ann.press(format!("8{DOWN}Ann{DOWN}{site}\r")).see("coin toss").press(format!("{DOWN}l\r"));
    let link = link(&mut ann);
    let mut bo = homes[1].run(&format!("--join {link} --name Bo"));
    bo.see("You are O");
    ann.see("Bo has joined");
    let code = link.split('=').nth(1).unwrap().to_lowercase();
    let mut cy = homes[2].run(&format!("--server {site} --join {code}"));
    cy.see("Watching game 1").press("5\r").see("only watching");

    bo.press("5\r").see("not your turn");
    ann.press("t").see("are off until").press("5\r");
    bo.see("Ann (X) plays 5").press("=").see("You have offered a draw");
    ann.see("Bo (O) offers a draw").press("z");
    assert_eq!(bo.see("declined the draw").press(CTRL_C).status(), 130);
    assert!(bo.text().contains("--join"));
    ann.see("Bo is away");

    let mut bo = homes[1].run("--join");
    bo.see("Bo (O) to move").press("1\r");
    ann.see("Bo (O) plays 1").press("u");
    bo.see("asks to take a move back").press("y");
    ann.see("Taken back: 5 and 1").press("9\r");
    ann.see("plays 9").press("x").see("Give this game up?");
    bo.see("plays 9").press("x").see("Give this game up?").press("y");
    ann.wait_until("the question to close", |screen| !screen.text().contains("Give this"));
    cy.see("Ann (X) wins");
    ann.see("Bo (O) resigns").press("n").see("You have offered a rematch").press("w").see("Review");
    bo.see("offers a rematch").press("y");
    ann.see("Game 2 in room").press(ESCAPE).see("Continue").press("7").see("Ann beat Bo");
    bo.see("Ann is away");
    ann.press("q")
        .see("Continue")
        .press("8")
        .see("Ann - Bo, 3x3")
        .press(format!("{}\r", DOWN.repeat(4)));
    ann.see("Game 2 in room");

    let secrets = homes[1].0.path().join("data/online.json").metadata().unwrap();
    assert_eq!(secrets.permissions().mode() & 0o077, 0);
}

#[test]
fn a_room_that_cannot_be_entered_says_why() {
    let home = Home::new();
    let site = serve(&home);
    home.run(&format!("--join {site}#room=K7M-4Q9-XB2"))
        .see("no room with that code")
        .press(ESCAPE)
        .see("Quit");
    home.run("--online --server localhost:1").see("No server for online play").see("refused");
    home.run("").press("8K7M\r").see("nine letters and digits");
    for (arguments, message) in
        [("--join", "no room to go back to"), ("--online --level easy", "cannot be used")]
    {
        assert_ne!(Session::start(home.command(arguments), (100, 24)).see(message).status(), 0);
    }
}

#[test]
fn a_seat_of_version_1_is_kept_and_a_later_file_is_left_alone() {
    let (home, other) = (Home::new(), Home::new());
    let site = serve(&home);
    std::fs::create_dir(home.0.path().join("data")).unwrap();
    let file = |version| {
        format!(
            r#"{{"version":{version},"site":"{site}","name":"Ann","secrets":{{"{site}":"0123456789abcdef0123456789abcdef"}},"rooms":[{{"site":"{site}","code":"K7M-4Q9-XB2","board":"3x3:3","names":["Ann",null],"over":false}}]}}"#
        )
    };
    home.write("data/online.json", &file(1));
    let link = link(&mut home.run("--online --size 7 --first x"));
    let kept = home.read("data/online.json");
    assert!(kept.contains("0123456789abcdef0123456789abcdef") && kept.contains("K7M-4Q9-XB2"));

    std::fs::create_dir(other.0.path().join("data")).unwrap();
    other.write("data/online.json", &file(2));
    other.run(&format!("--join {link}")).see("later release").see("Ann (X) to move");
    assert_eq!(other.read("data/online.json"), file(2));
}
