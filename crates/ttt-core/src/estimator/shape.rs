//! What a mark in an empty cell would make along one direction, and in all four together.
//!
//! Names are those of five in a line. For any win length, a "four" lacks one mark, a "three"
//! lacks two, and so on.

use std::sync::OnceLock;

/// Shapes from weakest to strongest. "Open" ones can grow into two threats at once, and the
/// numbers after a name count the ways.
pub(super) type Shape = u8;
const DEAD: Shape = 0;
const ONE: Shape = 1;
pub(super) const OPEN_ONE: Shape = 2;
const TWO: Shape = 3;
const OPEN_TWO: Shape = 5;
pub(super) const THREE: Shape = 8;
pub(super) const OPEN_THREE: Shape = 10;
pub(super) const FOUR: Shape = 12;
const OPEN_FOUR: Shape = 13;
pub(super) const FIVE: Shape = 14;
pub(super) const SHAPES: usize = 15;

/// The shape of a mark at bit `win_length - 1`, among `own` marks and `blocked` cells.
pub(super) fn classify(own: u64, blocked: u64, win_length: usize) -> Shape {
    let own = own | 1 << (win_length - 1);
    let mut fewest = u32::MAX;
    let (mut lines, mut open_spans, mut winning_cells) = (0, 0, 0);
    let mut previous = None;
    for start in 0..win_length {
        let line = ((1 << win_length) - 1) << start;
        let gaps = line & !own;
        let missing = (line & blocked == 0).then_some(gaps.count_ones());
        if let Some(missing) = missing.filter(|&missing| missing <= fewest) {
            if missing < fewest {
                (fewest, lines, open_spans, winning_cells) = (missing, 0, 0, 0);
            }
            lines += 1;
            winning_cells |= gaps;
            // Two lines in step, with empty cells at their outer ends, fill up together.
            open_spans +=
                u8::from(previous == Some(missing) && gaps >> (start + win_length - 1) == 1);
        }
        previous = missing;
    }
    match (fewest, open_spans) {
        (u32::MAX, _) => DEAD,
        (0, _) => FIVE,
        (1, _) => {
            if winning_cells.is_power_of_two() {
                FOUR
            } else {
                OPEN_FOUR
            }
        }
        (2, 0) => THREE + u8::from(lines > 1),
        (2, _) => OPEN_THREE + u8::from(open_spans > 1),
        (3, 0) => TWO + u8::from(lines > 1),
        (3, _) => OPEN_TWO + (open_spans - 1).min(2),
        (4, 1..) => OPEN_ONE,
        _ => ONE,
    }
}

/// How far to each side a table looks; enough for five in a line.
pub(super) const TABLE_REACH: usize = 4;
const TABLE_BITS: usize = 2 * TABLE_REACH + 1;

/// X's shape in the low half of a byte and O's in the high half, for all surroundings of a cell.
pub(super) struct ShapeTable(Box<[u8; 1 << (2 * TABLE_BITS)]>);

impl ShapeTable {
    /// The table for a win length, made on first use; `None` if it would be too large.
    pub(super) fn for_length(win_length: usize) -> Option<&'static Self> {
        static TABLES: [OnceLock<Option<ShapeTable>>; TABLE_REACH + 2] =
            [const { OnceLock::new() }; TABLE_REACH + 2];
        TABLES.get(win_length)?.get_or_init(|| Self::new(win_length)).as_ref()
    }

    fn new(win_length: usize) -> Option<Self> {
        // Off the board, a cell is marked for both sides. Such cells come only at the outer end.
        let sides = (0..1 << TABLE_REACH).flat_map(|x| (0..1 << TABLE_REACH).map(move |o| (x, o)));
        let lefts = sides.clone().filter(|(x, o): &(u64, u64)| ((x & o) + 1).is_power_of_two());
        let lefts: Vec<_> = lefts.collect();
        let mirror = |bits: u64| bits.reverse_bits() >> (64 - TABLE_BITS);
        let mut shapes = vec![0; 1 << (2 * TABLE_BITS)];
        let unseen = TABLE_REACH + 1 - win_length;
        for &(left_x, left_o) in &lefts {
            for &(right_x, right_o) in &lefts {
                let (x, o) = (left_x | mirror(right_x), left_o | mirror(right_o));
                shapes[Self::index(x, o)] = both_shapes(x >> unseen, o >> unseen, win_length);
            }
        }
        shapes.into_boxed_slice().try_into().ok().map(Self)
    }

    #[inline(always)]
    fn index(x: u64, o: u64) -> usize {
        const MASK: u64 = (1 << TABLE_BITS) - 1;
        (x & MASK | (o & MASK) << TABLE_BITS) as usize
    }

    /// The shapes of the empty cell at bit [`TABLE_REACH`].
    #[inline(always)]
    pub(super) fn get(&self, x: u64, o: u64) -> u8 {
        self.0[Self::index(x, o)]
    }
}

/// Both sides' shapes, packed as in a [`ShapeTable`].
pub(super) fn both_shapes(x: u64, o: u64, win_length: usize) -> u8 {
    classify(x, o, win_length) | classify(o, x, win_length) << 4
}

/// The threat that a mark makes with its four shapes together, from least to most.
pub(super) type Threat = usize;
const QUIET: Threat = 0;
const MAKES_OPEN_THREE: Threat = 1;
pub(super) const MAKES_TWO_THREES: Threat = 2;
pub(super) const MAKES_FOUR: Threat = 3;
/// A four, and in another direction something that may lead to the next.
pub(super) const MAKES_FOUR_AND_MORE: Threat = 4;
pub(super) const MAKES_FOUR_AND_THREE: Threat = 5;
/// Two cells that win, in one direction or in two.
pub(super) const MAKES_OPEN_FOUR: Threat = 6;
pub(super) const MAKES_FIVE: Threat = 7;
pub(super) const THREATS: usize = 8;

/// The threat of four shapes, given strongest first.
pub(super) fn threat_of([first, second, ..]: [Shape; 4]) -> Threat {
    match (first, second) {
        (FIVE, _) => MAKES_FIVE,
        (OPEN_FOUR, _) | (FOUR, FOUR) => MAKES_OPEN_FOUR,
        (FOUR, OPEN_THREE..) => MAKES_FOUR_AND_THREE,
        (FOUR, OPEN_TWO..) => MAKES_FOUR_AND_MORE,
        (FOUR, _) => MAKES_FOUR,
        (OPEN_THREE.., OPEN_THREE..) => MAKES_TWO_THREES,
        (OPEN_THREE.., _) => MAKES_OPEN_THREE,
        _ => QUIET,
    }
}
