//! Shapes without classifying them each time: from a table, or for long lines from a memo.

use std::cell::Cell;
use std::sync::OnceLock;

use super::shape::classify;
use crate::hash::mix;

/// How far to each side a table looks; enough for five in a line.
pub(super) const TABLE_REACH: usize = 4;
const TABLE_BITS: usize = 2 * TABLE_REACH + 1;
const MEMO_SLOTS: usize = 1 << 13;

type Table = [u8; 1 << (2 * TABLE_BITS)];

pub(super) enum ShapeSource {
    /// Every possible surrounding of a cell.
    Table(&'static Table),
    /// The surroundings seen lately. A blank slot has a mark on the cell itself, so it matches none.
    Memo { win_length: usize, slots: Vec<Cell<(u64, u64, u8)>> },
}

impl ShapeSource {
    pub(super) fn new(win_length: usize) -> Self {
        static TABLES: [OnceLock<Vec<u8>>; TABLE_REACH + 2] =
            [const { OnceLock::new() }; TABLE_REACH + 2];
        let table =
            TABLES.get(win_length).map(|table| table.get_or_init(|| make_table(win_length)));
        match table.and_then(|table| table.as_slice().try_into().ok()) {
            Some(table) => Self::Table(table),
            None => Self::Memo { win_length, slots: vec![Cell::new((u64::MAX, 0, 0)); MEMO_SLOTS] },
        }
    }

    /// X's shape in the low half of the byte and O's in the high half, for the empty cell at bit
    /// `place + TABLE_REACH` among their marks. Off the board, a cell is marked for both.
    #[inline(always)]
    pub(super) fn shapes(&self, x: u64, o: u64, place: usize) -> u8 {
        match self {
            Self::Table(table) => table[table_index(x >> place, o >> place)],
            Self::Memo { win_length, slots } => remembered(slots, *win_length, [x, o], place),
        }
    }
}

fn both_shapes(x: u64, o: u64, win_length: usize) -> u8 {
    classify(x, o, win_length) | classify(o, x, win_length) << 4
}

#[inline(always)]
fn table_index(x: u64, o: u64) -> usize {
    const MASK: u64 = (1 << TABLE_BITS) - 1;
    (x & MASK | (o & MASK) << TABLE_BITS) as usize
}

fn make_table(win_length: usize) -> Vec<u8> {
    let halves = (0..1 << TABLE_REACH).flat_map(|x| (0..1 << TABLE_REACH).map(move |o| (x, o)));
    // Cells off the board come only at the outer end.
    let halves: Vec<(u64, u64)> =
        halves.filter(|&(x, o): &(u64, u64)| ((x & o) + 1).is_power_of_two()).collect();
    let mirror = |bits: u64| bits.reverse_bits() >> (64 - TABLE_BITS);
    let unseen = TABLE_REACH + 1 - win_length;
    let mut table = vec![0; size_of::<Table>()];
    for &(left_x, left_o) in &halves {
        for &(right_x, right_o) in &halves {
            let (x, o) = (left_x | mirror(right_x), left_o | mirror(right_o));
            table[table_index(x, o)] = both_shapes(x >> unseen, o >> unseen, win_length);
        }
    }
    table
}

#[inline(never)]
fn remembered(
    slots: &[Cell<(u64, u64, u8)>],
    win_length: usize,
    marks: [u64; 2],
    place: usize,
) -> u8 {
    let [x, o] = marks.map(|marks| {
        let walled = u128::from(marks) << 64 | u128::from(u64::MAX);
        (walled >> (64 + place + TABLE_REACH + 1 - win_length)) as u64
            & ((1 << (2 * win_length - 1)) - 1)
    });
    let slot = &slots[mix(mix(1, x), o) as usize % MEMO_SLOTS];
    let (known_x, known_o, _) = slot.get();
    if (known_x, known_o) != (x, o) {
        slot.set((x, o, both_shapes(x, o, win_length)));
    }
    slot.get().2
}
