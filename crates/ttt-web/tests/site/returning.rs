//! Reloads, later visits and second tabs.

use std::time::Duration;

use serde_json::{Value, json};

use crate::tab::{Tab, WIN, has, visit};

/// Starts a game with the form's fields as they are, but for the opponent and the mark.
fn start_with(tab: &mut Tab, level: &str, side: &str) {
    let mut form = tab.app.choices("", "", "").parse::<Value>().unwrap()["current"].take();
    (form["level"], form["side"]) = (level.into(), side.into());
    tab.send(json!({ "start": form }));
}

#[test]
fn a_default_is_never_stored_as_a_name() {
    let mut me = visit("");
    start_with(me.play("b2").reload(), "medium", "O");
    assert_eq!(me.reload().score(), "Computer (X) 0, Draws 0, Player (O) 0, Points 0");
    let record = me.saved("game.ttt");
    assert!(!record.contains("Player") && !record.contains("Computer"), "{record}");
}

#[test]
fn a_tab_whose_clock_has_run_follows_the_move_of_another() {
    let mut first = visit("board=3&x=Ann&o=Bob&clock=5");
    first.play("a3");
    let mut second = first.browser.arrive(json!({ "games": [first.picture["bookmark"]["game"]] }));
    first.app.pass_time(Duration::from_secs(3), false);
    second.play("b2");
    assert_eq!(first.send("catch-up").moves(), "a3 b2");
    assert_eq!(second.send("catch-up").reload().moves(), "a3 b2");
}

#[test]
fn the_series_and_the_review_of_a_past_game_outlast_a_reload() {
    let mut me = visit("board=3&x=Ann&o=Bob");
    for _ in 0..3 {
        me.play(WIN).send("next");
    }
    me.play(WIN).open_listed(3).send(json!({ "go-to": 2 }));
    let before = (me.status(), me.saved("game.ttt"));
    assert_eq!((me.reload().reload().status(), me.saved("game.ttt")), before);
    has(&before.0, "Move 2 of 5");
    has(&before.1, "x: Ann\no: Bob\n");
    assert_eq!(me.send("back").score(), "Ann (X) 2, Draws 0, Bob (O) 2");
    has(me.status(), "Bob (O) wins");
}

#[test]
fn a_game_with_no_move_yet_outlasts_a_reload_and_is_not_listed() {
    let mut me = visit("board=3");
    me.play(WIN).follow("board=7&x=Ann").open_listed(0).reload().send("back");
    assert_eq!(
        (&me.picture["scene"]["width"], me.status()),
        (&json!(7), "Ann (X) to move".to_owned())
    );
    assert_eq!(me.games().len(), 1);
}

#[test]
fn two_tabs_on_an_empty_board_play_a_game_each() {
    let mut first = visit("board=7");
    let mut second = first.browser.arrive(json!({ "games": [first.picture["bookmark"]["game"]] }));
    first.play("d4 c3");
    second.send("catch-up").play("a1");
    assert_eq!((first.send("catch-up").moves(), first.games().len()), ("d4 c3".to_owned(), 2));
}

#[test]
fn no_game_starts_unasked_after_one_with_a_clock() {
    let mut me = visit("board=3&level=easy&first=x&clock=1");
    me.play("b2").send("resign").reload().app.pass_time(Duration::from_secs(3600), false);
    has(me.send("look").status(), "Player (X) resigns");
    assert_eq!(me.games().len(), 1);
}

#[test]
fn behind_a_dialog_the_clock_stands_only_against_the_computer() {
    for (link, phase) in
        [("board=3&clock=1&level=easy&first=x", "ToMove"), ("board=3&clock=1", "Over")]
    {
        let mut me = visit(link);
        me.app.pass_time(Duration::from_secs(61), true);
        assert_eq!(me.send("look").picture["phase"], phase);
        me.app.pass_time(Duration::from_secs(61), false);
        has(me.send("look").status(), "run out of time");
    }
}

#[test]
fn a_game_that_is_finished_in_two_tabs_counts_once() {
    let mut first = visit("board=3");
    let mut second = first.play("a1 a2 b1 b2").browser.visit("");
    first.play("c1");
    second.play("c1").send("catch-up");
    assert_eq!(second.games().len(), 1);
    has(second.summary(), "1 won, 0 drawn, 0 lost");
}

#[test]
fn where_two_tabs_go_different_ways_the_earlier_move_stays_as_a_side_line() {
    let mut first = visit("board=7&moves=d4");
    let mut second = first.browser.visit("");
    first.play("a1");
    second.play("g7");
    assert_eq!(first.send("catch-up").moves(), "d4 g7");
    has(first.saved("game.ttt"), "line 2: a1");
}

#[test]
fn cells_keep_their_letters_in_a_game_that_another_tab_has_moved_in() {
    let mut first = visit("");
    first.open_file("ttt game 3\nboard: 3x3:3\nlabels: numbers\nmoves: b2\n");
    first.play("a1").browser.visit("").play("c3");
    assert_eq!(first.send("catch-up").moves(), "b2 a1 c3");
}

#[test]
fn a_failure_of_the_store_is_told_once() {
    let mut me = visit("");
    let full = json!({ "not-stored": "the disk is full" });
    has(me.send(full.clone()).picture["notice"]["warning"].to_string(), "the disk is full");
    assert_eq!(me.play("b2").send(full).picture["notice"]["warning"], Value::Null);
}
