//! What the network sees from an empty cell along one direction.
//!
//! With five in a line that is what is visible of the four cells to each side, whichever way round,
//! and both sides' shapes. With other lengths, or where a cell further off changes a shape, it is
//! the shapes alone.

use super::{ROLES, Role};
use crate::engine::shape_source::Classifier;
use crate::engine::view::{FILLINGS, View, half_numbers, visible_halves};

/// How far to each side a pattern goes.
pub(in crate::engine) const REACH: usize = 4;
const HALF_NUMBERS: [u8; FILLINGS] = half_numbers(REACH);
/// The patterns that are only a pair of shapes, idle or not. They are numbered first.
const SHAPE_PAIRS: usize = 512;
/// More than any pattern's number.
pub(super) const PATTERNS: usize = 4096;

/// Where each kind of trait starts. First come three for each cell: own, opposing, out of sight.
const OWN_SHAPE: usize = 3 * 2 * REACH;
const OPPOSING_SHAPE: usize = OWN_SHAPE + 16;
const SHAPES_ALONE: usize = OPPOSING_SHAPE + 16;
const ROLE: usize = SHAPES_ALONE + 1;
pub(super) const TRAITS: usize = ROLE + ROLES;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::engine) struct Pattern(u16);

/// What the network is told of a pattern.
#[derive(Clone, Copy, Debug, Default)]
pub struct Description {
    /// For each side, the set of its traits as read from either end.
    pub traits: [[u64; 2]; 2],
    /// Whether there is no mark in it that matters. Its code is then nowhere positive, so cells
    /// far from play add nothing to the estimate, and the size of the board does not matter.
    pub is_idle: bool,
}

impl Pattern {
    pub(in crate::engine) fn of_shapes(shapes: u8, sees_mark: bool) -> Self {
        Self(u16::from(shapes) | u16::from(sees_mark) << 8)
    }

    pub(in crate::engine) fn of_view(view: View) -> Self {
        let [before, after] = view.halves().map(|half| usize::from(HALF_NUMBERS[half]));
        let (high, low) = (before.max(after), before.min(after));
        Self((SHAPE_PAIRS + high * (high + 1) / 2 + low) as u16)
    }

    #[inline(always)]
    pub(in crate::engine) fn number(self) -> usize {
        usize::from(self.0) % PATTERNS
    }
}

/// Each pattern that a game can show, by its number. `roles` are X's and O's.
pub(in crate::engine) fn lexicon(classifier: &Classifier, roles: [Role; 2]) -> Vec<Description> {
    let common = |shapes: u8, side: usize| {
        let [own, opposing] = [side, side ^ 1].map(|side| usize::from(shapes >> (4 * side) & 15));
        1 << (OWN_SHAPE + own)
            | 1 << (OPPOSING_SHAPE + opposing)
            | 1 << (ROLE + roles[side] as usize)
    };
    let mut lexicon = Vec::from_iter((0..SHAPE_PAIRS).map(|number| Description {
        traits: [0, 1].map(|side| [common(number as u8, side) | 1 << SHAPES_ALONE; 2]),
        is_idle: number <= u8::MAX.into(),
    }));
    if matches!(roles[0], Role::ShorterLines | Role::LongerLines) {
        return lexicon;
    }
    let halves = visible_halves(REACH);
    for (high, &before) in halves.iter().enumerate() {
        for &after in &halves[..=high] {
            let view = View(View::of([before, after]).0 & const { View::span(REACH) });
            let shapes = classifier.shapes(view);
            let without_centre = |marks: u64| marks & 15 | marks >> (REACH + 1) << REACH;
            let images = [view, view.mirrored()].map(|it| it.marks(REACH).map(without_centre));
            let traits = |side: usize| {
                images.map(|marks| {
                    let (own, opposing) = (marks[side], marks[side ^ 1]);
                    let marks = own & !opposing | (opposing & !own) << (2 * REACH);
                    marks | (own & opposing) << (4 * REACH) | common(shapes, side)
                })
            };
            let is_idle = images[0][0] == images[0][1];
            lexicon.push(Description { traits: [0, 1].map(traits), is_idle });
        }
    }
    lexicon
}
