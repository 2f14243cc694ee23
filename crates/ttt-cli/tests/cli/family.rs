//! Ultimate, the cube, gravity and misère.

use crate::support::{Home, play, run};

#[test]
fn ultimate_says_where_to_play_and_shows_who_has_won_a_small_board() {
    play("--two-players --ascii --rule ultimate", "e5 a1 d4 b2 f4 h2 e4 rules").says(&[
        "X may play in any open small board",
        "O must play in the small board around e5",
        "a1 is not in the small board around e5",
        "/(-)\\",
        "X must play in the small board around e2",
        "Win three small boards in a line",
    ]);
}

#[test]
fn under_gravity_a_move_is_a_column() {
    play("--two-players --rule gravity", "4 D d1 8 4 4 4 4 4 e 1 f 1 g").says(&[
        "7x6, 4 in a row, gravity",
        "plays d6",
        "plays d5",
        "d1 has an empty cell below it",
        "columns run from a to g, or 1 to 7",
        "column d is full",
        "Player 1 (X) wins, with d6 e6 f6 g6",
    ]);
}

#[test]
fn the_menu_leads_to_the_cube_and_to_misere() {
    play("", "2 more cube _ _ a1 b1 f2 c1 c7 e8 h8")
        .says(&["layers of the cube", "wins, with a1 f2 c7 h8"]);
    play("", "2 more misere _ _ 1 8 2 6 3")
        .says(&["(X) has completed a line, with 1 2 3. Player 2 (O) wins"]);
}

#[test]
fn analysis_lists_exactly_the_legal_moves_on_the_usual_board_or_on_the_one_asked_for() {
    let moves = |args: &str| {
        let analysis = run(&format!("analyze --json --nodes 500 {args}"), "").json();
        let names =
            analysis["moves"].as_array().unwrap().iter().map(|it| it["move"].as_str().unwrap());
        names.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(moves("--rule gravity --moves 4453"), "d4 c5 e5 a6 b6 f6 g6");
    assert_eq!(moves("--rule gravity --size 3x4"), "a4 b4 c4");
    assert_eq!(moves("--rule ultimate --moves a1"), "b1 c1 a2 b2 c2 a3 b3 c3");
    assert_eq!(moves("--rule misere --moves b2"), "a1 b1 c1 a2 c2 a3 b3 c3");
    assert_eq!(moves("--rule cube --size 8").len(), 64 * 3 - 1);
    // X has four in a row, and O one less.
    for (size, value) in [("9x8", "loss"), ("9x8:5", "unknown"), ("9x8 --win 6", "unknown")] {
        let args = format!("solve --json --nodes 1 --rule gravity --size {size} --moves 1122334");
        assert_eq!(run(&args, "").json()["value"], value);
    }
}

#[test]
fn what_makes_no_sense_for_a_rule_is_refused_in_words() {
    run("solve --rule ultimate --size 7", "").fails(2, "ultimate has only one board");
    run("--rule cube --win 5", "").fails(2, "cube has only one board");
    run("puzzle --rule misere --kind fours", "").fails(2, "misere has no puzzles of that kind");
    run("solve --rule gravity --size 4 --certificate out", "").fails(2, "freestyle and the cube");
}

#[test]
fn each_game_has_matches_puzzles_and_a_dataset() {
    for rule in ["ultimate", "cube", "gravity", "misere"] {
        run(&format!("match skill-5 easy --games 2 --rule {rule}"), "").says(&["skill-5"]);
        let puzzle = run(&format!("puzzle --json --seed 1 --rule {rule}"), "").json();
        let row = run(&format!("dataset --count 1 --nodes 20000 --rule {rule}"), "").json();
        assert!([puzzle, row].iter().all(|it| it["position"].as_str().unwrap().contains(rule)));
    }
}

#[test]
fn the_story_of_a_game_of_misere_says_that_the_line_has_lost_it() {
    let home = Home::new();
    std::fs::write(home.file("moves.txt"), "a1 a2 b1 b2 c1").unwrap();
    let story = home.run("review --json --rule misere moves.txt", "").json()["story"].to_string();
    assert!(
        story.contains("completes a line, and so loses") && !story.contains("allows"),
        "{story}"
    );
}
