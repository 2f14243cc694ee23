//! The menu, rematches, the score and the coach.

use crate::support::play;

const X_WINS: &str = "1 4 2 5 3";
const DRAW: &str = "a1 b2 c1 b1 b3 a2 c2 c3 a3";

#[test]
fn enter_alone_gets_through_the_menu() {
    play("", "_ _ _").says(&[
        "Welcome",
        "3x3, 3 in a row, level medium",
        "Coin toss:",
        "your move",
    ]);
}

#[test]
fn every_wrong_answer_is_asked_again() {
    play("", "9 3 2 0 4 27 9x4 ten 10 _ \x07 Ann _").says(&[
        "from 1 to 7",
        "A tip",
        "Which board?",
        "\"0\" is not one of the answers",
        "2 to 26 cells, not 27",
        "a number from 2 to 9",
        "2 to 9, not 10",
        "control codes",
        "9x4, 4 in a row",
        "Ann (X) starts",
    ]);
}

#[test]
fn quit_works_at_any_question() {
    for words in ["7", "q", "1 quit", "2 1 QUIT", "2 1 _ _ quit"] {
        let run = play("", &format!("{words} 5 5 5"));
        assert!(run.says(&["Goodbye"]).moves().is_empty(), "{words}");
    }
}

#[test]
fn two_players_take_turns_to_start_and_a_typo_loses_no_score() {
    let run = play(
        "--two-players --x-name Ann --o-name Bob",
        &format!("{X_WINS} yse YES {X_WINS} y {DRAW} no"),
    );
    run.says(&["Ann (X) wins", "\"yse\" is not", "Game 2", "Bob (O) starts", "Bob (O) wins"]);
    run.says(&["Game 3", "it is a draw", "Ann (X) 1 1 1 Bob (O) 1 1 1", "Goodbye"]);
}

#[test]
fn first_fixes_the_starter() {
    play("--two-players --first O", "resign y").says(&[
        "(O) starts",
        "(O) resigns",
        "Game 2",
        "(O) starts",
    ]);
}

#[test]
fn the_level_can_change_between_games() {
    let run = play("--level systematic --first x", "7 8 9 y 9 impossible resign y _");
    run.says(&["(X) wins", "was at level systematic", "Champion (minimax) 10 / 3", "[1]: 9 Sorry"]);
    run.says(&[
        "Game 2: 3x3, 3 in a row, level minimax",
        "(X) 1 1 0 0",
        "Game 3: 3x3, 3 in a row, level minimax",
    ]);
}

#[test]
fn a_draw_with_minimax_earns_points_unless_there_was_a_hint() {
    let home = crate::support::Home::new();
    let record = "ttt game 1\nboard: 3\nlevel: minimax\nmoves: a1 b2 c1 b1 b3 a2 c2 c3\npoints: 4";
    std::fs::write(home.file("game"), record).unwrap();
    home.run("--resume game", "7\n").says(&["draw", "You earn 3 points", "(X) 0 0 1 7"]);
    home.run("--resume game", "hint\n7\n").says(&["Hint:", "earns no points", "(X) 0 0 1 4"]);
}

#[test]
fn a_dead_game_is_announced_once_and_goes_on() {
    let run = play("--two-players", DRAW);
    assert_eq!((run.out.matches("No line can be completed").count(), run.moves().len()), (1, 9));
}

#[test]
fn the_seed_repeats_a_game() {
    let game = |seed| play(&format!("--size 15 --level easy --seed {seed}"), "a1 b1 c1").out;
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn a_lost_game_can_be_reviewed_and_replayed_from_the_mistake() {
    play("--level systematic --first x --time 60", "5 9 8 review 99 y 3 7").says(&[
        "Computer (O) wins",
        "Move 5: X at 8 is a blunder: it ignores O's threat, and loses. O can now win at 3.",
        "Better was 3: it blocks O's threat and makes a fork",
        "try move 5 again?",
        "a number from 1 to 6",
        "(X) plays 3",
        "(X) wins",
        "the score stays as it was",
        "(X) 0 1 0 0",
    ]);
}
