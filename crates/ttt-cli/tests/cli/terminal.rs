//! The binary in a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{BINARY, Home, UNSET, arguments};

const PATIENCE: Duration = Duration::from_secs(60);
const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    seen: Vec<u8>,
    /// How much of `seen` earlier expectations have used up.
    used: usize,
    modes_before: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { cols, rows, ..PtySize::default() }
}

impl Terminal {
    fn start(home: &Home, args: &str, variables: &[(&str, &str)]) -> Self {
        let pty = native_pty_system().openpty(size(80, 24)).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios());
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments(args));
        command.cwd(home.path());
        command.env("HOME", home.path());
        UNSET.iter().for_each(|name| command.env_remove(name));
        for (name, value) in [("TERM", "xterm"), ("LANG", "C.UTF-8")].iter().chain(variables) {
            command.env(name, value);
        }
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keys = pty.master.take_writer().unwrap();
        Self { master: pty.master, child, keys, output, seen: Vec::new(), used: 0, modes_before }
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.seen).into_owned()
    }

    #[track_caller]
    fn expect(&mut self, phrase: &str) -> &mut Self {
        loop {
            let mut windows = self.seen[self.used..].windows(phrase.len());
            if let Some(place) = windows.position(|window| window == phrase.as_bytes()) {
                self.used += place + phrase.len();
                return self;
            }
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.seen.extend(bytes),
                Err(_) => panic!("no {phrase:?} in:\n{}", self.text()),
            }
        }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn answer(&mut self, question: &str, answer: &str) -> &mut Self {
        self.expect(question).press(answer).press("\n")
    }

    /// Waits for the end, checks that the terminal is as it was, and tells whether all went well.
    fn finish(&mut self) -> bool {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.seen.extend(bytes);
        }
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes_before);
        // The status line is wiped with this.
        let text = self.text().replace("\x1b[2K", "");
        let is_style = |code: &str| {
            code.trim_start_matches(|c: char| "[;0123456789".contains(c)).starts_with('m')
        };
        assert!(text.split('\x1b').skip(1).all(is_style), "{text:?}");
        assert!(
            text.rsplit_once('\x1b').is_none_or(|(_, last)| last.starts_with("[0m")),
            "{text:?}"
        );
        self.child.wait().unwrap().success()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

#[test]
fn after_ctrl_c_the_menu_offers_to_go_on() {
    let home = Home::new();
    let mut game = Terminal::start(&home, "", &[]);
    game.answer("choice [1]: ", "2").answer("choice [1]: ", "2");
    game.answer("[Player 1]: ", "Ann").answer("[Player 2]: ", "");
    game.answer("Ann, your move: ", "d4").expect("Player 2, your move: ").press(CTRL_C);
    assert!(!game.finish());

    let mut game = Terminal::start(&home, "", &[]);
    game.expect("Go on with Ann vs Player 2, 7x7, 4 in a row, 1 move").answer("[8]: ", "");
    game.answer("Player 2, your move: ", "d4")
        .expect("already taken")
        .expect("move: ")
        .press(CTRL_D);
    assert!(game.expect("Goodbye").finish());
}

#[test]
fn ctrl_c_stops_the_computers_thinking() {
    let home = Home::new();
    std::fs::write(home.file("game"), "ttt game 1\nboard: 26\nlevel: minimax\nmoves: m13 n14 c3")
        .unwrap();
    let mut game = Terminal::start(&home, "--resume game --time 1000 --threads 1", &[]);
    assert!(!game.expect("is thinking").press(CTRL_C).finish());
    assert!(!game.text().contains("plays"));
}

#[test]
fn every_long_task_shows_its_progress() {
    for (args, progress) in [
        ("solve --size 9", "million positions"),
        ("solve --size 9 --checkpoint work --part x-e5", "million positions"),
        ("solve --size 15 --checkpoint work --list-jobs 1000", "Splitting the proof: "),
        ("dataset --size 15", " of 1000"),
    ] {
        let home = Home::new();
        let mut task = Terminal::start(&home, &format!("{args} --threads 1"), &[]);
        assert!(!task.expect(progress).press(CTRL_C).finish(), "{args}");
    }
}

#[test]
fn what_ctrl_c_leaves_undone_is_said() {
    for (args, said) in [
        ("--certificate proof", "proof: not written"),
        ("--checkpoint work --part x-e5", "its work is kept"),
    ] {
        let home = Home::new();
        let mut solve = Terminal::start(&home, &format!("solve --size 9 --threads 1 {args}"), &[]);
        assert!(!solve.expect("positions").press(CTRL_C).expect(said).finish());
    }
}

#[test]
fn checking_a_certificate_shows_its_progress() {
    let home = Home::new();
    // The check lasts as long as this pipe stays open.
    assert!(home.command_of("mkfifo", "proof").status().unwrap().success());
    let mut check = Terminal::start(&home, "verify proof", &[]);
    let _pipe = std::fs::File::create(home.file("proof")).unwrap();
    assert!(!check.expect("Checking: ").press(CTRL_C).finish());
}

#[test]
fn version_and_a_bad_flag_leave_the_terminal_as_it_was() {
    assert!(Terminal::start(&Home::new(), "--version", &[]).expect("ttt-cli").finish());
    assert!(!Terminal::start(&Home::new(), "--nonsense", &[]).expect("--help").finish());
}

#[test]
fn the_game_goes_on_in_a_window_of_any_size() {
    let home = Home::new();
    let mut game = Terminal::start(&home, "--two-players --size 7", &[]);
    for ((columns, rows), cell) in [((480, 154), "a1"), ((10, 4), "b2"), ((80, 24), "c3")] {
        game.expect("your move: ").master.resize(size(columns, rows)).unwrap();
        game.press(cell).press("\n").expect("plays");
    }
    assert!(game.expect("┌───┬").answer("your move: ", "quit").finish());
}

#[test]
fn colour_is_used_unless_it_is_declined() {
    let is_coloured = |args: &str, variables| {
        let home = Home::new();
        let mut game = Terminal::start(&home, &format!("--two-players {args}"), variables);
        assert!(game.answer("move: ", "5").expect("(X)").answer("move: ", "quit").finish());
        game.text().contains('\x1b')
    };
    assert!(is_coloured("", &[]));
    assert!(is_coloured("--color always", &[("NO_COLOR", "1")]));
    assert!(!is_coloured("", &[("NO_COLOR", "1")]));
    assert!(!is_coloured("", &[("TERM", "dumb")]));
    assert!(!is_coloured("--color never", &[]));
}

#[test]
fn a_reviewed_file_can_be_played_on() {
    let home = Home::new();
    std::fs::write(home.file("game"), "a1 b1 b2 c1 c3").unwrap();
    let mut review = Terminal::start(&home, "review game --time 60 --color never", &[]);
    review
        .answer("try move 2 again?", "y")
        .answer("Player 2, your move: ", "b2")
        .expect("(O) plays b2");
    assert!(review.answer("move: ", "quit").finish());
}

#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_move_uses_no_processor_time() {
    let home = Home::new();
    let mut game = Terminal::start(&home, "--level minimax --first o", &[]);
    let stat = format!("/proc/{}/stat", game.expect("your move: ").child.process_id().unwrap());
    let ticks = || -> u64 {
        let text = std::fs::read_to_string(&stat).unwrap();
        text.split(' ').skip(13).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
    };
    let before = ticks();
    std::thread::sleep(Duration::from_millis(500));
    assert!(ticks() - before <= 2);
}
