//! The flags and exit statuses of a release. To check that they are true of it, set `TTT_RELEASE`
//! to the folder of its binaries.

use std::path::Path;

use crate::session::{Session, command};
use crate::{Home, PROGRAM};

#[test]
fn every_recorded_command_gives_what_it_gave() {
    let release = std::env::var_os("TTT_RELEASE").map(|folder| Path::new(&folder).join("ttt-tui"));
    let (program, home) = (release.unwrap_or(PROGRAM.into()), Home::new());
    home.write("game.ttt", "ttt game 1\nboard: 5\nmoves: c3\n");
    let search = "--level hard --first x --seed 1 --time 5 --threads 1 --memory 8 --color never";
    let pair = "--two-players --size 4x3 --win 3 --x-name Ann --o-name Bob --labels rowcol --ascii";
    for (arguments, shown, status) in [
        ("--resume", "no unfinished game", 1),
        ("--resume missing.ttt", "missing.ttt", 1),
        ("--size 3 --win 5", "2 to 3", 2),
        ("--nonsense", "Usage", 2),
        ("--help", "Usage", 0),
        ("-h", "Usage", 0),
        ("--version", "ttt-tui", 0),
        ("-V", "ttt-tui", 0),
        ("", "Rulebook", 0),
        (search, "against hard", 0),
        (pair, "4x3, 3 in a row", 0),
        ("--resume game.ttt", "5x5", 0),
        ("--resume", "5x5", 0),
    ] {
        let mut run = Session::start(command(&program, home.0.path(), arguments), (80, 70));
        assert_eq!(run.see(shown).press("\x04").status(), status, "{arguments}");
    }
}
