//! What the page's tests cannot arrange: races between tabs, and damaged storage.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde_json::{Value, json};
use ttt_core::Limits;
use ttt_web::{App, Searcher, Shelf};

#[derive(Debug, Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Shelf for &Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.borrow_mut().insert(key.to_owned(), value.to_owned());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn now(&self) -> u64 {
        1_800_000_000_000
    }
}

/// Obeys, runs every job by way of its text, and gives the picture.
fn send(app: &mut App<&Memory>, command: Value) -> Value {
    app.obey(&command.to_string()).unwrap();
    while let Some(job) = app.job() {
        let limits = Limits::unlimited().with_nodes(5_000);
        let answer = Searcher::default().run(&job, limits, |so_far| app.answer(&so_far)).unwrap();
        app.answer(&answer);
        assert_ne!(app.job(), Some(job), "the answer was not taken for its job's");
    }
    app.picture().parse().unwrap()
}

fn scores(app: &App<&Memory>) -> Value {
    app.scores().parse().unwrap()
}

#[test]
fn tabs_that_go_different_ways_each_keep_their_game() {
    let memory = &Memory::default();
    let mut first = App::new(memory, 1, None);
    send(&mut first, json!({ "link": { "board": "7", "moves": "d4" } }));
    let mut second = App::new(memory, 500, None);
    let keys = [(&mut first, "a1"), (&mut second, "g7")].map(|(tab, cell)| {
        send(tab, json!({ "play": cell }))["game_key"].as_str().map(str::to_owned)
    });
    for (key, cell) in keys.into_iter().zip(["a1", "g7"]) {
        assert_eq!(send(&mut App::new(memory, 9, key), json!("look"))["moves"][1]["name"], cell);
    }
}

#[test]
fn tabs_add_to_the_scores_without_having_heard_of_each_other() {
    let memory = &Memory::default();
    for mut tab in [1, 500].map(|seed| App::new(memory, seed, None)) {
        send(&mut tab, json!({ "play": "b2" }));
        send(&mut tab, json!("resign"));
    }
    let scores = scores(&App::new(memory, 900, None));
    assert_eq!(scores["past"].as_array().unwrap().len(), 2);
    assert!(scores["summary"].to_string().contains("2 lost"));
}

#[test]
fn what_cannot_be_read_is_never_overwritten() {
    for (progress, warning) in [("rubbish", "damaged"), ("ttt progress 7", "newer version")] {
        let memory = &Memory::default();
        let stored = [
            ("ttt.1.progress", progress),
            ("ttt.1.latest", "ttt.1.game.1-1"),
            ("ttt.1.game.1-1", "ttt game 9"),
        ];
        stored.into_iter().for_each(|(key, value)| assert!(memory.set(key, value)));
        let picture = send(&mut App::new(memory, 1, None), json!("resign"));
        assert!(picture["notice"]["warning"].as_str().unwrap().contains(warning));
        assert!(
            [progress, "ttt game 9"].iter().all(|text| memory
                .0
                .borrow()
                .values()
                .any(|it| it == text))
        );
    }
}

#[test]
fn an_answer_by_link_goes_on_with_the_game_and_its_names() {
    let memory = &Memory::default();
    let mut app = App::new(memory, 1, None);
    send(&mut app, json!({ "start": { "board": "3", "x": "Ann", "moves": "b2" } }));
    let picture = send(&mut app, json!({ "link": { "board": "3", "moves": "b2a1" } }));
    assert_eq!(
        json!([picture["status"][0]["text"], scores(&app)["unfinished"]]),
        json!(["Ann (X)", []])
    );
    send(&mut app, json!({ "link": { "board": "3", "moves": "b2a1b1a2b3" } }));
    assert!(scores(&app)["past"][0]["text"].as_str().unwrap().starts_with("Ann beat"));
}

#[test]
fn every_view_reads_back_from_its_address() {
    for link in [
        json!({ "board": "9x4:3", "started": "o", "moves": "e2d3" }),
        json!({ "position": "xo./.x./... o 3", "moves": "c3" }),
        json!({ "view": "analysis", "moves": "h8 i9", "at": "1" }),
        json!({ "view": "review", "moves": "h8 a1 i8 a15 j8 o1" }),
        json!({ "view": "puzzles", "board": "7", "kind": "defence" }),
    ] {
        let open =
            |link: Value| send(&mut App::new(&Memory::default(), 1, None), json!({ "link": link }));
        let first = open(link);
        let fields =
            first["address"].as_str().unwrap().split('&').filter_map(|field| field.split_once('='));
        let second = open(fields.map(|(name, value)| (name, value.replace('+', " "))).collect());
        assert_eq!(
            ["cells", "phase", "moves"].map(|key| &first[key]),
            ["cells", "phase", "moves"].map(|key| &second[key])
        );
    }
}

#[test]
fn a_puzzle_from_an_estimated_error_survives_the_trip_to_the_worker() {
    let memory = &Memory::default();
    let mut app = App::new(memory, 1, None);
    send(&mut app, json!({ "link": { "view": "review", "moves": "h8 i9 g9 i7 a1" } }));
    send(&mut app, json!("practise"));
    assert_eq!(send(&mut app, json!({ "play": "o15" }))["phase"], "Refuted");
}
