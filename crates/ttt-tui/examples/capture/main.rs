//! Makes the README's picture: runs the real `ttt-tui` in a pseudo-terminal, and writes its screen.
//!
//! `cargo run -p ttt-tui --example capture > docs/images/full-screen.svg`; add `-- --light` for a white terminal.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/binary/session.rs"]
mod session;
mod svg;

use std::error::Error;
use std::process::Command;
use std::{env, fs};

use session::Session;
use svg::Scheme;

const GAME: &str = "\
ttt game 1
board: 7x7:4
level: hard
started: x
moves: d4 e4 c3 e5 e3 d3 c2 c5
";

fn main() -> Result<(), Box<dyn Error>> {
    let scheme =
        if env::args().any(|flag| flag == "--light") { Scheme::LIGHT } else { Scheme::DARK };
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--package", "ttt-tui"]);
    build.args((!cfg!(debug_assertions)).then_some("--release"));
    if !build.status()?.success() {
        return Err("ttt-tui did not build".into());
    }
    // Cargo puts examples one folder below the binaries.
    let program =
        env::current_exe()?.with_file_name(format!("../ttt-tui{}", env::consts::EXE_SUFFIX));

    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("game.ttt"), GAME)?;
    let command = session::command(program, folder.path(), "--resume game.ttt --time 60");
    let mut game = Session::start(command, (88, 38));
    game.see("to move").press("vt").see("Hint:").press("tt").see("Hint: try").see("loss in #");
    print!("{}", svg::picture(game.screen(), scheme));
    match game.press("qq").status() {
        0 => Ok(()),
        status => Err(format!("ttt-tui ended with status {status}").into()),
    }
}
