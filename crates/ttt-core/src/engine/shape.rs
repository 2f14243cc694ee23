//! What a mark in an empty cell would make along one direction, and in all four together.
//!
//! Names are those of five in a line. For any win length, a "four" lacks one mark, a "three"
//! lacks two, and so on.

use std::sync::OnceLock;

use crate::bits::Bits;
use crate::rule::Ends;

/// Shapes from weakest to strongest. "Open" ones can grow into two threats at once, and the
/// numbers after a name count the ways.
pub(super) type Shape = u8;
const DEAD: Shape = 0;
const ONE: Shape = 1;
const OPEN_ONE: Shape = 2;
pub(super) const TWO: Shape = 3;
pub(super) const OPEN_TWO: Shape = 5;
pub(super) const THREE: Shape = 8;
pub(super) const OPEN_THREE: Shape = 10;
pub(super) const FOUR: Shape = 12;
const OPEN_FOUR: Shape = 13;
pub(super) const FIVE: Shape = 14;
/// What one direction alone forbids to Black in renju.
pub(super) const FOUL: Shape = 15;

/// The shape of a mark at bit `win_length`, among `own` and `opposing` marks. A cell off the board
/// is in both. The outermost bits, 0 and twice the win length, matter only as `ends` says.
pub(super) fn classify(own: u64, opposing: u64, win_length: usize, ends: Ends) -> Shape {
    let (own, blocked, opposing) = (own & !opposing | 1 << win_length, opposing, opposing & !own);
    let mut fewest = u32::MAX;
    let (mut lines, mut open_spans, mut stoppers) = (0, 0, u64::MAX);
    let mut previous = None;
    for start in 1..=win_length {
        let line = ((1 << win_length) - 1) << start;
        let flanks = (1 << (win_length + 1) | 1) << (start - 1);
        let (gaps, shut) = (line & !own, (flanks & opposing).count_ones());
        let is_open = line & blocked == 0 && ends.allow((flanks & own).count_ones(), shut);
        let missing = is_open.then_some(gaps.count_ones());
        let flank_stops = !ends.allow(0, shut + 1);
        if let Some(missing) = missing.filter(|&missing| missing <= fewest) {
            if missing < fewest {
                (fewest, lines, open_spans, stoppers) = (missing, 0, 0, u64::MAX);
            }
            lines += 1;
            stoppers &= gaps | if flank_stops { flanks & !blocked } else { 0 };
            // Two lines in step, with empty cells at their outer ends, fill up together.
            let is_in_step = previous == Some(missing) && gaps >> (start + win_length - 1) == 1;
            open_spans += u8::from(is_in_step && !flank_stops);
        }
        previous = missing.filter(|_| !flank_stops);
    }
    match (fewest, open_spans) {
        (u32::MAX, _) => DEAD,
        (0, _) => FIVE,
        (1, _) if stoppers == 0 => OPEN_FOUR,
        (1, _) => FOUR,
        (2, 0) => THREE + u8::from(lines > 1),
        (2, _) => OPEN_THREE + u8::from(open_spans > 1),
        (3, 0) => TWO + u8::from(lines > 1),
        (3, _) => OPEN_TWO + (open_spans - 1).min(2),
        (4.., 1..) => OPEN_ONE,
        _ => ONE,
    }
}

/// The threat that a mark makes with its four shapes together, from least to most.
pub(super) type Threat = usize;
pub(super) const QUIET: Threat = 0;
const MAKES_OPEN_THREE: Threat = 1;
pub(super) const MAKES_TWO_THREES: Threat = 2;
pub(super) const MAKES_FOUR: Threat = 3;
pub(super) const MAKES_FOUR_AND_THREE: Threat = 4;
/// Cells that win and that no one mark stops, in one direction or in two.
pub(super) const MAKES_OPEN_FOUR: Threat = 5;
pub(super) const MAKES_FIVE: Threat = 6;
pub(super) const THREATS: usize = (MAKES_FIVE + 1).next_power_of_two();

/// Black may not make two threes, so its list of them holds every cell that looks forbidden.
pub(super) const LOOKS_FORBIDDEN: Threat = MAKES_TWO_THREES;

/// Whether four shapes look forbidden to Black. Its threes may yet be false ones.
fn looks_forbidden(shapes: [Shape; 4]) -> bool {
    let count = |kind: std::ops::Range<Shape>| shapes.iter().filter(|it| kind.contains(it)).count();
    !shapes.contains(&FIVE)
        && (shapes.contains(&FOUL) || count(FOUR..FIVE) > 1 || count(OPEN_THREE..FOUR) > 1)
}

/// The threat of four shapes, given strongest first.
fn threat_of([first, second, ..]: [Shape; 4]) -> Threat {
    match (first, second) {
        (FIVE, _) => MAKES_FIVE,
        (OPEN_FOUR, _) | (FOUR, FOUR) => MAKES_OPEN_FOUR,
        (FOUR, OPEN_THREE..) => MAKES_FOUR_AND_THREE,
        (FOUR, _) => MAKES_FOUR,
        (OPEN_THREE.., OPEN_THREE..) => MAKES_TWO_THREES,
        (OPEN_THREE.., _) => MAKES_OPEN_THREE,
        _ => QUIET,
    }
}

/// A cell's shapes in each direction: X's in the low half of the byte and O's in the high half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shapes(pub(super) [u8; 4]);

impl Shapes {
    #[inline(always)]
    fn of(self, side: usize) -> u32 {
        u32::from_le_bytes(self.0) >> (4 * (side & 1)) & 0x0f0f_0f0f
    }

    /// The directions in which `side` has `least` or better.
    #[inline(always)]
    pub(super) fn directions(self, side: usize, least: Shape) -> impl Iterator<Item = usize> {
        let carries = (self.of(side) + u32::from(16 - least) * 0x0101_0101) & 0x1010_1010;
        Bits([carries.into()]).into_iter().map(|bit| bit / 8)
    }

    /// These shapes, with both sides' in one direction replaced by `shape`.
    #[inline(always)]
    pub(super) fn with(self, direction: usize, shape: Shape) -> Self {
        let others = u32::from_le_bytes(self.0) & !(0xff << (8 * direction));
        Self((others | (u32::from(shape) * 0x11) << (8 * direction)).to_le_bytes())
    }

    /// The place of one side's shapes in a [`ThreatTable`].
    #[inline(always)]
    pub(super) fn key(self, side: usize) -> usize {
        usize::from((self.of(side) | self.of(side) >> 12) as u16)
    }
}

/// Whether either of the two shapes in a byte is an open three or better. Only those make threats.
#[inline(always)]
pub(super) fn is_sharp(shapes: u8) -> bool {
    static IS_SHARP: [bool; 256] = {
        let (mut table, mut shapes) = ([false; 256], 0);
        while shapes < table.len() {
            table[shapes] =
                shapes % 16 >= OPEN_THREE as usize || shapes / 16 >= OPEN_THREE as usize;
            shapes += 1;
        }
        table
    };
    IS_SHARP[usize::from(shapes)]
}

/// The threat of every four shapes, of four bits each.
pub(super) type ThreatTable = [u8; 1 << u16::BITS];

/// The table for a side that has forbidden moves, or for any other.
pub(super) fn threat_table(is_restricted: bool) -> &'static ThreatTable {
    static TABLES: [OnceLock<Box<ThreatTable>>; 2] = [const { OnceLock::new() }; 2];
    let threat = |packed: u16| {
        let shapes = [0, 4, 8, 12].map(|shift| (packed >> shift & 15) as Shape);
        if is_restricted && looks_forbidden(shapes) {
            return LOOKS_FORBIDDEN as u8;
        }
        // A five wins, whatever else the move makes.
        let mut shapes = shapes.map(|shape| if shape == FOUL { DEAD } else { shape });
        for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (shapes[a], shapes[b]) = (shapes[a].max(shapes[b]), shapes[a].min(shapes[b]));
        }
        threat_of(shapes) as u8
    };
    TABLES[usize::from(is_restricted)].get_or_init(|| {
        let table: Vec<u8> = (0..=u16::MAX).map(threat).collect();
        table.try_into().unwrap_or_else(|_| unreachable!("there is one for every four shapes"))
    })
}
