//! Ultimate, the cube, gravity and misère.

use crate::{Home, RIGHT};

#[test]
fn in_ultimate_the_cursor_goes_where_the_move_must() {
    let home = Home::new();
    let mut game = home.run("--two-players --rule ultimate");
    game.press("a1\r").see("O must play in the small board around b2").press("\r");
    game.see("X must play in the small board around e5")
        .press("i9\r")
        .see("i9 is not in the small board");
}

#[test]
fn under_gravity_the_cursor_a_click_and_a_name_all_pick_a_column() {
    let home = Home::new();
    let mut game = home.run("--two-players --rule gravity");
    game.press("\r\r").press(format!("{RIGHT}\r")).press("e\r6\r6\r").see("Enter plays f4");
    game.press("g\r").see("wins, with d6 e6 f6 g6");
}

#[test]
fn the_form_offers_each_game_and_its_rulebook_comes_first() {
    let home = Home::new();
    let mut game = home.run("");
    game.press("2").see("Starts").press(RIGHT.repeat(4)).see("4x4x4 cube").press("\r");
    game.see("Player 1 (X) to move").press("?b").see("four layers of a cube");
}
