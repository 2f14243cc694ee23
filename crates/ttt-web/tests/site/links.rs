//! Games that travel by link.

use std::time::Duration;

use serde_json::json;

use crate::tab::{Tab, WIN, has, text, visit};

/// Moves in one tab, and opens its link in the other.
#[track_caller]
fn answer(from: &mut Tab, cells: &str, to: &mut Tab) -> String {
    let link = from.play(cells).app.share();
    to.follow(&link);
    link
}

#[test]
fn a_finished_game_counts_once_however_often_its_links_are_opened() {
    let (mut ann, mut bob) = (visit("board=3&x=Ann&o=Bob"), visit(""));
    let mut links = Vec::new();
    for (turn, cell) in WIN.split(' ').enumerate() {
        let (from, to) = if turn % 2 == 0 { (&mut ann, &mut bob) } else { (&mut bob, &mut ann) };
        links.push(answer(from, cell, to));
    }
    for tab in [&mut ann, &mut bob] {
        for link in [3, 4, 0, 4].map(|turn| &links[turn]) {
            assert_eq!(tab.follow(link).moves(), WIN);
        }
        assert_eq!(tab.games(), ["Ann beat Bob on 3x3, 5 moves"]);
        has(tab.summary(), "Ann against Bob: 1 won, 0 drawn, 0 lost.");
    }
}

#[test]
fn two_games_that_begin_alike_each_get_their_own_reply() {
    let (mut ann, mut bob, mut cat) = (visit("board=7&x=Ann&o=Bob"), visit(""), visit(""));
    answer(&mut ann, "d4", &mut bob);
    answer(ann.follow("board=7&x=Ann&o=Cat"), "d4", &mut cat);
    answer(&mut bob, "a1", &mut ann);
    assert_eq!([ann.moves(), ann.score()], ["d4 a1", "Ann (X) 0, Draws 0, Bob (O) 0"]);
    answer(&mut cat, "g7", &mut ann);
    assert_eq!([ann.moves(), ann.score()], ["d4 g7", "Ann (X) 0, Draws 0, Cat (O) 0"]);
    assert_eq!(ann.games().len(), 2);
}

#[test]
fn a_strangers_finished_game_is_shown_and_not_scored() {
    let mut ann = visit("board=3&x=Ann&o=Bob");
    let before = (ann.play("a1").summary(), ann.games());
    let link = visit("board=3&x=Eve&o=Max").play(WIN).app.share();
    for (link, winner) in
        [(&*link, "Eve (X) wins"), ("board=3&moves=a1a2b1b2c1", "Player 1 (X) wins")]
    {
        has(ann.follow(link).reload().status(), winner);
        assert_eq!((ann.summary(), ann.games()), before);
    }
}

#[test]
fn a_damaged_link_gives_a_message_and_changes_nothing() {
    let (mut ann, mut bob) = (visit("board=15"), visit(""));
    answer(&mut ann, "h8", &mut bob);
    let link = bob.play("h10").app.share();
    let before = (ann.send("look").picture.clone(), ann.app.export().unwrap().bytes);
    let cut = |end: usize| link[..end].to_owned();
    for damaged in [
        cut(link.len() - 1),
        cut(link.find("&moves").unwrap() + 4),
        link.replace("&moves", "&amp;moves"),
        link[1..].to_owned(),
        "board=15&amp;moves=h8h10".to_owned(),
        "board=15&mov".to_owned(),
        "oard=15&moves=h8h10".to_owned(),
    ] {
        for command in [
            json!({ "link": damaged }),
            json!({ "paste": format!("https://a.example/#{damaged}") }),
        ] {
            has(text(&ann.attempt(command)["error"]), "on its way");
            assert_eq!((ann.picture.clone(), ann.app.export().unwrap().bytes), before);
        }
    }
}

#[test]
fn a_link_typed_by_hand_adds_one_game_and_finds_it_again() {
    let mut me = visit("board=7&moves=d4c3");
    me.play("e4").follow("board=3");
    assert_eq!(me.follow("moves=d4+c3&board=7x7:4").moves(), "d4 c3 e4");
    assert_eq!(me.games().len(), 1);
}

#[test]
fn a_link_of_several_moves_holds_while_another_tab_has_the_game() {
    let (mut ann, mut bob) = (visit("board=7"), visit(""));
    answer(&mut ann, "d4", &mut bob);
    let mut second = ann.browser.visit(&bob.play("a1 e4 a3 g1").app.share());
    for _ in 0..2 {
        assert_eq!(ann.send("look").send("catch-up").moves(), "d4 a1 e4 a3 g1");
        assert_eq!(second.send("catch-up").moves(), "d4 a1 e4 a3 g1");
    }
    assert_eq!(ann.reload().moves(), "d4 a1 e4 a3 g1");
}

#[test]
fn a_link_carries_a_resignation_and_the_score_into_the_rematch() {
    let (mut ann, mut bob) = (visit("board=7&x=Ann&o=Bob"), visit(""));
    answer(&mut ann, "d4", &mut bob);
    has(ann.follow(&bob.send("resign").app.share()).status(), "Bob (O) resigns");
    answer(bob.send("next"), "c3", &mut ann);
    answer(&mut ann, "d4", &mut bob);
    for tab in [ann, bob] {
        assert_eq!([tab.moves(), tab.score()], ["c3 d4", "Ann (X) 1, Draws 0, Bob (O) 0"]);
        has(tab.summary(), "Ann against Bob: 1 won, 0 drawn, 0 lost.");
    }
}

#[test]
fn the_last_move_may_come_in_a_link_to_the_review() {
    let (mut ann, mut bob) = (visit("board=3&x=Ann&o=Bob"), visit(""));
    answer(&mut ann, "a1 a2 b1 b2", &mut bob);
    bob.follow(&ann.play("c1").send("review").app.share());
    assert_eq!(bob.picture["phase"], "Review");
    assert_eq!(bob.games(), ["Ann beat Bob on 3x3, 5 moves"]);
}

#[test]
fn a_link_carries_the_choice_in_swap2() {
    let (mut ann, mut bob) = (visit("board=15&start=swap2&x=Ann&o=Bob"), visit(""));
    answer(&mut ann, "h8 a1 h9", &mut bob);
    assert_eq!(bob.picture["phase"], "Choosing");
    ann.follow(&bob.send(json!({ "choose": "swap" })).app.share());
    assert_eq!(ann.status(), "Ann (X) to move");
    assert_eq!(ann.picture["scene"]["cells"], bob.picture["scene"]["cells"]);
}

#[test]
fn no_clock_runs_while_a_link_travels() {
    let (mut ann, mut bob) = (visit("board=7&clock=1"), visit(""));
    ann.app.pass_time(Duration::from_secs(10), false);
    answer(&mut ann, "d4", &mut bob);
    ann.reload().app.pass_time(Duration::from_secs(3600), false);
    bob.app.pass_time(Duration::from_secs(20), false);
    answer(&mut bob, "c3", &mut ann);
    let clocks = json!([{ "side": "x", "time": "0:50", "runs": true, "is_low": false }, { "side": "o", "time": "0:40", "runs": false, "is_low": false }]);
    assert_eq!(ann.picture["clocks"], clocks);
}

#[test]
fn a_link_is_found_in_pasted_words() {
    let link = visit("board=7").play("d4 c3").app.share();
    for pasted in [
        format!("Your move: https://a.example/ttt/#{link}. See you!"),
        format!("(a.example/#{link})"),
        format!("ttt.example/#{link}"),
        format!("#{link}"),
        "try a.example/#moves=d4c3, it is good".to_owned(),
    ] {
        assert_eq!(visit("").send(json!({ "paste": pasted })).moves(), "d4 c3", "{pasted}");
    }
    let mentions = format!("(;GM[4]C[as in a.example/#{link} ];B[hh])");
    assert_eq!(visit("").send(json!({ "paste": mentions })).moves(), "h8");
}

#[test]
fn a_stray_paste_is_asked_about() {
    let mut me = visit("board=7");
    me.play("d4");
    assert_ne!(me.attempt(json!({ "paste": "A4" }))["ask"], json!(null));
    let ask = me.attempt(json!({ "paste": "42" }))["ask"].take();
    has(text(&ask["question"]), "Open the pasted text as a game?");
    assert_eq!((me.moves(), me.games().len()), ("d4".to_owned(), 1));
    assert_eq!(me.send(ask["command"].clone()).moves(), "g6");
}

#[test]
fn every_view_reads_back_from_its_link() {
    for link in [
        "board=9x4:3&started=o&moves=e2d3",
        "position=xo./.x./...+o+3&moves=c3",
        "view=analysis&moves=h8+i9&at=1",
        "view=analysis&position=xo./.x./...+o+3",
        "view=review&moves=h8a1i8a15j8o1",
        "view=puzzles&board=7&kind=defence",
    ] {
        let mut first = visit(link);
        let second = visit(&first.app.share());
        for key in ["cells", "phase", "moves"] {
            assert_eq!(first.picture[key], second.picture[key], "{link}");
        }
    }
}

#[test]
fn a_puzzle_from_an_estimated_error_survives_the_trip_to_the_worker() {
    let mut me = visit("view=review&moves=h8i9g9i7a1");
    me.send("practise").attempt(json!({ "play": "o15" }));
    assert_eq!(me.picture["phase"], "Refuted");
}
