//! Saving, loading and resuming.

use std::process::Command;

use crate::{CTRL_C, ESCAPE, Home};

#[test]
fn a_game_left_in_any_way_is_offered_again() {
    let home = Home::new();
    let mut game = home.run("--size 7 --two-players --x-name Ada");
    game.play("d4").press("qq").see("with --resume").status();

    let mut game = home.run("--resume");
    game.see("1. d4").play("c3").press(CTRL_C).status();

    let mut game = home.run("");
    game.see("Ada vs Player 2, 7x7, 4 in a row, 2 moves").press("\r").play("e5");
    let kill = format!("kill -KILL {}", game.child.process_id().unwrap());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    game.status();

    let mut game = home.run("");
    game.press("\r").see("2. c3").see("3. e5").press("xy").see("wins").press("qq").status();
    assert!(!home.run("").text().contains("Continue"));
}

#[test]
fn the_menu_leads_back_to_the_game_and_a_new_one_does_not_lose_it() {
    let home = Home::new();
    let mut game = home.run("--two-players");
    game.play("5").press("q").see("Continue").press("\r").see("1. 5");
    game.press("q2l\r").see("ttt  7x7").press("qq").status();
    home.run("--resume").see("3x3").see("1. 5");
}

#[test]
fn save_asks_before_it_replaces_a_file_and_load_reads_it() {
    let home = Home::new();
    home.write("game.ttt", "precious");
    let mut game = home.run("--size 7 --two-players");
    game.play("d4 c3").press("s\r").see("game.ttt exists").press("ns").see("File").press(ESCAPE);
    game.press("sno/such/folder\r").see("no/such/folder: ").press(ESCAPE);
    assert_eq!(home.read("game.ttt"), "precious");
    game.press("s\ry").see("Saved as game.ttt.").press("sg.psq\r").see("Saved as g.psq.");
    assert!(home.read("game.ttt").contains("d4 c3"));
    assert!(home.read("g.psq").starts_with("Piskvorky 7x7"));

    game.play("a1").press("o\r").see("2 moves").see("Player 1 (X) to move");
    home.run("").press("4g.psq\r").see("2. c3");
}

#[test]
fn a_broken_file_is_named_with_its_line_and_changes_nothing() {
    let home = Home::new();
    home.write("bad.ttt", "ttt game 1\nboard: 3\nmoves: b2 b2\n");
    let mut game = home.run("--two-players");
    game.play("1").press("obad.ttt\r").see("bad.ttt: line 3").press(ESCAPE).play("2").see("1. 1");
}

#[test]
fn a_folder_that_cannot_be_written_gets_one_warning() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    let mut game = home.run("--level systematic --first x");
    game.press("5\r").see("2. 1").see("not being kept");
    game.press("9\r").see("Computer (O) plays 2.").press("qq").status();
    assert!(!game.text().contains("is kept"));
}

#[test]
fn a_game_can_be_pasted_in_place_of_a_files_name() {
    let home = Home::new();
    home.run("--two-players")
        .press("o\x1b[200~1. h8 i9\r2. j10 h9\r\x1b[201~\r")
        .see("15x15")
        .see("4. h9");
}
