//! Hints, values, reviews and puzzles.

use ttt_core::{Limits, Rules};
use ttt_play::{Attempt, Puzzle};

use crate::{DOWN, Home, LEFT, RIGHT};

#[test]
fn a_hint_gives_its_reason_and_moves_the_cursor() {
    let home = Home::new();
    let mut game = home.run("--two-players");
    game.play("1").press("t").see("Hint: try 5: it is the only move that holds the draw.");
    game.see("★").see("(with help)").press("\r").see("Player 2 (O) plays 5.");
    assert!(!game.text().contains('★'));
}

#[test]
fn what_is_not_proven_is_not_shown_as_proven() {
    let home = Home::new();
    let mut game = home.run("--size 15 --two-players --time 0.02 --threads 1");
    game.press("t").see("only an estimate").press("v").see("The rest is unproven");
    let is_row = |line: &&str| line.contains('·');
    assert!(
        game.text().lines().filter(is_row).all(|row| !row
            .split('│')
            .next()
            .unwrap()
            .contains(['W', 'D', 'L']))
    );
}

#[test]
fn a_hint_is_dropped_when_the_position_changes() {
    let home = Home::new();
    let mut game = home.run_endless();
    game.press("T").see("Looking for a hint").press("a1\r").see("is thinking");
    assert!(!game.text().contains("Looking") && !game.text().contains("with help"));
}

#[test]
fn values_follow_the_game_and_cost_its_points() {
    let home = Home::new();
    home.write("won.ttt", "ttt game 1\nboard: 3\nlevel: hard\nstarted: x\nmoves: a1 a2 b1 b2\n");
    home.run("--resume won.ttt").press("v").see("W1").press("3\r").see("earns no points");

    let mut game = home.run("--two-players");
    game.press("v").wait_until("nine draws", |game| game.text().matches("  D  ").count() == 9);
    game.press("5\r").wait_until("four losses", |game| game.text().matches("L3").count() == 4);
    game.see("Key for O:").press("v").wait_until("no values", |game| !game.text().contains("L3"));
}

#[test]
fn a_lost_game_is_reviewed_and_played_on_from_the_mistake() {
    let home = Home::new();
    home.write(
        "lost.ttt",
        "ttt game 1\nboard: 3\nlevel: minimax\nstarted: o\nmoves: a1 b1 b2 c3 a3 a2\n",
    );
    let mut game = home.run("--resume lost.ttt");
    game.see("Computer (O) wins").see("Press w").press("w").see("Move 2 of 7").see("Better was 5");
    game.press(LEFT).see("Move 1 of 7").press(LEFT).press(LEFT).see("Computer (O) starts.");
    game.press(RIGHT).see("Move 1 of 7").click("6. 4").see("Move 6 of 7");
    game.press(DOWN).see("Move 2 of 7").press("p").see("Hint: try 5");
    game.see("Player (X) to move").see("replay").see("O Computer       1");
    game.see("★").press("\r").see("2. 5").see("3. ");
}

#[test]
fn a_review_in_the_middle_of_a_game_for_points_asks_first() {
    let home = Home::new();
    let mut game = home.run("--level systematic --first x");
    game.press("w").see("no move to review").press("5\r").see("Computer (O) plays 1.");
    game.press("w").see("Review it?").press("y").see("No mistakes");
    game.press("q").see("(with help)");
}

#[test]
fn a_puzzle_refutes_a_wrong_move_and_accepts_right_ones() {
    let limits = Limits::unlimited();
    let mut puzzle = Puzzle::generate(Rules::SEVEN_BY_SEVEN, 2, 42, &limits).unwrap();
    let is_wrong =
        |&cell: &_| matches!(puzzle.clone().attempt(cell, &limits), Ok(Attempt::Wrong { .. }));
    let wrong = puzzle.board().legal_moves().find(is_wrong).unwrap();

    let home = Home::new();
    let mut game = home.run("");
    game.press("3ljllj42\r").see("seed 42").see("X to win in 2");
    game.press(format!("{wrong}\r")).see(&format!("After {wrong}, O answers")).see("(O)");
    let right = puzzle.answer(&limits).unwrap();
    puzzle.attempt(right, &limits).unwrap();
    game.press("\r").see("X to win in 2").press(format!("{right}\r")).see("O plays");
    game.press("u").see("X to win in 2").press("t").see(&format!("Hint: try {right}."));
    game.press("\r").see("X to win in 1");
    game.press(format!("{}\r", puzzle.answer(&limits).unwrap())).see("Solved!");
    game.press("n").see("seed 43").see("X to win in 2");
}

#[test]
fn a_board_without_such_a_puzzle_says_so() {
    let home = Home::new();
    home.run("").press("3jh\r").see("Found no win in 8").press("q").see("Quit");
}
