//! Shapes and patterns without working them out each time: from a table, or else from a memo.

use std::cell::Cell;
use std::sync::OnceLock;

use super::nnue::pattern::{Pattern, REACH};
use super::shape::{FOUL, Shape, TWO, classify, is_sharp};
use super::view::{FILLINGS, HALF_REACH, View, half_numbers, visible_halves};
use crate::hash::mix;
use crate::rule::Ends;
use crate::rule::fouls::Window;
use crate::{Board, Player, Rule};

const MEMO_SLOTS: usize = 1 << 14;
/// More than there are pairs of visible halves.
const TABLE_SLOTS: usize = 1 << 15;

/// What an empty cell has along one direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub(super) struct Sight {
    pub(super) pattern: Pattern,
    /// X's shape in the low half of the byte and O's in the high half.
    shapes: u8,
    pub(super) is_sharp: bool,
}

impl Sight {
    #[inline(always)]
    pub(super) fn shape(self, side: usize) -> Shape {
        self.shapes >> (4 * (side & 1)) & 15
    }

    #[inline(always)]
    pub(super) fn shapes(self) -> u8 {
        self.shapes
    }
}

pub(super) enum ShapeSource {
    Table(&'static Table),
    Memo(Memo),
}

/// Every view, where shapes depend on no more than its halves.
pub(super) struct Table {
    /// For each of a view's two keys, its part of the place in `sights`.
    offsets: [[u16; FILLINGS]; 2],
    sights: Box<[Sight; TABLE_SLOTS]>,
}

/// The views seen lately.
pub(super) struct Memo {
    classifier: Classifier,
    span: u64,
    slots: Box<[Cell<(View, Sight)>]>,
}

/// Works out what a cell has, under one game's rules.
pub(super) struct Classifier {
    win_length: usize,
    /// How far along a track a mark changes shapes.
    pub(super) reach: usize,
    /// For each side, what its lines need and whether it has forbidden moves.
    sides: [(Ends, bool); 2],
}

impl ShapeSource {
    pub(super) fn new(board: &Board) -> Self {
        type ByRuleAndStarter = [[OnceLock<Box<Table>>; 2]; Rule::CLUB.len()];
        static TABLES: [ByRuleAndStarter; HALF_REACH + 1] =
            [const { [const { [const { OnceLock::new() }; 2] }; _] }; _];
        let classifier = Classifier::new(board);
        let Some(tables) = TABLES.get(classifier.reach) else {
            // No view has its viewer off the board.
            let slots = vec![Cell::new((View(u64::MAX), Sight::default())); MEMO_SLOTS].into();
            return Self::Memo(Memo { span: View::span(classifier.reach), classifier, slots });
        };
        let table = &tables[board.rules().rule() as usize][board.starter().index()];
        Self::Table(table.get_or_init(|| Box::new(Table::new(&classifier))))
    }

    #[inline(always)]
    pub(super) fn sight(&self, view: View) -> Sight {
        match self {
            Self::Table(table) => table.sight(view),
            Self::Memo(memo) => memo.sight(view),
        }
    }
}

impl Table {
    fn new(classifier: &Classifier) -> Self {
        let (halves, numbers) = (visible_halves(classifier.reach), half_numbers(classifier.reach));
        let mut offsets = [[0; FILLINGS]; 2];
        for (half, number) in numbers.into_iter().map(u16::from).enumerate() {
            let [before, after] = View::of([half; 2]).keys();
            (offsets[0][before], offsets[1][after]) = (number * halves.len() as u16, number);
        }
        let mut sights = vec![Sight::default(); TABLE_SLOTS];
        for (row, &before) in halves.iter().enumerate() {
            for (column, &after) in halves[..=row].iter().enumerate() {
                let sight = classifier.sight(View::of([before, after]));
                sights[row * halves.len() + column] = sight;
                sights[column * halves.len() + row] = sight;
            }
        }
        let sights = sights.try_into().unwrap_or_else(|_| unreachable!("it has that length"));
        Self { offsets, sights }
    }

    #[inline(always)]
    pub(super) fn sight(&self, view: View) -> Sight {
        let [before, after] = view.keys();
        let place = usize::from(self.offsets[0][before]) + usize::from(self.offsets[1][after]);
        self.sights[place % TABLE_SLOTS]
    }
}

impl Memo {
    #[inline(never)]
    fn sight(&self, view: View) -> Sight {
        let view = View(view.0 & self.span);
        let slot = &self.slots[mix(view.0, view.0 >> 32) as usize % MEMO_SLOTS];
        if slot.get().0 != view {
            slot.set((view, self.classifier.sight(view)));
        }
        slot.get().1
    }
}

/// A renju window from the marks of a view.
#[inline(always)]
pub(super) fn window_of(black: u64, white: u64) -> Window {
    Window::new((black & !white) as u16, white as u16)
}

impl Classifier {
    pub(super) fn new(board: &Board) -> Self {
        let (win_length, rule) = (board.rules().win_length(), board.rules().rule());
        let side = |it| (rule.ends(it == board.starter()), board.is_restricted(it));
        let reach = win_length - usize::from(rule == Rule::Freestyle);
        Self { win_length, reach, sides: [Player::X, Player::O].map(side) }
    }

    fn sight(&self, view: View) -> Sight {
        let shapes = self.shapes(view);
        let strongest = (shapes & 15).max(shapes >> 4);
        let is_all_near = || {
            self.reach == REACH || self.shapes(View(view.0 & const { View::span(REACH) })) == shapes
        };
        let pattern = if self.win_length > REACH + 1 {
            // Longer lines leave so many idle cells that, if they counted, every game would look drawn.
            Pattern::of_shapes(shapes, strongest >= TWO)
        } else if self.win_length == REACH + 1 && is_all_near() {
            Pattern::of_view(view)
        } else {
            let [x, o] = view.marks(self.win_length - 1);
            Pattern::of_shapes(shapes, x != o)
        };
        Sight { pattern, shapes, is_sharp: is_sharp(shapes) }
    }

    pub(super) fn shapes(&self, view: View) -> u8 {
        let [x, o] = view.marks(self.win_length);
        self.shape(0, x, o) | self.shape(1, o, x) << 4
    }

    fn shape(&self, side: usize, own: u64, opposing: u64) -> Shape {
        match self.sides[side] {
            (_, true) if window_of(own, opposing).is_foul() => FOUL,
            (ends, _) => classify(own, opposing, self.win_length, ends),
        }
    }
}
