//! Side lines, comments and the rule on the analysis board.

use serde_json::json;

use crate::tab::{Tab, WIN, has, text, visit};

/// A pasted game, on a side line at its third move.
fn aside() -> Tab {
    let mut me = visit("view=analysis&board=3");
    me.send(json!({ "paste": "h8 i9 j10 h9 g9" })).send(json!({ "go-to": 2 })).play("a1 b2");
    me
}

#[test]
fn a_reload_comes_back_to_a_side_line_and_the_game_is_whole() {
    let mut me = aside();
    let before = me.send("earlier").picture.clone();
    for key in ["moves", "move_number", "study", "title"] {
        assert_eq!(me.reload().picture[key], before[key]);
    }
    assert_eq!(me.moves(), "h8 i9 a1 b2");
    let (name, way) = (&before["moves"][2]["others"][0][0], &before["moves"][2]["others"][0][1]);
    assert_eq!([text(name), &me.send(way.clone()).moves()], ["j10", "h8 i9 j10 h9 g9"]);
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
    has(me.send(json!({ "rule": "renju" })).reload().picture["cells"].to_string(), "forbidden");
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
