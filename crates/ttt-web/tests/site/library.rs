//! The list of games, the ladder, resets, and the way to another browser.

use std::time::Duration;

use serde_json::{Value, json};

use crate::tab::{Browser, Tab, WIN, each, has, text, visit};

/// Loses a game on the ladder of 7x7.
fn lose(tab: &mut Tab) {
    tab.follow("board=7&level=ladder&first=x").play("d4").send("resign");
}

#[test]
fn an_old_ladder_game_moves_the_ladder_from_where_it_stands() {
    let mut me = visit("board=7&level=ladder&first=x");
    lose(me.play("a1"));
    has(me.summary(), "The ladder is at skill-2.");
    has(me.open_listed(1).send("resign").summary(), "The ladder is at skill-1.");
}

#[test]
fn practice_from_a_past_game_changes_no_score() {
    let mut me = visit("");
    lose(&mut me);
    let before = me.summary();
    me.open_listed(0).send(json!({ "go-to": 1 })).send("play-on").play("a1").send("resign");
    assert_eq!(me.summary(), before);
    has(&me.games()[0], "(practice)");
}

#[test]
fn a_reset_holds_for_the_game_in_hand_and_can_be_undone() {
    let mut me = visit("board=3&level=systematic&first=x");
    me.play("c3 b3 a3");
    lose(&mut me);
    me.send("next").play("a1");
    assert_eq!(me.scores(json!({}))["has_reset"], false);
    has(me.send("reset").score(), "Computer (O) 0");
    has(me.send("resign").reload().summary(), "The ladder is at skill-2.");
    assert_eq!(me.games().len(), 1);
    has(text(&me.attempt(json!("undo-reset"))["said"]), "are back");
    has(me.summary(), "The ladder is at skill-1.");
    assert_eq!(me.games().len(), 3);
}

#[test]
fn points_from_before_a_reset_do_not_carry_on() {
    let mut me = visit("");
    let game = "board: 3x3:3\nlevel: easy\nmoves: a1 a2 b1 b2\n";
    me.open_file(format!("ttt game 3\n{game}score: x 4, o 0, drawn 0\npoints: 4\n"));
    has(me.score(), "Points 4");
    assert_eq!(
        me.send("reset").play("c1").score(),
        "Player (X) 1, Draws 0, Computer (O) 0, Points 1"
    );
    has(me.summary(), "\"1 point.\"");
}

#[test]
fn a_saved_game_that_is_finished_twice_counts_once() {
    let mut me = visit("board=3");
    let file = me.play("a1 a2 b1 b2").saved("game.ttt");
    for _ in 0..2 {
        me.open_file(&file);
        has(me.play("c1").summary(), "1 won, 0 drawn, 0 lost");
    }
}

#[test]
fn the_oldest_of_many_games_can_be_reached_and_any_deleted() {
    let mut me = visit("board=3&x=Oldest");
    me.play(WIN).follow("board=3");
    for _ in 0..200 {
        me.play("b2").send("resign").send("next");
    }
    let last = me.scores(json!({ "page": 99 }));
    assert_eq!((&last["count"], &last["page"]), (&json!(202), &json!(10)));
    has(each(&last["games"], "text")[1], "Oldest beat");
    let unfinished = me.scores(json!({ "result": "unfinished" }))["games"][0].take();
    for game in [&last["games"][1], &unfinished] {
        has(text(&game["delete"]["question"]), text(&game["text"]));
        me.send(game["delete"]["command"].clone());
        has(text(&me.attempt(game["delete"]["command"].clone())["error"]), "no such game");
    }
    assert_eq!(me.reload().scores(json!({}))["count"], 200);
    assert!(!me.summary().contains("Oldest"));
}

#[test]
fn no_game_begins_unasked_in_place_of_one_that_is_deleted() {
    let mut me = visit("board=7&level=easy&first=o&clock=1&start=swap2");
    let delete = me.scores(json!({}))["games"][0]["delete"]["command"].take();
    me.send(delete).app.pass_time(Duration::from_secs(3600), false);
    assert_eq!(me.send("look").status(), "Your turn");
    assert_eq!(me.games().len(), 0);
}

#[test]
fn games_are_filtered_by_opponent_board_result_and_date() {
    let mut me = visit("board=3&x=Ann&o=Bob");
    me.play(WIN).browser.wait_days(2);
    lose(&mut me);
    me.follow("board=15&level=hard&first=x").play("h8");
    let all = me.games();
    for (query, places) in [
        (json!({ "opponent": "bob" }), &[2][..]),
        (json!({ "opponent": "computer" }), &[0, 1]),
        (json!({ "opponent": "hard" }), &[0]),
        (json!({ "board": " 7x7" }), &[1]),
        (json!({ "result": "loss" }), &[1]),
        (json!({ "since": "2027-01-16" }), &[0, 1]),
        (json!({ "until": "2027-01-15" }), &[2]),
        (json!({ "board": "7", "result": "win" }), &[]),
    ] {
        let wanted: Vec<_> = places.iter().map(|&place| &all[place]).collect();
        assert_eq!(each(&me.scores(query)["games"], "text"), wanted);
    }
    has(text(&me.scores(json!({ "board": "99" }))["remark"]), "2 to 26");
}

#[test]
fn one_file_carries_everything_to_another_browser_and_merges_there() {
    let mut me = visit("board=3&x=Ann&o=Bob");
    lose(me.play(WIN).send("next").play("b2"));
    let file = me.app.export().unwrap().bytes;

    let empty = Browser::default();
    assert_eq!(empty.import(&file)["said"], "Added 3 games.");
    assert_eq!((empty.visit("").summary(), empty.visit("").games()), (me.summary(), me.games()));
    assert_eq!(empty.visit("").score(), "Ann (X) 1, Draws 0, Bob (O) 0");

    let mut other = visit("board=3&x=Ann&o=Bob");
    other.play(WIN).browser.import(&file);
    has(text(&other.browser.import(&file)["said"]), "3 were here already");
    has(other.send("catch-up").summary(), "Ann against Bob: 2 won");
}

#[test]
fn an_import_says_what_it_could_not_read() {
    let browser = Browser::default();
    let reply = browser.import(b"\x89PNG\0\xff");
    has(text(&reply["error"]), "none of the formats");
    let reply = browser.import(b"(;GM[4];B[hh]) (;GM[4];B[hh];W[hh])");
    has(text(&reply["said"]), "Added 1 game.");
    assert_ne!(reply["error"], Value::Null);
}
