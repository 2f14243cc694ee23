//! Tests that drive the real `ttt-tui` in a pseudo-terminal.
#![cfg(unix)]

mod club;
mod coach;
mod family;
mod languages;
mod library;
mod monkey;
mod online;
mod play;
#[cfg(target_os = "linux")]
mod processor;
mod records;
mod release;
mod screens;
mod session;
mod terminal;
mod tree;

use std::fs;

use portable_pty::{CommandBuilder, PtySize};
use session::Session;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_ttt-tui");
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const END: &str = "\x1b[F";
/// In the form that cannot be mistaken for the start of another key.
const ESCAPE: &str = "\x1b[27u";
const CTRL_C: &str = "\x03";

/// A folder of a test's own, for saved games.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn command(&self, arguments: &str) -> CommandBuilder {
        session::command(PROGRAM, self.0.path(), arguments)
    }

    fn run(&self, arguments: &str) -> Session {
        self.run_in(arguments, (80, 24))
    }

    /// Returns once keys can be pressed.
    fn run_in(&self, arguments: &str, size: (u16, u16)) -> Session {
        Session::ready(self.command(arguments), size)
    }

    fn run_endless(&self) -> Session {
        self.run_quiet("--time 1000")
    }

    /// A game so quiet that no search in it ends by itself. The cursor is on a free cell.
    fn run_quiet(&self, limit: &str) -> Session {
        self.write("quiet.ttt", "ttt game 1\nboard: 20\nlevel: minimax\nmoves: e5 f6 p16 o15\n");
        self.run(&format!("--resume quiet.ttt {limit} --threads 1"))
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

impl Session {
    fn ready(command: CommandBuilder, size: (u16, u16)) -> Self {
        let mut session = Self::start(command, size);
        session.wait_until("a first screen", |session| !session.text().trim().is_empty());
        session
    }

    /// Types each cell of a game between two people, and waits for its announcement.
    #[track_caller]
    fn play(&mut self, cells: &str) -> &mut Self {
        for cell in cells.split_whitespace() {
            self.press(format!("{cell}\r")).see(&format!("plays {cell}."));
        }
        self
    }

    /// The column and row at which a text first stands.
    #[track_caller]
    fn find(&self, text: &str) -> (u16, u16) {
        let place =
            |(row, line): (u16, &str)| Some((line[..line.find(text)?].chars().count() as u16, row));
        let screen = self.text();
        (0..)
            .zip(screen.lines())
            .find_map(place)
            .unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let (column, row) = self.see(text).find(text);
        self.press(format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1))
    }

    fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.set_size(session::side(rows), session::side(cols));
        self.parser.process(b"\x1b[2J");
        self.terminal.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    fn cells(&self) -> impl Iterator<Item = &vt100::Cell> {
        let (rows, columns) = self.screen().size();
        let row =
            move |row| (0..columns.get()).filter_map(move |column| self.screen().cell(row, column));
        (0..rows.get()).flat_map(row)
    }
}
