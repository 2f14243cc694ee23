//! `games`, `progress`, `convert`, and files of several games.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, Run, feed, typed};

const TWO: &str = "(;PB[Ann]PW[Bob]DT[2020-01-01]RE[W+R];B[hh]C[Hm.](;W[ii])(;W[jj]))\n(;PB[Cy];B[aa];W[bb];B[cc])";
const WIN: &str = "--level systematic --first x";

fn keep(home: &Home, args: &str, words: &str) -> Run {
    feed(&mut home.keeping(args), typed(words))
}

fn lines(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| line.parse().unwrap()).collect()
}

fn with_two_games() -> Home {
    let home = Home::new();
    fs::write(home.file("two.sgf"), TWO).unwrap();
    home
}

fn results(home: &Home) -> Value {
    let scores = keep(home, "progress --json", "").json();
    json!(["points", "wins", "draws", "losses"].map(|key| &scores[key]))
}

#[test]
fn games_are_listed_filtered_opened_and_deleted() {
    let home = Home::new();
    keep(&home, WIN, "5 3 7");
    keep(&home, "--size 7 --level hard --first x", "d4");
    let games = lines(&keep(&home, "games --json", ""));
    let brief =
        |game: &Value| json!(["board", "winner", "finished", "moves"].map(|key| &game[key]));
    assert_eq!(
        json!(games.iter().map(brief).collect::<Vec<_>>()),
        json!([["7x7:4", null, false, 2], ["3x3:3", "x", true, 5]])
    );
    for (filter, count) in [
        ("--opponent hard", 1),
        ("--board 3 --result win", 1),
        ("--result loss", 0),
        ("--since 2020-01-01", 2),
        ("--until 2020-01-01", 0),
    ] {
        assert_eq!(
            lines(&keep(&home, &format!("games --json {filter}"), "")).len(),
            count,
            "{filter}"
        );
    }
    keep(&home, "games --since yesterday", "").fails(2, "2026-12-30");

    let [unfinished, won] = [0, 1].map(|place| &games[place]["id"].as_str().unwrap()[..6]);
    assert_eq!(keep(&home, &format!("review --json {won}"), "").json()["o"], "Computer");
    keep(&home, &format!("--resume {unfinished}"), "resign")
        .says(&["go on after 2 moves", "resigns"]);
    assert_eq!(results(&home), json!([0, 1, 0, 1]));
    keep(&home, &format!("games delete {won} 0000x"), "").fails(1, "0000x");
    keep(&home, &format!("games delete {won}"), "").says(&["Deleted 1 game."]);
    assert_eq!(results(&home), json!([0, 0, 0, 1]));
}

#[test]
fn the_menu_finds_and_deletes_games_and_undoes_a_reset() {
    let home = with_two_games();
    keep(&home, WIN, "5 3 7");
    keep(&home, "games import two.sgf", "");
    keep(&home, "", "scores find cy delete 1 y back scores reset y scores undo q").says(&[
        "Ann lost to Bob",
        "Delete this game for good? Cy against",
        "Deleted 1 game.",
        "No game fits",
        "start afresh",
        "are back",
    ]);
    assert_eq!(
        (lines(&keep(&home, "games --json", "")).len(), results(&home)),
        (2, json!([0, 1, 0, 0]))
    );
}

#[test]
fn an_export_carries_the_scores_to_another_folder_and_merges_once() {
    let (home, other) = (with_two_games(), Home::new());
    keep(&home, "--level easy --first x --seed 3", "1 2 3 4 5 6 7 8 9");
    keep(&home, "games import .", "").says(&["Added 2 games."]);
    keep(&home, "games export all.ttt", "").says(&["Exported 3 games"]);
    keep(&home, "games export all.ttt", "").fails(1, "--force");
    fs::copy(home.file("all.ttt"), other.file("all.ttt")).unwrap();
    keep(&other, "--level hard", "resign");
    keep(&other, "games import all.ttt all.ttt", "").says(&["Added 3 games. 3 were here already."]);
    assert_eq!((results(&home), results(&other)), (json!([1, 1, 0, 0]), json!([1, 1, 0, 1])));
    keep(&other, "games import missing.sgf", "").fails(1, "missing.sgf");
    other.run("convert all.ttt all.sgf", "").says(&["Wrote 3 games"]);
}

#[test]
fn a_saved_game_that_is_finished_twice_counts_once() {
    let home = Home::new();
    keep(&home, WIN, "5 3 save+game.ttt");
    keep(&home, "--resume game.ttt", "7").says(&["wins"]);
    keep(&home, "--resume game.ttt", "7").says(&["wins", "That was practice"]);
    assert_eq!(results(&home), json!([0, 1, 0, 0]));
}

#[test]
fn convert_says_what_a_format_cannot_hold_and_replaces_nothing_unasked() {
    let home = with_two_games();
    home.run("convert two.sgf two.ttt", "").says(&["Wrote 2 games"]);
    home.run("convert two.ttt back.sgf", "").says(&["Wrote 2 games"]);
    assert!(
        fs::read_to_string(home.file("back.sgf"))
            .unwrap()
            .contains(";B[hh]C[Hm.]\n(;W[ii])\n(;W[jj]))")
    );
    let psq = home.run("convert two.sgf one.psq", "");
    assert!(
        psq.status == 0
            && psq.err.contains("game 1 of the 2")
            && psq.err.contains("side lines, comments"),
        "{}",
        psq.err
    );
    home.run("convert two.sgf one.psq", "").fails(1, "--force");
    home.run("convert two.sgf one.txt --game 2", "");
    assert_eq!(fs::read_to_string(home.file("one.txt")).unwrap(), "a1 b2 c3\n");
    home.run("convert two.sgf one.doc", "").fails(2, ".sgf");
    home.run("convert two.sgf three.sgf --game 3", "").fails(1, "the last is game 2");
    assert!(!home.file("three.sgf").exists());
}

#[test]
fn any_game_of_a_file_is_listed_and_picked_under_the_rule_that_is_given() {
    let home = with_two_games();
    home.run("games --file two.sgf --opponent cy", "").says(&["2 Cy against Player 2"]);
    let review = home.run("review two.sgf --game 2 --json --nodes 50", "").json();
    assert_eq!(json!([review["x"], review["moves"][2]["move"]]), json!(["Cy", "c3"]));
    home.run("--resume two.sgf --rule renju", "").says(&["15x15, renju"]);
    home.run("--resume two.sgf --game 2", typed("d4 save+two.sgf y")).says(&["Saved"]);
    let saved = fs::read_to_string(home.file("two.sgf")).unwrap();
    assert!(
        saved.starts_with(TWO.lines().next().unwrap()) && saved.ends_with(";B[cc];W[dd])\n\n"),
        "{saved}"
    );
}

#[test]
fn a_review_of_a_folder_sums_up_each_file_and_goes_on_after_a_bad_one() {
    let home = Home::new();
    for (name, text) in [("a.txt", "b2 b1 a1 c3 a3 a2 c1"), ("b.sgf", "(;B[!])"), ("c.ttt", "b2")] {
        fs::write(home.file(name), text).unwrap();
    }
    let run = home.run("review .", "");
    run.says(&[
        "a.txt",
        "(X) wins",
        "%, 1 blunder",
        "O lost the game at move 2",
        "c.ttt",
        "unfinished",
    ])
    .fails(1, "b.sgf");
    let all = lines(&home.run("review --json a.txt b.sgf c.ttt", ""));
    assert_eq!(
        json!([all[0]["lesson"], all[1]["error"].is_string(), all[2]["file"]]),
        json!([2, true, "c.ttt"])
    );
}

#[test]
fn cells_are_named_as_the_file_has_them_unless_rows_are_given() {
    let home = Home::new();
    fs::write(home.file("game.xml"), "<game><move>h8 h9 i8</move></game>").unwrap();
    for (rows, second) in [("", "h9"), ("--rows up", "h9"), ("--rows down", "h7")] {
        assert_eq!(
            home.run(&format!("review game.xml --json --nodes 50 {rows}"), "").json()["moves"][1]["move"],
            second
        );
    }
    assert_eq!(
        home.run("--resume game.xml", typed("h9 h7")).says(&["h9 is already taken"]).moves(),
        ["h7"]
    );
}

#[test]
fn a_file_is_not_converted_onto_itself_and_a_folder_is_no_file() {
    let home = with_two_games();
    home.run("convert two.sgf ./two.sgf --game 1 --force", "").fails(2, "the file to read");
    assert_eq!(fs::read_to_string(home.file("two.sgf")).unwrap(), TWO);
    home.run("convert . out.sgf", "").fails(1, "it is a folder");
    home.run("games export all.sgf", "").fails(2, "an export is a .ttt file");
}

#[test]
fn an_older_data_folder_is_imported_with_its_scores_and_left_as_it_is() {
    let home = Home::new();
    fs::create_dir_all(home.file("old/games")).unwrap();
    let progress = "ttt progress 1\npoints\t6\nscore\t3\t2\t0\t0\tmedium\nend\n";
    fs::write(home.file("old/progress.txt"), progress).unwrap();
    let game = "ttt game 2\nboard: 3\nlevel: medium\nmoves: a1 a2 b1 b2 c1\n";
    fs::write(home.file("old/games/1.ttt"), game).unwrap();
    for added in ["Added 1 game.", "Added 0 games."] {
        keep(&home, "games import old", "").says(&[added]);
        assert_eq!(results(&home), json!([6, 2, 0, 0]));
    }
    assert_eq!(fs::read_dir(home.file("old")).unwrap().count(), 2);
}
