//! The estimating search's board. It keeps every empty cell's shapes up to date as marks come and go.

use super::journal::{Journal, ROOM};
use super::margins::Margins;
use super::model::Model;
use super::neighbourhood::neighbourhood;
use super::nnue::vector::{self, Kernel, Vector};
use super::nnue::{Evaluator, Outlook, Ranker, Slot, Update};
use super::shape::{Shapes, THREATS, Threat, is_sharp};
use super::shape_source::{ShapeSource, Sight};
use super::site::{Relisting, Site, ThreatLists};
use super::tracks::{CELLS, Cells, Tracks, cell_number};
use super::view::View;
use crate::{Board, Move, Rule};

const KEY_OF_TURN: u64 = 0xbb67_ae85_84ca_a73b;

#[inline(always)]
fn key_of(cell: usize, side: usize) -> u64 {
    // Not `hash::mix`, whose wide product is a call in WebAssembly.
    let stir = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    let key = stir(stir((2 * cell + side) as u64 + 0x6a09_e667_f3bc_c908));
    key ^ key >> 32
}

/// What is cheaper to copy for each move than to take back.
#[derive(Clone, Copy)]
struct Frame {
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
    pub(super) tracks: Tracks,
    pub(super) rule: Rule,
    /// 0 for X and 1 for O.
    pub(super) mover: usize,
    pub(super) empty: Cells,
    marks: Cells,
    centre: usize,
    sites: Box<[Site; CELLS]>,
    lists: ThreatLists,
    frame: Frame,
    earlier: Vec<Frame>,
    /// The sites that moves have changed, as they were before.
    changes: Journal<Site>,
    relistings: Journal<Relisting>,
    scratch: Scratch,
}

/// What a move notes as it goes.
struct Scratch {
    updates: [Update; ROOM],
    /// The places among its changes of those that may change a threat.
    sharp: [u8; ROOM],
}

impl<'a> Position<'a> {
    pub(super) fn new(board: &Board, model: &'a Model) -> Self {
        let rules = board.rules();
        let centre = cell_number(Move::new(rules.width() / 2, rules.height() / 2));
        let mut position = Self {
            model,
            evaluator: model.network.evaluator(board),
            tracks: Tracks::new(board),
            rule: rules.rule(),
            mover: 0,
            empty: rules.cells().map(cell_number).collect(),
            marks: Cells::EMPTY,
            centre,
            sites: Box::new([Site::default(); CELLS]),
            lists: ThreatLists::EMPTY,
            frame: Frame {
                key: 0,
                last_moves: [centre; 2],
                next_move: 0,
                changes: 0,
                relistings: 0,
            },
            earlier: Vec::new(),
            changes: Journal::default(),
            relistings: Journal::default(),
            scratch: Scratch { updates: [Update::default(); ROOM], sharp: [0; ROOM] },
        };
        for cell in position.empty {
            let sights = position.tracks.sights(cell);
            let (patterns, shapes) =
                (sights.map(|it| it.pattern), Shapes(sights.map(Sight::shapes)));
            let (slot, number) = (position.evaluator.add_cell(patterns), cell as u16);
            position.sites[cell] = Site { patterns, shapes, slot, cell: number };
            let new = threats(&position.tracks, shapes);
            position.lists.apply(&[Relisting { cell: number, old: [0; 2], new }], 1);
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
        vector::run(Play(self, cell));
    }

    /// Looks again from each empty cell in line with one that has just been marked.
    #[inline(always)]
    fn update_sites<V: Vector>(&mut self, cell: usize, sight: impl Fn(&Tracks, View) -> Sight) {
        let (sites, tracks) = (&mut *self.sites, &self.tracks);
        let taken = sites[cell % CELLS];
        let (changes, mut changed) = (self.changes.room(), 0);
        let (Scratch { updates, sharp }, mut sharp_count) = (&mut self.scratch, 0);
        let first_slot = self.evaluator.next_slot();
        for direction in 0..4 {
            for (other, view) in tracks.around(cell, direction) {
                let (site, sight) = (&mut sites[other], sight(tracks, view));
                changes[changed % ROOM] = *site;
                // Written whether or not it is kept, as a branch here is hard to foresee.
                sharp[sharp_count % ROOM] = changed as u8;
                sharp_count += usize::from(is_sharp(site.shapes.0[direction]) | sight.is_sharp);
                let old = std::mem::replace(&mut site.patterns[direction], sight.pattern);
                let slot = std::mem::replace(&mut site.slot, first_slot + changed as Slot);
                updates[changed % ROOM] = Update { slot, old, new: sight.pattern };
                site.shapes.0[direction] = sight.shapes();
                changed += 1;
            }
        }
        self.evaluator.play::<V>(taken.slot, &updates[..changed % ROOM]);

        let relistings = self.relistings.room();
        let old = threats(tracks, taken.shapes);
        relistings[0] = Relisting { cell: taken.cell, old, new: [0; 2] };
        let mut relisted = usize::from(relistings[0].matters());
        for &index in &sharp[..sharp_count % ROOM] {
            let Site { cell, shapes, .. } = changes[usize::from(index) % ROOM];
            let new = threats(tracks, sites[usize::from(cell) % CELLS].shapes);
            let relisting = Relisting { cell, old: threats(tracks, shapes), new };
            relistings[relisted % ROOM] = relisting;
            relisted += usize::from(relisting.matters());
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
        self.evaluator.undo(self.changes.len() - frame.changes);
        let sites = &mut *self.sites;
        for site in self.changes.cut_to(frame.changes) {
            sites[usize::from(site.cell) % CELLS] = *site;
        }
        self.lists.apply(self.relistings.cut_to(frame.relistings), -1);
        let cell = frame.next_move;
        self.tracks.toggle(cell, self.mover);
        self.empty.toggle(cell);
        self.marks.toggle(cell);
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

    /// What the network makes of this position.
    #[inline(always)]
    pub(super) fn outlook(&self) -> Outlook {
        self.evaluator.outlook(self.mover)
    }

    /// The mover's score, without a search.
    pub(super) fn estimate(&self) -> i32 {
        self.outlook().estimate
    }

    /// What ranks the moves of this position.
    pub(super) fn ranker(&self) -> Ranker<'a> {
        self.ranker_from(&self.outlook())
    }

    #[inline(always)]
    pub(super) fn ranker_from(&self, outlook: &Outlook) -> Ranker<'a> {
        self.evaluator.ranker(outlook, self.mover, self.last_moves())
    }

    /// Gives `take` each of some empty cells with its rank.
    #[inline(always)]
    pub(super) fn rank_each(&self, ranker: &Ranker, cells: &Cells, take: impl FnMut(usize, i32)) {
        let sites = &*self.sites;
        self.evaluator.rank_each(ranker, cells, move |cell| sites[cell % CELLS].slot, take);
    }

    pub(super) fn rank(&self, ranker: &Ranker, cell: usize) -> i32 {
        let mut result = 0;
        self.rank_each(ranker, &Cells::single(cell), |_, rank| result = rank);
        result
    }

    /// The last move of the mover, and of the opponent.
    #[inline(always)]
    pub(super) fn last_moves(&self) -> [usize; 2] {
        [self.frame.last_moves[self.mover & 1], self.frame.last_moves[self.opponent() & 1]]
    }

    /// The empty cells near a mark, and the centre.
    #[inline(always)]
    pub(super) fn near(&self) -> Cells {
        let mut near = neighbourhood(&self.marks);
        if !near.contains(self.centre) {
            near.toggle(self.centre);
        }
        // `&` is a call for a set this wide.
        near.0.iter_mut().zip(&self.empty.0).for_each(|(near, empty)| *near &= empty);
        near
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
        self.tracks.threat(self.shapes(cell), side) % THREATS
    }

    #[inline(always)]
    pub(super) fn site(&self, cell: usize) -> &Site {
        &self.sites[cell % CELLS]
    }

    #[inline(always)]
    pub(super) fn shapes(&self, cell: usize) -> Shapes {
        self.site(cell).shapes
    }
}

#[inline(always)]
fn threats(tracks: &Tracks, shapes: Shapes) -> [u8; 2] {
    [tracks.threat(shapes, 0) as u8, tracks.threat(shapes, 1) as u8]
}

/// The work of [`Position::play`].
struct Play<'a, 'b>(&'b mut Position<'a>, usize);

impl Kernel for Play<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self(position, cell) = self;
        debug_assert!(position.empty.contains(cell));
        let side = position.mover;
        let (changes, relistings) = (position.changes.len(), position.relistings.len());
        position.earlier.push(Frame { next_move: cell, changes, relistings, ..position.frame });
        position.mover ^= 1;
        position.frame.key ^= key_of(cell, side);
        position.frame.last_moves[side & 1] = cell;
        position.marks.toggle(cell);
        position.empty.toggle(cell);
        position.tracks.toggle(cell, side);
        match position.tracks.source {
            ShapeSource::Table(table) => position.update_sites::<V>(
                cell,
                #[inline(always)]
                |_, view| table.sight(view),
            ),
            ShapeSource::Memo(_) => position.update_sites::<V>(
                cell,
                #[inline(always)]
                |tracks, view| tracks.source.sight(view),
            ),
        }
    }
}
