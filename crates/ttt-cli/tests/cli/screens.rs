//! Whole screens. After a change on purpose, run with `INSTA_UPDATE=always` and read the diff.

use insta::assert_snapshot;

use crate::support::{Home, feed, play, run};

/// From the last move announced, or the last question, onwards.
fn after_last<'a>(text: &'a str, phrase: &str) -> &'a str {
    &text[text.rfind(phrase).unwrap()..]
}

#[test]
fn menu_rulebook_and_help() {
    assert_snapshot!(play("", "3 1 2 4").out.split("Game 1").next().unwrap());
    assert_snapshot!("help", after_last(&play("--two-players", "help").out, "To move, type"));
}

#[test]
fn a_whole_classic_game() {
    assert_snapshot!(play("--level systematic --first x --x-name Ann", "7 1 8 9 n").out);
}

#[test]
fn ascii_with_rows_and_columns() {
    let args = "--two-players --size 5x3 --labels rowcol";
    let run = play(&format!("{args} --ascii"), "1,1 0,4");
    assert_snapshot!(after_last(&run.out, "Player 2 (O) plays"));
    assert_eq!(feed(Home::new().command(args).env("LANG", "C"), "1,1\n0,4\n").out, run.out);
}

#[test]
fn a_gomoku_win() {
    let run = play("--two-players --size 15", "f8 a1 g8 o15 h8 h7 i8 i9 j8");
    assert_snapshot!(after_last(&run.out, "Player 1 (X) plays"));
}

#[test]
fn colour() {
    let run = play("--two-players --size 2 --color always", "1 2");
    assert_snapshot!(after_last(&run.out, "plays").replace('\x1b', "^"));
}

#[test]
fn analysis() {
    let run = run("analyze --size 4x3 --moves b2+a1", "");
    assert_snapshot!(run.out.split("Best move").next().unwrap());
}

#[test]
fn review() {
    // Only one move was better, so the screen does not hang on how the engine breaks ties.
    let home = Home::new();
    std::fs::write(home.file("game"), "a1 b1 b2 c3 a2 a3 c2").unwrap();
    assert_snapshot!(home.run("review game --time 60", "").out);
}

#[test]
fn every_board_fits_80_columns_in_ascii() {
    for size in ["8", "18x8", "19x8", "12", "19", "20", "26x2", "26"] {
        for labels in ["numbers", "letters", "rowcol"] {
            let run = play(&format!("--two-players --ascii --size {size} --labels {labels}"), "a1");
            let unfit = run.out.lines().find(|line| line.len() > 80 || !line.is_ascii());
            assert_eq!(unfit, None, "{size} {labels}");
            run.says(&["plays", "(X)"]);
        }
    }
}
