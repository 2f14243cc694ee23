//! A program running in a pseudo-terminal, and the screen that it has drawn there.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::{Parser, Screen};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const FRAME_START: &[u8] = b"\x1b[?2026h";
const FRAME_END: &[u8] = b"\x1b[?2026l";

/// A command for a modern terminal, whose games and files stay in `folder`.
pub(crate) fn command(
    program: impl AsRef<OsStr>,
    folder: &Path,
    arguments: &str,
) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments.split_whitespace());
    command.cwd(folder);
    command.env("TTT_DATA_DIR", folder.join("data"));
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    command.env_remove("LANGUAGE");
    command.env_remove("NO_COLOR");
    command.env_remove("COLORTERM");
    command
}

pub(crate) struct Session {
    pub(crate) terminal: Box<dyn MasterPty + Send>,
    pub(crate) child: Box<dyn Child + Send + Sync>,
    /// All that the program has written.
    pub(crate) output: Vec<u8>,
    pub(crate) parser: Parser,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
}

pub(crate) fn side(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap()
}

impl Session {
    pub(crate) fn start(command: CommandBuilder, (cols, rows): (u16, u16)) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            terminal: pair.master,
            child,
            output: Vec::new(),
            parser: Parser::new(side(rows), side(cols), 0),
            chunks,
        }
    }

    pub(crate) fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub(crate) fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1.get());
        rows.map(|row| format!("{}\n", row.trim_end())).collect()
    }

    pub(crate) fn press(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        // If the program has ended, the next look at the screen or the status shows it.
        let _ = self.keyboard.write_all(keys.as_ref());
        self
    }

    /// Waits for a whole frame that has this text.
    #[track_caller]
    pub(crate) fn see(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |session| session.text().contains(text))
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while self.is_in_frame() || !holds(self) {
            assert!(self.read(deadline), "it ended without {what:?}:\n{}", self.text());
        }
        self
    }

    /// Reads to the end of the output, and returns the exit status.
    #[track_caller]
    pub(crate) fn status(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        self.child.wait().unwrap().exit_code()
    }

    /// Takes in more output; `false` at its end.
    #[track_caller]
    fn read(&mut self, deadline: Instant) -> bool {
        let left = deadline.checked_duration_since(Instant::now());
        match left.map_or(Err(RecvTimeoutError::Timeout), |left| self.chunks.recv_timeout(left)) {
            Ok(chunk) => {
                self.parser.process(&chunk);
                self.output.extend(chunk);
                true
            }
            Err(RecvTimeoutError::Disconnected) => false,
            Err(RecvTimeoutError::Timeout) => panic!("gave up waiting at:\n{}", self.text()),
        }
    }

    fn is_in_frame(&self) -> bool {
        let mut codes = self.output.windows(FRAME_START.len());
        codes.rfind(|&code| code == FRAME_START || code == FRAME_END) == Some(FRAME_START)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
