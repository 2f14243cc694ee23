//! What scripts rely on.

use serde_json::{Value, json};

use crate::support::{Home, play, run, typed};

fn verdict(args: &str) -> Value {
    let answer = run(&format!("solve --json {args}"), "").json();
    assert!(answer["nodes"].is_u64() && answer["seconds"].is_f64(), "{answer}");
    json!([answer["value"], answer["plies"], answer["move"]])
}

#[test]
fn solve_gives_the_movers_value() {
    assert_eq!(verdict("xx./oo./...+x+3"), json!(["win", 1, "c1"]));
    assert_eq!(verdict("xx./oo./... o 3"), json!(["win", 1, "c2"]));
    assert_eq!(verdict("--moves a1"), json!(["draw", null, "b2"]));
    assert_eq!(verdict("--moves a1+b1+b2 --threads 1 --memory 1"), json!(["loss", 4, "c3"]));
    assert_eq!(verdict("--size 4x3 --value-only")[0], "win");
    assert_eq!(verdict("--size 15 --time 0.02"), json!(["unknown", null, null]));
}

#[test]
fn a_finished_game_has_no_move() {
    assert_eq!(verdict("xxx/oo./...+o+3"), json!(["loss", 0, null]));
    assert_eq!(verdict("xox/xoo/oxx+o+3"), json!(["draw", null, null]));
    assert_eq!(
        run("move --json xxx/oo./...+o+3", "").json(),
        json!({ "move": null, "value": "loss", "plies": 0, "score": 0.0, "nodes": 0 })
    );
    assert_eq!(run("analyze --json xxx/oo./...+o+3", "").json()["moves"], json!([]));
    play("move xxx/oo./...+o+3", "").says(&["X has won"]);
}

#[test]
fn the_readable_forms_say_the_same() {
    play("solve --moves a1+b1+b2", "").says(&[
        "a loss",
        "X wins in 2 moves (4 plies)",
        "Best move: c3",
        "Best line: c3",
    ]);
    assert_eq!(play("move --moves a1+a2+b2+a3", "").out, "X plays c3\n");
}

#[test]
fn analyze_lists_every_move_with_plies_that_count_it() {
    let moves = json!([
        { "move": "c1", "value": "win", "plies": 1, "score": 1.0 },
        { "move": "c2", "value": "draw", "plies": null, "score": 0.5 },
        { "move": "a3", "value": "loss", "plies": 2, "score": 0.0 },
        { "move": "b3", "value": "loss", "plies": 2, "score": 0.0 },
        { "move": "c3", "value": "loss", "plies": 2, "score": 0.0 },
    ]);
    assert_eq!(run("analyze --json xx./oo./...+x+3", "").json()["moves"], moves);
}

#[test]
fn a_stream_answers_each_line_and_a_bad_one_costs_only_itself() {
    let run =
        run("move --json -", "\u{feff}XX./OO./... X 3\r\n\nxxx/.../... o 3\n xx./oo./... o 3");
    let answers: Vec<Value> = run.out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(json!([answers[0]["move"], answers[2]["move"]]), json!(["c1", "c2"]));
    assert!(answers[1]["error"].is_string());
    run.fails(1, "line 3: O cannot be to move");
}

#[test]
fn a_bad_position_is_bad_input() {
    run("solve x../..+o+3", "").fails(1, "row 2");
    run("solve --moves a1+a1", "").fails(1, "move 2: a1 is taken");
    run("analyze --size 3 --moves d4", "").fails(1, "off the board (3x3, 3 in a row)");
}

#[test]
fn review_names_the_winner_and_the_better_moves() {
    let home = Home::new();
    let review = |moves: &str, args: &str| {
        std::fs::write(home.file("game"), moves).unwrap();
        home.run(&format!("review game --json --time 60 {args}"), "")
    };
    let won = review("a1 b1 b2 c1 c3", "").json();
    assert_eq!(won["winner"], "x");
    let second = &won["moves"][1];
    assert_eq!(
        json!([second["move"], second["value"], second["better"]]),
        json!(["b1", "loss", "b2"])
    );

    let unfinished = review("a1", "--size 4x3").json();
    assert_eq!(json!([unfinished["winner"], unfinished["board"]]), json!([null, "4x3:3"]));
    review("ttt game 1\nboard: 3", "--size 7").fails(2, "the file's board is 3x3:3");
}

#[test]
fn a_review_names_cells_in_the_labels_asked_for() {
    let home = Home::new();
    std::fs::write(home.file("game"), "a1 b1").unwrap();
    home.run("review game --time 60", "").says(&["O at b1", "Better was b2"]);
    home.run("review game --time 60 --labels numbers", "").says(&["O at 2", "Better was 5"]);
}

#[test]
fn every_subcommand_that_searches_takes_the_same_flags() {
    let home = Home::new();
    std::fs::write(home.file("game"), "a1").unwrap();
    let flags = "--size 3 --win 3 --json --time 60 --threads 1 --memory 8 --color always --ascii";
    for subcommand in ["move", "solve", "analyze", "review game", "puzzle", "match easy hard"] {
        assert!(home.run(&format!("{subcommand} {flags}"), "").json().is_object(), "{subcommand}");
    }
}

#[test]
fn a_puzzle_repeats_by_seed_and_is_what_it_claims() {
    let puzzle = || run("puzzle --size 7 --moves 3 --seed 4 --json", "").json();
    assert_eq!(puzzle(), puzzle());
    let solved = verdict(puzzle()["position"].as_str().unwrap());
    assert_eq!(json!([solved[0], solved[1]]), json!(["win", 5]));
    run("puzzle --size 2 --moves 3", "").fails(1, "found no win in 3");
}

#[test]
fn a_puzzle_refutes_a_wrong_move_and_accepts_the_right_ones() {
    let args = "puzzle --size 5 --moves 2 --seed 1";
    let position =
        run(&format!("{args} --json"), "").json()["position"].as_str().unwrap().to_owned();
    let analysis = run(&format!("analyze --json {position}"), "").json();
    let wrong = analysis["moves"].as_array().unwrap().iter().find(|judged| judged["plies"] != 3);
    let wrong = wrong.unwrap()["move"].as_str().unwrap();
    let shown = run(args, typed(&format!("{wrong} resign")));
    shown.says(&["X to win in 2", &format!("After {wrong}, O answers"), "Solution:"]);

    let solution = shown.out.lines().find_map(|line| line.strip_prefix("Solution: ")).unwrap();
    let moves: Vec<&str> =
        solution.split(", ").filter_map(|step| step.strip_prefix("X ")).collect();
    play(args, &(moves.join(" ") + " y")).says(&["X to win in 1", "Solved!", "seed 2"]);
}

#[test]
fn help_completions_and_man_pages_cover_the_subcommands() {
    play("--help", "").says(&["solve", "--two-players", "Examples:"]);
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        play(&format!("completions {shell}"), "").says(&["value-only"]);
    }
    play("man", "").says(&[".TH ttt-cli", "analyze"]);
    let home = Home::new();
    home.run("man --dir pages", "");
    assert!(home.file("pages/ttt-cli-solve.1").is_file());
}
