//! What a mark in an empty cell would make along one direction, and in all four together.
//!
//! Names are those of five in a line. For any win length, a "four" lacks one mark, a "three"
//! lacks two, and so on.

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

/// The threat that a mark makes with its four shapes together, from least to most.
pub(super) type Threat = usize;
pub(super) const QUIET: Threat = 0;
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
