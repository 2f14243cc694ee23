//! The player's games, and all that follows from them.

mod adoption;
mod entry;
mod filter;
mod keeping;
mod listing;
mod profile;
mod splitter;
mod store;
mod totals;
mod training;
mod transfer;

pub use adoption::OldGame;
pub use filter::{Filter, ParseVerdictError, Verdict};
pub(crate) use keeping::Held;
pub use listing::Listing;
pub use profile::Profile;
pub use splitter::Splitter;
pub use store::{Memory, Store};
pub(crate) use training::{Source, Training, Trial, Try, name_of};
pub use transfer::Imported;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::io;

use ttt_record::{Fault, Game, GameId, Origin, RecordError};

use self::entry::Entry;

/// An entry that is further ahead of the calendar than this is taken to have a wrong time.
const MOST_MILLISECONDS_AHEAD: i64 = 24 * 3600 * 1000;

/// A library cannot do that.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LibraryError {
    /// The store, or a file that is imported or exported, has failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A game cannot be read.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// A file cannot be read.
    #[error(transparent)]
    Fault(#[from] Fault),
    /// Some files of an older release are damaged, and are kept in this place. All else is in order.
    #[error("not every file of an older release could be read; they are kept in {0}")]
    SetAside(String),
    /// No game has that id.
    #[error("there is no such game in the library")]
    NoSuchGame,
}

/// The player's games by their ids. Scores, ladders and the standing of a series are worked out from
/// them, so a game ends in one write and counts once, and two libraries merge as a union.
///
/// A [`Session`](crate::Session) keeps its games here. The default library is in memory.
#[derive(Debug)]
pub struct Library {
    store: Box<dyn Store>,
    is_read_only: bool,
    entries: HashMap<GameId, Entry>,
    /// What the store has not taken. Play goes on with it, and it is offered again at the next write.
    unwritten: BTreeMap<GameId, String>,
    /// What resets have put out of the count.
    retired: HashSet<GameId>,
    profile: Profile,
    /// The latest time of any entry. The next is later, even if the calendar has not moved.
    latest: i64,
}

impl Default for Library {
    fn default() -> Self {
        Self::new(Memory::default())
    }
}

impl Library {
    /// The library in a store. It is empty until [`Library::refresh`] has read that.
    pub fn new(store: impl Store + 'static) -> Self {
        let (entries, unwritten, retired, profile) = Default::default();
        let store = Box::new(store);
        Self { store, is_read_only: false, entries, unwritten, retired, profile, latest: 0 }
    }

    /// The same library, which keeps new games in memory and leaves its store as it is.
    #[must_use]
    pub fn read_only(self) -> Self {
        Self { is_read_only: true, ..self }
    }

    /// Catches up with what any window has stored.
    ///
    /// # Errors
    /// If the store cannot be read.
    pub fn refresh(&mut self) -> Result<(), LibraryError> {
        let (mut news, mut partial) = (Vec::new(), Vec::new());
        let read = self.store.changes(&mut |key, text| {
            news.push((key, text.and_then(|text| Entry::read(key, text))));
            partial.extend(text.is_some_and(Entry::needs_body).then_some(key));
        });
        let whole = |key| (key, self.store.read(key).ok().and_then(|text| Entry::read(key, &text)));
        news.extend(partial.into_iter().map(whole));
        news.retain(|(key, _)| !self.unwritten.contains_key(key));
        self.take_in(news);
        Ok(read?)
    }

    fn take_in(&mut self, news: Vec<(GameId, Option<Entry>)>) {
        let (horizon, mut has_counted) = (self.store.now() + MOST_MILLISECONDS_AHEAD, false);
        for (key, entry) in news {
            let written =
                entry.as_ref().map(|it| it.listing().map_or(it.time(), |game| game.place.written));
            self.latest = self.latest.max(written.filter(|&time| time < horizon).unwrap_or(0));
            has_counted |= entry.as_ref().is_some_and(counts);
            let old = match entry {
                Some(entry) => self.entries.insert(key, entry),
                None => self.entries.remove(&key),
            };
            has_counted |= old.as_ref().is_some_and(counts);
        }
        if has_counted {
            self.count();
        }
    }

    fn count(&mut self) {
        self.retired = self.resets().flat_map(|(.., keys)| keys).copied().collect();
        let live =
            self.entries.iter().filter(|(key, entry)| counts(entry) && !self.retired.contains(key));
        let mut in_order: Vec<_> = live.map(|(&key, entry)| (entry.time(), key, entry)).collect();
        in_order.sort_unstable_by_key(|&(time, key, _)| (time, key));
        let mut profile = Profile::default();
        for (.., entry) in in_order {
            match entry {
                Entry::Game(game) if !game.place.is_carried => profile.add_game(game),
                Entry::Puzzle { time, trial } => profile.add_puzzle(*time, trial),
                Entry::Sifted { game, .. } => drop(profile.training.sifted.insert(*game)),
                Entry::Totals { profile: totals, .. } => profile.join(totals, u32::saturating_add),
                Entry::Game(_) | Entry::Reset { .. } => {}
            }
        }
        self.profile = profile;
    }

    fn resets(&self) -> impl Iterator<Item = (i64, GameId, &[GameId])> {
        self.entries.iter().filter_map(|(&key, entry)| match entry {
            Entry::Reset { time, keys } => Some((*time, key, &keys[..])),
            _ => None,
        })
    }

    fn next_time(&mut self) -> i64 {
        self.latest = self.store.now().max(self.latest + 1);
        self.latest
    }

    fn fresh_id(&mut self) -> GameId {
        GameId::of([self.store.random().to_le_bytes(), self.next_time().to_le_bytes()].concat())
    }

    /// Makes changes that the player has asked for; if the store fails, nothing changes.
    fn write(&mut self, changes: Vec<(GameId, Option<String>)>) -> Result<(), LibraryError> {
        if self.is_read_only {
            self.hold(changes);
            return Ok(());
        }
        let waiting = self.unwritten.iter().map(|(&key, text)| (key, Some(text.clone())));
        self.store.write(&waiting.chain(changes).collect::<Vec<_>>())?;
        self.unwritten.clear();
        self.refresh()
    }

    /// Makes changes that play must be able to go on from, even if the store fails.
    fn write_or_hold(
        &mut self,
        changes: Vec<(GameId, Option<String>)>,
    ) -> Result<(), LibraryError> {
        self.write(changes.clone()).inspect_err(|_| self.hold(changes))
    }

    fn hold(&mut self, changes: Vec<(GameId, Option<String>)>) {
        let mut news = Vec::new();
        for (key, text) in changes {
            news.push((key, text.as_ref().and_then(|text| Entry::read(key, text))));
            match text {
                Some(text) => self.unwritten.insert(key, text),
                None => self.unwritten.remove(&key),
            };
        }
        self.take_in(news);
    }

    fn text(&self, key: GameId) -> io::Result<String> {
        self.unwritten.get(&key).cloned().map_or_else(|| self.store.read(key), Ok)
    }

    /// The scores, points, ladder steps and puzzle streak.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// The games that pass a filter, newest first. Those from before a reset are left out.
    pub fn list(&self, filter: &Filter) -> Vec<&Listing> {
        let passes = filter.test(self.utc_offset());
        self.newest_first(|game| passes(game))
    }

    fn listings(&self) -> impl Iterator<Item = &Listing> {
        self.entries
            .values()
            .filter_map(Entry::listing)
            .filter(|game| !self.retired.contains(&game.id))
    }

    fn newest_first(&self, is_wanted: impl Fn(&Listing) -> bool) -> Vec<&Listing> {
        let mut games: Vec<_> = self.listings().filter(|game| is_wanted(game)).collect();
        games.sort_unstable_by_key(|game| Reverse((game.place.time, game.id)));
        games
    }

    /// The game with this id, in brief.
    pub fn listing(&self, id: GameId) -> Option<&Listing> {
        self.entries.get(&id)?.listing()
    }

    /// The whole game with this id.
    ///
    /// # Errors
    /// If there is none, or it cannot be read.
    pub fn game(&self, id: GameId) -> Result<Game, LibraryError> {
        self.listing(id).ok_or(LibraryError::NoSuchGame)?;
        let mut game: Game = entry::body(&self.text(id)?).parse()?;
        game.id = id;
        Ok(game)
    }

    /// The latest game that is under way, and that no other window has.
    pub fn unfinished(&self) -> Option<&Listing> {
        self.newest_first(Listing::is_under_way)
            .into_iter()
            .find(|game| self.store.is_free(game.id))
    }

    /// As [`Library::unfinished`], and takes the game for this window.
    pub fn take_unfinished(&mut self) -> Option<GameId> {
        let ids: Vec<_> =
            self.newest_first(Listing::is_under_way).iter().map(|game| game.id).collect();
        ids.into_iter().find(|&id| {
            self.is_read_only && self.store.is_free(id)
                || !self.is_read_only && self.store.claim(Some(id))
        })
    }

    /// The player's own finished games, newest first.
    pub(crate) fn finished(&self) -> impl Iterator<Item = GameId> {
        let games =
            self.newest_first(|game| game.origin == Origin::Played && game.outcome.is_some());
        games.into_iter().map(|game| game.id)
    }

    /// How many seconds the player's clock is ahead of UTC.
    pub fn utc_offset(&self) -> i32 {
        self.store.utc_offset()
    }

    /// Removes games for good. They leave the scores too.
    ///
    /// # Errors
    /// If one is not there, or the store fails. None is removed then.
    pub fn delete(&mut self, ids: &[GameId]) -> Result<(), LibraryError> {
        self.refresh()?;
        if ids.iter().any(|&id| self.listing(id).is_none()) {
            return Err(LibraryError::NoSuchGame);
        }
        self.write(ids.iter().map(|&id| (id, None)).collect())
    }

    /// Starts the scores, the ladders and the list of the player's finished games afresh. It is
    /// `false` if there were none.
    ///
    /// # Errors
    /// If the store fails.
    pub fn reset(&mut self) -> Result<bool, LibraryError> {
        self.refresh()?;
        let is_scored = |entry: &Entry| counts(entry) && !matches!(entry, Entry::Reset { .. });
        let scored = self.entries.iter().filter(|(_, entry)| is_scored(entry)).map(|(&key, _)| key);
        let has_earlier = |game: &&Listing| game.place.earlier != Default::default();
        let series = self.listings().filter(has_earlier).map(|game| game.place.series);
        let mut keys: Vec<_> =
            scored.chain(series).filter(|key| !self.retired.contains(key)).collect();
        keys.sort_unstable();
        keys.dedup();
        if !keys.is_empty() {
            let text = entry::of_reset(self.next_time(), &keys);
            let key = self.fresh_id();
            self.write(vec![(key, Some(text))])?;
        }
        Ok(!keys.is_empty())
    }

    /// Whether there is a reset to undo.
    pub fn has_reset(&self) -> bool {
        self.resets().next().is_some()
    }

    /// Brings back what the latest reset took away. Games played since then stay. It is `false` if
    /// there was no reset.
    ///
    /// # Errors
    /// If the store fails.
    pub fn undo_reset(&mut self) -> Result<bool, LibraryError> {
        self.refresh()?;
        let Some((_, key, _)) = self.resets().max() else { return Ok(false) };
        self.write(vec![(key, None)]).map(|()| true)
    }

    pub(crate) fn add_puzzle(&mut self, trial: &Trial) -> Result<(), LibraryError> {
        let (key, time) = (self.fresh_id(), self.next_time());
        self.write_or_hold(vec![(key, Some(entry::of_puzzle(time, trial)))])
    }

    /// Notes that a game need not be searched for errors again.
    pub(crate) fn add_sifted(&mut self, game: GameId) -> Result<(), LibraryError> {
        let (key, time) = (self.fresh_id(), self.next_time());
        self.write_or_hold(vec![(key, Some(entry::of_sifted(time, game)))])
    }

    pub(crate) fn training(&self) -> &Training {
        &self.profile.training
    }

    pub(crate) fn now(&self) -> i64 {
        self.store.now()
    }
}

/// Whether an entry bears on the scores.
fn counts(entry: &Entry) -> bool {
    entry.listing().is_none_or(|game| game.origin == Origin::Played && game.outcome.is_some())
}
