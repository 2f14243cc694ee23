//! The cells near the marks, among which moves are looked for.

use super::tracks::{Cells, STRIDE};
use crate::bits::Bits;

const WORDS: usize = Cells::CAPACITY / 64;
/// The empty words before and after the marks, so that no row needs a case of its own.
const MARGIN: usize = 2;

const _: () = assert!(2 * STRIDE == 64, "a word is two rows");

/// The cells within two of `marks`, or within three along a line. Some may be off the board.
#[inline(always)]
pub(super) fn neighbourhood(marks: &Cells) -> Cells {
    let mut words = [0; WORDS + 2 * MARGIN];
    words[MARGIN..][..WORDS].copy_from_slice(&marks.0);
    let spread = |rows: u64, steps: u32| rows | rows << steps | rows >> steps;
    let mut near = [0; WORDS];
    for (index, near) in near.iter_mut().enumerate() {
        let at = |offset: usize| words[index + offset];
        // The marks so many rows above or below.
        let (none, two) = (at(2), at(1) | at(3));
        let one = (at(1) | none) >> STRIDE | (none | at(3)) << STRIDE;
        let three = (at(0) | at(3)) >> STRIDE | (at(1) | at(4)) << STRIDE;
        *near = spread(spread(none | one | two, 1), 1) | spread(none | three, 3);
    }
    Bits(near)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::tracks::cell_number;
    use crate::testing::seeded;
    use crate::{Move, Rules};

    proptest! {
        #![proptest_config(seeded(50))]

        #[test]
        fn it_holds_the_cells_within_reach(
            marks in prop::collection::vec([0..Rules::MAX_SIDE, 0..Rules::MAX_SIDE], 0..9),
        ) {
            let set = marks.iter().map(|&[column, row]| cell_number(Move::new(column, row))).collect();
            let near = neighbourhood(&set);
            for cell in Rules::new(Rules::MAX_SIDE, 5).unwrap().cells() {
                let is_near = marks.iter().any(|&[column, row]| {
                    let steps = (column.abs_diff(cell.column()), row.abs_diff(cell.row()));
                    matches!(steps, (..=2, ..=2) | (0 | 3, 0 | 3))
                });
                prop_assert_eq!(near.contains(cell_number(cell)), is_near);
            }
        }
    }
}
