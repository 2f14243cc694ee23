//! What a cell has in exact, renju and caro with five in a line, where the fifth cell off matters.
//!
//! There are too many surroundings to work out before a first move, so each is filled in when met.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::nnue::pattern::Pattern;
use super::shape_source::{Classifier, Sight, TABLE_REACH};
use crate::{Board, Rule};

pub(super) const WIDE_REACH: usize = TABLE_REACH + 1;
const HALF: u64 = (1 << WIDE_REACH) - 1;
/// The ways to fill the cells on one side, of which any number at the far end may be off the board.
const HALVES: usize = 364;
const IS_KNOWN: u32 = 1 << 31;

pub(super) struct WideTable {
    classifier: Classifier,
    /// The number of each half by X's and O's marks, before the cell and after it.
    numbers: [[u16; 1 << (2 * WIDE_REACH)]; 2],
    sights: Vec<AtomicU32>,
}

impl WideTable {
    /// The table for a board with five in a line. Searches and threads share it.
    pub(super) fn of(board: &Board) -> &'static Self {
        static TABLES: [[OnceLock<Box<WideTable>>; 2]; Rule::CLUB.len()] =
            [const { [const { OnceLock::new() }; 2] }; Rule::CLUB.len()];
        TABLES[board.rules().rule() as usize][board.starter().index()]
            .get_or_init(|| Box::new(Self::new(Classifier::new(board))))
    }

    fn new(classifier: Classifier) -> Self {
        let (mut numbers, mut counts) = ([[0; 1 << (2 * WIDE_REACH)]; 2], [0; 2]);
        for marks in 0..1 << (2 * WIDE_REACH) {
            let wall = marks & marks >> WIDE_REACH;
            for (half, lowest_bits) in [wall, !wall & HALF].into_iter().enumerate() {
                numbers[half][marks as usize] = counts[half];
                counts[half] += u16::from((lowest_bits + 1).is_power_of_two());
            }
        }
        let sights = (0..HALVES * HALVES).map(|_| AtomicU32::new(0)).collect();
        Self { classifier, numbers, sights }
    }

    /// The cell is at bit [`WIDE_REACH`] among X's and O's marks.
    #[inline(always)]
    pub(super) fn sight(&self, [x, o]: [u64; 2]) -> Sight {
        let number = |half: usize| {
            let shift = half * (WIDE_REACH + 1);
            let marks = x >> shift & HALF | (o >> shift & HALF) << WIDE_REACH;
            usize::from(self.numbers[half][marks as usize])
        };
        let slot = &self.sights[number(0) * HALVES + number(1)];
        let word = match slot.load(Relaxed) {
            0 => self.fill(slot, x, o),
            word => word,
        };
        Sight { shapes: (word >> 16) as u8, pattern: Pattern(word as u16) }
    }

    #[cold]
    fn fill(&self, slot: &AtomicU32, x: u64, o: u64) -> u32 {
        const BOTH: u64 = HALF | HALF << (WIDE_REACH + 1);
        let Sight { shapes, pattern } = self.classifier.sight(x & BOTH, o & BOTH);
        let word = IS_KNOWN | u32::from(shapes) << 16 | u32::from(pattern.0);
        slot.store(word, Relaxed);
        word
    }
}
