//! The engine's process, and positions to send it.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use ttt_core::Move;

/// Far longer than any reply needs, and far shorter than [`AN_HOUR`].
pub(crate) const PATIENCE: Duration = Duration::from_secs(30);
pub(crate) const AN_HOUR: &str = "INFO timeout_turn 3600000";
/// A position that no search sees to its end.
pub(crate) const OPEN_GAME: &str = "BOARD\n1,4,2\n5,2,1\n2,5,2\nDONE";
/// The brain wins at 4,0 and nowhere else.
pub(crate) const OWN_FOUR: &str = "0,0,1\n1,0,1\n2,0,1\n3,0,1";
pub(crate) const SCATTERED_OPPONENT: &str = "0,9,2\n2,9,2\n4,9,2\n6,9,2";

pub(crate) struct Engine {
    pub(crate) child: Child,
    pub(crate) lines: Receiver<String>,
}

impl Engine {
    pub(crate) fn launch() -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_pbrain-ttt"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        let mut engine = Self { child, lines };
        // Left alone, each run would choose other openings.
        engine.send("INFO seed 1");
        engine
    }

    /// An engine on an empty 15x15 board that answers quickly.
    pub(crate) fn started() -> Self {
        let mut engine = Self::launch();
        assert_eq!(engine.ask("INFO timeout_turn 20\nSTART 15"), "OK");
        engine
    }

    pub(crate) fn send(&mut self, lines: impl AsRef<[u8]>) {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(&[lines.as_ref(), b"\n"].concat()).unwrap();
    }

    pub(crate) fn ask(&mut self, lines: impl AsRef<[u8]>) -> String {
        self.send(lines);
        self.next_line()
    }

    pub(crate) fn next_line(&mut self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("a reply")
    }

    pub(crate) fn ask_move(&mut self, lines: &str) -> Move {
        let reply = self.ask(lines);
        let (x, y) = reply.split_once(',').expect(&reply);
        Move::new(x.parse().expect(&reply), y.parse().expect(&reply))
    }

    /// The next line that is no `MESSAGE`, and the messages before it.
    pub(crate) fn ask_aloud(&mut self, lines: &str) -> (String, Vec<String>) {
        let (mut line, mut said) = (self.ask(lines), Vec::new());
        while line.starts_with("MESSAGE ") {
            said.push(std::mem::replace(&mut line, self.next_line()));
        }
        (line, said)
    }

    #[track_caller]
    pub(crate) fn refuses(&mut self, lines: &str, cause: &str) {
        let reply = self.ask(lines);
        assert!(reply.starts_with("ERROR ") && reply.contains(cause), "{lines:.40}: {reply}");
    }

    /// Starts a search that would take an hour, and sees that it is under way.
    pub(crate) fn think(&mut self) {
        self.send(format!("{AN_HOUR}\n{OPEN_GAME}"));
        let early = self.lines.recv_timeout(Duration::from_millis(500));
        assert_eq!(early, Err(RecvTimeoutError::Timeout));
    }

    /// What it prints from now until it exits, which it must do cleanly.
    pub(crate) fn last_words(self) -> Vec<String> {
        self.last_words_with_status(0)
    }

    pub(crate) fn last_words_with_status(mut self, status: i32) -> Vec<String> {
        let next_line = || match self.lines.recv_timeout(PATIENCE) {
            Err(RecvTimeoutError::Timeout) => panic!("the engine did not exit"),
            line => line.ok(),
        };
        let lines = std::iter::from_fn(next_line).collect();
        let mut errors = String::new();
        self.child.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        assert_eq!((errors.as_str(), self.child.wait().unwrap().code()), ("", Some(status)));
        lines
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub(crate) fn text(cell: Move) -> String {
    format!("{},{}", cell.column(), cell.row())
}

/// BOARD with these stones: the brain's, then the opponent's.
pub(crate) fn stones(own: &str, other: &str) -> String {
    let lines = |cells: &str, owner| -> String {
        cells.split(' ').map(|cell| format!("{cell},{owner}\n")).collect()
    };
    format!("BOARD\n{}{}DONE", lines(own, 1), lines(other, 2))
}
