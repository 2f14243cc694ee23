//! A table of proofs that threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Entries in a bucket. A new proof replaces the one that took least work.
const WAYS: usize = 2;
/// The key and the header come before an entry's zone.
const HEAD: usize = 2;
const GROWTH: usize = 4;
const FEWEST_BUCKETS: usize = 64;

/// Each entry is a key, a header, and a zone of a fixed number of words.
///
/// The header holds 26 bits of summary, the work that the proof took, and a 32-bit checksum that
/// exposes an entry which two threads wrote at once.
pub(super) struct Table {
    words: Vec<AtomicU64>,
    entry_words: usize,
    buckets: usize,
    most_buckets: usize,
    stores: AtomicU64,
}

pub(super) const SUMMARY_BITS: u32 = 26;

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
    pub(super) fn new(zone_words: usize, bytes: usize) -> Self {
        let entry_words = HEAD + zone_words;
        let most_buckets = (bytes / (GROWTH + 1) * GROWTH / (WAYS * entry_words * 8)).max(1);
        let mut buckets = most_buckets;
        while buckets / GROWTH >= FEWEST_BUCKETS {
            buckets /= GROWTH;
        }
        let words = (0..buckets * WAYS * entry_words).map(|_| AtomicU64::new(0)).collect();
        Self { words, entry_words, buckets, most_buckets, stores: AtomicU64::new(0) }
    }

    pub(super) fn count_stores(&self, stores: u64) {
        self.stores.fetch_add(stores, Relaxed);
    }

    /// Grows the table, if it can, once it is about half full.
    pub(super) fn make_room(&mut self) {
        let buckets = self.buckets * GROWTH;
        if buckets > self.most_buckets
            || self.stores.load(Relaxed) < (self.buckets * WAYS / 2) as u64
        {
            return;
        }
        let length = buckets * WAYS * self.entry_words;
        let mut words = Vec::new();
        if words.try_reserve_exact(length).is_err() {
            self.most_buckets = self.buckets;
            return;
        }
        words.resize_with(length, AtomicU64::default);
        let old = std::mem::replace(&mut self.words, words);
        self.buckets = buckets;
        for entry in old.chunks_exact(self.entry_words).filter(|entry| entry[1].load(Relaxed) != 0)
        {
            for (to, from) in self.slot_for(entry[0].load(Relaxed)).iter().zip(entry) {
                to.store(from.load(Relaxed), Relaxed);
            }
        }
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

    /// The summary stored for `key`, with its zone copied into the two slices.
    #[inline(always)]
    pub(super) fn get(&self, key: u64, cells: &mut [u64], lines: &mut [u64]) -> Option<u32> {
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
    pub(super) fn put(&self, key: u64, summary: u32, nodes: u64, cells: &[u64], lines: &[u64]) {
        let work = (nodes + 2).ilog2();
        let entry = self.slot_for(key);
        entry[0].store(key, Relaxed);
        entry[1].store(header(key, work << SUMMARY_BITS | summary, &[cells, lines]), Relaxed);
        for (to, &from) in entry[HEAD..].iter().zip(cells.iter().chain(lines)) {
            to.store(from, Relaxed);
        }
    }
}
