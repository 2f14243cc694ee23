//! Training data.

use serde_json::Value;

use crate::support::run;

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn every_line_says_what_analyze_says() {
    for board in ["--size 4x3", "--size 4 --win 3 --rule caro --rows up"] {
        let written = lines(&run(&format!("dataset --count 20 {board}"), "").out);
        let positions: Vec<&str> =
            written.iter().filter_map(|it| it["position"].as_str()).collect();
        let rows = if board.contains("up") { "up" } else { "down" };
        let analyzed =
            lines(&run(&format!("analyze --json --rows {rows} -"), positions.join("\n")).out);
        assert_eq!((written.len(), analyzed.len()), (20, 20));
        for (written, mut analyzed) in written.iter().zip(analyzed) {
            for entry in analyzed["moves"].as_array_mut().unwrap() {
                entry.as_object_mut().unwrap().remove("score");
            }
            assert_eq!(written["value"], analyzed["value"]);
            assert_eq!(written["moves"], analyzed["moves"]);
        }
    }
}

#[test]
fn the_seed_decides() {
    let [first, again, other] =
        [1, 1, 2].map(|seed| run(&format!("dataset --size 4 --count 9 --seed {seed}"), "").out);
    assert!(first == again && first != other);
}

#[test]
fn a_board_that_runs_out_says_so() {
    let all = run("dataset", "");
    assert_eq!((all.status, all.out.lines().count()), (0, 627));
    assert!(all.err.contains("only 627 positions"), "{}", all.err);
    run("dataset --count 0", "").fails(2, "--count");
}

#[test]
fn the_test_set_is_apart_from_the_training_data_unless_it_says_otherwise() {
    let [training, test] =
        ["", "--held-out"].map(|it| run(&format!("dataset --size 4x3 {it}"), ""));
    assert_eq!((&*training.err, &*test.err, test.out.lines().count()), ("", "", 1000));
    assert!(test.out.lines().all(|line| !training.out.contains(line)));
    assert!(run("dataset --count 1", "").err.contains("3x3:3 has too few positions"));
}

#[test]
fn values_are_balanced_and_equal_moves_left_out() {
    let values = |options| {
        let written = lines(&run(&format!("dataset --count 4 {options}"), "").out);
        Vec::from_iter(written.iter().map(|it| it["value"].clone()))
    };
    assert_eq!(values("--balance"), ["win", "draw", "loss", "win"]);
    assert_eq!(values("--balance --decisive"), ["win", "draw", "win", "draw"]);
    assert!(run("dataset --win 2 --balance", "").err.contains("a draw is too rare on 3x3:2"));
}
