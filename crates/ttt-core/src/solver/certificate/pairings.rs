//! The steps that end a blockade, or take pairs out of it.

use super::meet::Meeting;
use super::node::Node;
use super::steps::{DONE, POTENTIAL, Step};
use super::writer::{Proven, Writer, Written};
use crate::bits::Bits;
use crate::solver::blockade::COMPLETE;
use crate::solver::blockade::static_defence::Defence;
use crate::solver::freestyle::graph::Graph;
use crate::solver::freestyle::ordering;
use crate::solver::freestyle::position::{ATTACKER, DEFENDER};
use crate::solver::table::zone::Zone;

impl<const C: usize, const L: usize> Writer<'_, '_, C, L> {
    #[inline(never)]
    pub(super) fn defend(&mut self, node: &Node<C, L>, defence: Defence) -> Proven<C, L> {
        let (step, cells) = match defence {
            Defence::Pairs(pairs) => {
                (self.add_pairs(&pairs, DONE), pairs.into_iter().flatten().collect())
            }
            Defence::Potential => {
                (POTENTIAL, self.worker.graph.cells_on(node.open[ATTACKER]) & node.lean.empty)
            }
        };
        Proven { step, zone: Zone::of_cells(cells) }
    }

    fn add_pairs(&mut self, pairs: &[[usize; 2]], next: Step) -> Step {
        let cells = Vec::from_iter(pairs.as_flattened().iter().map(|&cell| self.cell(cell)));
        self.steps.pair(&cells, next)
    }

    #[inline(never)]
    pub(super) fn pair(&mut self, node: &Node<C, L>, first: [usize; 2]) -> Written<C, L> {
        let (graph, mut node) = (self.worker.graph, *node);
        let (mut pairs, mut next) = (Vec::new(), Some(first));
        while let Some(pair @ [taken, given]) = next {
            node.lean = node.lean.play(graph, ATTACKER, taken).play(graph, DEFENDER, given);
            node.open[ATTACKER] -= graph.lines_through(taken) & graph.lines_through(given);
            pairs.push(pair);
            next = safe_pair(graph, &node);
        }
        let mut proven = self.prove(&node)?;
        proven.zone.cells |= pairs.iter().flatten().copied().collect();
        Ok(Proven { step: self.add_pairs(&pairs, proven.step), ..proven })
    }

    /// With the attacker to move in a blockade: a defence that needs no cases, if there is one. Else
    /// it adds the cases in which a mark and a pairing follow a pass, as the search finds them.
    #[inline(never)]
    pub(super) fn answer_by_pairs(
        &mut self,
        node: &Node<C, L>,
        all: &mut Meeting<C, L>,
    ) -> Option<Proven<C, L>> {
        let (graph, lean) = (self.worker.graph, &node.lean);
        if lean.potential() < COMPLETE / 2 {
            return Some(self.defend(node, Defence::Potential));
        }
        let cells = lean.empty & graph.cells_on(lean.open[ATTACKER]);
        let shortage = self.worker.pair(cells, lean.open[ATTACKER], u32::MAX);
        if shortage == 0 {
            return Some(self.defend(node, Defence::Pairs(self.worker.matcher.pairs())));
        }
        let (worker, search) =
            (&mut self.worker, ordering::for_blockade(ATTACKER, graph.win_length));
        let mut marks = Vec::from_iter(worker.hopeful_marks(cells, shortage, &search));
        marks.sort_by_cached_key(|&cell| {
            let relief = (worker.relief[cell] + 1) as u32;
            !search.weights.priority(graph, lean, ATTACKER, cell, relief)
        });
        let mut found = 0;
        for &cell in marks.iter().take(search.tries) {
            worker.nodes += 1;
            let (mark, trial) = &mut worker.trials[found];
            if trial.pair_after_defence(graph, &worker.matcher, cell) {
                (*mark, found) = (cell, found + 1);
            }
        }
        // The cells that a pairing can spare are soon served, and strike off others.
        for is_spare in [true, false] {
            for index in 0..found {
                let (mark, trial) = &self.worker.trials[index];
                let (mark, spare) = (*mark, trial.spare_cells().0);
                for cell in
                    (if is_spare { cells & spare } else { cells - spare }) - Bits::single(mark)
                {
                    let worker = &mut self.worker;
                    if all.left.contains(cell)
                        && worker.matcher.pair_after_attack(graph, &worker.trials[index].1, cell)
                    {
                        worker.nodes += 1;
                        let pairs = Defence::Pairs(worker.matcher.pairs());
                        let Proven { step, zone } = self.defend(node, pairs);
                        let step = self.steps.play(Some(self.cell(mark)), step);
                        all.add(graph, None, &Proven { step, zone: zone.with_cell(mark) });
                    }
                }
            }
        }
        None
    }
}

/// In a blockade, two cells that can be paired at no cost: the attacker may have the first, if the
/// second stops every line through it.
pub(super) fn safe_pair<const C: usize, const L: usize>(
    graph: &Graph<C, L>,
    node: &Node<C, L>,
) -> Option<[usize; 2]> {
    let (lean, open) = (&node.lean, node.lean.open[ATTACKER]);
    let lines = |cell| graph.lines_through(cell) & open;
    let (mut once, mut twice, mut thrice) = (Bits::EMPTY, Bits::EMPTY, Bits::EMPTY);
    for cells in open.into_iter().map(|line| lean.empty_cells(graph, line)) {
        (once, twice, thrice) = (once | cells, twice | once & cells, thrice | twice & cells);
    }
    let twins = (once - thrice).into_iter().find_map(|cell| {
        let others = lean.empty_cells(graph, lines(cell).first()?) - thrice - Bits::single(cell);
        Some([others.into_iter().find(|&other| lines(other) == lines(cell))?, cell])
    });
    // A threat whose block closes no other line.
    let free_threat = || {
        lean.within(ATTACKER, 2).into_iter().filter(|_| node.mover == ATTACKER).find_map(|line| {
            let cells = lean.empty_cells(graph, line);
            let lonely = (cells - twice).first()?;
            Some([(cells - Bits::single(lonely)).first()?, lonely])
        })
    };
    twins.or_else(free_threat)
}
