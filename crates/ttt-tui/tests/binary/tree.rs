//! Side lines and comments on the analysis board.

use insta::assert_snapshot;

use crate::session::Session;
use crate::{END, Home, RIGHT};

/// The analysis board on a file, with the values hidden.
fn analyse(home: &Home, text: &str, size: (u16, u16)) -> Session {
    home.write("in.sgf", text);
    let mut game = home.run_in("", size);
    game.press("6\roin.sgf\r").see("15x15").press("v");
    game
}

const FORKED: &str =
    "(;GM[4]SZ[15]RU[freestyle];B[hh](;W[ii];B[jj]C[Good.])(;W[gg];B[ff])(;W[aa]))";

#[test]
fn side_lines_are_walked_by_keys_and_clicks() {
    let home = Home::new();
    let mut game = analyse(&home, FORKED, (80, 24));
    assert_snapshot!("forked", game.press("h").see("Enter plays g8").text());
    game.press("]").see("a side line").see("3. f6").press("]").see("2. a1");
    game.press("[").see("2. g7").click("i9").see("3. j10").click("3. j10").see("* Good.");
    game.click("start").see("X to move").press("u").see("This is the start.");
    game.resize(40, 14).press("rr").see("i9, or g7 a1").press("\t").see("g7, or i9 a1");
}

#[test]
fn a_line_is_promoted_deleted_saved_and_found_again() {
    let home = Home::new();
    let mut game = home.run("");
    game.press("6\r5\r1\r9\ruu2\r").see("or 1").see("a side line");
    game.press("p").wait_until("the main line", |game| !game.text().contains("a side line"));
    game.press("mA trap\tand more\r").see("* A trap").see("  and more");
    game.press("wg.sgf\r").see("Saved as g.sgf.").press("wg.txt\r").see("Saved as g.txt.");
    assert!(home.read("g.sgf").contains("C[A trap\nand more]"));
    game.press("qq").status();

    let mut game = home.run("");
    game.press("7\r").see("2. 2 *").see("or 1").press("]x").see("Delete this move").press("n");
    game.see("3. 9").press("xy").see("2. 2 *");
    game.wait_until("one line", |game| !game.text().contains("or 1"));
    game.press("q").see("1 of 1");
}

#[test]
fn saving_says_what_the_format_cannot_hold() {
    let home = Home::new();
    analyse(&home, FORKED, (80, 24)).press("wg.psq\r").see("cannot hold").see("comments");
}

#[test]
fn any_comment_is_read_in_full_and_survives_an_edit() {
    let home = Home::new();
    let comment = format!("¶\u{202e}\x1b[5m {}\nThe end", "黑棋必胜。".repeat(300));
    let text = format!("(;GM[4]CA[UTF-8]SZ[15];B[hh]C[{}])", comment.replace(']', "\\]"));
    let mut game = analyse(&home, &text, (40, 14));
    game.press("M").see("more").see("黑棋必胜").press(END).see("The end");
    game.press("e!").see("!").press("\rwout.sgf\r").see("Saved as");
    let saved = home.read("out.sgf");
    assert!(saved.contains("C[¶") && saved.contains("。\nThe end!]"), "{saved}");
    assert_eq!(saved.matches("黑棋必胜").count(), 300);
    let output = String::from_utf8_lossy(&game.output);
    assert!(!output.contains("\x1b[5m") && !output.contains('\u{202e}'));
    game.press("MxyM").see("Write a comment");
}

#[test]
fn a_pass_is_listed_and_the_rule_can_be_changed() {
    let home = Home::new();
    let mut game = analyse(&home, "(;GM[4]SZ[15]RU[renju];B[hh];W[];B[ii])", (80, 24));
    game.see("O  2. pass").see("X  3. i9").see("renju");
    game.press("z").see("[renju]").press(format!("{RIGHT}\r")).see("in a row, caro").see("2. pass");
}

#[test]
fn a_files_rows_count_as_it_has_them_unless_the_option_says_otherwise() {
    let home = Home::new();
    home.write("up.xml", "<game><move>h8 h9 i8</move></game>");
    home.run("").press("2\r").see("to move").press("oup.xml\r").see("2. h9");
    home.run("--rows down").press("4up.xml\r").see("2. h7");
}
