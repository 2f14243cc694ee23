//! A list of moves that stands by itself.

use std::fmt;
use std::iter::FusedIterator;

use crate::{Move, Rules};

/// The moves that [`Board::legal_moves`](crate::Board::legal_moves) found, row by row.
/// It neither borrows the board nor allocates.
#[derive(Clone)]
pub struct Moves {
    /// For each row, a bit for each column that is still to come.
    rows: [u32; Rules::MAX_SIDE],
    /// The rows before this one are used up.
    row: usize,
    count: usize,
}

impl Moves {
    /// `count` is the number of bits in `rows`, or 0 for an empty list.
    #[inline]
    pub(crate) fn new(rows: [u32; Rules::MAX_SIDE], count: usize) -> Self {
        Self { rows, row: 0, count }
    }

    /// Only the moves that are wanted.
    pub(crate) fn kept(mut self, is_wanted: impl Fn(Move) -> bool) -> Self {
        for cell in self.clone().filter(|&cell| !is_wanted(cell)) {
            self.rows[cell.row()] ^= 1 << cell.column();
            self.count -= 1;
        }
        self
    }

    /// Only the moves in the columns that `mask` gives for each row, a bit each.
    pub(crate) fn masked(mut self, mask: impl Fn(usize) -> u32) -> Self {
        let mut count = 0;
        for (row, columns) in self.rows.iter_mut().enumerate().filter(|(_, it)| **it != 0) {
            *columns &= mask(row);
            count += columns.count_ones() as usize;
        }
        Self { count: count.min(self.count), ..self }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.count = self.count.checked_sub(1)?;
        while self.rows[self.row] == 0 {
            self.row += 1;
        }
        let columns = &mut self.rows[self.row];
        let column = columns.trailing_zeros() as usize;
        *columns &= *columns - 1;
        Some(Move::new(column, self.row))
    }

    /// Skips whole rows, so that a move at random is cheap.
    fn nth(&mut self, mut skipped: usize) -> Option<Move> {
        self.count = self.count.saturating_sub(skipped);
        if self.count == 0 {
            return None;
        }
        while let Some(left) = skipped.checked_sub(self.rows[self.row].count_ones() as usize) {
            (skipped, self.row) = (left, self.row + 1);
        }
        let columns = &mut self.rows[self.row];
        (0..skipped).for_each(|_| *columns &= *columns - 1);
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.count, Some(self.count))
    }

    #[inline]
    fn count(self) -> usize {
        self.count
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
