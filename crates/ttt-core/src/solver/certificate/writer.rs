//! Turns one side's strategy into steps. Every thread walks the whole tree, puts off the moves that
//! another is at, and finds them in the book when it comes back to them.

use std::collections::HashMap;
use std::io::Write;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::book::Book;
use super::node::Node;
use super::pairings::safe_pair;
use super::steps::{DONE, LEMMA, Step, Steps};
use super::{Halt, Layout, Thesis};
use crate::bits::Bits;
use crate::engine::Guide;
use crate::solver::freestyle::FreestyleProver;
use crate::solver::freestyle::graph::Subgame;
use crate::solver::freestyle::position::{ATTACKER, DEFENDER, Position};
use crate::solver::freestyle::worker::Worker;
use crate::solver::prover::Allowance;
use crate::solver::table::verdict::ANY_LENGTH;
use crate::solver::table::zone::Zone;
use crate::stack::gauge;
use crate::{Board, Move, threads};

/// A position that took fewer visits is sooner written again than remembered.
const VISITS_WORTH_REMEMBERING: u64 = 8;
const SEARCHES_DEEP: usize = 2;
/// Steps are shared only within a lemma, and work only by lemmas.
const WORDS_OF_A_LEMMA: usize = 50_000;

/// A step, and just the zone that a checker will find for it.
#[derive(Clone, Copy)]
pub(super) struct Proven<const C: usize, const L: usize> {
    pub(super) step: Step,
    pub(super) zone: Zone<C, L>,
}

pub(super) type Written<const C: usize, const L: usize> = Result<Proven<C, L>, Halt>;

/// What the threads have in common.
pub(super) struct Task<'a, const C: usize, const L: usize> {
    pub(super) subgame: &'a Subgame<'a>,
    thesis: Thesis,
    /// What the lemmas say. A strategy that wins also holds, so this may be less than the thesis.
    stated: Thesis,
    /// Whether the attacker's moves come from a pursuit.
    pub(super) is_pursued: bool,
    layout: Layout,
    /// The place in the layout of each of the subgame's lines.
    places: Vec<usize>,
    book: Book<C, L>,
    /// The least words of a lemma.
    words: usize,
    /// For each thread.
    memory: usize,
}

pub(super) struct Writer<'a, 'g, const C: usize, const L: usize> {
    pub(super) task: &'a Task<'a, C, L>,
    pub(super) worker: Worker<'a, C, L>,
    pub(super) guide: Option<&'a mut Guide<'g>>,
    /// Only the first thread has it.
    out: Option<&'a mut dyn Write>,
    pub(super) steps: Steps,
    pub(super) hero: usize,
    written: HashMap<u64, Proven<C, L>>,
    visits: u64,
}

impl<const C: usize, const L: usize> FreestyleProver<'_, C, L> {
    /// Writes lemmas, the last of which is what is `stated` about `board`, by proving the `thesis`.
    /// It takes about `memory` bytes.
    pub(in crate::solver) fn write_lemmas(
        &self,
        (board, [stated, thesis], is_pursued): (&Board, [Thesis; 2], bool),
        (allowance, memory): (&Allowance, usize),
        out: &mut dyn Write,
    ) -> Result<(), Halt> {
        let (subgame, attacker) = (&self.subgame, thesis.attacker);
        let open = [attacker, attacker.opponent()].map(|player| {
            let is_open = |&line: &usize| subgame.lines[line].missing(board, player).is_some();
            (0..subgame.lines.len()).filter(is_open).collect()
        });
        let (lean, mover) = self.position(self.moves_to(board), attacker);
        let marks = self.marks_since_the_root(board, attacker);
        let root = Node {
            lean,
            open,
            marks,
            mover,
            last: None,
            ply: 0,
            moves: ANY_LENGTH,
            is_blockade: false,
        };
        let (layout, count) = (Layout::new(board.rules()), allowance.meter.limits().threads());
        let places = subgame.lines.iter().map(|line| layout.place_of(line)).collect();
        let (book, memory) = (Book::default(), memory / count);
        let words = WORDS_OF_A_LEMMA.min(memory / 256);
        let task =
            &Task { subgame, thesis, stated, is_pursued, layout, places, book, words, memory };
        let tiles = if thesis.attacker_wins { None } else { self.tiles(&lean, allowance) };
        let team = &self.team(allowance, count);
        let work = |out: Option<&mut dyn Write>| {
            let write = |guide: Option<&mut Guide>| {
                let mut writer = Writer {
                    task,
                    worker: Worker::new(team, out.is_some()),
                    guide,
                    out: out.map(|out| out as _),
                    steps: Steps::new(board.rules(), task.words),
                    hero: if thesis.attacker_wins { ATTACKER } else { DEFENDER },
                    written: HashMap::new(),
                    visits: 0,
                };
                let lemma = writer.write(&root, tiles.as_deref());
                writer.worker.finish();
                lemma
            };
            match self.guide_table.as_ref().filter(|_| C > 1 && is_pursued) {
                Some(table) => {
                    table.with_guide(board, team.meter, 1.0, u64::MAX, |guide| write(Some(guide)))
                }
                None => write(None),
            }
        };
        let mut last = None;
        for lemma in threads::lead(count, &team.finished, || work(Some(out)), |_| work(None)) {
            match lemma {
                Ok(bytes) => last = Some(bytes),
                Err(Halt::Interrupted) => {}
                Err(halt) => return Err(halt),
            }
        }
        let last = last.ok_or(Halt::Interrupted)?;
        task.book.write(out)?;
        Ok(out.write_all(&last)?)
    }
}

impl<const C: usize, const L: usize> Writer<'_, '_, C, L> {
    /// The bytes of the last lemma.
    fn write(
        &mut self,
        root: &Node<C, L>,
        tiles: Option<&[Position<C, L>]>,
    ) -> Result<Vec<u8>, Halt> {
        let may_hold = self.hero == DEFENDER && root.lean.within(DEFENDER, 1).is_empty();
        let (subgame, lean) = (self.task.subgame, &root.lean);
        let step = if may_hold && let Some(defence) = self.worker.static_defence(subgame, lean) {
            self.defend(root, defence).step
        } else if may_hold && let Some(tiles) = tiles {
            tiles.iter().try_rfold(DONE, |rest, tile| self.split_off(root, tile, rest))?
        } else {
            self.prove(root)?.step
        };
        Ok(if step == LEMMA { Vec::new() } else { self.lemma(root, step) })
    }

    /// Makes a lemma of a tile's game, and a step that takes it out of the position.
    #[inline(never)]
    fn split_off(
        &mut self,
        root: &Node<C, L>,
        tile: &Position<C, L>,
        rest: Step,
    ) -> Result<Step, Halt> {
        let (graph, Task { places, book, .. }) = (self.worker.graph, self.task);
        let sets =
            Vec::from_iter(tile.open[ATTACKER].into_iter().map(|it| tile.empty_cells(graph, it)));
        let has_a_set =
            |&line: &usize| sets.iter().any(|&set| (set - graph.line_cells[line]).is_empty());
        let lines: Bits<L> = root.open[ATTACKER].into_iter().filter(has_a_set).collect();
        let node = Node {
            lean: *tile,
            open: [lines, Bits::EMPTY],
            mover: ATTACKER,
            is_blockade: true,
            ..*root
        };
        let Proven { step, zone } = self.prove(&node)?;
        book.add(node.exact().key(ATTACKER), zone, &self.lemma(&node, step));
        let cells = Vec::from_iter(tile.empty.into_iter().map(|cell| self.cell(cell)));
        Ok(self.steps.split(&cells, &Vec::from_iter(lines.into_iter().map(|it| places[it])), rest))
    }

    #[inline(never)]
    fn lemma(&self, node: &Node<C, L>, step: Step) -> Vec<u8> {
        let Task { subgame, thesis, stated, layout, places, .. } = self.task;
        let mover = [thesis.attacker, thesis.attacker.opponent()][node.mover];
        let empty = &mut node.lean.empty.into_iter().map(|cell| subgame.cells[cell]);
        let [hero, foe] = &mut [self.hero, 1 - self.hero]
            .map(|side| node.open[side].into_iter().map(|line| places[line]));
        let mut bytes = layout.statement(*stated, mover, empty, [hero, foe]);
        self.steps.put(step, &mut bytes);
        bytes
    }

    pub(super) fn cell(&self, cell: usize) -> Move {
        self.task.subgame.cells[cell]
    }

    pub(super) fn prove(&mut self, node: &Node<C, L>) -> Written<C, L> {
        self.visits += 1;
        // Through the tables one search leans on another, so a proof may be deeper than either.
        gauge::note("certificate", node.ply, SEARCHES_DEEP * Worker::<C, L>::MOST_PLIES);
        self.worker.visit(node.ply / SEARCHES_DEEP)?;
        let (graph, foe) = (self.worker.graph, 1 - self.hero);
        if self.hero == DEFENDER && node.open[ATTACKER].is_empty() {
            return Ok(Proven { step: DONE, zone: Zone::of_cells(Bits::EMPTY) });
        }
        let threats = node.lean.threats(graph, self.hero);
        if node.mover == foe && !threats.is_empty() {
            return self.force(node, threats);
        } else if let Some(cell) = threats.first() {
            return Ok(self.complete(node, cell));
        } else if let Some(cell) = node.lean.threats(graph, foe).first() {
            return self.play(node, Some(cell));
        } else if let Some(pair) = node.is_blockade.then(|| safe_pair(graph, node)).flatten() {
            return self.pair(node, pair);
        } else if !self.task.is_pursued
            && let Some(written) = self.mirror(node)
        {
            return written;
        }
        self.recall_or_prove(node)
    }

    pub(super) fn prove_after(&mut self, node: &Node<C, L>, cell: Option<usize>) -> Written<C, L> {
        let mark = cell.map(|cell| self.cell(cell));
        self.guide.iter_mut().for_each(|guide| guide.play(mark));
        let proven = self.prove(&node.after(self.worker.graph, cell))?;
        self.guide.iter_mut().for_each(|guide| guide.undo());
        Ok(proven)
    }

    /// The foe must block one of the hero's `threats`, which takes no step.
    #[inline(never)]
    fn force(&mut self, node: &Node<C, L>, threats: Bits<C>) -> Written<C, L> {
        let mut proven = match threats.has_several() {
            true => Proven { step: DONE, zone: Zone::of_cells(Bits::EMPTY) },
            false => self.prove_after(node, threats.first())?,
        };
        let short = Zone::keeping_short(&node.exact(), node.mover, 2);
        proven.zone.include(&Zone { cells: threats, ..short });
        Ok(proven)
    }

    #[inline(never)]
    fn complete(&mut self, node: &Node<C, L>, cell: usize) -> Proven<C, L> {
        let end = node.after(self.worker.graph, Some(cell));
        let zone = Zone::keeping_short(&end.exact(), end.mover, 1).with_cell(cell);
        Proven { step: self.steps.play(Some(self.cell(cell)), DONE), zone }
    }

    pub(super) fn play(&mut self, node: &Node<C, L>, cell: Option<usize>) -> Written<C, L> {
        let mut proven = self.prove_after(node, cell)?;
        proven.zone.cells |= cell.into_iter().collect();
        proven.step = self.steps.play(cell.map(|cell| self.cell(cell)), proven.step);
        Ok(proven)
    }

    /// Near the root, the images of a position are proven as one.
    #[inline(never)]
    fn mirror(&mut self, node: &Node<C, L>) -> Option<Written<C, L>> {
        let symmetry = { node.lean }.turn_near_the_root(self.worker.graph, node.ply)?;
        Some(self.recall_or_prove(&node.mapped(&symmetry.there)).map(|Proven { step, zone }| {
            Proven {
                step: self.steps.mirror(symmetry.kind, step),
                zone: zone.mapped(&symmetry.back),
            }
        }))
    }

    fn recall_or_prove(&mut self, node: &Node<C, L>) -> Written<C, L> {
        if node.mover == self.hero {
            return self.choose(node);
        }
        let (key, live) = Worker::<C, L>::call(|| {
            let mut exact = node.exact();
            exact.drop_dead_cells(self.worker.graph);
            (exact.key(node.mover), exact.empty)
        });
        if let Some(proven) = self.written.get(&key) {
            return Ok(*proven);
        } else if let Some(zone) = self.task.book.zone(key) {
            return Ok(Proven { step: LEMMA, zone });
        }
        let (start, visits_before) = (self.steps.next(), self.visits);
        let proven = self.meet(node, key, live)?;
        if self.visits - visits_before < VISITS_WORTH_REMEMBERING {
            return Ok(proven);
        }
        self.keep(node, key, proven, start)
    }

    /// Remembers a step, or makes a lemma of it if much has been added since `start`.
    #[inline(never)]
    fn keep(
        &mut self,
        node: &Node<C, L>,
        key: u64,
        proven: Proven<C, L>,
        start: Step,
    ) -> Written<C, L> {
        let Task { book, memory, .. } = self.task;
        if let Some(out) = self.out.as_mut().filter(|_| book.unwritten_bytes() > 0) {
            book.write(out)?;
        }
        let words = self.steps.words_since(start);
        if words < self.task.words || words < book.least_words() {
            if 8 * self.written.len() * size_of::<Proven<C, L>>() > *memory {
                self.written.clear();
            }
            self.written.insert(key, proven);
            return Ok(proven);
        }
        let zone = book.add(key, proven.zone, &self.lemma(node, proven.step));
        self.steps.forget_since(start);
        self.written.retain(|_, proven| proven.step < start);
        let is_behind = || book.unwritten_bytes() > memory / 8 && self.out.is_none();
        while is_behind() && !self.worker.team.finished.load(Relaxed) {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(Proven { step: LEMMA, zone })
    }

    fn choose(&mut self, node: &Node<C, L>) -> Written<C, L> {
        let graph = self.worker.graph;
        if let Some(fork) = node.lean.forks(graph, self.hero).next() {
            return self.play(node, Some(fork.cell));
        }
        if self.task.is_pursued {
            let (guide, at) = (self.guide.as_deref_mut(), (&node.lean, node.marks, node.last));
            let cell = self.worker.find_again(guide, self.task.subgame, at)?;
            return self.play(node, Some(cell));
        }
        if self.hero == DEFENDER && (node.is_blockade || node.lean.is_worth_a_blockade(graph)) {
            let blockade = self.worker.blockade(&node.lean, node.ply)?;
            if node.is_blockade {
                return self.play(node, blockade.cell.map(usize::from));
            } else if !blockade.attacker_wins {
                let mut node = Node { is_blockade: true, ..*node };
                (node.lean.open[DEFENDER], node.open[DEFENDER]) = (Bits::EMPTY, Bits::EMPTY);
                let proven = self.prove(&node)?;
                return Ok(Proven { step: self.steps.block(proven.step), ..proven });
            }
        }
        let (cell, moves) = self.worker.best_move(&node.lean, (self.hero, node.moves), node.ply)?;
        self.play(&Node { moves, ..*node }, cell)
    }
}
