//! What the checker remembers, within a limit. Positions are kept whole, and never as a hash.

use std::hash::{DefaultHasher, Hasher};

use crate::position::Zone;

pub(crate) const LACKING: &str = "there is not enough memory to check it";
/// What the system must still have to give, for all the small things that are not counted.
const SPARE_BYTES: usize = 12 << 20;
const MOST_MEMO_BYTES: usize = 1 << 31;

pub(crate) fn is_to_be_had(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let is_had = probe.try_reserve_exact(bytes.saturating_add(SPARE_BYTES)).is_ok();
    std::hint::black_box(probe);
    is_had
}

/// Makes room for `count` more items, with at most `bytes` more.
pub(crate) fn reserve<T>(all: &mut Vec<T>, count: usize, bytes: usize) -> Result<(), &'static str> {
    if all.len() + count <= all.capacity() {
        return Ok(());
    }
    let more = (all.len() / 4 + 1024).min(bytes / size_of::<T>() / 2).max(count);
    let wanted = more * size_of::<T>();
    let is_allowed = wanted <= bytes && (wanted < 1 << 16 || is_to_be_had(wanted));
    (is_allowed && all.try_reserve_exact(more).is_ok()).then_some(()).ok_or(LACKING)
}

/// The zones of steps that have been found good, each under a key of the step and the position.
pub(crate) struct Memo {
    /// For each slot, the visits that its step took. It is 0 for an empty slot.
    work: Vec<usize>,
    entries: Vec<u8>,
    entry_bytes: usize,
}

impl Memo {
    /// With as many of the `slots` as fit.
    pub(crate) fn new(slots: usize, entry_bytes: usize, bytes: usize) -> Self {
        let mut pairs = slots.min(bytes.min(MOST_MEMO_BYTES) / (entry_bytes + 8)) / 2;
        while pairs > 64 && !is_to_be_had(2 * pairs * (entry_bytes + 8)) {
            pairs /= 2;
        }
        Self { work: vec![0; 2 * pairs], entries: vec![0; 2 * pairs * entry_bytes], entry_bytes }
    }

    fn slots(&self, key: &[u8]) -> Option<[usize; 2]> {
        let mut hasher = DefaultHasher::new();
        hasher.write(key);
        let pair = (hasher.finish() as usize).checked_rem(self.work.len() / 2)?;
        Some([2 * pair, 2 * pair + 1])
    }

    pub(crate) fn get(&self, key: &[u8]) -> Option<Zone> {
        let used = self.slots(key)?.into_iter().filter(|&slot| self.work[slot] > 0);
        let mut entries = used.map(|it| &self.entries[it * self.entry_bytes..][..self.entry_bytes]);
        entries.find_map(|entry| Some(Zone(entry.strip_prefix(key)?.to_vec())))
    }

    /// Of two slots, one keeps what took most work and the other what came last.
    pub(crate) fn put(&mut self, key: &[u8], zone: &Zone, work: usize) {
        if let Some([dearest, latest]) = self.slots(key) {
            let slot = if work >= self.work[dearest] { dearest } else { latest };
            let entry = &mut self.entries[slot * self.entry_bytes..][..self.entry_bytes];
            entry[..key.len()].copy_from_slice(key);
            entry[key.len()..].copy_from_slice(&zone.0);
            self.work[slot] = work;
        }
    }
}

#[test]
fn a_full_memo_keeps_what_took_most_work_and_what_came_last() {
    let mut memo = Memo::new(9, 2, 20);
    assert!(memo.get(&[0]).is_none());
    for work in [1, 50, 2, 3, 90, 4] {
        memo.put(&[work], &Zone(vec![!work]), work.into());
    }
    let kept = (0..100).filter_map(|key| Some((key, !memo.get(&[key])?.0[0])));
    assert_eq!(Vec::from_iter(kept), [(4, 4), (90, 90)]);
}
