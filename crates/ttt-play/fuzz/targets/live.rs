//! What clients send to a server, a message a line: a hello, and then requests by X and O in turn.

#![no_main]

#[path = "../../../ttt-server/src/parse.rs"]
mod parse;

use ttt_core::Player;
use ttt_play::live::{Code, Now, Referee};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let Some(Ok(hello)) = lines.next().map(parse::hello) else { return };
    let name = hello.name.and_then(|name| name.parse().ok());
    let Ok(mut referee) = Referee::new(&hello.game.unwrap_or_default(), name, 1) else { return };
    let mut now = Now::default();
    referee.seat(None, now);
    for (line, side) in lines.zip([Player::X, Player::O].into_iter().cycle()) {
        now.uptime += 10 * line.len() as u64;
        referee.run_clock(now);
        let before = referee.clone();
        if parse::request(line).and_then(|request| referee.obey(side, &request, now)).is_err() {
            assert_eq!(referee, before);
        }
        // A server that starts again must have the same room, and a client must be able to read it.
        let ((record, ledger), room) = (referee.to_parts(), Code::new(0));
        let again = Referee::from_parts(&record, ledger.clone()).unwrap();
        assert_eq!(
            (again.state(room), again.deadline()),
            (referee.state(room), referee.deadline())
        );
        assert_eq!(
            referee.state(room).series().unwrap().outcome().is_some(),
            !record.contains("\nresult: unfinished")
        );
    }
});
