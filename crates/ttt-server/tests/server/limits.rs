//! Each limit, at its default, on a server with a cap on its memory and a game that must not notice.

use std::io::{Read, Write};

use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
use serde_json::{Value, json};
use ttt_play::live::Code;
use tungstenite::Message;

use crate::support::{Client, Server, classic, hello, play};

const CLASS: &str = "198.51.100.7";

/// Runs a test while Ann and Bo are in the middle of a game, which they then finish.
fn beside_a_game(options: &str, test: impl FnOnce(&Server, &str)) {
    let maximum = getrlimit(Nofile).maximum;
    setrlimit(Nofile, Rlimit { current: maximum, maximum }).unwrap();
    let mut server = Server::unstarted(options);
    server.shell = Some("ulimit -d 98304");
    server.start();
    let mut players = server.pair(classic());
    let room = players[0].room();
    play(&mut players, "a1 a2");
    std::thread::scope(|scope| {
        let (ended, has_ended) = std::sync::mpsc::channel::<()>();
        // They answer pings meanwhile, as any client does.
        scope.spawn(|| {
            let has_ended = has_ended;
            while has_ended.recv_timeout(std::time::Duration::from_millis(500))
                == Err(std::sync::mpsc::RecvTimeoutError::Timeout)
            {
                players
                    .iter_mut()
                    .for_each(|it| assert_eq!(it.ask(json!({ "accept": "draw" })), "not-now"));
            }
        });
        test(&server, &room);
        drop(ended);
    });
    play(&mut players, "b1 b2 c1");
    assert!(players[1].game().outcome().is_some());
    assert!(!server.log().contains("error"), "{}", server.log());
}

fn behind_a_proxy(test: impl FnOnce(&Server, &str)) {
    beside_a_game("--proxy 127.0.0.1", test);
}

/// `state`, or the reason for a refusal.
fn welcome(client: &mut Client) -> String {
    client.read().unwrap()["refused"]["reason"].as_str().unwrap_or("state").to_owned()
}

fn new_room() -> Value {
    json!({ "protocol": 1, "secret": "a".repeat(22), "game": { "board": "26x26:5" } })
}

#[test]
fn a_message_has_at_most_2048_bytes() {
    behind_a_proxy(|server, room| {
        let padded = |bytes: usize| format!("{:bytes$}", r#"{"do":"resign"}"#);
        for (message, reason) in [
            (Message::from(padded(2048)), "no-seat"),
            (padded(2049).into(), "too-large"),
            (vec![0; 9].into(), "bad-message"),
            ("[".repeat(2000).into(), "bad-message"),
        ] {
            let mut client = server.call(CLASS, room, &hello("Cy")).entered();
            client.socket.send(message).unwrap();
            assert_eq!(client.answer(), reason);
        }
        // The head of a frame of a terabyte, and then many small parts of one message.
        let huge = [&[0x81, 0xff], &(1_u64 << 40).to_be_bytes()[..], &[0; 4]].concat();
        let part = |opcode: u8| [&[opcode, 0x80 | 100][..], &[0; 4], &[b' '; 100]].concat();
        for bytes in [huge, [part(1), part(0).repeat(30)].concat()] {
            let mut client = server.call(CLASS, room, &hello("Cy")).entered();
            client.socket.get_mut().write_all(&bytes).unwrap();
            assert_eq!(client.answer(), "too-large");
        }
        let mut stream = server.stream();
        let _ = write!(stream, "GET / HTTP/1.1\r\nCookie: {}", "a".repeat(32 << 10));
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 431");
    });
}

#[test]
fn a_flood_of_messages_is_cut_off() {
    behind_a_proxy(|server, room| {
        for message in [Message::from(r#"{"do":"look"}"#), Message::Ping(Default::default())] {
            let mut client = server.call(CLASS, room, &hello("Cy")).entered();
            (0..2000).for_each(|_| drop(client.socket.write(message.clone())));
            let _ = client.socket.flush();
            assert_eq!(client.answer(), "too-fast");
        }
        let mut client = server.call(CLASS, room, &hello("Cy")).entered();
        (0..95).for_each(|_| assert_eq!(client.ask(json!("resign")), "no-seat"));
    });
}

#[test]
fn new_sockets_do_not_renew_the_messages_of_an_address() {
    beside_a_game("--proxy 127.0.0.1 --sockets-per-address 10", |server, room| {
        let is_refused = |_| {
            let mut client = server.call(CLASS, room, &hello("Cy"));
            (0..50).for_each(|_| client.send(&json!({ "do": "resign" })));
            (0..50).any(|_| client.answer() == "too-fast")
        };
        assert!((0..8).map(is_refused).skip(1).any(|is_refused| is_refused));
    });
}

#[test]
fn an_address_has_at_most_500_sockets() {
    behind_a_proxy(|server, room| {
        let mut open: Vec<_> = (0..500).map(|_| server.call(CLASS, "new", &new_room())).collect();
        assert!(open.iter_mut().all(|client| welcome(client) == "state"));
        // Only the proxy's own entry counts.
        for from in [CLASS, "203.0.113.1, 198.51.100.7"] {
            assert_eq!(welcome(&mut server.call(from, room, &hello("Cy"))), "too-many-sockets");
        }
        assert_eq!(welcome(&mut server.call("203.0.113.1", room, &hello("Cy"))), "state");
        open.pop();
        assert!((0..1000).any(|_| welcome(&mut server.call(CLASS, room, &hello("Cy"))) == "state"));
    });
}

#[test]
fn a_proxys_header_counts_only_if_that_was_asked_for() {
    for options in ["", "--proxy 192.0.2.99"] {
        beside_a_game(&format!("--sockets-per-address 3 {options}"), |server, room| {
            let _third = server.call("203.0.113.1", room, &hello("Cy")).entered();
            assert_eq!(
                welcome(&mut server.call("203.0.113.2", room, &hello("Cy"))),
                "too-many-sockets"
            );
        });
    }
}

#[test]
fn an_address_has_at_most_1000_connections_that_say_nothing() {
    beside_a_game("", |server, _| {
        let mut silent: Vec<_> = (0..1000).map(|_| server.stream()).collect();
        let mut answer = String::new();
        server.stream().read_to_string(&mut answer).unwrap();
        assert!(
            answer.starts_with("HTTP/1.1 429")
                && answer.ends_with("\r\n\r\nToo many connections.\n")
        );
        // They are dropped in the end.
        silent.iter_mut().for_each(|stream| assert!(stream.read_to_end(&mut Vec::new()).is_ok()));
        assert_eq!(server.get("/health").0, 200);
    });
}

#[test]
fn an_address_opens_at_most_1000_rooms_a_day() {
    behind_a_proxy(|server, _| {
        for _ in 0..10 {
            let batch: Vec<_> = (0..100).map(|_| server.call(CLASS, "new", &new_room())).collect();
            batch.into_iter().for_each(|mut client| assert_eq!(welcome(&mut client), "state"));
        }
        assert_eq!(welcome(&mut server.call(CLASS, "new", &new_room())), "too-many-rooms");
        assert_eq!(welcome(&mut server.call("203.0.113.1", "new", &new_room())), "state");
    });
}

#[test]
fn a_full_server_says_so() {
    beside_a_game("--proxy 127.0.0.1 --max-rooms 2 --max-sockets 4", |server, room| {
        let _third = server.call(CLASS, "new", &new_room()).entered();
        assert_eq!(welcome(&mut server.call(CLASS, "new", &new_room())), "full");
        let _fourth = std::iter::repeat_with(|| server.call(CLASS, room, &hello("Cy")))
            .find_map(|mut it| (welcome(&mut it) == "state").then_some(it));
        assert_eq!(welcome(&mut server.call("203.0.113.1", room, &hello("Dee"))), "full");
    });
}

#[test]
fn a_room_has_at_most_200_watchers_and_its_players_still_get_in() {
    behind_a_proxy(|server, room| {
        // None of them reads again.
        let _watchers: Vec<_> =
            (0..200).map(|_| server.call(CLASS, room, &hello("Cy")).entered()).collect();
        assert_eq!(
            welcome(&mut server.call("203.0.113.1", room, &hello("Dee"))),
            "too-many-watchers"
        );
        assert_eq!(server.call(CLASS, room, &hello("Bo")).entered().state["seat"], "O");
    });
}

#[test]
fn a_seats_oldest_window_makes_way_for_a_ninth() {
    behind_a_proxy(|server, _| {
        let mut first = server.host("Cy", classic());
        let _others: Vec<_> = (0..8).map(|_| server.join("Cy", &first.room())).collect();
        assert_eq!((first.answer().as_str(), first.read()), ("replaced", None));
    });
}

#[test]
fn after_300_wrong_codes_a_right_one_looks_the_same_but_a_seat_still_opens() {
    beside_a_game("", |server, room| {
        let guess = |number: u64| match number % 2 {
            0 => welcome(&mut server.call(CLASS, &Code::new(number).to_string(), &hello("Cy"))),
            _ => server.get(&format!("/live/{}/state", Code::new(number))).1,
        };
        let answered =
            (0..999).take_while(|&number| guess(number).contains("no-such-room")).count();
        assert!((300..330).contains(&answered), "{answered}");
        // One more guess is given now and then, which a wrong code must use up first.
        let is_hidden = |_| {
            guess(0);
            let state = server.get(&format!("/live/{room}/state"));
            state.0 == 429
                && welcome(&mut server.call(CLASS, room, &hello("Cy"))) == "too-many-guesses"
        };
        assert!((0..3).any(is_hidden));
        assert_eq!(server.call(CLASS, room, &hello("Ann")).entered().state["seat"], "X");
    });
}

#[test]
fn a_client_that_falls_silent_is_seen_to_be_away() {
    behind_a_proxy(|server, _| {
        let [mut ann, _bo] = server.pair(classic());
        let mut mute = Client::open(server.port, "new", &[]).unwrap();
        ann.until(|state| state["present"] == json!([true, false]));
        assert_eq!(mute.answer(), "bad-message");
    });
}
