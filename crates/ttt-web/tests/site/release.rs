//! What the first release has stored. Each fixture is the `localStorage` of that release's own site
//! after some play in Chromium, with what its page showed then.

use serde_json::{Value, json};

use crate::tab::{Browser, Tab, has, text, visit};

fn fixtures() -> [Value; 2] {
    [
        include_str!("../fixtures/release.json"),
        include_str!("../fixtures/release-after-a-reset.json"),
    ]
    .map(|json| json.parse().unwrap())
}

fn adopt(browser: &Browser, storage: &Value) -> Tab {
    browser.arrive(json!({ "release": storage }))
}

#[test]
fn it_opens_whole_and_a_second_time_adds_nothing() {
    for fixture in fixtures() {
        let (shown, browser) = (&fixture["shown"], Browser::default());
        let games = shown["games"].as_array().unwrap();
        let columns = shown["score"].as_array().unwrap().iter();
        let score: Vec<_> = columns.map(|it| format!("{} {}", text(&it[0]), it[1])).collect();
        for _ in 0..2 {
            let me = adopt(&browser, &fixture["storage"]);
            assert_eq!(me.scores(json!({}))["summary"], shown["summary"]);
            assert_eq!([me.moves(), me.score()], [text(&shown["moves"]), &score.join(", ")]);
            // That release left an unfinished game in hand out of its list.
            assert_eq!(me.games().len(), games.len() + usize::from(me.picture["phase"] != "Over"));
            let finished = |game: &&str| !game.contains(" vs ") && !game.contains(" is playing ");
            let old: Vec<_> = games.iter().map(text).filter(finished).collect();
            assert_eq!(
                me.games().iter().map(String::as_str).filter(finished).collect::<Vec<_>>(),
                old
            );
        }
    }
}

#[test]
fn its_latest_game_and_series_go_on() {
    let mut me = adopt(&Browser::default(), &fixtures()[0]["storage"]);
    assert_eq!(me.play("b1 a2 b3").reload().score(), "Ann (X) 3, Draws 0, Bob (O) 2");
    has(me.summary(), "Ann against Bob: 3 won, 0 drawn, 2 lost.");
}

#[test]
fn its_reset_can_be_undone() {
    let mut me = adopt(&Browser::default(), &fixtures()[1]["storage"]);
    has(me.send("undo-reset").summary(), "\"5 points.\"");
    has(me.summary(), "Against easy: 5 won");
    has(me.games().join("\n"), "Ann beat Bob");
}

#[test]
fn its_reset_takes_nothing_from_a_library_that_is_in_use() {
    let mut me = visit("board=3&x=Eve");
    me.play("b2").send("resign");
    has(adopt(&me.browser, &fixtures()[1]["storage"]).summary(), "Eve against");
}

#[test]
fn its_games_are_counted_afresh_if_its_scores_are_damaged() {
    let mut storage = fixtures()[0]["storage"].take();
    storage["ttt.1.progress"] = "rubbish".into();
    storage["ttt.1.game.1-1"] = "ttt game 9".into();
    has(adopt(&Browser::default(), &storage).summary(), "\"4 points.\"");
}

#[test]
fn its_links_open() {
    let moves = fixtures().map(|fixture| visit(text(&fixture["shown"]["link"])).moves());
    assert_eq!(moves, ["b2 a1", "c3 b1 c2 a2 c1"]);
}
