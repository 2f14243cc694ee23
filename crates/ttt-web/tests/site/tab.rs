//! A browser and its tabs.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use serde_json::{Value, json};
use ttt_core::Limits;
use ttt_play::{Library, Memory, Store};
use ttt_record::GameId;
use ttt_web::{App, Searcher};

/// Noon on 2027-01-15.
const FIRST_VISIT: i64 = 1_800_014_400_000;
/// On 3x3, whoever starts wins with these.
pub(crate) const WIN: &str = "a1 a2 b1 b2 c1";

/// A clone is another tab's hold on the same store and calendar.
#[derive(Clone, Debug, Default)]
pub(crate) struct Browser {
    texts: Memory,
    elapsed: Arc<AtomicI64>,
}

impl Store for Browser {
    fn changes(&mut self, take: &mut dyn FnMut(GameId, Option<&str>)) -> io::Result<()> {
        self.texts.changes(take)
    }

    fn read(&self, key: GameId) -> io::Result<String> {
        self.texts.read(key)
    }

    fn write(&mut self, changes: &[(GameId, Option<String>)]) -> io::Result<()> {
        self.texts.write(changes)
    }

    fn now(&self) -> i64 {
        FIRST_VISIT + self.elapsed.fetch_add(1, Ordering::Relaxed)
    }
}

impl Browser {
    pub(crate) fn wait_days(&self, days: i64) {
        self.elapsed.fetch_add(days * 86_400_000, Ordering::Relaxed);
    }

    pub(crate) fn arrive(&self, arrival: Value) -> Tab {
        let app = App::new(Library::new(self.clone()), &arrival.to_string());
        let mut tab = Tab { app, browser: self.clone(), picture: Value::Null };
        tab.settle();
        tab
    }

    pub(crate) fn visit(&self, link: &str) -> Tab {
        let mut tab = self.arrive(json!({}));
        if !link.is_empty() {
            tab.follow(link);
        }
        tab
    }

    pub(crate) fn import(&self, file: &[u8]) -> Value {
        ttt_web::import(&mut Library::new(self.clone()), file, |_| {}).parse().unwrap()
    }
}

/// A first visit, by a link unless that is empty.
pub(crate) fn visit(link: &str) -> Tab {
    Browser::default().visit(link)
}

pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

pub(crate) fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|it| text(&it[field])).collect()
}

pub(crate) struct Tab {
    pub(crate) app: App,
    pub(crate) browser: Browser,
    pub(crate) picture: Value,
}

impl Tab {
    /// Runs every job by way of its text, and takes the picture.
    pub(crate) fn settle(&mut self) {
        while let Some(job) = self.app.jobs(1, false).pop() {
            let limits = Limits::unlimited().with_nodes(5_000);
            let answer = Searcher::default().run(&job, limits, |it| self.app.answer(&it)).unwrap();
            self.app.answer(&answer);
            assert_ne!(self.app.jobs(1, false), [job], "the answer was not taken for its job's");
        }
        self.picture = self.app.picture().parse().unwrap();
    }

    pub(crate) fn attempt(&mut self, command: Value) -> Value {
        let reply = self.app.obey(&command.to_string());
        self.settle();
        reply.parse().unwrap()
    }

    #[track_caller]
    pub(crate) fn send(&mut self, command: impl Into<Value>) -> &mut Self {
        assert_eq!(self.attempt(command.into())["error"], Value::Null);
        assert_eq!(self.picture["notice"]["is_error"], false, "{}", self.notice());
        self
    }

    pub(crate) fn open_file(&mut self, bytes: impl AsRef<[u8]>) -> Value {
        let reply = self.app.open_file(bytes.as_ref().to_vec());
        self.settle();
        reply.parse().unwrap()
    }

    #[track_caller]
    pub(crate) fn follow(&mut self, link: &str) -> &mut Self {
        self.send(json!({ "link": link }))
    }

    #[track_caller]
    pub(crate) fn play(&mut self, cells: &str) -> &mut Self {
        for cell in cells.split(' ') {
            self.send(json!({ "play": cell }));
        }
        self
    }

    /// Opens the game at this place in the list, from 0.
    #[track_caller]
    pub(crate) fn open_listed(&mut self, place: usize) -> &mut Self {
        self.send(json!({ "open-game": self.scores(json!({}))["games"][place]["id"] }))
    }

    pub(crate) fn reload(&mut self) -> &mut Self {
        let bookmark = self.picture["bookmark"].clone();
        *self = self.browser.arrive(json!({ "games": [bookmark["game"]] }));
        match &bookmark["overlay"] {
            Value::Null => self,
            overlay => self.send(json!({ "reopen": overlay })),
        }
    }

    pub(crate) fn moves(&self) -> String {
        each(&self.picture["moves"], "name").join(" ")
    }

    pub(crate) fn status(&self) -> String {
        each(&self.picture["status"], "text").concat()
    }

    pub(crate) fn notice(&self) -> &str {
        text(&self.picture["notice"]["text"])
    }

    /// The score of the series from the players' cards, as the first release's page put it.
    pub(crate) fn score(&self) -> String {
        let column = |side: &str| {
            let mut cards = self.picture["cards"].as_array().unwrap().iter();
            let card = cards.find(|card| card["side"] == side.to_lowercase()).unwrap();
            let name = match text(&card["name"]) {
                _ if card["about"] != side => "Computer",
                "You" => "Player",
                name => name,
            };
            format!("{name} ({side}) {}", card["wins"])
        };
        let standing = text(&self.picture["standing"]).replace(':', "");
        let mut columns = Vec::from_iter(standing.split(". ").map(str::to_owned));
        columns.insert(0, column("X"));
        columns.insert(2, column("O"));
        columns.join(", ")
    }

    pub(crate) fn scores(&self, query: Value) -> Value {
        self.app.scores(&query.to_string()).parse().unwrap()
    }

    pub(crate) fn summary(&self) -> String {
        self.scores(json!({}))["summary"].to_string()
    }

    pub(crate) fn games(&self) -> Vec<String> {
        each(&self.scores(json!({}))["games"], "text").into_iter().map(str::to_owned).collect()
    }

    pub(crate) fn saved(&self, name: &str) -> String {
        String::from_utf8(self.app.save(name).unwrap().bytes).unwrap()
    }
}

/// Asserts that a text has another in it.
#[track_caller]
pub(crate) fn has(whole: impl AsRef<str>, part: &str) {
    assert!(whole.as_ref().contains(part), "{part:?} is not in {:?}", whole.as_ref());
}
