//! What the network sees from an empty cell along one direction.
//!
//! With five in a line that is the four cells to each side, whichever way round, and both sides'
//! shapes. With other lengths, or where a cell further off changes a shape, it is the shapes alone.

use super::{ROLES, Role};
use crate::engine::shape_source::{Classifier, TABLE_REACH as REACH};

/// The ways to fill [`REACH`] cells, of which any number at the far end may be off the board.
const HALVES: usize = 121;
/// The patterns that are only a pair of shapes. They are numbered first.
const SHAPE_PAIRS: usize = 256;
/// More than any pattern's number.
pub(in crate::engine) const NUMBERS: usize =
    (SHAPE_PAIRS + HALVES * (HALVES + 1) / 2).next_power_of_two();
const SEES_MARK: u16 = 1 << 15;

/// Where each kind of trait starts. First come three for each cell: own, opposing, off the board.
const OWN_SHAPE: usize = 3 * 2 * REACH;
const OPPOSING_SHAPE: usize = OWN_SHAPE + 16;
const SHAPES_ALONE: usize = OPPOSING_SHAPE + 16;
const ROLE: usize = SHAPES_ALONE + 1;
pub(super) const TRAITS: usize = ROLE + ROLES;

/// A pattern's number, and whether any mark is within a line's length. With more than five in a
/// line, the marks must also be enough for the cell to make a two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::engine) struct Pattern(pub(in crate::engine) u16);

impl Pattern {
    pub(in crate::engine) fn of_shapes(shapes: u8, sees_mark: bool) -> Self {
        Self(u16::from(shapes) | if sees_mark { SEES_MARK } else { 0 })
    }

    /// The cell is at bit [`REACH`] among X's and O's marks. Off the board both have one.
    pub(in crate::engine) fn of_marks(x: u64, o: u64) -> Self {
        let [left, right] = [[x, o], [x, o].map(mirrored)]
            .map(|[x, o]| usize::from(HALF_NUMBERS[(x & 15 | (o & 15) << REACH) as usize]));
        let (high, low) = (left.max(right), left.min(right));
        let number = SHAPE_PAIRS + high * (high + 1) / 2 + low;
        Self(number as u16 | if x == o { 0 } else { SEES_MARK })
    }

    #[inline(always)]
    pub(in crate::engine) fn number(self) -> usize {
        usize::from(self.0) % NUMBERS
    }
}

/// A cell's pattern in each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::engine) struct Patterns(u64);

impl Patterns {
    #[inline(always)]
    pub(in crate::engine) fn get(self, direction: usize) -> Pattern {
        Pattern((self.0 >> (16 * direction)) as u16)
    }

    #[inline(always)]
    pub(in crate::engine) fn with(self, direction: usize, pattern: Pattern) -> Self {
        let shift = 16 * direction;
        Self(self.0 & !(0xffff << shift) | u64::from(pattern.0) << shift)
    }

    /// The same patterns, with that of `direction` first.
    #[inline(always)]
    pub(super) fn starting_with(self, direction: usize) -> Self {
        Self(self.0.rotate_right(16 * direction as u32))
    }

    /// Only such cells count towards the estimate, so that the size of the board does not matter.
    #[inline(always)]
    pub(in crate::engine) fn see_mark(self) -> bool {
        self.0 & (u64::from(SEES_MARK) * 0x0001_0001_0001_0001) != 0
    }
}

/// Whether X's and O's marks, far cell lowest, have cells off the board only at the far end.
const fn is_half(x: u64, o: u64) -> bool {
    ((x & o) + 1).is_power_of_two()
}

const HALF_NUMBERS: [u8; 1 << (2 * REACH)] = {
    let (mut numbers, mut marks, mut count) = ([0; 1 << (2 * REACH)], 0, 0);
    while marks < numbers.len() {
        numbers[marks] = count;
        count += is_half(marks as u64 & 15, marks as u64 >> REACH) as u8;
        marks += 1;
    }
    numbers
};

fn mirrored(marks: u64) -> u64 {
    marks.reverse_bits() >> (63 - 2 * REACH)
}

fn halves() -> Vec<[u64; 2]> {
    (0..1 << (2 * REACH)).map(|it| [it & 15, it >> REACH]).filter(|&[x, o]| is_half(x, o)).collect()
}

/// Calls `visit` with X's and O's marks in every surrounding of a cell, and in its mirror image.
pub(in crate::engine) fn for_each_surrounding(mut visit: impl FnMut([[u64; 2]; 2])) {
    let halves = halves();
    for (place, left) in halves.iter().enumerate() {
        for right in &halves[..=place] {
            let marks = [0, 1].map(|side| left[side] | mirrored(right[side]));
            visit([marks, marks.map(mirrored)]);
        }
    }
}

/// Calls `visit` with the number of each pattern that the game can show, and with the set of its
/// traits for `side`, read from either end.
pub(in crate::engine) fn for_each_pattern(
    classifier: &Classifier,
    role: Role,
    side: usize,
    mut visit: impl FnMut(usize, [u64; 2]),
) {
    let common = |shapes: u8| {
        let [own, opposing] = [side, side ^ 1].map(|side| usize::from(shapes >> (4 * side) & 15));
        1 << (OWN_SHAPE + own) | 1 << (OPPOSING_SHAPE + opposing) | 1 << (ROLE + role as usize)
    };
    for shapes in 0..=u8::MAX {
        visit(shapes.into(), [common(shapes) | 1 << SHAPES_ALONE; 2]);
    }
    if matches!(role, Role::ShorterLines | Role::LongerLines) {
        return;
    }
    let without_centre = |marks: u64| marks & 15 | marks >> (REACH + 1) << REACH;
    for_each_surrounding(|images @ [[x, o], _]| {
        let common = common(classifier.shapes(x << 1, o << 1));
        let traits = images.map(|marks| {
            let [own, opposing] = [side, side ^ 1].map(|side| without_centre(marks[side]));
            own & !opposing | (opposing & !own) << (2 * REACH) | (own & opposing) << (4 * REACH)
        });
        visit(Pattern::of_marks(x, o).number(), traits.map(|cells| cells | common));
    });
}
