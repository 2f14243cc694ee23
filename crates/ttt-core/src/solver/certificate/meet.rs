//! The step that meets every move of the foe's.

use super::Halt;
use super::node::Node;
use super::steps::Case;
use super::writer::{Proven, Writer, Written};
use crate::Move;
use crate::bits::Bits;
use crate::solver::freestyle::graph::{Graph, Symmetry, least_images};
use crate::solver::freestyle::ordering;
use crate::solver::freestyle::worker::{Agenda, Interrupted, Worker};
use crate::solver::table::zone::Zone;

/// The cases so far, the moves that they leave, and their zone.
pub(super) struct Meeting<const C: usize, const L: usize> {
    cases: Vec<Case>,
    pub(super) left: Bits<C>,
    zone: Zone<C, L>,
}

impl<const C: usize, const L: usize> Meeting<C, L> {
    #[inline(never)]
    pub(super) fn add(
        &mut self,
        graph: &Graph<C, L>,
        cell: Option<(usize, Move)>,
        answer: &Proven<C, L>,
    ) {
        self.cases.push(Case::Answer(cell.map(|it| it.1), answer.step));
        self.left -= cell.map(|it| it.0).into_iter().collect();
        self.zone.strike(graph, &answer.zone, &mut self.left);
    }
}

impl<const C: usize, const L: usize> Writer<'_, '_, C, L> {
    /// The `live` cells are the empty ones on open lines.
    pub(super) fn meet(&mut self, node: &Node<C, L>, key: u64, live: Bits<C>) -> Written<C, L> {
        let graph = self.worker.graph;
        let mut all = Meeting { cases: Vec::new(), left: live, zone: Zone::of_cells(Bits::EMPTY) };
        if !node.is_blockade {
            self.answer_a_pass(node, &mut all)?;
        } else if let Some(proven) = self.answer_by_pairs(node, &mut all) {
            return Ok(proven);
        }
        let symmetries: Vec<&Symmetry> = match self.task.is_pursued {
            true => graph.symmetries_of(node.marks).collect(),
            false => Vec::new(),
        };
        let is_useful = |&cell: &usize| node.lean.better_cell(graph, cell).is_none();
        let mut useful =
            least_images(&symmetries, all.left.into_iter().filter(is_useful).collect());
        let mut agenda = self.order(node, key, useful)?;
        while let Some(cell) = self.worker.next_move(&mut agenda, &mut useful) {
            self.answer(node, cell, &symmetries, &mut all)?;
            useful &= least_images(&symmetries, all.left);
        }
        self.worker.close_agenda(agenda);
        let lines = |cell| graph.lines_through(cell) & (node.lean.open[0] | node.lean.open[1]);
        while let Some(cell) = all.left.first() {
            match (live - all.left).into_iter().find(|&it| (lines(cell) - lines(it)).is_empty()) {
                Some(better) => {
                    all.cases.push(Case::Like(self.cell(cell), self.cell(better)));
                    all.left -= Bits::single(cell);
                    all.zone.cells |= Bits::single(better);
                }
                None => self.answer(node, cell, &symmetries, &mut all)?,
            }
        }
        Ok(Proven { step: self.steps.meet(&all.cases), zone: all.zone })
    }

    /// What would follow a pass meets most moves.
    #[inline(never)]
    fn answer_a_pass(&mut self, node: &Node<C, L>, all: &mut Meeting<C, L>) -> Result<(), Halt> {
        let graph = self.worker.graph;
        let mut has_fork = false;
        for fork in node.lean.forks(graph, self.hero) {
            // A checker finds these cases by itself. The guide need not follow, for the game ends.
            let answer = self.play(&node.after(graph, None), Some(fork.cell))?;
            all.zone.strike(graph, &answer.zone, &mut all.left);
            has_fork = true;
        }
        if !has_fork && self.task.is_pursued {
            all.add(graph, None, &self.prove_after(node, None)?);
        }
        Ok(())
    }

    /// In the search's own order, the moves that are not struck off are those that it has met.
    #[inline(never)]
    fn order(
        &mut self,
        node: &Node<C, L>,
        key: u64,
        moves: Bits<C>,
    ) -> Result<Agenda, Interrupted> {
        let (graph, cells, foe) = (self.worker.graph, &self.task.subgame.cells, node.mover);
        let rank = match self.guide.as_mut().filter(|_| C > 1 && moves.has_several()) {
            Some(guide) => Some(guide.ranks().ok_or(Interrupted)?),
            None => None,
        };
        let priority = |worker: &Worker<C, L>, cell: usize| match &rank {
            Some(rank) => (rank(cells[cell]) + (1 << 16)).clamp(1, 1 << 20) as u32,
            None if node.is_blockade => {
                let (weights, relief) = (
                    ordering::for_blockade(foe, graph.win_length).weights,
                    worker.relief[cell] + 1,
                );
                weights.priority(graph, &node.lean, foe, cell, relief as u32)
            }
            None => ordering::for_proof(foe, true).priority(graph, &node.lean, foe, cell, 0),
        };
        Ok(self.worker.open_agenda(key, node.lean.empty, moves, priority))
    }

    /// Meets a move and its images.
    fn answer(
        &mut self,
        node: &Node<C, L>,
        cell: usize,
        symmetries: &[&Symmetry],
        all: &mut Meeting<C, L>,
    ) -> Result<(), Halt> {
        let graph = self.worker.graph;
        let answer = self.prove_after(node, Some(cell))?;
        all.add(graph, Some((cell, self.cell(cell))), &answer);
        for symmetry in symmetries {
            let twin = usize::from(symmetry.back.cells[cell]);
            if all.left.contains(twin) {
                let step = self.steps.mirror(symmetry.kind, answer.step);
                let image = Proven { step, zone: answer.zone.mapped(&symmetry.back) };
                all.add(graph, Some((twin, self.cell(twin))), &image);
            }
        }
        Ok(())
    }
}
