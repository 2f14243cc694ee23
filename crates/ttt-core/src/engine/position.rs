//! The estimating search's board. It keeps every empty cell's shapes up to date as marks come and go.

use super::journal::{Journal, ROOM};
use super::margins::Margins;
use super::model::Model;
use super::nnue::pattern::Patterns;
use super::nnue::{Evaluator, Ranker};
use super::shape::{Shape, Shapes, THREATS, Threat, ThreatTable, threat_table};
use super::shape_source::{ShapeSource, Sight, TABLE_REACH, around, sight_in, window_of};
use super::site::{Change, Relisting, Site, ThreatLists};
use crate::bits::Bits;
use crate::cpu::accelerated;
use crate::hash::mix;
use crate::rule::fouls::{self, Window, Windows};
use crate::{Board, Move, Player, Rule, Rules};

/// A cell's number is its row times this, plus its column.
pub(super) const STRIDE: usize = 32;
pub(super) const CELLS: usize = 1024;
pub(super) type Cells = Bits<{ Rules::MAX_SIDE * STRIDE / 64 }>;

/// From a cell to the next along each direction.
const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// Moves are looked for this near to a mark: for each row from three above, the columns from three left.
const NEIGHBOURHOOD: [u64; 7] =
    [0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001];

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

const KEY_OF_TURN: u64 = 0xbb67_ae85_84ca_a73b;

#[inline(always)]
fn key_of(cell: usize, side: usize) -> u64 {
    mix(0x6a09_e667_f3bc_c908, (2 * cell + side) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

/// The other empty cells within `reach` of a place on a track with these marks, as places.
#[inline(always)]
fn empty_places([x, o]: [u64; 2], place: usize, reach: usize) -> Bits<1> {
    let around = ((1 << (2 * reach + 1)) - 1) ^ 1 << reach;
    let around: u64 =
        if place < reach { around >> (reach - place) } else { around << (place - reach) };
    Bits([around & !(x | o) >> TABLE_REACH])
}

/// What is cheaper to copy for each move than to take back.
#[derive(Clone, Copy)]
struct Frame {
    near: Cells,
    key: u64,
    /// The last move of each side.
    last_moves: [usize; 2],
    /// The move that was made from here, and where its entries start in the journals.
    next_move: usize,
    changes: usize,
    relistings: usize,
}

pub(super) struct Position<'a> {
    model: &'a Model,
    evaluator: Evaluator<'a>,
    threat_tables: [&'static ThreatTable; 2],
    source: ShapeSource,
    /// How far along a track a mark changes shapes.
    reach: usize,
    pub(super) rule: Rule,
    /// The side that has forbidden moves.
    pub(super) restricted: Option<usize>,
    /// 0 for X and 1 for O.
    pub(super) mover: usize,
    pub(super) empty: Cells,
    /// Each side's marks on each track, from bit [`TABLE_REACH`]. Off the board both have one.
    tracks: [[[u64; 2]; 2 * STRIDE]; 4],
    sites: Box<[Site; CELLS]>,
    lists: ThreatLists,
    frame: Frame,
    earlier: Vec<Frame>,
    changes: Journal<Change>,
    relistings: Journal<Relisting>,
}

impl<'a> Position<'a> {
    pub(super) fn new(board: &Board, model: &'a Model) -> Self {
        let rules = board.rules();
        let centre = cell_number(Move::new(rules.width() / 2, rules.height() / 2));
        let mut position = Self {
            model,
            evaluator: model.network.evaluator(board),
            threat_tables: [Player::X, Player::O].map(|it| threat_table(board.is_restricted(it))),
            source: ShapeSource::new(board),
            reach: rules.win_length() - usize::from(rules.rule() == Rule::Freestyle),
            rule: rules.rule(),
            restricted: board.is_restricted(board.starter()).then(|| board.starter().index()),
            mover: 0,
            empty: rules.cells().map(cell_number).collect(),
            tracks: [[[u64::MAX; 2]; 2 * STRIDE]; 4],
            sites: Box::new([Site::default(); CELLS]),
            lists: ThreatLists::EMPTY,
            frame: Frame {
                near: Cells::single(centre),
                key: 0,
                last_moves: [centre; 2],
                next_move: 0,
                changes: 0,
                relistings: 0,
            },
            earlier: Vec::new(),
            changes: Journal::default(),
            relistings: Journal::default(),
        };
        for cell in position.empty {
            (0..2).for_each(|side| position.toggle_mark(cell, side));
        }
        for cell in position.empty {
            let site = (0..4).fold(Site::default(), |site, direction| {
                site.with(
                    direction,
                    position.sight_given(cell, direction, [0; 2]),
                    position.threat_tables,
                )
            });
            position.sites[cell] = site;
            position
                .lists
                .apply(&[Relisting { cell: cell as u16, old: [0; 2], new: site.threats }], 1);
        }
        // The history goes last, so that the latest moves are known as such.
        let set_up = rules
            .cells()
            .filter(|cell| board.get(*cell).is_some() && !board.history().contains(cell));
        for cell in set_up.chain(board.history().iter().copied()) {
            position.mover = board.get(cell).map_or(0, |owner| owner.index());
            position.play(cell_number(cell));
        }
        position.mover = board.to_move().index();
        position
    }

    #[inline(always)]
    pub(super) fn play(&mut self, cell: usize) {
        debug_assert!(self.empty.contains(cell));
        let side = self.mover;
        let (changes, relistings) = (self.changes.len(), self.relistings.len());
        self.earlier.push(Frame { next_move: cell, changes, relistings, ..self.frame });
        self.mover ^= 1;
        self.frame.key ^= key_of(cell, side);
        self.frame.last_moves[side & 1] = cell;
        self.widen_neighbourhood(cell);
        self.empty.toggle(cell);
        self.toggle_mark(cell, side);
        match self.source {
            ShapeSource::Table(table) => self.update_sites(
                cell,
                #[inline(always)]
                |_, marks, place| sight_in(table, marks, place),
            ),
            _ => self.update_sites(
                cell,
                #[inline(always)]
                |source, marks, place| source.sight(marks, place),
            ),
        }
    }

    /// Looks again from each empty cell in line with one that has just been marked.
    #[inline(always)]
    fn update_sites(
        &mut self,
        cell: usize,
        sight: impl Fn(&ShapeSource, [u64; 2], usize) -> Sight,
    ) {
        let (sites, tables, reach) = (&mut *self.sites, self.threat_tables, self.reach);
        let (changes, relistings) = (self.changes.room(), self.relistings.room());
        relistings[0] =
            Relisting { cell: cell as u16, old: sites[cell % CELLS].threats, new: [0; 2] };
        let (mut changed, mut relisted) = (0, usize::from(relistings[0].matters()));
        for (direction, step) in STEPS.into_iter().enumerate() {
            let (track, place) = track_of(cell, direction);
            let (marks, first) = (self.tracks[direction][track], cell.wrapping_sub(place * step));
            for place in empty_places(marks, place, reach) {
                let cell = first.wrapping_add(place * step) % CELLS;
                let (old, sight) = (sites[cell], sight(&self.source, marks, place));
                let new = old.with(direction, sight, tables);
                sites[cell] = new;
                let (cell, direction) = (cell as u16, direction as u8);
                changes[changed % ROOM] = Change { old, cell, direction, pattern: sight.pattern };
                changed += 1;
                // Written whether or not it is kept, as a branch here is hard to foresee.
                let relisting = Relisting { cell, old: old.threats, new: new.threats };
                relistings[relisted % ROOM] = relisting;
                relisted += usize::from(relisting.matters());
            }
        }
        self.changes.keep(changed);
        self.lists.apply(self.relistings.keep(relisted), 1);
    }

    /// Takes back the latest [`Position::play`].
    #[inline(always)]
    pub(super) fn undo(&mut self) {
        self.mover ^= 1;
        let Some(frame) = self.earlier.pop() else { return };
        self.frame = frame;
        self.evaluator.go_back_to(self.earlier.len());
        let sites = &mut *self.sites;
        for change in self.changes.cut_to(frame.changes) {
            sites[usize::from(change.cell) % CELLS] = change.old;
        }
        self.lists.apply(self.relistings.cut_to(frame.relistings), -1);
        let cell = frame.next_move;
        self.toggle_mark(cell, self.mover);
        self.empty.toggle(cell);
    }

    #[inline(always)]
    pub(super) fn margins(&self) -> &'a Margins {
        &self.model.margins
    }

    #[inline(always)]
    pub(super) fn opponent(&self) -> usize {
        self.mover ^ 1
    }

    #[inline(always)]
    pub(super) fn key(&self) -> u64 {
        self.frame.key ^ (self.mover as u64).wrapping_mul(KEY_OF_TURN)
    }

    #[inline(always)]
    pub(super) fn key_after(&self, cell: usize) -> u64 {
        self.key() ^ key_of(cell, self.mover) ^ KEY_OF_TURN
    }

    /// The mover's score, without a search.
    #[inline(always)]
    pub(super) fn estimate(&mut self) -> i32 {
        accelerated(
            #[inline(always)]
            || {
                self.inform_evaluator();
                self.evaluator.estimate(self.mover)
            },
        )
    }

    /// What ranks the moves of this position.
    #[inline(always)]
    pub(super) fn ranker(&mut self) -> Ranker<'a> {
        accelerated(
            #[inline(always)]
            || {
                self.inform_evaluator();
                self.evaluator.ranker(self.mover, self.last_moves())
            },
        )
    }

    /// Tells it of the moves that it has not yet followed for the mover.
    #[inline(always)]
    fn inform_evaluator(&mut self) {
        for ply in self.evaluator.moves_followed(self.mover)..self.earlier.len() {
            let Frame { next_move, changes: start, .. } = self.earlier[ply];
            let end = self.earlier.get(ply + 1).map_or(self.changes.len(), |it| it.changes);
            // A site stays as it was once its cell is marked.
            let taken = self.patterns(next_move);
            self.evaluator.follow(self.mover, taken, &self.changes[start..end], |change| {
                (change.old.patterns, change.direction.into(), change.pattern)
            });
        }
    }

    /// The last move of the mover, and of the opponent.
    #[inline(always)]
    pub(super) fn last_moves(&self) -> [usize; 2] {
        [self.mover, self.opponent()].map(|side| self.frame.last_moves[side & 1])
    }

    /// The empty cells near a mark.
    #[inline(always)]
    pub(super) fn near(&self) -> Cells {
        self.frame.near & self.empty
    }

    #[inline(always)]
    pub(super) fn count(&self, side: usize, threat: Threat) -> u16 {
        self.lists.count(side, threat)
    }

    #[inline(always)]
    pub(super) fn cells_making(&self, side: usize, threat: Threat) -> Cells {
        self.lists.cells(side, threat)
    }

    #[inline(always)]
    pub(super) fn threat(&self, cell: usize, side: usize) -> Threat {
        usize::from(self.sites[cell % CELLS].threats[side & 1]) % THREATS
    }

    #[inline(always)]
    pub(super) fn threat_of(&self, side: usize, shapes: Shapes) -> Threat {
        self.threat_tables[side & 1][usize::from(shapes)].into()
    }

    #[inline(always)]
    pub(super) fn patterns(&self, cell: usize) -> Patterns {
        self.sites[cell % CELLS].patterns
    }

    #[inline(always)]
    pub(super) fn shapes(&self, cell: usize, side: usize) -> Shapes {
        self.sites[cell % CELLS].shapes(side)
    }

    #[inline(always)]
    pub(super) fn shape(&self, cell: usize, side: usize, direction: usize) -> Shape {
        (self.shapes(cell, side) >> (4 * direction) & 15) as Shape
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
        let mut extra = [0; 2];
        extra[owner & 1] = 1 << (track_of(other, direction).1 + TABLE_REACH);
        self.sight_given(cell, direction, extra).shapes >> (4 * side) & 15
    }

    /// The other empty cells in or beside the lines through `cell` along a direction.
    #[inline(always)]
    pub(super) fn empty_around(
        &self,
        cell: usize,
        direction: usize,
    ) -> impl Iterator<Item = usize> + use<> {
        let (track, place) = track_of(cell, direction);
        let first = cell.wrapping_sub(place * STEPS[direction]);
        empty_places(self.tracks[direction][track], place, self.reach)
            .into_iter()
            .map(move |place| first.wrapping_add(place * STEPS[direction]))
    }

    /// What an empty cell has, with `extra` marks on its track.
    #[inline(always)]
    fn sight_given(&self, cell: usize, direction: usize, extra: [u64; 2]) -> Sight {
        let (track, place) = track_of(cell, direction);
        let [x, o] = self.tracks[direction][track];
        self.source.sight([x | extra[0], o | extra[1]], place)
    }

    #[inline(always)]
    fn toggle_mark(&mut self, cell: usize, side: usize) {
        for direction in 0..4 {
            let (track, place) = track_of(cell, direction);
            self.tracks[direction][track][side & 1] ^= 1 << (place + TABLE_REACH);
        }
    }

    #[inline(always)]
    fn widen_neighbourhood(&mut self, cell: usize) {
        let (column, row) = (cell % STRIDE, cell / STRIDE);
        for (offset, columns) in NEIGHBOURHOOD.into_iter().enumerate() {
            let row = (row + offset).wrapping_sub(3);
            if let Some(word) = self.frame.near.0.get_mut(row / 2) {
                *word |= (columns << column >> 3) << (row % 2 * STRIDE);
            }
        }
    }
}

impl Windows for Position<'_> {
    fn window(&self, cell: Move, direction: usize) -> Window {
        let (track, place) = track_of(cell_number(cell), direction);
        let marks =
            self.tracks[direction][track].map(|it| around(it, place, fouls::REACH as usize));
        let black = self.restricted.unwrap_or(0);
        window_of(marks[black], marks[black ^ 1])
    }
}
