//! Shapes and patterns without working them out each time: from a table, or else from a memo.

use std::cell::Cell;
use std::sync::OnceLock;

use super::nnue::pattern::{Pattern, for_each_surrounding};
use super::shape::{FOUL, Shape, TWO, classify};
use super::wide_table::{WIDE_REACH, WideTable};
use crate::hash::mix;
use crate::rule::Ends;
use crate::rule::fouls::Window;
use crate::{Board, Player, Rule};

/// How far to each side a table looks; enough for five in a line in freestyle.
pub(super) const TABLE_REACH: usize = 4;
const TABLE_BITS: usize = 2 * TABLE_REACH + 1;
const MEMO_SLOTS: usize = 1 << 14;

pub(super) type Table = [Sight; 1 << (2 * TABLE_BITS)];

/// What an empty cell has along one direction.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(super) struct Sight {
    /// X's shape in the low half of the byte and O's in the high half.
    pub(super) shapes: u8,
    pub(super) pattern: Pattern,
}

pub(super) enum ShapeSource {
    /// Every possible surrounding of a cell.
    Table(&'static Table),
    Wide(&'static WideTable),
    Memo(Memo),
}

/// The surroundings seen lately.
pub(super) struct Memo {
    classifier: Classifier,
    slots: Box<[Slot]>,
}

/// X's marks and O's. A blank slot has marks everywhere, so it matches none.
type Slot = Cell<([u64; 2], Sight)>;

/// Works out what a cell has, under one game's rules.
pub(super) struct Classifier {
    win_length: usize,
    /// For each side, what its lines need and whether it has forbidden moves.
    sides: [(Ends, bool); 2],
}

impl ShapeSource {
    pub(super) fn new(board: &Board) -> Self {
        static TABLES: [OnceLock<Vec<Sight>>; TABLE_REACH + 2] =
            [const { OnceLock::new() }; TABLE_REACH + 2];
        let (rules, classifier) = (board.rules(), Classifier::new(board));
        let table = TABLES.get(rules.win_length()).filter(|_| rules.rule() == Rule::Freestyle);
        let table = table.map(|table| table.get_or_init(|| make_table(&classifier)));
        match table.and_then(|table| table.as_slice().try_into().ok()) {
            Some(table) => Self::Table(table),
            None if rules.win_length() == WIDE_REACH => Self::Wide(WideTable::of(board)),
            None => {
                let blank = Cell::new(([u64::MAX; 2], Sight::default()));
                Self::Memo(Memo { classifier, slots: vec![blank; MEMO_SLOTS].into() })
            }
        }
    }

    /// For the empty cell at bit `place + TABLE_REACH` among X's and O's marks. Off the board, a
    /// cell is marked for both.
    #[inline(always)]
    pub(super) fn sight(&self, marks: [u64; 2], place: usize) -> Sight {
        match self {
            Self::Table(table) => sight_in(table, marks, place),
            Self::Wide(table) => table.sight(marks.map(|marks| (marks << 1 | 1) >> place)),
            Self::Memo(memo) => memo.sight(marks, place),
        }
    }
}

/// As [`ShapeSource::sight`].
#[inline(always)]
pub(super) fn sight_in(table: &Table, [x, o]: [u64; 2], place: usize) -> Sight {
    table[table_index(x >> place, o >> place)]
}

/// The marks of a track within `reach` of a place, which comes to lie at bit `reach`.
#[inline(always)]
pub(super) fn around(marks: u64, place: usize, reach: usize) -> u64 {
    const WALL: usize = 32 - TABLE_REACH;
    let walled = marks << WALL | ((1 << WALL) - 1);
    // The shift drops the far end of the track, which is all wall.
    !(!walled >> (32 + place - reach)) & ((1 << (2 * reach + 1)) - 1)
}

/// A renju window from [`around`] for both sides.
#[inline(always)]
pub(super) fn window_of(black: u64, white: u64) -> Window {
    Window::new((black & !white) as u16, white as u16)
}

#[inline(always)]
fn table_index(x: u64, o: u64) -> usize {
    const MASK: u64 = (1 << TABLE_BITS) - 1;
    (x & MASK | (o & MASK) << TABLE_BITS) as usize
}

fn make_table(classifier: &Classifier) -> Vec<Sight> {
    let unseen = TABLE_REACH + 1 - classifier.win_length;
    let mut table = vec![Sight::default(); size_of::<Table>() / size_of::<Sight>()];
    for_each_surrounding(|images| {
        for [x, o] in images {
            table[table_index(x, o)] = classifier.sight(x << 1 >> unseen, o << 1 >> unseen);
        }
    });
    table
}

impl Memo {
    #[inline(never)]
    fn sight(&self, marks: [u64; 2], place: usize) -> Sight {
        let marks @ [x, o] = marks.map(|marks| around(marks, place, self.classifier.win_length));
        let slot = &self.slots[mix(x, o.rotate_left(32)) as usize % MEMO_SLOTS];
        if slot.get().0 != marks {
            slot.set((marks, self.classifier.sight(x, o)));
        }
        slot.get().1
    }
}

/// The marks are laid out as for [`classify`].
impl Classifier {
    pub(super) fn new(board: &Board) -> Self {
        let rules = board.rules();
        let side = |it| (rules.rule().ends(it == board.starter()), board.is_restricted(it));
        Self { win_length: rules.win_length(), sides: [Player::X, Player::O].map(side) }
    }

    pub(super) fn sight(&self, x: u64, o: u64) -> Sight {
        let shapes = self.shapes(x, o);
        let [near_x, near_o] = [x, o].map(|marks| marks & ((1 << (2 * self.win_length)) - 2));
        let is_all_near = || (near_x, near_o) == (x, o) || self.shapes(near_x, near_o) == shapes;
        // Longer lines leave so many idle cells that, if they counted, every game would look drawn.
        let is_idle = self.win_length > TABLE_REACH + 1 && (shapes & 15).max(shapes >> 4) < TWO;
        let pattern = match self.win_length == TABLE_REACH + 1 && is_all_near() {
            true => Pattern::of_marks(near_x >> 1, near_o >> 1),
            false => Pattern::of_shapes(shapes, near_x != near_o && !is_idle),
        };
        Sight { shapes, pattern }
    }

    pub(super) fn shapes(&self, x: u64, o: u64) -> u8 {
        self.shape(0, x, o) | self.shape(1, o, x) << 4
    }

    fn shape(&self, side: usize, own: u64, opposing: u64) -> Shape {
        match self.sides[side] {
            (_, true) if window_of(own, opposing).is_foul() => FOUL,
            (ends, _) => classify(own, opposing, self.win_length, ends),
        }
    }
}
