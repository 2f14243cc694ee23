//! Snapshots of the screens. After a change meant to alter them, run with `INSTA_UPDATE=always`.

use insta::assert_snapshot;

use crate::Home;

#[test]
fn menu_and_forms() {
    let home = Home::new();
    let mut game = home.run("");
    assert_snapshot!("menu", game.text());
    assert_snapshot!("computer_form", game.press("1").see("Level").text());
    assert_snapshot!("own_board_form", game.press("q2h").see("Size").text());
    assert_snapshot!("rulebook", game.press("q5").see("A tip").text());
}

#[test]
fn classic_game() {
    let home = Home::new();
    let mut game = home.run("--two-players");
    assert_snapshot!("classic", game.play("5 2").press("j").see("Enter plays 5").text());
    assert_snapshot!("values", game.press("v").see("a cell gives X").see("  W3  ").text());
    assert_snapshot!("help", game.press("v?").see("Help").text());
    assert_snapshot!("won", game.press("q").play("1 9 7 4 3").text());
}

#[test]
fn review() {
    let home = Home::new();
    let mut game = home.run("--two-players");
    assert_snapshot!(game.play("1 2 5 9 7 4 3").press("w").see("Better was").text());
}

#[test]
fn boards_scale_to_the_window() {
    let home = Home::new();
    for (name, arguments, window, moves) in [
        ("3x3_large", "--size 3", (100, 40), "5 1"),
        ("3x3_ascii", "--ascii", (80, 24), "5 1"),
        ("3x3_smallest", "--labels rowcol", (40, 14), "1,1 0,2"),
        ("7x7", "--size 7", (80, 24), "d4 c3 e4"),
        ("7x7_large", "--size 7", (100, 40), "d4 c3 e4"),
        ("9x4", "--size 9x4", (90, 24), "e2 d3"),
        ("15x15", "--size 15", (80, 24), "h8 i9 g7"),
        ("26x26_scrolled", "--size 26", (80, 24), "n14 z26 m13"),
        ("26x26_large", "--size 26", (120, 40), "n14 z26 m13"),
    ] {
        let mut game = home.run_in(&format!("--two-players {arguments}"), window);
        assert_snapshot!(name, game.play(moves).text());
    }
}
