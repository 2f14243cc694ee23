//! Other rules, fair starts, the clock, rows that count up and other programs' files.

use crate::support::{Home, play, run};

const TWO_TWOS: &str = "f8+a1+g8+a15+h6+o1+h7+o15";

#[test]
fn a_forbidden_cell_is_marked_and_refused() {
    play(&format!("--two-players --rule renju --moves {TWO_TWOS}"), "h8 i9").says(&[
        "15x15, renju",
        "X is Black",
        "! Forbidden to X: h8",
        "h8 is forbidden: it makes two open threes",
        "plays i9",
    ]);
    let analysis =
        run(&format!("analyze --json --nodes 1 --rule renju --moves {TWO_TWOS}"), "").json();
    assert_eq!(
        analysis["forbidden"],
        serde_json::json!([{ "move": "h8", "foul": "double-three" }])
    );
}

#[test]
fn the_menu_leads_to_club_play() {
    play("", "2 club _ exact swap2 up 5 _ _ h8 h9 a1 h8 swap b1").says(&[
        "15x15, exactly 5 in a row, clock 5+0",
        "Clock: X",
        "places an O on h9",
        "your choice (stay/swap/two)",
        "choose a side first",
        "Player 2 (O) swaps sides",
        "Player 1 (X) plays b1",
    ]);
}

#[test]
fn the_rule_changes_the_answer_wherever_it_is_given() {
    let value = |args: &str, input: &str| run(args, input).json()["plies"].clone();
    let position = "xx.x/oo.o/..../....+x+3";
    assert_eq!(value(&format!("solve --json {position}"), ""), 1);
    let exact = value(&format!("solve --json {position}+exact"), "");
    assert_ne!(exact, 1);
    assert_eq!(value(&format!("solve --json --rule exact {position}"), ""), exact);
    assert_eq!(value("solve --json --rule exact -", &position.replace('+', " ")), exact);
    run(&format!("solve --rule caro {position}+exact"), "").fails(2, "rule is exact, not caro");
    run("solve --rule renju --size 7 --win 4", "").fails(2, "renju");
}

#[test]
fn rows_count_up_in_what_is_read_and_shown() {
    assert_eq!(run("move --json --rows up --moves a1+a2+b1+b2", "").json()["move"], "c1");
    for command in ["move", "solve", "analyze"] {
        assert_eq!(
            run(&format!("{command} --json --rows up xx./oo./..."), "").json()["move"],
            "c3"
        );
    }
    let home = Home::new();
    home.run("--two-players --size 7 --rows up", "a1\nsave game.ttt\nsave game.sgf\n");
    for file in ["game.ttt", "game.sgf"] {
        let first = |rows| {
            home.run(&format!("review --json --nodes 9 --rows {rows} {file}"), "").json()["moves"]
                [0]["move"]
                .clone()
        };
        assert_eq!([first("up"), first("down")], ["a1", "a7"]);
    }
}

#[test]
fn a_review_says_what_it_assumed() {
    let home = Home::new();
    std::fs::write(home.file("game.sgf"), "(;SZ[15];B[hh](;W[ih])(;W[ig]))").unwrap();
    home.run("review --nodes 9 game.sgf", "").says(&["freestyle is assumed"]);
    let review = home.run("review --json --nodes 9 --rule renju game.sgf", "").json();
    assert_eq!(
        (review["rule"].as_str(), review["notes"].as_array().map(Vec::len)),
        (Some("renju"), Some(0))
    );
}

#[test]
fn a_set_up_position_is_taken_only_when_asked_for() {
    run("solve xx./.../...+x", "").fails(1, "set-up position");
    assert_eq!(run("solve --json --set-up xx./.../...+x", "").json()["move"], "c1");
}

#[test]
fn a_match_under_any_rule_is_saved_with_it() {
    let home = Home::new();
    let result = home.run("match hard medium --games 2 --rule renju --psq games --json", "").json();
    assert_eq!(
        (result["board"].as_str(), result["forfeits"].to_string()),
        (Some("15x15:5:renju"), "[]".into())
    );
    assert_eq!(home.run("review --json --nodes 9 games/game-0001.psq", "").json()["rule"], "renju");
}
