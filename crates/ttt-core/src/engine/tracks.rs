//! The marks on every row, column and diagonal. This much is quick to change, and any empty cell's
//! shapes can be looked up from it.

use super::shape::{FIVE, Shape, Shapes, Threat, ThreatTable, threat_table};
use super::shape_source::{Classifier, ShapeSource, Sight, window_of};
use super::view::View;
use crate::bits::Bits;
use crate::rule::fouls::{self, Window, Windows};
use crate::{Board, Move, Player, Rules};

/// A cell's number is its row times this, plus its column.
pub(super) const STRIDE: usize = 32;
pub(super) const CELLS: usize = 1024;
pub(super) type Cells = Bits<{ Rules::MAX_SIDE * STRIDE / 64 }>;

/// From a cell to the next along each direction.
const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

pub(super) fn cell_number(cell: Move) -> usize {
    cell.row() * STRIDE + cell.column()
}

pub(super) fn cell_at(number: usize) -> Move {
    Move::new(number % STRIDE, number / STRIDE)
}

/// Which row, column or diagonal a cell is on, and how far along.
#[inline(always)]
fn track_of(cell: usize, direction: usize) -> (usize, usize) {
    let (column, row) = (cell % STRIDE, cell / STRIDE % STRIDE);
    match direction {
        0 => (row, column),
        1 => (column, row),
        2 => (column + STRIDE - 1 - row, row),
        _ => (column + row, row),
    }
}

pub(super) struct Tracks {
    /// Each as its first place would view it.
    tracks: [[u64; 2 * STRIDE]; 4],
    /// The places of a view in which a mark changes the viewer's shapes.
    span: u64,
    pub(super) source: ShapeSource,
    threat_tables: [&'static ThreatTable; 2],
    /// The side that has forbidden moves.
    pub(super) restricted: Option<usize>,
}

impl Tracks {
    /// Those of the empty board of `board`'s game.
    pub(super) fn new(board: &Board) -> Self {
        let mut tracks = Self {
            tracks: [[u64::MAX; 2 * STRIDE]; 4],
            span: View::span(Classifier::new(board).reach),
            source: ShapeSource::new(board),
            threat_tables: [Player::X, Player::O].map(|it| threat_table(board.is_restricted(it))),
            restricted: board.is_restricted(board.starter()).then(|| board.starter().index()),
        };
        for cell in board.rules().cells() {
            (0..2).for_each(|side| tracks.toggle(cell_number(cell), side));
        }
        tracks
    }

    /// Puts a mark down, or takes it up.
    #[inline(always)]
    pub(super) fn toggle(&mut self, cell: usize, side: usize) {
        for direction in 0..4 {
            let (track, place) = track_of(cell, direction);
            self.tracks[direction][track] ^= 1 << (2 * place + (side & 1));
        }
    }

    #[inline(always)]
    fn view(&self, cell: usize, direction: usize) -> View {
        let (track, place) = track_of(cell, direction);
        View(self.tracks[direction % 4][track].rotate_right(2 * place as u32))
    }

    /// The other empty cells in or beside the lines through `cell` along a direction, with their views.
    #[inline(always)]
    pub(super) fn around(
        &self,
        cell: usize,
        direction: usize,
    ) -> impl Iterator<Item = (usize, View)> + use<> {
        let ((track, place), step) = (track_of(cell, direction), STEPS[direction % 4]);
        let (marks, first) = (self.tracks[direction % 4][track], cell.wrapping_sub(place * step));
        let empty = View(marks).empty() & self.span.rotate_left(2 * place as u32);
        Bits([empty]).into_iter().map(move |bit| {
            (first.wrapping_add(bit / 2 * step) % CELLS, View(marks.rotate_right(bit as u32)))
        })
    }

    /// What an empty cell has in each direction.
    #[inline(always)]
    pub(super) fn sights(&self, cell: usize) -> [Sight; 4] {
        let mut sights = [Sight::default(); 4];
        for (direction, sight) in sights.iter_mut().enumerate() {
            *sight = self.source.sight(self.view(cell, direction));
        }
        sights
    }

    #[inline(always)]
    pub(super) fn shapes(&self, cell: usize) -> Shapes {
        Shapes(self.sights(cell).map(Sight::shapes))
    }

    /// The shape that `side` would have at `cell` if `owner` marked `other`, further along `direction`.
    #[inline(always)]
    pub(super) fn shape_if(
        &self,
        cell: usize,
        side: usize,
        direction: usize,
        other: usize,
        owner: usize,
    ) -> Shape {
        let steps = track_of(other, direction).1.wrapping_sub(track_of(cell, direction).1) % 32;
        let view = self.view(cell, direction).0 | 1 << (2 * steps + (owner & 1));
        self.source.sight(View(view)).shape(side)
    }

    /// The cells that would win along a direction if `side` had a mark at `cell`, as it may already.
    #[inline(always)]
    pub(super) fn fives_after(
        &self,
        cell: usize,
        side: usize,
        direction: usize,
    ) -> impl Iterator<Item = usize> {
        let others = self.around(cell, direction).map(|(other, _)| other);
        others.filter(move |&other| self.shape_if(other, side, direction, cell, side) == FIVE)
    }

    #[inline(always)]
    pub(super) fn threat(&self, shapes: Shapes, side: usize) -> Threat {
        self.threat_tables[side & 1][shapes.key(side)].into()
    }
}

impl Windows for Tracks {
    fn window(&self, cell: Move, direction: usize) -> Window {
        let marks = self.view(cell_number(cell), direction).marks(fouls::REACH as usize);
        let black = self.restricted.unwrap_or(0);
        window_of(marks[black], marks[black ^ 1])
    }
}
