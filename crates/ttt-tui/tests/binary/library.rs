//! The list of all games, and the files that go in and out of it.

use std::fs;

use ttt_play::Filter;

use crate::{DOWN, END, ESCAPE, Home};

const CLUB: &str = "\
(;GM[4]SZ[15]PB[Ann]PW[Bob]DT[2020-01-01]RE[B+R];B[hh];W[ii];B[gg])
(;GM[4]SZ[15]PB[Cy]PW[Ann]DT[2021-02-02]RE[B+R];B[hh];W[hi];B[aa])
(;GM[4]SZ[9]PB[Dee]PW[Eve]DT[2022-03-03]RE[W+R];B[ee];W[ff])
";

impl Home {
    fn count(&self) -> usize {
        let (library, fault) = ttt_term::open_library_in(&self.0.path().join("data"), false);
        assert!(fault.is_none(), "{fault:?}");
        library.list(&Filter::default()).len()
    }
}

fn many_games(count: usize) -> String {
    (1..=count).map(|it| format!("(;GM[4]SZ[15]PB[P{it}]PW[Q]RE[B+R];B[hh];W[ii])\n")).collect()
}

#[test]
fn games_are_imported_once_filtered_and_opened() {
    let home = Home::new();
    home.write("club.sgf", CLUB);
    let mut game = home.run("");
    game.press("7").see("no games yet").press("iclub.sgf\r").see("Added 3 games").see("1 of 3");
    game.press("iclub.sgf\r").see("Added 0 games").see("1 of 3");
    for (words, count) in [("ann", 2), ("9x9", 1), ("2021-01-01..", 2), ("o", 1), ("ann 15", 2)] {
        game.press(format!("/{words}")).see(&format!("1 of {count}")).press(ESCAPE).see("1 of 3");
    }
    game.press("/nobody").see("No game fits").press(ESCAPE);
    game.press("/ann\r").press(DOWN).see("2 of 2").press("\r").see("Who stood better").see("3. g7");
    game.press("qq").see("2 of 2").click("Cy beat").see("1 of 2").click("Cy beat").see("3. a1");
    assert_eq!(home.count(), 3);
}

#[test]
fn a_game_is_deleted_after_a_question_even_the_one_in_hand() {
    let home = Home::new();
    let mut game = home.run("--two-players");
    game.play("5").press("q7x").see("for good?").press("n\r").see("1. 5");
    assert_eq!(home.count(), 1);
    game.press("q7xy").see("Deleted 1 game").see("no games yet").press("xq").see("Quit");
    assert!(!game.text().contains("Continue"));
    assert_eq!(home.count(), 0);
}

#[test]
fn an_export_carries_the_scores_and_replaces_no_file_unasked() {
    let (home, other) = (Home::new(), Home::new());
    home.write("library.ttt", "precious");
    let mut game = home.run("--level systematic --first x");
    game.press("5\r").see("plays 1.").press("3\r").see("plays 2.").press("7\r").see("wins");
    game.press("q7e\r").see("library.ttt exists").press("neno/folder\r").see("no/folder: ");
    assert_eq!(home.read("library.ttt"), "precious");
    game.press(ESCAPE).press("e\ry").see("Exported 1 game");

    other.write("library.ttt", &home.read("library.ttt"));
    let mut game = other.run("");
    game.press("7i\r").see("Added 1 game").press("\t").see("1 won, 0 drawn, 0 lost");
    game.press("ry").see("can be undone").press("\t").see("no games yet");
    game.press("u").see("Player beat systematic").press("\t").see("1 won, 0 drawn, 0 lost");
}

#[test]
fn a_folder_is_imported_and_its_broken_file_is_named() {
    let home = Home::new();
    fs::create_dir(home.0.path().join("in")).unwrap();
    let mut game = home.run("");
    game.press("7inothing\r").see("nothing: ").press(ESCAPE).press("iin\r").see("has no files");
    home.write("in/bad.ttt", "ttt game 1\nboard: 3\nmoves: b2 b2\n");
    home.write("in/club.sgf", CLUB);
    game.press("\r").see("Added 3 games").see("in/bad.ttt:");
}

#[test]
fn the_last_of_many_games_can_be_reached_in_the_smallest_window() {
    let home = Home::new();
    home.write("many.sgf", &many_games(300));
    let mut game = home.run_in("", (40, 14));
    game.press("7imany.sgf\r").see("1 of 300").press(END).see("300 of 300").see("P1 beat Q");
    game.press("xy").see("299 of 299").press("/p25").see("1 of 11").press("\r?").see("Help");
}

#[test]
fn any_game_of_a_file_can_be_picked() {
    let home = Home::new();
    home.write("club.sgf", &format!("(;GM[4]SZ[15];B[hh];W[zz];B[hh]\n;W[hh])\n{CLUB}"));
    let mut game = home.run("");
    game.press("4club.sgf\r").see("1 of 4").press("/eve\r\r").see("9x9").see("game 4 of the 4");
    game.press("yoclub.sgf#3\r").see("Analysis").see("3. a1");
}
