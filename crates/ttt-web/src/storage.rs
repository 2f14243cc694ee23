//! Games and scores in the browser's storage, which other tabs share.

use ttt_play::{Deed, Profile, ProfileError, Rows, Series};

// The number is the version of this layout. Each value has its own format's version too.
const GAME: &str = "ttt.1.game.";
const PAST: &str = "ttt.1.past.";
const LATEST: &str = "ttt.1.latest";
const PROFILE: &str = "ttt.1.progress";
const ROWS: &str = "ttt.1.rows";
const SET_ASIDE: &str = "ttt.1.aside.";
const MOST_LISTED: usize = 200;
const NOT_KEPT: &str = "this browser is not keeping your games and scores, but play goes on";

/// A store of texts by their keys, with a calendar.
pub trait Shelf {
    /// `None` if there is no such text, or storage is refused.
    fn get(&self, key: &str) -> Option<String>;
    /// Whether there was room for it.
    fn set(&self, key: &str, value: &str) -> bool;
    /// Forgets a text.
    fn remove(&self, key: &str);
    /// Every key, in any order.
    fn keys(&self) -> Vec<String>;
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
}

pub(crate) struct Stored {
    pub(crate) key: String,
    pub(crate) time: u64,
    pub(crate) series: Series,
}

#[derive(Debug)]
pub(crate) struct Storage<S> {
    shelf: S,
    /// The key of the game in hand, and its text as this tab last saw it.
    slot: Option<(String, String)>,
    /// Makes this tab's new keys differ from any other's.
    salt: u64,
    has_warned: bool,
}

pub(crate) fn is_under_way(series: &Series) -> bool {
    series.outcome().is_none() && (series.board().mark_count() > 0 || series.score().games() > 0)
}

impl<S: Shelf> Storage<S> {
    pub(crate) fn new(shelf: S, salt: u64) -> Self {
        Self { shelf, slot: None, salt, has_warned: false }
    }

    fn new_key(&mut self, kind: &str) -> String {
        self.salt += 1;
        format!("{kind}{:015}-{}", self.shelf.now(), self.salt)
    }

    fn warn_once(&mut self, words: &str) -> Option<String> {
        (!std::mem::replace(&mut self.has_warned, true)).then(|| words.to_owned())
    }

    pub(crate) fn key(&self) -> Option<&str> {
        self.slot.as_ref().map(|(key, _)| key.as_str())
    }

    pub(crate) fn latest_key(&self) -> Option<String> {
        self.shelf.get(LATEST)
    }

    pub(crate) fn rows(&self) -> Rows {
        self.shelf.get(ROWS).and_then(|text| text.parse().ok()).unwrap_or_default()
    }

    pub(crate) fn set_rows(&self, rows: Rows) {
        self.shelf.set(ROWS, &rows.to_string());
    }

    pub(crate) fn read(&self, key: &str) -> Option<Series> {
        Series::from_text(&self.shelf.get(key)?, None).ok()
    }

    /// From now on, keeps the game in hand in place of this stored one.
    pub(crate) fn take_up(&mut self, key: &str) {
        self.slot = self.shelf.get(key).map(|text| (key.to_owned(), text));
    }

    /// Whether another tab has played on in the game in hand.
    pub(crate) fn is_outrun(&self) -> bool {
        self.slot
            .as_ref()
            .is_some_and(|(key, seen)| self.shelf.get(key).is_some_and(|now| now != *seen))
    }

    /// Returns a warning, if one is due.
    pub(crate) fn keep(&mut self, series: &Series) -> Option<String> {
        // Where two tabs have gone different ways, each keeps its own game.
        let own = self.key().filter(|_| !self.is_outrun()).map(str::to_owned);
        let (key, text) = (own.unwrap_or_else(|| self.new_key(GAME)), series.to_record());
        if !self.shelf.set(&key, &text) {
            return self.warn_once(NOT_KEPT);
        }
        self.shelf.set(LATEST, &key);
        self.slot = Some((key, text));
        None
    }

    pub(crate) fn put_aside(&mut self, series: &Series) {
        if let Some(key) = self.key().filter(|_| !is_under_way(series) && !self.is_outrun()) {
            self.shelf.remove(key);
        }
        self.slot = None;
    }

    fn list(&self, kind: &str) -> impl Iterator<Item = Stored> {
        let mut keys = self.shelf.keys();
        keys.retain(|key| key.starts_with(kind));
        keys.sort();
        let stored = move |key: String| {
            let time = key[kind.len()..].split('-').next()?.parse().ok()?;
            Some(Stored { series: self.read(&key)?, time, key })
        };
        keys.into_iter().rev().filter_map(stored).take(MOST_LISTED)
    }

    /// Newest first.
    pub(crate) fn unfinished(&self) -> impl Iterator<Item = Stored> {
        self.list(GAME).filter(|stored| is_under_way(&stored.series))
    }

    /// Newest first.
    pub(crate) fn past(&self) -> impl Iterator<Item = Stored> {
        self.list(PAST)
    }

    /// `None` if nothing is stored.
    pub(crate) fn profile(&self) -> Option<Result<Profile, ProfileError>> {
        self.shelf.get(PROFILE).map(|text| text.parse())
    }

    /// Adds a deed to whatever is stored now. Returns the profile if it was stored, and any warning.
    pub(crate) fn record(&mut self, deed: &Deed) -> (Option<Profile>, Option<String>) {
        let (mut profile, warning) = match self.profile().transpose() {
            Ok(profile) => (profile.unwrap_or_default(), None),
            Err(ProfileError::Newer(_)) => {
                return (
                    None,
                    self.warn_once("your scores are from a newer version; reload to add to them"),
                );
            }
            Err(_) if self.set_aside(PROFILE) => (
                Profile::default(),
                Some("the stored scores were damaged, and start afresh".to_owned()),
            ),
            Err(_) => return (None, self.warn_once(NOT_KEPT)),
        };
        profile.add(deed);
        let mut is_kept = self.shelf.set(PROFILE, &profile.to_string());
        if let Deed::Game(series) = deed
            && !series.board().history().is_empty()
        {
            let key = self.new_key(PAST);
            is_kept &= self.shelf.set(&key, &series.to_record());
        }
        if is_kept { (Some(profile), warning) } else { (None, self.warn_once(NOT_KEPT)) }
    }

    fn set_aside(&mut self, key: &str) -> bool {
        let aside = format!("{}.{key}", self.new_key(SET_ASIDE));
        let is_copied = self.shelf.get(key).is_none_or(|text| self.shelf.set(&aside, &text));
        if is_copied {
            self.shelf.remove(key);
        }
        is_copied
    }

    /// The old scores and games are set aside, if there is room for that.
    pub(crate) fn reset(&mut self) {
        for key in self.shelf.keys().iter().filter(|key| *key == PROFILE || key.starts_with(PAST)) {
            self.set_aside(key);
            self.shelf.remove(key);
        }
    }
}
