//! The steps that end a blockade, or take pairs out of it.

use std::fmt::Write;

use super::Halt;
use super::steps::{DONE, Lemma};
use super::writer::{Node, Writer, Written};
use crate::bits::Bits;
use crate::solver::blockade::matcher::Matcher;
use crate::solver::blockade::static_defence::Defence;
use crate::solver::freestyle::graph::Graph;
use crate::solver::freestyle::position::{ATTACKER, DEFENDER};

impl<const C: usize, const L: usize> Writer<'_, '_, C, L> {
    pub(super) fn defend(&mut self, node: &Node<C, L>, defence: Defence) -> Written<C> {
        match defence {
            Defence::Pairs(pairs) if pairs.is_empty() => Ok(Lemma::needing(DONE, Bits::EMPTY)),
            Defence::Pairs(pairs) => {
                let step = self.add_pairs(&pairs, DONE)?;
                Ok(Lemma::needing(step, pairs.into_iter().flatten().collect()))
            }
            Defence::Potential => {
                let needed = self.worker.graph.cells_on(node.open[ATTACKER]) & node.empty;
                Ok(Lemma::needing(self.steps.add("potential".to_owned())?, needed))
            }
        }
    }

    fn add_pairs(&mut self, pairs: &[[usize; 2]], next: usize) -> Result<usize, Halt> {
        let mut step = "pair".to_owned();
        for &cell in pairs.as_flattened() {
            let _ = write!(step, " {}", self.subgame.cells[cell]);
        }
        Ok(self.steps.add(format!("{step} {next}"))?)
    }

    pub(super) fn pair(&mut self, mut node: Node<C, L>, first: [usize; 2]) -> Written<C> {
        let (graph, mut pairs, mut next) = (self.worker.graph, Vec::new(), Some(first));
        while let Some(pair @ [taken, given]) = next {
            node.lean = node.lean.play(graph, ATTACKER, taken).play(graph, DEFENDER, given);
            node.empty -= pair.into_iter().collect();
            node.open[ATTACKER] -= graph.lines_through(taken) & graph.lines_through(given);
            pairs.push(pair);
            next = safe_pair(graph, &node);
        }
        let mut lemma = self.prove(node)?;
        lemma.needed |= pairs.iter().flatten().copied().collect();
        Ok(Lemma { step: self.add_pairs(&pairs, lemma.step)?, ..lemma })
    }

    /// The pairing of a position as the search makes it, if that is complete.
    pub(super) fn pair_afresh(&mut self, node: &Node<C, L>) -> Option<Defence> {
        let (graph, matcher) = (self.worker.graph, &mut self.worker.matcher);
        let shortage = matcher.pair(graph, node.lean.empty, node.lean.open[ATTACKER], u32::MAX);
        (shortage == 0).then(|| Defence::Pairs(matcher.pairs()))
    }

    /// After [`Writer::pair_afresh`] has failed: every mark of the defender's that completes the
    /// pairing. The search tries only some, so none of its pairings is missed.
    fn completions(&self, node: &Node<C, L>) -> Vec<(usize, Matcher<C, L>)> {
        let (mut found, mut trial) = (Vec::new(), Matcher::new());
        for mark in node.lean.empty {
            if trial.pair_after_defence(self.worker.graph, &self.worker.matcher, mark) {
                found.push((mark, std::mem::replace(&mut trial, Matcher::new())));
            }
        }
        found
    }

    fn mark_and_pair(
        &mut self,
        node: &Node<C, L>,
        mark: usize,
        matcher: &Matcher<C, L>,
    ) -> Written<C> {
        let mut lemma = self.defend(node, Defence::Pairs(matcher.pairs()))?;
        lemma.needed |= Bits::single(mark);
        lemma.step = self.steps.add(format!("play {} {}", self.name(Some(mark)), lemma.step))?;
        Ok(lemma)
    }

    /// With the defender to move: a pairing, at once or after one mark.
    pub(super) fn hold_by_pairs(&mut self, node: &Node<C, L>) -> Result<Option<Lemma<C>>, Halt> {
        if let Some(defence) = self.pair_afresh(node) {
            return self.defend(node, defence).map(Some);
        }
        let found = self.completions(node);
        let smallest = found.iter().min_by_key(|(_, matcher)| matcher.paired().len());
        smallest.map(|(mark, matcher)| self.mark_and_pair(node, *mark, matcher)).transpose()
    }

    /// After [`Writer::pair_afresh`] has failed with the attacker to move: what a mark and a pairing
    /// would do after a pass. Each meets as many of the moves `left` as it can.
    pub(super) fn answers_by_pairs(
        &mut self,
        node: &Node<C, L>,
        mut left: Bits<C>,
    ) -> Result<Vec<Lemma<C>>, Halt> {
        let (graph, found) = (self.worker.graph, self.completions(node));
        let (mut answers, mut best, mut trial) = (Vec::new(), Matcher::new(), Matcher::new());
        for cell in left & node.lean.empty {
            let mut fewest = None;
            for (mark, matcher) in
                found.iter().filter(|(mark, _)| left.contains(cell) && *mark != cell)
            {
                if trial.pair_after_attack(graph, matcher, cell) {
                    let kept = (left & (trial.paired() | Bits::single(*mark))).len();
                    if fewest.is_none_or(|(fewest, _)| kept < fewest) {
                        fewest = Some((kept, *mark));
                        std::mem::swap(&mut best, &mut trial);
                    }
                }
            }
            if let Some((_, mark)) = fewest {
                let answer = self.mark_and_pair(node, mark, &best)?;
                left &= answer.needed;
                answers.push(answer);
            }
        }
        Ok(answers)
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
    let twins = lean.empty.into_iter().filter(|&cell| matches!(lines(cell).len(), 1 | 2)).find_map(
        |cell| {
            let others = lean.empty_cells(graph, lines(cell).first()?) - Bits::single(cell);
            Some([others.into_iter().find(|&other| lines(other) == lines(cell))?, cell])
        },
    );
    // A threat whose block closes no other line.
    let free_threat = || {
        lean.within(ATTACKER, 2).into_iter().filter(|_| node.mover == ATTACKER).find_map(|line| {
            let cells = lean.empty_cells(graph, line);
            let lonely = cells.into_iter().find(|&cell| lines(cell).len() == 1)?;
            Some([(cells - Bits::single(lonely)).first()?, lonely])
        })
    };
    twins.or_else(free_threat)
}
