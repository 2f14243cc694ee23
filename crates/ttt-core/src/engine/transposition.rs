//! The transposition table: scores of positions already searched. Each is one word, so threads
//! share them without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::memory;

/// The true score is at least the stored one, at most it, or (both) equal to it.
pub(super) const AT_LEAST: u8 = 1;
pub(super) const AT_MOST: u8 = 2;

const NO_CELL: u64 = 1023;
const CHECK_SHIFT: u32 = 40;
const AGES: u8 = 8;
const WAYS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) score: i16,
    pub(super) cell: Option<usize>,
    /// Below 512.
    pub(super) depth: i32,
    pub(super) bound: u8,
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; WAYS]);

/// From the low end, a word is: score 16 bits, cell 10, depth 9, bound 2, age 3, and 24 of the key.
#[derive(Default)]
pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    age: u8,
}

fn depth_of(word: u64) -> i32 {
    (word >> 26 & 511) as i32
}

fn is_for(word: u64, key: u64) -> bool {
    word >> CHECK_SHIFT == key << CHECK_SHIFT >> CHECK_SHIFT
}

impl TranspositionTable {
    /// Readies the table for a search, with about `wanted` bytes and no more than `most`.
    pub(super) fn prepare(&mut self, wanted: usize, most: usize, must_stop: impl Fn() -> bool) {
        let [wanted, most] =
            [wanted.min(most), most].map(|bytes| (bytes / size_of::<Bucket>()).max(1));
        if !(wanted.div_ceil(2)..=most).contains(&self.buckets.len()) {
            self.buckets = Vec::new();
            let mut halves = (0..=wanted.ilog2()).map(|halvings| wanted >> halvings);
            let granted = halves.find_map(|length| memory::blank(length, &must_stop));
            self.buckets = granted.unwrap_or_else(|| vec![Bucket::default()]);
        }
        self.age = (self.age + 1) % AGES;
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[AtomicU64; WAYS] {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize].0
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        crate::cpu::prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let word = self
            .bucket(key)
            .iter()
            .map(|slot| slot.load(Relaxed))
            .find(|&word| is_for(word, key) && word != 0)?;
        let cell = word >> 16 & NO_CELL;
        Some(Entry {
            score: word as i16,
            cell: (cell != NO_CELL).then_some(cell as usize),
            depth: depth_of(word),
            bound: (word >> 35 & 3) as u8,
        })
    }

    /// Replaces the position's own entry, or else the shallowest and oldest.
    #[inline(always)]
    pub(super) fn put(&self, key: u64, entry: Entry) {
        let worth = |slot: &AtomicU64| {
            let word = slot.load(Relaxed);
            let searches_ago = self.age.wrapping_sub((word >> 37) as u8) % AGES;
            if is_for(word, key) || word == 0 {
                i32::MIN
            } else {
                depth_of(word) - 32 * i32::from(searches_ago)
            }
        };
        // `min_by_key` is a call in WebAssembly.
        let [first, others @ ..] = self.bucket(key);
        let (mut slot, mut least) = (first, worth(first));
        for other in others {
            let worth = worth(other);
            (slot, least) = if worth < least { (other, worth) } else { (slot, least) };
        }
        let cell = entry.cell.map_or(NO_CELL, |cell| cell as u64);
        let fields =
            u64::from(entry.score as u16) | cell << 16 | (entry.depth.clamp(0, 511) as u64) << 26;
        slot.store(
            fields | u64::from(entry.bound) << 35 | u64::from(self.age) << 37 | key << CHECK_SHIFT,
            Relaxed,
        );
    }
}
