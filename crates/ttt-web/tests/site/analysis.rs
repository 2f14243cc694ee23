//! Side lines, comments and the rule on the analysis board.

use serde_json::json;

use crate::tab::{Tab, WIN, each, has, visit};

/// A pasted game, on a side line at its third move.
fn aside() -> Tab {
    let mut me = visit("view=analysis&board=3");
    me.send(json!({ "paste": "h8 i9 j10 h9 g9" })).send(json!({ "go-to": 2 })).play("a1 b2");
    me
}

/// The tree's passages, with a sign for each step of their depth.
fn tree(tab: &Tab) -> String {
    let passages = tab.picture["study"]["tree"].as_array().unwrap().iter().map(|passage| {
        let depth = passage["depth"].as_u64().unwrap() as usize;
        "> ".repeat(depth) + &each(&passage["moves"], "text").join(" ")
    });
    passages.collect::<Vec<_>>().join(" / ")
}

#[test]
fn variations_nest_and_a_large_tree_unfolds_only_where_one_is() {
    let mut me = aside();
    me.send("earlier").play("c3").send(json!({ "go-to": 0 })).play("o1");
    assert_eq!(
        tree(&me),
        "1. h8 / > 1. o1 / 2. i9 3. j10 / > 3. a1 4. b2 / > > 4. c3 / 4. h9 5. g9"
    );

    let letters = || ('a'..='o').flat_map(|x| ('i'..='n').map(move |y| format!("{x}{y}")));
    let lines: String = letters().map(|cell| format!("(;W[{cell}];B[aa];W[ba];B[ca])")).collect();
    me.send(json!({ "paste": format!("(;GM[4];B[hh]{lines})") }));
    assert_eq!(tree(&me).matches("5. c1").count(), 1);
    assert_eq!(tree(me.send("later-line")).matches("5. c1").count(), 2);
}

#[test]
fn the_line_on_show_is_reviewed_and_the_analysis_waits() {
    let mut me = visit("view=analysis&board=3");
    me.play("b2 b1 a1").send("review");
    assert_eq!((&me.picture["phase"], me.moves()), (&json!("Review"), "b2 b1 a1".to_owned()));
    me.send("back");
    assert_eq!((&me.picture["phase"], me.moves()), (&json!("Analysis"), "b2 b1 a1".to_owned()));
    assert_eq!((me.send("back").status(), me.games().len()), ("Your turn".to_owned(), 0));
}

#[test]
fn the_number_of_lines_is_the_players_choice() {
    let mut me = visit("view=analysis&board=15&moves=h8i9");
    for lines in [1, 6] {
        let top = &me.send(json!({ "effort": [lines, 3] })).picture["top"];
        assert_eq!(top.as_array().unwrap().len(), lines);
    }
}

#[test]
fn the_starter_has_the_black_stones_and_the_words_follow() {
    let mut me = visit("board=15&started=o&moves=h8");
    assert_eq!(me.status(), "Player 1 (X) to move");
    assert_eq!(me.send(json!({ "stones": true })).status(), "Player 1 (White) to move");
    // Giving the move to the other side must not turn the stones over.
    for command in ["analyse", "set-up", "turn", "done"] {
        assert_eq!(me.send(command).picture["scene"]["black"], "o", "after {command}");
    }
    assert_eq!(me.follow("board=7&moves=d4").status(), "Player 2 (O) to move");
}

#[test]
fn a_reload_comes_back_to_a_side_line_and_the_game_is_whole() {
    let mut me = aside();
    let before = me.send("earlier").picture.clone();
    for key in ["moves", "move_number", "study", "title"] {
        assert_eq!(me.reload().picture[key], before[key]);
    }
    assert_eq!(me.moves(), "h8 i9 a1 b2");
    assert_eq!(tree(&me), "1. h8 2. i9 3. j10 / > 3. a1 4. b2 / 4. h9 5. g9");
    let node = &before["study"]["tree"][0]["moves"][2]["node"];
    assert_eq!(me.send(json!({ "go-to-node": node })).moves(), "h8 i9 j10 h9 g9");
    assert_eq!(me.games().len(), 1);
}

#[test]
fn a_line_that_was_only_tried_outlasts_a_reload_too() {
    let mut me = visit("view=analysis&board=7");
    me.play("d4 c3 e4").send("earlier").send("set-up").reload();
    assert_eq!((me.moves(), &me.picture["move_number"]), ("d4 c3 e4".to_owned(), &json!(2)));
    assert_eq!(me.games().len(), 0);
}

#[test]
fn the_editor_loses_no_move() {
    let mut me = aside();
    assert_eq!(me.send("set-up").send("done").send("later-line").moves(), "h8 i9 j10 h9 g9");
    assert_eq!(me.send("set-up").play("o15").send("done").moves(), "");
    assert_eq!(me.open_listed(0).moves(), "h8 i9 j10 h9 g9");
}

#[test]
fn a_line_is_commented_on_promoted_saved_and_deleted() {
    let mut me = aside();
    me.send(json!({ "comment": "<b>Odd</b> ]" })).send("promote");
    for name in ["game.ttt", "game.sgf"] {
        let mut friend = visit("");
        friend.open_file(me.saved(name));
        assert_eq!(friend.picture["study"]["comment"], "<b>Odd</b> ]");
        assert_eq!(friend.moves(), "h8 i9 a1 b2");
        assert_eq!(friend.send("later-line").moves(), "h8 i9 j10 h9 g9");
    }
    has(me.app.save("game.psq").unwrap().note.unwrap(), "side lines, comments");
    me.send("later-line").send("delete-line").reload();
    assert!(!me.saved("game.ttt").contains("j10"));
}

#[test]
fn a_link_from_a_side_line_shows_that_line() {
    let friend = visit(&aside().send("earlier").app.share());
    assert_eq!(
        (friend.moves(), &friend.picture["move_number"]),
        ("h8 i9 a1 b2".to_owned(), &json!(3))
    );
}

#[test]
fn a_game_that_was_played_keeps_its_moves_and_its_score() {
    let mut me = visit("board=3");
    let before = me.play(WIN).summary();
    me.send("analyse").send("earlier").play("c3").send("promote").reload().send("back");
    assert_eq!([me.moves(), me.summary()], [WIN, &before]);
}

#[test]
fn the_rule_of_a_game_on_show_can_be_changed() {
    let mut me = visit("view=analysis&board=15&moves=f8a1g8a15h6o1h7o15");
    has(me.send(json!({ "rule": "renju" })).reload().picture["scene"].to_string(), "forbidden");
    me.send(json!({ "rule": "freestyle" })).play("h8").attempt(json!({ "rule": "renju" }));
    has(me.notice(), "h8 is forbidden");
    assert_eq!(me.picture["study"]["rule"], "freestyle");
}

#[test]
fn x_begins_on_an_empty_analysis_board_and_the_list_calls_it_an_analysis() {
    for seed in 1..=8 {
        let mut me = visit("");
        let form = json!({ "view": "analysis", "board": "3", "level": "medium", "seed": seed.to_string() });
        assert_eq!(me.send(json!({ "start": form })).status(), "X to move");
        me.play("b2").send(json!({ "comment": "The centre." }));
        assert_eq!(me.games(), ["Analysis on 3x3, 1 move"]);
    }
}
