//! The lemmas of one thesis, which all threads write and use.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::solver::table::zone::Zone;

/// The least words of a lemma, for each lemma before it. So their count, and the memory that they
/// take here and in a checker, grows only as the root of a proof's size.
const WORDS_PER_EARLIER_LEMMA: usize = 4;

#[derive(Default)]
pub(super) struct Book<const C: usize, const L: usize>(Mutex<Pages<C, L>>);

#[derive(Default)]
struct Pages<const C: usize, const L: usize> {
    /// By the hashes of their positions.
    zones: HashMap<u64, Zone<C, L>>,
    unwritten: Vec<u8>,
}

impl<const C: usize, const L: usize> Book<C, L> {
    fn pages(&self) -> MutexGuard<'_, Pages<C, L>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn zone(&self, key: u64) -> Option<Zone<C, L>> {
        self.pages().zones.get(&key).copied()
    }

    pub(super) fn least_words(&self) -> usize {
        WORDS_PER_EARLIER_LEMMA * self.pages().zones.len()
    }

    /// Gives the zone that a checker will have, which is another thread's if that was first.
    pub(super) fn add(&self, key: u64, zone: Zone<C, L>, bytes: &[u8]) -> Zone<C, L> {
        let Pages { zones, unwritten } = &mut *self.pages();
        *zones.entry(key).or_insert_with(|| {
            unwritten.extend(bytes);
            zone
        })
    }

    pub(super) fn unwritten_bytes(&self) -> usize {
        self.pages().unwritten.len()
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let bytes = std::mem::take(&mut self.pages().unwritten);
        out.write_all(&bytes)
    }
}
