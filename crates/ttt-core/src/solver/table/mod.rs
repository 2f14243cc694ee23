//! A transposition table of proofs, which threads share without locks.

pub(super) mod verdict;
pub(super) mod zone;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::memory;

/// Entries in a bucket. A new proof replaces the one that took least work.
const WAYS: usize = 2;
/// The key and the header come before an entry's zone.
const HEAD: usize = 2;
const GROWTH: usize = 4;
const FEWEST_BUCKETS: usize = 64;
/// While growing, a stop is looked for after moving so many entries.
const ENTRIES_PER_CHECK: usize = 4096;

/// Each entry is a key, a header, and a zone of a fixed number of words.
///
/// The header holds 26 bits of summary, the work that the proof took, and a 32-bit checksum that
/// exposes an entry which two threads wrote at once.
pub(crate) struct Table {
    words: Vec<AtomicU64>,
    entry_words: usize,
    buckets: usize,
    most_buckets: usize,
    stores: AtomicU64,
}

pub(crate) const SUMMARY_BITS: u32 = 26;

#[inline(always)]
fn work_of(header: u64) -> u32 {
    header as u32 >> SUMMARY_BITS
}

#[inline(always)]
fn header(key: u64, low_half: u32, zone: &[&[u64]]) -> u64 {
    let mut sum = key ^ u64::from(low_half);
    for part in zone {
        for word in *part {
            sum = (sum.rotate_left(29) ^ word).wrapping_mul(0x2545_f491_4f6c_dd1d);
        }
    }
    sum >> 32 << 32 | u64::from(low_half)
}

impl Table {
    /// An empty table that never takes more than `bytes`, even while it grows.
    pub(crate) fn new(zone_words: usize, bytes: usize) -> Self {
        let entry_words = HEAD + zone_words;
        let most_buckets = (bytes / (GROWTH + 1) * GROWTH / (WAYS * entry_words * 8)).max(1);
        let mut buckets = most_buckets;
        while buckets / GROWTH >= FEWEST_BUCKETS {
            buckets /= GROWTH;
        }
        let words = (0..buckets * WAYS * entry_words).map(|_| AtomicU64::new(0)).collect();
        Self { words, entry_words, buckets, most_buckets, stores: AtomicU64::new(0) }
    }

    pub(crate) fn count_stores(&self, stores: u64) {
        self.stores.fetch_add(stores, Relaxed);
    }

    pub(crate) fn stores(&self) -> u64 {
        self.stores.load(Relaxed)
    }

    /// Grows the table, if it can, once it is about half full. A stop leaves it as it was.
    pub(crate) fn make_room(&mut self, must_stop: impl Fn() -> bool) {
        if self.stores.load(Relaxed) >= (self.buckets * WAYS / 2) as u64 {
            self.grow(must_stop);
        }
    }

    /// Grows the table, if it can, until so many more entries would leave it half empty.
    pub(crate) fn reserve(&mut self, entries: u64, must_stop: impl Fn() -> bool) {
        let (wanted, mut before) = (self.stores.load(Relaxed).saturating_add(entries), 0);
        while wanted >= (self.buckets * WAYS / 2) as u64 && before != self.buckets {
            before = self.buckets;
            self.grow(&must_stop);
        }
    }

    /// Grows the table by one step, if it can.
    fn grow(&mut self, must_stop: impl Fn() -> bool) {
        let buckets = self.buckets * GROWTH;
        let stores = self.stores.load(Relaxed);
        if buckets > self.most_buckets {
            return;
        }
        let length = buckets * WAYS * self.entry_words;
        let Some(words) = memory::blank(length, &must_stop) else {
            self.most_buckets = self.buckets;
            return;
        };
        let grown = Self { words, buckets, stores: stores.into(), ..*self };
        for entries in self.words.chunks(ENTRIES_PER_CHECK * self.entry_words) {
            if grown.words.len() < length || must_stop() {
                return;
            }
            for entry in entries.chunks_exact(self.entry_words) {
                if entry[1].load(Relaxed) != 0 {
                    for (to, from) in grown.slot_for(entry[0].load(Relaxed)).iter().zip(entry) {
                        to.store(from.load(Relaxed), Relaxed);
                    }
                }
            }
        }
        *self = grown;
    }

    /// The words of the entries that took most work, up to about so many bytes of them.
    pub(crate) fn dearest(&self, bytes: usize) -> Vec<u64> {
        let entries = || self.words.chunks_exact(self.entry_words);
        let mut counts = [0; 1 << (32 - SUMMARY_BITS)];
        entries().for_each(|entry| counts[work_of(entry[1].load(Relaxed)) as usize] += 1);
        let (mut room, mut least) = (bytes / 8 / self.entry_words, counts.len() - 1);
        while least > 1 && counts[least - 1] <= room {
            (room, least) = (room - counts[least - 1], least - 1);
        }
        let is_dear = |entry: &&[AtomicU64]| work_of(entry[1].load(Relaxed)) as usize >= least;
        entries().filter(is_dear).flatten().map(|word| word.load(Relaxed)).collect()
    }

    /// Takes in what [`Table::dearest`] gave. False if it is not whole entries.
    pub(crate) fn restore(&mut self, words: &[u64]) -> bool {
        let count = words.len() / self.entry_words;
        self.count_stores(count as u64);
        self.reserve(count as u64, || false);
        for entry in words.chunks_exact(self.entry_words) {
            let slot = self.slot_for(entry[0]);
            if work_of(slot[1].load(Relaxed)) <= work_of(entry[1]) {
                slot.iter().zip(entry).for_each(|(to, &from)| to.store(from, Relaxed));
            }
        }
        words.len().is_multiple_of(self.entry_words)
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> [&[AtomicU64]; WAYS] {
        let index = ((u128::from(key) * self.buckets as u128) >> 64) as usize;
        std::array::from_fn(|way| {
            &self.words[(index * WAYS + way) * self.entry_words..][..self.entry_words]
        })
    }

    #[inline(always)]
    fn slot_for(&self, key: u64) -> &[AtomicU64] {
        let worth = |entry: &[AtomicU64]| {
            if entry[0].load(Relaxed) == key { 0 } else { 1 + work_of(entry[1].load(Relaxed)) }
        };
        let [first, second] = self.bucket(key);
        if worth(first) <= worth(second) { first } else { second }
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: u64) {
        crate::cpu::prefetch(&self.bucket(key)[0][0]);
    }

    /// The summary stored for `key`, with its zone copied into the two slices.
    #[inline(always)]
    pub(crate) fn get(&self, key: u64, cells: &mut [u64], lines: &mut [u64]) -> Option<u32> {
        let entry = self.bucket(key).into_iter().find(|entry| entry[0].load(Relaxed) == key)?;
        let stored = entry[1].load(Relaxed);
        for (to, from) in cells.iter_mut().chain(lines.iter_mut()).zip(&entry[HEAD..]) {
            *to = from.load(Relaxed);
        }
        let is_whole =
            work_of(stored) != 0 && header(key, stored as u32, &[cells, lines]) == stored;
        is_whole.then_some(stored as u32 & ((1 << SUMMARY_BITS) - 1))
    }

    /// Stores a proof that took `nodes` positions.
    #[inline(always)]
    pub(crate) fn put(&self, key: u64, summary: u32, nodes: u64, cells: &[u64], lines: &[u64]) {
        let work = (nodes + 2).ilog2();
        let entry = self.slot_for(key);
        entry[0].store(key, Relaxed);
        entry[1].store(header(key, work << SUMMARY_BITS | summary, &[cells, lines]), Relaxed);
        for (to, &from) in entry[HEAD..].iter().zip(cells.iter().chain(lines)) {
            to.store(from, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    fn keys(count: u64) -> impl Iterator<Item = u64> {
        (1..=count).map(|n| n.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    #[test]
    fn proofs_are_kept_as_it_grows_and_when_growing_is_stopped() {
        for looks_before_the_stop in [0, 1, u32::MAX] {
            let mut table = Table::new(1, 1 << 30);
            keys(20).for_each(|key| table.put(key, 7, 1, &[!key], &[]));
            table.count_stores(u64::MAX / 2);
            (0..4).for_each(|_| table.make_room(|| false));
            let (buckets, looks) = (table.buckets, Cell::new(0));
            table.make_room(|| looks.replace(looks.get() + 1) >= looks_before_the_stop);
            assert_eq!(table.buckets > buckets, looks_before_the_stop == u32::MAX);
            for key in keys(20) {
                let mut zone = [0];
                assert_eq!((table.get(key, &mut zone, &mut []), zone), (Some(7), [!key]));
                assert_eq!(table.get(key ^ 1, &mut zone, &mut []), None);
            }
        }
    }

    /// Two threads that write one slot at once leave each word from either of them.
    #[test]
    fn an_entry_mixed_from_two_is_never_read() {
        for (key, other) in keys(100).zip(keys(200).skip(100)) {
            let table = Table::new(3, 0);
            let write = |key: u64, summary| {
                table.words.iter().for_each(|word| word.store(0, Relaxed));
                table.put(key, summary, 1, &[key >> 7], &[!key, key << 9]);
                table.words[..5].iter().map(|word| word.load(Relaxed)).collect::<Vec<_>>()
            };
            let entries = [write(key, 1), write(other, 2)];
            for sources in 0..32 {
                for (place, word) in table.words[..5].iter().enumerate() {
                    word.store(entries[sources >> place & 1][place], Relaxed);
                }
                let read = [key, other].map(|key| table.get(key, &mut [0], &mut [0; 2]));
                assert_eq!(read, [(sources == 0).then_some(1), (sources == 31).then_some(2)]);
            }
        }
    }
}
