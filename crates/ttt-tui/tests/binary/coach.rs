//! Hints, values, reviews and puzzles.

use ttt_core::{Limits, Rules};
use ttt_play::{Attempt, Puzzle};

use crate::{DOWN, Home, LEFT, RIGHT};

#[test]
fn a_hint_gives_its_reason_and_moves_the_cursor() {
    let home = Home::new();
    let mut game = home.run("--two-players");
    game.play("1").press("t").see("Only one move holds").press("t").see("Look between 4 and 6");
    game.press("t").see("Hint: try 5: it is the only move that holds the draw.");
    game.see("★").see("(with help)").press("\r").see("Player 2 (O) plays 5.");
    assert!(!game.text().contains('★'));
}

#[test]
fn what_is_not_proven_is_not_shown_as_proven() {
    let home = Home::new();
    let mut game = home.run("--size 15 --two-players --time 0.02 --threads 1");
    game.press("t").see("Hint:").press("tt").see("an estimated").press("v").see("as an estimate");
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
    game.see("a cell gives O:")
        .press("v")
        .wait_until("no values", |game| !game.text().contains("L3"));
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
    game.see("Player (X) to move").see("practice, not scored").see("O Computer       1");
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
    game.press("3ljljllj42\r").see("seed 42").see("X to win in 2");
    game.press(format!("{wrong}\r")).see(&format!("After {wrong}, O answers")).see("(O)");
    let right = puzzle.answer(&limits).unwrap();
    puzzle.attempt(right, &limits).unwrap();
    game.press("\r").see("X to win in 2").press(format!("{right}\r")).see("O plays");
    game.press("u")
        .see("X to win in 2")
        .press("t")
        .see("Hint:")
        .press("tt")
        .see(&format!("Hint: try {right}:"));
    game.press("\r").see("X to win in 1");
    game.press(format!("{}\r", puzzle.answer(&limits).unwrap())).see("Solved!");
    game.press("n").see("seed 43").see("X to win in 2");
}

#[test]
fn a_board_without_such_a_puzzle_says_so() {
    let home = Home::new();
    home.run("--size 2").press("q3\t\t\tll\r").see("Found no only defence").press("q").see("Quit");
}

#[test]
fn an_errors_lines_are_stepped_through_and_tried_on_the_analysis_board() {
    let home = Home::new();
    home.write("lost.txt", "b2 b1 a1 c3 a3 a2 c1");
    let mut game = home.run("--resume lost.txt");
    game.press("w")
        .see("O lost the game at move 2")
        .press("i")
        .see("A fork.")
        .see("threatens two lines")
        .press("q")
        .press("w")
        .see("step 1 of 5")
        .press(RIGHT)
        .see("step 2 of 5");
    game.press("b").see("In place of move 2").press("y").see("a side line").see("draws");
    game.press("uu").see("gives X").press("rr").see("wins in 3");
    game.press("q").see("In place of move 2").press("q").see("Move 2 of 7");
    game.press("z")
        .see("from your own game")
        .press("1\r")
        .see("Solved!")
        .press("w")
        .see("The solution: step 1 of 1");
}

#[test]
fn the_analysis_board_takes_a_pasted_game() {
    let home = Home::new();
    let mut game = home.run("");
    game.press("6\r").see("Analysis").press("\x1b[200~1. d4 d3 2. e4 c4 3. e2 e3\x1b[201~");
    game.see("7x7").see("W4").press("g4\r").see("7. g4").press("u").see("gives X");
    game.press("\x1b[200~d4 d4\x1b[201~").see("taken").see("6. e3");
}

#[test]
fn the_plot_shows_the_whole_of_a_long_game() {
    let home = Home::new();
    let filler = "a1 o1 a3 o3 a5 o5 a7 o7 a9 o9 a11 o11 a13 o13 a15 o15 c1 m1 c15 m15";
    home.write("long.txt", &format!("{filler} h8 e1 i8 k1 j8 e15 k8 k15"));
    let mut game = home.run("--resume long.txt --nodes 300");
    game.press("w").see("Better was").press("\x1b[F").see("Move 28 of 28");
    let text = game.text();
    let (row, axis) = text.lines().enumerate().find(|(_, line)| line.contains('━')).unwrap();
    let column = axis.chars().position(|sign| sign == '━').unwrap() - 17;
    game.press(format!("\x1b[<0;{};{}M", column + 1, row + 1)).see("Move 1 of 28");
}

#[test]
fn scores_and_past_games_last_between_runs() {
    let home = Home::new();
    let mut game = home.run("");
    game.press("1l").see("[Ladder]").press("\r").see("against skill-3").see("to move");
    game.press("a1\r").see("Computer (O) plays").press("x").see("give this game up").press("y");
    game.see("goes down to skill-2").press("qq").status();

    let mut game = home.run("");
    game.press("1l")
        .see("Now at Beginner (skill-2)")
        .press("q7")
        .see("Player lost to skill-3 on 7x7");
    game.press("\t").see("0 won, 0 drawn, 1 lost").press("\t\r").see("Who stood better");
    game.press("qqr").see("afresh?").press("y").see("There are no games yet");
}
