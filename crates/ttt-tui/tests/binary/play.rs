//! Setting games up and playing them.

use crate::{DOWN, ESCAPE, Home, LEFT, RIGHT, UP};

#[test]
fn the_cursor_starts_in_the_centre_and_stops_at_the_edges() {
    let home = Home::new();
    let mut game = home.run("--size 7 --two-players");
    game.see("Enter plays d4");
    for (keys, cell) in [
        (UP, "d3"),
        (LEFT, "c3"),
        (DOWN, "c4"),
        (RIGHT, "d4"),
        ("hhhhhk", "a3"),
        ("llllllllljjjjjjjjj", "g7"),
    ] {
        game.press(keys).see(&format!("Enter plays {cell}"));
    }
    game.press("\r").see("Player 1 (X) plays g7.").press("k ").see("Player 2 (O) plays g6.");
}

#[test]
fn every_way_to_type_the_top_right_cell_marks_it() {
    let home = Home::new();
    let mut game = home.run("--two-players");
    for typed in [
        "3",
        "c1",
        "C1",
        "0 2",
        "(0, 2)",
        "1c",
        "c 1",
        "7\x7f3",
        "３",
        "ｃ１",
        "０，２",
        "\x1b[200~ c1\n\x1b[201~",
    ] {
        game.press(format!("{typed}\r")).see("plays 3.").press("u").see("Taken back: 3.");
    }
}

#[test]
fn letters_that_are_also_keys_name_columns() {
    let home = Home::new();
    let mut game = home.run("--size 26 --two-players");
    game.play("h8 j1 k26 l3 q5 u7 x2 t9 s4").see("U undo").press("U").see("Taken back: s4.");
}

#[test]
fn a_bad_cell_is_refused_with_its_cause() {
    let home = Home::new();
    let mut game = home.run("--two-players");
    game.play("5");
    for (typed, cause) in [
        (&b"10"[..], "\"10\" is off the board"),
        (b"0", "\"0\" is off the board"),
        (b"-1", "\"-1\" is off the board"),
        (b"d1", "\"d1\" is off the board"),
        ("é".as_bytes(), "\"é\" is not a cell"),
        (b"12345678901234567890", "7890\" is off the board"),
        (b"\xff5", "Cell 5 is already taken."),
    ] {
        game.press(typed).press("\r").see(cause).see("Player 2 (O) to move");
    }
    game.press("9".repeat(2000)).press(ESCAPE).play("1");
}

#[test]
fn the_mouse_works_menus_forms_cells_and_keys() {
    let home = Home::new();
    let mut game = home.run("");
    game.click("Two players").click("always O").see("[always O]").click("start");
    game.see("Player 2 (O) to move").click("7").see("Player 2 (O) plays 7.");
    game.click("undo").see("Taken back: 7.").click("menu").click("Quit");
    assert_eq!(game.status(), 0);
}

#[test]
fn undo_and_redo_keep_the_person_on_move() {
    let home = Home::new();
    let mut game = home.run("--level systematic --first o");
    game.see("Computer (O) starts.").see("1. 1").press("u").see("nothing to undo");
    game.press("5\r").see("Computer (O) plays 2.");
    game.press("u").see("Taken back: 5 and 2.").see("Player (X) to move").see("(with help)");
    game.press("r")
        .see("Player (X) plays 5. Computer (O) plays 2.")
        .press("r")
        .see("nothing to redo");
}

#[test]
fn a_series_keeps_score_swaps_starters_and_changes_level() {
    let home = Home::new();
    let mut game = home.run("");
    game.press("2\tAda\tБорис\r").see("Ada (X) starts.").play("1 4 2 5 3").see("Ada (X) wins");
    game.press("n").see("Борис (O) starts.").see("Game 2").press("xn").play("5");
    game.press("x").see("Does Ada give").press("y").see("Ada (X) resigns. Борис (O) wins!");
    game.see("X Ada            1").see("O Борис          1");

    game.press("q1jhhjl\r").see("Game 1 against systematic").see("Ada (X) starts.");
    game.press("7\r").see("Computer (O) plays 1.").press("8\r").see("Computer (O) plays 2.");
    game.press("9\r").see("Ada (X) wins").press("c").see("The last game was against Robot.");
    game.press("ll").see("3 points for a win").press("\r").see("Game 2 against medium");
    game.see("X Ada            1");
}

#[test]
fn a_win_against_the_computer_earns_its_points() {
    let home = Home::new();
    home.write("won.ttt", "ttt game 1\nboard: 3\nlevel: hard\nstarted: x\nmoves: a1 a2 b1 b2\n");
    let mut game = home.run("--resume won.ttt");
    game.press("3\r").see("You earn 5 points.").see("Points         5");
}

#[test]
fn a_board_of_ones_own_is_checked() {
    let home = Home::new();
    let mut game = home.run("");
    game.press("2h\t27\r").see("2 to 26 cells, not 27.");
    game.press("\x7f\x7f9x4").see("9x4, 4 in a row").press("\t10\r").see("2 to 9, not 10.");
    game.press("\x7f\x7f3\t").press("n".repeat(41)).press("\r").see("at most 40 characters");
    game.press("\x7f\r").see("ttt  9x4, 3 in a row").see("Enter plays e3");
}

#[test]
fn a_dead_game_is_announced_and_goes_on() {
    let home = Home::new();
    let mut game = home.run("--two-players");
    game.play("1 5 3 2 8 4 6 9").see("No line can be completed").play("7").see("it is a draw.");
}

#[test]
fn the_form_gives_the_person_o_and_a_pasted_start() {
    let home = Home::new();
    let mut game = home.run("");
    game.press("1jhhj\tAda\tl\tb2 b2\r").see("b2 is taken").press("\x7f".repeat(5));
    game.press("\x1b[200~ | |X\r-+-+-\r |O| \r-+-+-\r | | \r\x1b[201~\r");
    game.see("go on from this position").see("1. 1").see("Ada (O) to move");
    game.press("q2\r").see("Ada (X) to move").see("O Player 2");
}

#[test]
fn flags_give_the_person_o_and_a_start() {
    let home = Home::new();
    let mut game = home.run("--play-as o --level systematic --moves d4_c3");
    game.see("7x7").see("Computer (X) plays a1.").see("Player (O) to move");
}
