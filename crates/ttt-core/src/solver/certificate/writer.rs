//! Turns one side's strategy into steps.

use std::collections::HashMap;
use std::fmt::Write;

use super::Halt;
use super::pairings::safe_pair;
use super::steps::{DONE, Lemma, Steps};
use crate::Player;
use crate::bits::Bits;
use crate::solver::freestyle::graph::{Graph, Subgame, Symmetry};
use crate::solver::freestyle::ordering;
use crate::solver::freestyle::position::{ATTACKER, DEFENDER, Position};
use crate::solver::freestyle::worker::Worker;
use crate::stack::gauge;

/// A position that took fewer steps is sooner written again than remembered.
const VISITS_WORTH_REMEMBERING: u64 = 12;
const SEARCHES_DEEP: usize = 2;

pub(super) type Written<const C: usize> = Result<Lemma<C>, Halt>;

/// Finds the attacker's winning move on a large board, from each side's marks since the root.
pub(in crate::solver) type Oracle<'a, const C: usize, const L: usize> =
    &'a dyn Fn(&mut Worker<C, L>, &Position<C, L>, [Bits<C>; 2]) -> Option<usize>;

#[derive(Clone, Copy)]
pub(super) struct Node<const C: usize, const L: usize> {
    /// As the search has it, without the lines and cells that no longer matter.
    pub(super) lean: Position<C, L>,
    /// As a checker has it.
    pub(super) empty: Bits<C>,
    pub(super) open: [Bits<L>; 2],
    marks: [Bits<C>; 2],
    pub(super) mover: usize,
    ply: usize,
    is_blockade: bool,
}

impl<const C: usize, const L: usize> Node<C, L> {
    fn after(&self, graph: &Graph<C, L>, cell: Option<usize>) -> Self {
        let mut next = Self { mover: 1 - self.mover, ply: self.ply + 1, ..*self };
        if let Some(cell) = cell {
            next.lean.empty |= Bits::single(cell);
            next.lean = next.lean.play(graph, self.mover, cell);
            next.empty -= Bits::single(cell);
            next.open[1 - self.mover] -= graph.lines_through(cell);
            next.marks[self.mover] |= Bits::single(cell);
        }
        next
    }

    fn key(&self, graph: &Graph<C, L>) -> (usize, Bits<C>, [Bits<L>; 2]) {
        (self.mover, self.empty & graph.cells_on(self.open[0] | self.open[1]), self.open)
    }
}

pub(in crate::solver) struct Writer<'a, 's, const C: usize, const L: usize> {
    pub(super) worker: Worker<'a, C, L>,
    pub(super) subgame: &'a Subgame<'a>,
    oracle: Option<Oracle<'a, C, L>>,
    pub(super) steps: &'a mut Steps<'s>,
    hero: usize,
    written: HashMap<(usize, Bits<C>, [Bits<L>; 2]), Lemma<C>>,
    most_written: usize,
    visits: u64,
}

impl<'a, 's, const C: usize, const L: usize> Writer<'a, 's, C, L> {
    /// The number of the step by which `hero` succeeds from the root.
    pub(in crate::solver) fn write(
        (worker, subgame, oracle): (Worker<'a, C, L>, &'a Subgame<'a>, Option<Oracle<'a, C, L>>),
        (attacker, hero): (Player, usize),
        steps: &'a mut Steps<'s>,
    ) -> Result<usize, Halt> {
        let open_to = |player| {
            let is_open =
                |&line: &usize| subgame.lines[line].missing(subgame.board, player).is_some();
            (0..subgame.lines.len()).filter(is_open).collect()
        };
        let lean = Position::new(subgame, worker.graph, attacker);
        let root = Node {
            lean,
            empty: lean.empty,
            open: [attacker, attacker.opponent()].map(open_to),
            marks: [Bits::EMPTY; 2],
            mover: if attacker == subgame.board.to_move() { ATTACKER } else { DEFENDER },
            ply: 0,
            is_blockade: false,
        };
        let most_written =
            worker.team.meter.limits().memory() / (64 + 16 * (C + L) + subgame.lines.len()) / 2;
        let mut writer = Self {
            worker,
            subgame,
            oracle,
            steps,
            hero,
            written: HashMap::new(),
            most_written,
            visits: 0,
        };
        let defence =
            (hero == DEFENDER).then(|| writer.worker.static_defence(subgame, &lean)).flatten();
        let lemma = match defence {
            Some(defence) => writer.defend(&root, defence),
            None => writer.prove(root),
        };
        writer.worker.finish();
        Ok(lemma?.step)
    }

    pub(super) fn name(&self, cell: Option<usize>) -> String {
        cell.map_or("pass".to_owned(), |cell| self.subgame.cells[cell].to_string())
    }

    pub(super) fn prove(&mut self, mut node: Node<C, L>) -> Written<C> {
        self.visits += 1;
        // Through the tables one search leans on another, so a proof may be deeper than either.
        gauge::note("certificate", node.ply, SEARCHES_DEEP * Worker::<C, L>::MOST_PLIES);
        self.worker.visit(node.ply / SEARCHES_DEEP)?;
        let (graph, foe) = (self.worker.graph, 1 - self.hero);
        if self.hero == DEFENDER && node.open[ATTACKER].is_empty() {
            return Ok(Lemma::needing(DONE, Bits::EMPTY));
        }
        if node.mover == self.hero {
            let threat = |side| node.lean.threats(graph, side).first();
            if let Some(cell) = threat(self.hero).or(threat(foe)) {
                return self.play(&node, Some(cell));
            }
        }
        if node.is_blockade
            && let Some(pair) = safe_pair(graph, &node)
        {
            return self.pair(node, pair);
        }
        node.lean.drop_dead_cells(graph);
        // The search's tables know a position near the root only by its least image.
        match self.oracle.is_none().then(|| node.lean.turn_near_the_root(graph, node.ply)).flatten()
        {
            Some(symmetry) => {
                let empty = node.empty.mapped(&symmetry.there.cells);
                let open = node.open.map(|lines| lines.mapped(&symmetry.there.lines));
                let lemma = self.recall_or_prove(Node { empty, open, ..node })?;
                let step = self.steps.add(format!("mirror {} {}", symmetry.kind, lemma.step))?;
                Ok(lemma.mapped(step, &symmetry.back))
            }
            None => self.recall_or_prove(node),
        }
    }

    fn recall_or_prove(&mut self, node: Node<C, L>) -> Written<C> {
        if node.mover == self.hero {
            return self.choose(node);
        }
        let (key, visits_before) = (node.key(self.worker.graph), self.visits);
        if let Some(lemma) = self.written.get(&key) {
            return Ok(lemma.clone());
        }
        let defence = node.is_blockade.then(|| {
            self.worker.static_defence(self.subgame, &node.lean).or_else(|| self.pair_afresh(&node))
        });
        let lemma = match defence.flatten() {
            Some(defence) => self.defend(&node, defence)?,
            None => self.meet(&node)?,
        };
        if self.visits - visits_before >= VISITS_WORTH_REMEMBERING
            && self.written.len() < self.most_written
        {
            self.written.insert(key, lemma.clone());
        }
        Ok(lemma)
    }

    fn choose(&mut self, mut node: Node<C, L>) -> Written<C> {
        let graph = self.worker.graph;
        if let Some(fork) = node.lean.forks(graph, self.hero).next() {
            return self.play(&node, Some(fork.cell));
        }
        if let Some(oracle) = self.oracle {
            let cell = oracle(&mut self.worker, &node.lean, node.marks).ok_or(Halt::Interrupted)?;
            return self.play(&node, Some(cell));
        }
        if node.is_blockade
            && let Some(lemma) = self.hold_by_pairs(&node)?
        {
            return Ok(lemma);
        }
        if self.hero == DEFENDER && (node.is_blockade || node.lean.is_worth_a_blockade(graph)) {
            let blockade = self.worker.blockade(&node.lean, node.ply)?;
            if node.is_blockade {
                let cell = blockade.cell.map(usize::from).filter(|&cell| node.empty.contains(cell));
                return self.play(&node, cell);
            } else if !blockade.attacker_wins {
                (node.lean.open[DEFENDER], node.open[DEFENDER]) = (Bits::EMPTY, Bits::EMPTY);
                let lemma = self.prove(Node { is_blockade: true, ..node })?;
                return Ok(Lemma {
                    step: self.steps.add(format!("block {}", lemma.step))?,
                    ..lemma
                });
            }
        }
        let cell = self.worker.best_move(&node.lean, self.hero, node.ply)?;
        self.play(&node, cell)
    }

    fn play(&mut self, node: &Node<C, L>, cell: Option<usize>) -> Written<C> {
        let graph = self.worker.graph;
        let (next, foe) = (node.after(graph, cell), 1 - self.hero);
        let is_line = cell.is_some_and(|cell| node.lean.threats(graph, self.hero).contains(cell));
        let mut lemma = match is_line && !(foe == ATTACKER && next.open[foe].is_empty()) {
            true => Lemma::of_line(graph, next.empty, next.open[foe]),
            false => self.prove(next)?,
        };
        lemma.needed |= cell.into_iter().collect();
        lemma.step = self.steps.add(format!("play {} {}", self.name(cell), lemma.step))?;
        Ok(lemma)
    }

    fn meet(&mut self, node: &Node<C, L>) -> Written<C> {
        let (graph, foe) = (self.worker.graph, node.mover);
        let (mut all, mut left, mut cases) =
            (Lemma::needing(DONE, Bits::EMPTY), node.empty, "meet".to_owned());
        let mut add_case = |left: &mut Bits<C>, name: String, answer: &Lemma<C>| {
            let _ = write!(cases, " {name} {}", answer.step);
            all.strike(graph, answer, left);
        };

        // What would follow a pass meets most moves.
        let (passed, threats) = (node.after(graph, None), node.lean.threats(graph, self.hero));
        let follow_ups: Vec<(usize, Bits<C>)> = match threats.is_empty() {
            true => node.lean.forks(graph, self.hero).map(|fork| (fork.cell, fork.cells)).collect(),
            false => threats.into_iter().map(|cell| (cell, Bits::single(cell))).collect(),
        };
        let fours = graph.cells_on(node.open[foe] & node.lean.gaps.at_most(2));
        for &(cell, blocks) in &follow_ups {
            let in_the_way = if threats.is_empty() { blocks | fours } else { blocks };
            if left == node.empty || !(left - in_the_way).is_empty() {
                add_case(&mut left, self.name(None), &self.play(&passed, Some(cell))?);
            }
        }
        if node.is_blockade {
            for answer in self.answers_by_pairs(node, left)? {
                add_case(&mut left, self.name(None), &answer);
            }
        }
        if follow_ups.is_empty() && self.oracle.is_some() {
            add_case(&mut left, self.name(None), &self.prove(passed)?);
        }

        let weights = match node.is_blockade {
            true => ordering::for_blockade(foe, graph.win_length).weights,
            false => ordering::for_proof(foe, true),
        };
        let mut order: Vec<usize> = left.into_iter().collect();
        let is_idle =
            |cell| !node.lean.empty.contains(cell) || node.lean.better_cell(graph, cell).is_some();
        order.sort_by_cached_key(|&cell| {
            (is_idle(cell), u32::MAX - weights.priority(graph, &node.lean, foe, cell, 0))
        });
        let symmetries: Vec<&Symmetry> = match self.oracle {
            Some(_) => graph.symmetries_of(node.marks).collect(),
            None => Vec::new(),
        };
        let (mut likened, mut needed) = (String::new(), Bits::EMPTY);
        let lines = |cell| graph.lines_through(cell) & (node.lean.open[0] | node.lean.open[1]);
        for cell in order {
            if !left.contains(cell) {
                continue;
            }
            let mut met = (node.empty - left).into_iter();
            if let Some(better) = is_idle(cell)
                .then(|| met.find(|&it| (lines(cell) - lines(it)).is_empty()))
                .flatten()
            {
                let _ = write!(likened, " {} {}", self.name(Some(cell)), self.name(Some(better)));
                (left, needed) = (left - Bits::single(cell), needed | Bits::single(better));
                continue;
            }
            let image = |symmetry: &Symmetry| usize::from(symmetry.there.cells[cell]);
            let cell = symmetries.iter().map(|it| image(it)).fold(cell, usize::min);
            let answer = self.prove(node.after(graph, Some(cell)))?;
            // A likeness must be stated before the cases that follow it.
            let before = std::mem::take(&mut likened);
            left -= Bits::single(cell);
            add_case(
                &mut left,
                format!("{before} {}", self.name(Some(cell))).trim_start().to_owned(),
                &answer,
            );
            for symmetry in &symmetries {
                let twin = usize::from(symmetry.back.cells[cell]);
                if left.contains(twin) {
                    let step =
                        self.steps.add(format!("mirror {} {}", symmetry.kind, answer.step))?;
                    left -= Bits::single(twin);
                    add_case(
                        &mut left,
                        self.name(Some(twin)),
                        &answer.mapped(step, &symmetry.back),
                    );
                }
            }
        }
        all.needed |= needed;
        Ok(Lemma { step: self.steps.add(cases + &likened)?, ..all })
    }
}
