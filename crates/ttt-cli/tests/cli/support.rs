//! Runs the binary with pipes, in a home folder of its own.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_ttt-cli");
pub(crate) const UNSET: [&str; 7] =
    ["TTT_DATA_DIR", "XDG_DATA_HOME", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANGUAGE"];

/// The working folder and the home folder of the runs made through it.
pub(crate) struct Home(TempDir);

pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

/// Arguments are parted by spaces; a `+` stands for a space within one.
pub(crate) fn arguments(text: &str) -> Vec<String> {
    text.split_whitespace().map(|word| word.replace('+', " ")).collect()
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    pub(crate) fn command(&self, args: &str) -> Command {
        self.command_of(BINARY, args)
    }

    pub(crate) fn command_of(&self, program: impl AsRef<OsStr>, args: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments(args)).current_dir(self.path());
        for name in UNSET {
            command.env_remove(name);
        }
        command.env("HOME", self.path()).env("LANG", "C.UTF-8");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// A command that keeps its games although it is piped.
    pub(crate) fn keeping(&self, args: &str) -> Command {
        let mut command = self.command(args);
        command.env("TTT_DATA_DIR", self.file("data"));
        command
    }

    pub(crate) fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        feed(&mut self.command(args), input)
    }
}

pub(crate) fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may end without reading it all.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub(crate) fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    Home::new().run(args, input)
}

/// Each word on a line of its own; `_` is an empty line, and `+` a space.
pub(crate) fn typed(words: &str) -> String {
    arguments(words).iter().map(|word| word.replace('_', "") + "\n").collect()
}

/// A game that must end well.
pub(crate) fn play(args: &str, words: &str) -> Run {
    let run = run(args, typed(words));
    assert_eq!((run.status, run.err.as_str()), (0, ""), "{}", run.out);
    run
}

impl Run {
    /// Checks that these come in this order, however the lines are wrapped.
    #[track_caller]
    pub(crate) fn says(&self, phrases: &[&str]) -> &Self {
        let flat = self.out.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut rest = flat.as_str();
        for phrase in phrases {
            let found = rest.split_once(phrase);
            rest = found.unwrap_or_else(|| panic!("no {phrase:?} in:\n{}{}", self.out, self.err)).1;
        }
        self
    }

    #[track_caller]
    pub(crate) fn fails(&self, status: i32, cause: &str) {
        assert!(
            self.status == status && self.err.contains(cause),
            "status {}: {}",
            self.status,
            self.err
        );
    }

    /// The cells announced, in order.
    pub(crate) fn moves(&self) -> Vec<&str> {
        self.out.lines().filter_map(|line| Some(line.split_once(" plays ")?.1)).collect()
    }

    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}
