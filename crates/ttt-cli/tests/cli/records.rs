//! Saving, loading and resuming.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ttt_core::{Move, Rules};

use crate::support::{Home, feed, typed};

#[test]
fn a_saved_game_comes_back_with_its_names_and_score() {
    let home = Home::new();
    home.run(
        "--two-players --size 7 --x-name 李雷 --o-name Zoë",
        typed("resign y d4 save+my+game"),
    );
    let rest = typed("c3 resign");
    let expected = ["Game 2: 7x7", "after 1 move", "李雷 (X) plays c3", "李雷 (X) 1 1 0"];
    home.run("--resume my+game", &rest).says(&expected);
    home.run("--level easy", typed("load+my+game") + &rest).says(&expected);
}

#[test]
fn save_asks_before_it_replaces_a_file() {
    let home = Home::new();
    fs::write(home.file("game.ttt"), "precious").unwrap();
    home.run("--two-players", typed("5 save _ _")).says(&["exists. Replace it?", "Not saved"]);
    assert_eq!(fs::read_to_string(home.file("game.ttt")).unwrap(), "precious");
    home.run("--two-players", typed("5 save _ y")).says(&["Saved as game.ttt"]);
    assert!(fs::read_to_string(home.file("game.ttt")).unwrap().contains("moves: b2\n"));
}

#[test]
fn a_saved_psq_can_be_reviewed() {
    let home = Home::new();
    home.run("--two-players --size 15", typed("a1 a2 b1 b2 c1 c2 d1 d2 e1 save+won.psq"));
    let review = home.run("review won.psq --json --time 0.01", "").json();
    assert_eq!((&review["winner"], &review["moves"][8]["move"]), (&"x".into(), &"e1".into()));
}

#[test]
fn a_file_that_fails_changes_nothing() {
    let home = Home::new();
    fs::write(home.file("bad.ttt"), "ttt game 1\nboard: 3\nmoves: a1 a1").unwrap();
    let run = home.run("--two-players", typed("5 load+bad.ttt load+missing save+no/folder 1"));
    run.says(&[
        "bad.ttt: line 3: move 2: a1 is taken",
        "could not load it: missing",
        "could not save",
    ]);
    run.says(&["(O) plays 1", "│ 4 │ X │ 6 │"]);
    home.run("--resume bad.ttt", "").fails(1, "bad.ttt: line 3");
    home.run("review missing", "").fails(1, "missing");
}

#[test]
fn a_piped_game_leaves_nothing_behind() {
    let home = Home::new();
    home.run("--two-players", typed("5 1"));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn the_menu_offers_an_unfinished_game_until_it_is_finished() {
    let home = Home::new();
    feed(&mut home.keeping("--two-players --x-name Ann"), typed("1 4 2 5 quit"))
        .says(&["game is kept"]);
    let run = feed(&mut home.keeping(""), typed("_ 3 n"));
    run.says(&["8 Go on with Ann vs Player 2, 3x3, 3 in a row, 4 moves", "Ann (X) wins"]);
    feed(&mut home.keeping("--resume"), "").fails(1, "no unfinished game");
}

#[test]
fn a_folder_that_cannot_be_written_gets_one_warning_and_play_goes_on() {
    let home = Home::new();
    fs::write(home.file("data"), "").unwrap();
    let run = feed(&mut home.keeping("--two-players"), typed("1 4 2 5"));
    assert_eq!((run.status, run.err.matches("warning").count(), run.moves().len()), (0, 1, 4));
    assert!(!run.out.contains("game is kept"));
}

#[test]
fn a_game_killed_200_times_resumes_with_every_move_announced() {
    let home = Home::new();
    // Filled row by row, this board has no line before its last row.
    let cells: Vec<Move> = Rules::new(26, 26).unwrap().cells().collect();
    feed(&mut home.keeping("--two-players --size 26 --win 26"), "a1\n");
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut kept = 1;
    for _ in 0..200 {
        let mut child = home.keeping("--resume").spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let mut seen = String::new();
        let mut read_past = |phrase: &str| {
            while !seen.contains(phrase) {
                assert_ne!(output.read_line(&mut seen).unwrap(), 0, "no {phrase:?} in {seen}");
            }
        };
        let next = &cells[kept..kept + 3];
        let input: String = next.iter().map(|cell| format!("{cell}\n")).collect();
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        read_past(&format!("go on after {kept} move"));
        // Not a wait: together these pick the moment of the kill.
        if let Some(cell) = next.get(dice.random_range(0..5)) {
            read_past(&format!("plays {cell}\n"));
        }
        std::thread::sleep(std::time::Duration::from_micros(dice.random_range(0..4000)));
        child.kill().unwrap();
        child.wait().unwrap();

        let mut rest = Vec::new();
        output.read_to_end(&mut rest).unwrap();
        let announced = kept + (seen + &String::from_utf8_lossy(&rest)).matches(" plays ").count();
        let (library, _) = ttt_term::open_library_in(&home.file("data"), false);
        let saved = library.game(library.unfinished().unwrap().id).unwrap();
        kept = saved.board().mark_count();
        assert!(kept >= announced, "{announced} moves announced, {kept} kept");
        assert_eq!(saved.board().history(), &cells[..kept]);
    }
    assert!(kept > 200, "the kills came too early to test anything");
}
