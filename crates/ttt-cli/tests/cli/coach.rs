//! Skills, the ladder, stored scores, and the coach's subcommands.

use serde_json::json;

use crate::support::{Home, feed, play, run, typed};

#[test]
fn analysis_of_gomoku_gives_the_best_few_moves_with_estimates_and_lines() {
    let arguments = "analyze --size 15 --moves h8i9j10h9g9 --nodes 60000";
    let found = run(&format!("{arguments} --json"), "").json();
    assert!(found["moves"].as_array().unwrap().iter().all(|it| it["score"].is_f64()));
    let top = found["top"].as_array().unwrap();
    assert!(top.len() >= 3 && top[0]["score"].as_f64() > top[2]["score"].as_f64());
    assert!(top.iter().all(|it| it["line"][0] == it["move"] && it["line"][3].is_string()));
    assert!(!play(arguments, "").says(&["The best moves", "est."]).out.contains('?'));
}

#[test]
fn a_limit_on_nodes_makes_every_search_repeatable() {
    let home = Home::new();
    std::fs::write(home.file("game"), "h8 i9 g9 a1").unwrap();
    for command in ["move --seed 1", "move --seed 1 --level skill-9", "analyze", "review"] {
        let answer = || home.run(&format!("{command} game --json --nodes 2000"), "").json();
        assert_eq!(answer(), answer(), "{command}");
    }
    let chosen = home.run("move game --json --nodes 2000", "").json();
    assert!((1..4000).contains(&chosen["nodes"].as_u64().unwrap()) && chosen["score"].is_f64());
    assert_eq!(home.run("solve game --json --nodes 50", "").json()["cutoff"], "limit");
    home.run("move --nodes 0", "").fails(2, "from 1");
}

#[test]
fn a_review_gives_grades_and_lines_as_json_and_step_by_step() {
    let home = Home::new();
    std::fs::write(home.file("game"), "b2 b1 a1 c3 a3 a2 c1").unwrap();
    let review = home.run("review game --json", "").json();
    let error = &review["moves"][1];
    assert_eq!(json!([review["rule"], error["grade"]]), json!(["freestyle", "blunder"]));
    assert_eq!(
        (error["line"].as_array().unwrap().len(), &error["better_line"][0]),
        (5, &error["better"])
    );

    home.run("--resume game", typed("r w _ b d b d 5 p 4 1 n n")).says(&[
        "What follows move 2: step 1 of 5",
        "step 2 of 5",
        "step 1 of 5",
        "In place of move 2",
        "Move 5 of 7",
        "Puzzle: O to find a better defence",
        "Not that one.",
        "Solved!",
        "try move 5 again?",
    ]);
}

#[test]
fn the_ladder_is_suggested_on_a_large_board_and_lasts_between_runs() {
    let home = Home::new();
    let keeping = |arguments, words| feed(&mut home.keeping(arguments), typed(words));
    keeping("", "1 2 _ a1 resign y _ quit").says(&[
        "on the ladder at skill-3",
        "goes down to skill-2",
        "Game 2: 7x7, 4 in a row, on the ladder at skill-2",
    ]);
    keeping("--size 7 --ladder", "").says(&["on the ladder at skill-2"]);
    keeping("--size 15 --ladder", "").says(&["on the ladder at skill-3"]);
    keeping("", "scores find lost 1").says(&[
        "Against skill-3: 0 won, 0 drawn, 1 lost.",
        "Player lost to skill-3",
        "Who stood better",
    ]);
    keeping("progress --reset", "").says(&["start afresh"]);
    assert!(!keeping("progress", "").says(&["0 points"]).out.contains("Against"));
}

#[test]
fn a_piped_game_or_puzzle_stores_nothing() {
    let home = Home::new();
    home.run("--ladder --first x", typed("5 resign n")).says(&["goes down"]);
    home.run("puzzle --seed 1", typed("resign")).says(&["Solution"]);
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn the_menu_leads_to_puzzles_to_loading_and_to_any_skill() {
    play("", "puzzles defence 1 resign n load b2+a1 _ 3").says(&[
        "the only defence",
        "Solution",
        "What would you like",
        "(X) plays 3",
    ]);
    play("", "1 1 skill 10").says(&["Which skill?", "level skill-10"]);
}
