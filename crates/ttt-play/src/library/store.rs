//! Where a library's entries are kept.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, io};

use ttt_record::GameId;

/// Texts by their keys, which other windows may change too, and a calendar. The disk and the
/// browser each have one, and the [`Library`](crate::Library) decides all else.
pub trait Store: fmt::Debug + Send {
    /// Hands over each key that any window has written since the last call, with at least the first
    /// line of its text, or `None` if it was removed.
    ///
    /// # Errors
    /// If the store cannot be read.
    fn changes(&mut self, take: &mut dyn FnMut(GameId, Option<&str>)) -> io::Result<()>;

    /// The whole text of a key.
    ///
    /// # Errors
    /// If the store cannot be read, or has no such key.
    fn read(&self, key: GameId) -> io::Result<String>;

    /// Sets or removes texts. Whatever happens, each key holds either its old text or its new one.
    ///
    /// # Errors
    /// If the store cannot be written.
    fn write(&mut self, changes: &[(GameId, Option<String>)]) -> io::Result<()>;

    /// The milliseconds since 1970 began; 0 if that is not known.
    fn now(&self) -> i64;

    /// How many seconds the player's clock is ahead of UTC.
    fn utc_offset(&self) -> i32 {
        0
    }

    /// A number that no other window is likely to get.
    fn random(&self) -> u64 {
        RandomState::new().hash_one(0)
    }

    /// Marks a game as being played in this window, in place of any other. It is `false` if another
    /// window has the game.
    fn claim(&mut self, _game: Option<GameId>) -> bool {
        true
    }

    /// Whether no other window has claimed a game.
    fn is_free(&self, _game: GameId) -> bool {
        true
    }
}

/// A store that lasts as long as the program does. A clone is another window on the same texts.
#[derive(Debug, Default)]
pub struct Memory {
    shared: Arc<Mutex<Texts>>,
    /// How many of the writes this window has been told of.
    seen: usize,
}

#[derive(Debug, Default)]
struct Texts {
    by_key: HashMap<GameId, String>,
    written: Vec<GameId>,
}

impl Memory {
    fn texts(&self) -> MutexGuard<'_, Texts> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clone for Memory {
    fn clone(&self) -> Self {
        Self { shared: Arc::clone(&self.shared), seen: 0 }
    }
}

impl Store for Memory {
    fn changes(&mut self, take: &mut dyn FnMut(GameId, Option<&str>)) -> io::Result<()> {
        self.seen = {
            let Texts { by_key, written } = &*self.texts();
            written[self.seen..]
                .iter()
                .for_each(|key| take(*key, by_key.get(key).map(String::as_str)));
            written.len()
        };
        Ok(())
    }

    fn read(&self, key: GameId) -> io::Result<String> {
        self.texts().by_key.get(&key).cloned().ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&mut self, changes: &[(GameId, Option<String>)]) -> io::Result<()> {
        let Texts { by_key, written } = &mut *self.texts();
        for (key, text) in changes {
            match text {
                Some(text) => by_key.insert(*key, text.clone()),
                None => by_key.remove(key),
            };
            written.push(*key);
        }
        Ok(())
    }

    fn now(&self) -> i64 {
        0
    }
}
