//! What the scripts can call, and what is called of the browser.

use std::cell::OnceCell;
use std::io;
use std::time::Duration;

use ttt_core::{Limits, StopSignal};
use ttt_play::{Library, Store};
use ttt_record::GameId;
use wasm_bindgen::prelude::*;

use crate::app::App;
use crate::files::{self, SavedFile};
use crate::searcher::Searcher;

#[wasm_bindgen]
extern "C" {
    /// The class of `page/texts.js`.
    #[derive(Debug)]
    pub type Texts;
    #[wasm_bindgen(method, js_name = takeNews)]
    fn take_news(this: &Texts) -> Vec<u8>;
    #[wasm_bindgen(method)]
    fn get(this: &Texts, key: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn set(this: &Texts, key: &str, text: Option<&str>);
    #[wasm_bindgen(method)]
    fn flush(this: &Texts);
    #[wasm_bindgen(method)]
    fn progress(this: &Texts, games: usize);

    type Date;
    #[wasm_bindgen(constructor)]
    fn new() -> Date;
    #[wasm_bindgen(static_method_of = Date)]
    fn now() -> f64;
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    fn minutes_behind_utc(this: &Date) -> f64;

    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
    #[wasm_bindgen(js_namespace = self, js_name = postMessage)]
    fn post_message(text: &str);
    /// The function of `page/worker.js`.
    #[wasm_bindgen(js_namespace = self, js_name = mustStop)]
    fn must_stop(now: f64) -> bool;
}

thread_local! {
    /// A store must be `Send`, and an object of the scripts is not. A thread has only one library.
    static TEXTS: OnceCell<Texts> = const { OnceCell::new() };
}

/// The texts that the scripts hold in memory. They store them afterwards, and report any failure.
#[derive(Debug)]
struct BrowserStore;

impl BrowserStore {
    fn library(texts: Texts) -> Library {
        TEXTS.with(|cell| cell.set(texts)).expect("this is the thread's first library");
        Library::new(Self)
    }

    fn with<T>(task: impl FnOnce(&Texts) -> T) -> T {
        TEXTS.with(|cell| task(cell.get().expect("the library has set the texts")))
    }
}

impl Store for BrowserStore {
    fn changes(&mut self, take: &mut dyn FnMut(GameId, Option<&str>)) -> io::Result<()> {
        let news = String::from_utf8(Self::with(Texts::take_news)).map_err(io::Error::other)?;
        for line in news.split('\n') {
            let (key, head) =
                line.split_once('\t').map_or((line, None), |(key, head)| (key, Some(head)));
            key.parse().into_iter().for_each(|key| take(key, head));
        }
        Ok(())
    }

    fn read(&self, key: GameId) -> io::Result<String> {
        Self::with(|texts| texts.get(&key.to_string())).ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&mut self, changes: &[(GameId, Option<String>)]) -> io::Result<()> {
        Self::with(|texts| {
            changes.iter().for_each(|(key, text)| texts.set(&key.to_string(), text.as_deref()));
            texts.flush();
        });
        Ok(())
    }

    fn now(&self) -> i64 {
        Date::now() as i64
    }

    fn utc_offset(&self) -> i32 {
        (Date::new().minutes_behind_utc() * -60.0) as i32
    }

    fn random(&self) -> u64 {
        random().to_bits()
    }
}

/// Merges a file into the texts, in a worker, and gives the reply.
#[wasm_bindgen]
#[allow(unreachable_pub, reason = "the scripts call it")]
pub fn import_file(texts: Texts, file: &[u8]) -> String {
    let progress = |games| BrowserStore::with(|texts| texts.progress(games));
    files::import(&mut BrowserStore::library(texts), file, progress)
}

/// [`crate::speak`].
#[wasm_bindgen]
#[allow(unreachable_pub, reason = "the scripts call it")]
pub fn speak(tag: &str, text: String) {
    crate::speak(tag, text);
}

/// [`crate::say`].
#[wasm_bindgen]
#[allow(unreachable_pub, reason = "the scripts call it")]
pub fn say(remark: &str) -> Option<String> {
    crate::say(remark)
}

/// [`App`], on the page's thread.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Page(App);

#[wasm_bindgen]
impl Page {
    #[wasm_bindgen(constructor)]
    pub fn new(texts: Texts, arrival: &str) -> Self {
        Self(App::new(BrowserStore::library(texts), arrival))
    }

    pub fn obey(&mut self, command: &str) -> String {
        self.0.obey(command)
    }

    pub fn open_file(&mut self, bytes: Vec<u8>) -> String {
        self.0.open_file(bytes)
    }

    pub fn answer(&mut self, answer: &str) {
        self.0.answer(answer);
    }

    pub fn pass_time(&mut self, milliseconds: u32, is_covered: bool) -> Option<String> {
        self.0.pass_time(Duration::from_millis(milliseconds.into()), is_covered)
    }

    pub fn jobs(&self, workers: usize, is_in_sight: bool) -> Vec<String> {
        self.0.jobs(workers, is_in_sight)
    }

    pub fn call(&self, secret: &str) -> String {
        self.0.call(secret)
    }

    pub fn requests(&mut self) -> String {
        self.0.requests()
    }

    pub fn receive(&mut self, message: Option<String>) {
        self.0.receive(message.as_deref());
    }

    pub fn rooms(&self, states: &str) -> String {
        self.0.rooms(states)
    }

    pub fn glance(&mut self, stored: &str, answer: &str) -> Option<String> {
        self.0.glance(stored, answer)
    }

    pub fn picture(&mut self) -> String {
        self.0.picture()
    }

    pub fn choices(&self, board: &str, win: &str, rule: &str) -> String {
        self.0.choices(board, win, rule)
    }

    pub fn rulebook(&self) -> String {
        self.0.rulebook()
    }

    pub fn scores(&self, query: &str) -> String {
        self.0.scores(query)
    }

    pub fn file_page(&self, first: usize) -> String {
        self.0.file_page(first)
    }

    pub fn share(&mut self) -> String {
        self.0.share()
    }

    pub fn save(&self, name: &str) -> Result<SavedFile, String> {
        self.0.save(name)
    }

    pub fn export(&self) -> Result<SavedFile, String> {
        self.0.export()
    }
}

/// [`Searcher`], in the worker. Each answer is posted to the page.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Engine(Searcher);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Searcher::default())
    }

    pub fn run(&mut self, job: &str) -> Result<String, String> {
        let stop = StopSignal::new();
        let limits = Limits::unlimited().with_stop(stop.clone());
        // The clock is the one thing outside that a search often asks.
        let clock = move || {
            let now = performance_now();
            if must_stop(now) {
                stop.stop();
            }
            Duration::from_secs_f64(now / 1e3)
        };
        self.0.run(job, limits.with_clock(clock), |answer| post_message(&answer))
    }
}
