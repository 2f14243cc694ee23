//! A stack of what moves have changed, which a move fills without a check for each entry.

use std::ops::Deref;

use crate::Rules;

/// More than one move can add: it shares a line with fewer cells.
pub(super) const ROOM: usize = (4 * Rules::MAX_SIDE).next_power_of_two();

#[derive(Default)]
pub(super) struct Journal<T> {
    entries: Vec<T>,
    length: usize,
}

impl<T: Clone + Default> Journal<T> {
    /// The places after the last entry. [`Journal::keep`] says how many were filled.
    #[inline(always)]
    pub(super) fn room(&mut self) -> &mut [T; ROOM] {
        self.with_room().1
    }

    /// The entries, and the [`Journal::room`].
    #[inline(always)]
    pub(super) fn with_room(&mut self) -> (&[T], &mut [T; ROOM]) {
        if self.entries.len() < self.length + ROOM {
            self.grow();
        }
        let (entries, rest) = self.entries.split_at_mut(self.length);
        (entries, rest.first_chunk_mut().expect("it has just grown"))
    }

    #[cold]
    fn grow(&mut self) {
        self.entries.resize(2 * (self.length + ROOM), T::default());
    }

    /// Keeps the first so many entries in the room, and gives them.
    #[inline(always)]
    pub(super) fn keep(&mut self, count: usize) -> &[T] {
        self.length += count;
        &self.entries[self.length - count..self.length]
    }

    /// Takes off all but the first so many entries, and gives them.
    #[inline(always)]
    pub(super) fn cut_to(&mut self, length: usize) -> &[T] {
        &self.entries[length..std::mem::replace(&mut self.length, length)]
    }
}

impl<T> Deref for Journal<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.entries[..self.length]
    }
}
