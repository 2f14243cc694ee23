//! Pursuits where no network guides them, as in the cube: depth-first proof-number search, with a
//! search of fours at each leaf.
//!
//! A position's proof number is a guess at the work that its proof will take: the least among the
//! attacker's moves, and the sum over the defences that no run of fours refutes.

use std::ops::ControlFlow::{Break, Continue};

use super::notes::Note;
use super::take_in;
use crate::bits::Bits;
use crate::solver::freestyle::graph::least_images;
use crate::solver::freestyle::position::{ATTACKER, DEFENDER, Position};
use crate::solver::freestyle::threats::{no_win_in_one, settle_by_threats, useful_moves};
use crate::solver::freestyle::worker::{Interrupted, Worker};
use crate::solver::table::verdict::{ANY_LENGTH, Verdict};

/// The proof number of a position that is given up.
pub(crate) const HOPELESS: u32 = (1 << 26) - 1;

/// The proof number of a position that needs next to no work.
const LEAST: u32 = 16;
/// With more fours than this, a failure is worth remembering.
const FEW_FOURS: u32 = 2;

/// What each feature takes off the logarithm of a guess, in 64ths of a doubling, with the attacker
/// to move and with the defender. They were tuned on the cube for quick proofs.
const WEIGHTS: [[i32; 10]; 2] =
    [[70, 19, 22, 2, -92, -12, -4, -1, 8, -847], [61, 5, 20, 8, -65, -5, -5, 6, 8, -1133]];

/// A position, and the attacker's and the defender's marks since the root.
#[derive(Clone, Copy)]
pub(crate) struct Node<const C: usize, const L: usize> {
    pub(crate) position: Position<C, L>,
    pub(crate) marks: [Bits<C>; 2],
    pub(crate) ply: usize,
}

/// The proof of the attacker's win, or else the proof number.
type Sought<const C: usize, const L: usize> = Result<Result<Verdict<C, L>, u32>, Interrupted>;

impl<const C: usize, const L: usize> Worker<'_, C, L> {
    /// Works on the proof until its number reaches `limit`.
    pub(crate) fn seek(&mut self, node: &Node<C, L>, side: usize, limit: u32) -> Sought<C, L> {
        Self::call(
            #[inline(always)]
            || self.seek_past_threats(node, side, limit),
        )
    }

    #[inline(always)]
    fn seek_past_threats(&mut self, node: &Node<C, L>, side: usize, limit: u32) -> Sought<C, L> {
        self.visit(node.ply)?;
        let (graph, tables, position) = (self.graph, self.team.tables, &node.position);
        let threats = match side {
            ATTACKER => settle_by_threats::<ATTACKER, C, L>(graph, position, ANY_LENGTH),
            _ => settle_by_threats::<DEFENDER, C, L>(graph, position, ANY_LENGTH),
        };
        match threats {
            Break(verdict) => return Ok(verdict.attacker_wins.then_some(verdict).ok_or(HOPELESS)),
            Continue(Some(block)) => {
                let mut found = self.seek_after(node, side, block, limit)?;
                if let Some(verdict) = found.as_mut().ok().filter(|_| side == DEFENDER) {
                    verdict.zone.include(&no_win_in_one(position, side).with_cell(block));
                }
                return Ok(found);
            }
            Continue(None) => {}
        }
        let key = position.key(side);
        if let Some(verdict) = tables.win(key) {
            return Ok(Ok(verdict));
        }
        let (known, nodes_before) = (Note::ProofNumber.get(&tables.notes, key), self.nodes);
        let number = known.map_or_else(|| self.guess(position, side), |number| number as u32);
        let four = match side {
            _ if known.is_some() || side == DEFENDER && limit == 0 => None,
            _ => self.first_four(position, side, node.ply)?,
        };
        let found = match four {
            // The threats that follow will prove it, and give its zone.
            Some(cell) if side == ATTACKER => self.seek_after(node, side, cell, 0)?,
            Some(_) => Err(HOPELESS),
            None if number >= limit && side == DEFENDER => return Ok(Err(number)),
            None if number >= limit => Err(number),
            None if side == ATTACKER => self.seek_a_move(node, limit)?,
            None => self.meet_defences(node, limit)?,
        };
        let nodes = self.nodes - nodes_before;
        match &found {
            Ok(verdict) => tables.put_win(key, verdict, nodes),
            &Err(number) if known != Some(number as usize) => {
                Note::ProofNumber.put(&tables.notes, key, number as usize, nodes)
            }
            Err(_) => {}
        }
        Ok(found)
    }

    #[inline(always)]
    fn seek_after(
        &mut self,
        node: &Node<C, L>,
        side: usize,
        cell: usize,
        limit: u32,
    ) -> Sought<C, L> {
        let position = node.position.play(self.graph, side, cell);
        let mut next = Node { position, ply: node.ply + 1, ..*node };
        next.marks[side].toggle(cell);
        Ok(self.seek(&next, 1 - side, limit)?.map(|verdict| match side {
            ATTACKER => {
                Verdict { moves: ANY_LENGTH.min(verdict.moves + 1), ..verdict.by_playing(cell) }
            }
            _ => Verdict { cell: None, ..verdict },
        }))
    }

    /// The first move of a win by fours for `side`, in a position with no threat.
    fn first_four(
        &mut self,
        position: &Position<C, L>,
        side: usize,
        ply: usize,
    ) -> Result<Option<usize>, Interrupted> {
        let open = [position.open[side], position.open[1 - side]];
        self.four_that_wins(&Position { open, ..*position }, ply)
    }

    fn four_that_wins(
        &mut self,
        position: &Position<C, L>,
        ply: usize,
    ) -> Result<Option<usize>, Interrupted> {
        Self::call(
            #[inline(always)]
            || {
                let (graph, notes) = (self.graph, &self.team.tables.notes);
                let blocks = position.threats(graph, DEFENDER);
                let twos = position.within(ATTACKER, 2);
                let (mut fours, crossings) = position.coverage(graph, twos);
                if blocks.has_several() {
                    return Ok(None);
                } else if !blocks.is_empty() {
                    fours &= blocks;
                }
                if let fork @ Some(_) = (fours & crossings).first() {
                    return Ok(fork);
                }
                // A four that begins no new line of two leads nowhere.
                let fours = fours & (blocks | graph.cells_on(position.within(ATTACKER, 3) - twos));
                let (key, nodes_before) = (position.key(ATTACKER), self.nodes);
                let is_wide = fours.len() > FEW_FOURS;
                if is_wide && Note::NoFours.get(notes, key).is_some() {
                    return Ok(None);
                }
                for cell in fours {
                    self.visit(ply)?;
                    let next = position.play(graph, ATTACKER, cell);
                    let Some(block) = next.threats(graph, ATTACKER).first() else { continue };
                    if self.four_that_wins(&next.play(graph, DEFENDER, block), ply + 2)?.is_some() {
                        return Ok(Some(cell));
                    }
                }
                if is_wide {
                    Note::NoFours.put(notes, key, 0, self.nodes - nodes_before);
                }
                Ok(None)
            },
        )
    }

    /// The proof number of a position that has not been looked into.
    #[inline(always)]
    fn guess(&self, position: &Position<C, L>, side: usize) -> u32 {
        // The lines that lack two marks and three, and the cells where such lines cross.
        let [own, other] = [ATTACKER, DEFENDER].map(|side| {
            let twos = position.within(side, 2);
            let threes = position.within(side, 3) - twos;
            let (on_twos, _) = position.coverage(self.graph, twos);
            let (once, twice) = position.coverage(self.graph, threes);
            [twos.len(), threes.len(), (on_twos & once).len(), twice.len()]
        });
        let features = own.into_iter().chain(other).chain([position.empty.len(), 1]);
        let lead: i32 = features.zip(WEIGHTS[side]).map(|(count, it)| count as i32 * it).sum();
        // Six doublings more keep a small guess from being nothing.
        let log = (6 * 64 - lead).clamp(0, 20 * 64) as u32;
        LEAST + ((64 + log % 64) << (log / 64)) / (64 * 64 / LEAST)
    }

    #[inline(never)]
    fn seek_a_move(&mut self, node: &Node<C, L>, limit: u32) -> Sought<C, L> {
        let (graph, position, notes) = (self.graph, &node.position, &self.team.tables.notes);
        let symmetries: Vec<_> = graph.symmetries_of(node.marks).collect();
        let is_least =
            |&cell: &usize| symmetries.iter().all(|it| usize::from(it.there.cells[cell]) >= cell);
        let number = |cell: usize| {
            let (mut next, mut side) = (position.play(graph, ATTACKER, cell), DEFENDER);
            if let Some(block) = next.threats(graph, ATTACKER).first() {
                (next, side) = (next.play(graph, DEFENDER, block), ATTACKER);
            }
            // A four that does not win at once spends a threat.
            let guess = || self.guess(&next, side) * if side == ATTACKER { 4 } else { 3 } / 3;
            (Note::ProofNumber.get(notes, next.key(side)).map_or_else(guess, |it| it as u32), cell)
        };
        let mut moves: Vec<(u32, usize)> =
            position.empty.into_iter().filter(is_least).map(number).collect();
        loop {
            moves.sort_unstable();
            let Some(&(least, cell)) = moves.first() else { return Ok(Err(HOPELESS)) };
            if least >= limit {
                return Ok(Err(least.min(HOPELESS)));
            }
            // It goes on a little past the next best, or it would keep changing between the two.
            let second = moves.get(1).map_or(HOPELESS, |it| it.0);
            match self.seek_after(node, ATTACKER, cell, limit.min(second + second / 4 + 1))? {
                Ok(verdict) => return Ok(Ok(verdict)),
                Err(number) => moves[0].0 = number,
            }
        }
    }

    #[inline(never)]
    fn meet_defences(&mut self, node: &Node<C, L>, limit: u32) -> Sought<C, L> {
        let (graph, position) = (self.graph, &node.position);
        let (mut defeat, mut left) = useful_moves::<DEFENDER, C, L>(graph, position, ANY_LENGTH);
        // What wins after a pass wins after most moves.
        if left == position.empty
            && let Ok(verdict) = self.seek(&Node { ply: node.ply + 1, ..*node }, ATTACKER, 0)?
        {
            take_in(graph, &mut defeat, &verdict, &mut left);
        }
        let symmetries: Vec<_> = graph.symmetries_of(node.marks).collect();
        // A defence that has not been looked at comes first, and is only looked at.
        let cells = least_images(&symmetries, left);
        let mut defences: Vec<(Option<u32>, usize)> =
            cells.into_iter().map(|cell| (None, cell)).collect();
        loop {
            let sum = defences.iter().fold(0, |sum, it| HOPELESS.min(sum + it.0.unwrap_or(0)));
            let Some(hardest) = defences.iter_mut().max_by_key(|it| it.0.unwrap_or(u32::MAX))
            else {
                return Ok(Ok(defeat));
            };
            if sum >= limit {
                return Ok(Err(sum));
            }
            let (number, cell) = *hardest;
            match self.seek_after(
                node,
                DEFENDER,
                cell,
                number.map_or(0, |number| number + limit - sum),
            )? {
                Err(number) => hardest.0 = Some(number),
                Ok(verdict) => {
                    left -= Bits::single(cell);
                    take_in(graph, &mut defeat, &verdict, &mut left);
                    for there in symmetries.iter().map(|it| &it.there) {
                        left -= Bits::single(there.cells[cell].into());
                        take_in(
                            graph,
                            &mut defeat,
                            &Verdict { zone: verdict.zone.mapped(there), ..verdict },
                            &mut left,
                        );
                    }
                    let cells = least_images(&symmetries, left);
                    defences.retain(|&(_, cell)| cells.contains(cell));
                }
            }
        }
    }
}
