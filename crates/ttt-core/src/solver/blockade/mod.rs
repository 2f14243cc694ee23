//! Proofs that the defender holds by blocking alone (the Maker-Breaker game).
//!
//! The defender's own lines are ignored. That only helps the attacker, so a blockade that holds
//! here holds in the real game, and one that fails proves nothing. With one side's lines gone,
//! far more cells are dead, dominated or paired, and a zone is just a set of cells.

mod defences;
pub(super) mod forecast;
mod lookahead;
pub(super) mod matcher;
pub(super) mod safe_pairs;
pub(super) mod static_defence;
mod tiles;
#[cfg(feature = "tuning")]
pub(crate) mod training;

use std::ops::ControlFlow::{self, Break, Continue};

use crate::bits::Bits;
use crate::solver::freestyle::graph::{Graph, Mapping, Symmetry};
use crate::solver::freestyle::ordering;
use crate::solver::freestyle::position::{ATTACKER, DEFENDER, Position, TRACKED};
use crate::solver::freestyle::worker::{Agenda, Interrupted, Worker};
use crate::stack::gauge;

#[derive(Clone, Copy)]
pub(crate) struct Blockade<const C: usize> {
    pub(crate) attacker_wins: bool,
    /// The defender's way to hold, when it is to move. `None` if any move will do.
    pub(crate) cell: Option<u16>,
    /// The result stands even if the loser is given every cell outside this set.
    pub(crate) zone: Bits<C>,
}

impl<const C: usize> Blockade<C> {
    #[inline(always)]
    fn won_by(side: usize, zone: Bits<C>) -> Self {
        Self { attacker_wins: side == ATTACKER, cell: None, zone }
    }

    #[inline(always)]
    fn favours(&self, side: usize) -> bool {
        self.attacker_wins == (side == ATTACKER)
    }

    #[inline(never)]
    fn turned(self, mapping: &Mapping) -> Self {
        let cell = self.cell.map(|cell| mapping.cells[usize::from(cell)]);
        Self { cell, zone: self.zone.mapped(&mapping.cells), ..self }
    }

    #[inline(always)]
    fn needing(self, cells: Bits<C>) -> Self {
        Self { zone: self.zone | cells, ..self }
    }
}

type Searched<const C: usize> = Result<Blockade<C>, Interrupted>;

/// The potential of a complete line. Each missing mark halves it.
pub(super) const COMPLETE: u32 = 2 << TRACKED;
/// Potentials that steer the search. They were chosen for speed; no result depends on them.
const RICH: u32 = 200;
const MOST_TO_BLOCK_FOURS: u32 = 111;
const MOST_TO_BLOCK_FIVES: u32 = 400;
/// Nearer to a pairing, a search is cheaper than looking its moves up.
const SHORTAGE_WORTH_LOOKING_UP: u32 = 5;
/// Nearer to a pairing, the first defence of a proof is better chosen by the pairing.
const SHORTAGE_WORTH_A_FORECAST: u32 = 16;

impl<const C: usize, const L: usize> Position<C, L> {
    /// The Erdős–Selfridge potential of the attacker's lines, none of which is a threat.
    /// Lines too long to track count for too much.
    #[inline(always)]
    pub(crate) fn potential(&self) -> u32 {
        let mut sum = self.open[ATTACKER].len();
        for marks in 2..=TRACKED {
            sum += self.within(ATTACKER, marks).len() << (TRACKED - marks);
        }
        sum
    }

    /// Whether the attacker has so many lines that a blockade is out of the question.
    pub(crate) fn is_rich(&self) -> bool {
        self.potential() > RICH
    }

    /// Whether to try a blockade. With short lines, one that barely holds is harder to prove than
    /// the real game, in which the defender gains moves by its threats.
    #[inline(always)]
    pub(crate) fn is_worth_a_blockade(&self, graph: &Graph<C, L>) -> bool {
        match graph.win_length {
            ..=4 => self.potential() <= MOST_TO_BLOCK_FOURS,
            5 => self.potential() <= MOST_TO_BLOCK_FIVES,
            // The potential of longer lines is too rough to go by.
            _ => true,
        }
    }
}

impl<const C: usize, const L: usize> Worker<'_, C, L> {
    /// Settles whether the defender, to move, can block every line.
    pub(crate) fn blockade(&mut self, position: &Position<C, L>, ply: usize) -> Searched<C> {
        let position = &mut Position { open: [position.open[ATTACKER], Bits::EMPTY], ..*position };
        self.blockade_for::<DEFENDER>(position, ply)
    }

    /// [`Matcher::pair`](crate::solver::blockade::matcher::Matcher::pair), counted as the nodes that it takes as long as.
    pub(crate) fn pair(&mut self, cells: Bits<C>, open: Bits<L>, tolerance: u32) -> u32 {
        self.nodes += if L <= 2 { 2 } else { 2 * L as u64 };
        Self::call(
            #[inline(always)]
            || self.matcher.pair(self.graph, cells, open, tolerance),
        )
    }

    #[inline(always)]
    fn blockade_for<const SIDE: usize>(
        &mut self,
        position: &mut Position<C, L>,
        ply: usize,
    ) -> Searched<C> {
        Self::call(
            #[inline(always)]
            || self.simplify::<SIDE>(position, ply),
        )
    }

    /// Follows threats and removes safe pairs, and passes on what is left.
    /// The attacker has no threat when it is to move: the defender has answered them all.
    #[inline(always)]
    fn simplify<const SIDE: usize>(
        &mut self,
        position: &mut Position<C, L>,
        ply: usize,
    ) -> Searched<C> {
        debug_assert!(position.open[DEFENDER].is_empty());
        debug_assert!(SIDE == DEFENDER || position.within(ATTACKER, 1).is_empty());
        gauge::note("proof", ply, Self::MOST_PLIES);
        self.visit(ply)?;
        let graph = self.graph;
        if SIDE == DEFENDER {
            let mut blocks = position.threats(graph, ATTACKER).into_iter();
            if let Some(block) = blocks.next() {
                let cells = Bits::single(block);
                return Ok(match blocks.next() {
                    Some(second) => Blockade::won_by(ATTACKER, cells | Bits::single(second)),
                    None => self.try_blockade_move::<SIDE>(position, block, ply)?.needing(cells),
                });
            }
        } else if let Some(fork) = position.forks(graph, ATTACKER).next() {
            return Ok(Blockade::won_by(ATTACKER, fork.cells));
        }

        let (paired, lonely) = Self::aside(
            #[inline(always)]
            || safe_pairs::remove_safe_pairs(graph, position),
        );
        let blockade = if SIDE == ATTACKER
            && let Some(blockade) = self.settle_at_once(position, lonely, ply)?
        {
            blockade
        } else if position.empty.is_empty() {
            Blockade::won_by(DEFENDER, Bits::EMPTY)
        } else {
            let symmetry = position.turn_near_the_root(graph, ply);
            let blockade = self.look_up_or_search_blockade::<SIDE>(position, ply)?;
            symmetry.map_or(blockade, |Symmetry { back, .. }| blockade.turned(back))
        };
        Ok(if blockade.attacker_wins { blockade } else { blockade.needing(paired) })
    }

    /// Settles a position with the attacker to move, if that takes no choice of moves.
    /// The `lonely` cells lie on one line only.
    #[inline(always)]
    fn settle_at_once(
        &mut self,
        position: &Position<C, L>,
        lonely: Bits<C>,
        ply: usize,
    ) -> Result<Option<Blockade<C>>, Interrupted> {
        // Erdős and Selfridge: a defender who always takes the cell of most potential keeps the
        // sum from ever doubling, so from below half it never reaches a complete line.
        if position.potential() < COMPLETE / 2 {
            return Ok(Some(Blockade::won_by(DEFENDER, position.empty)));
        }
        // A threat whose block closes no other line gains a mark for nothing, so it cannot be wrong.
        for line in position.within(ATTACKER, 2) {
            let cells = position.empty_cells(self.graph, line);
            if let (true, Some(cell)) = (cells.meets(lonely), (cells - lonely).first()) {
                return Ok(Some(
                    self.try_blockade_move::<ATTACKER>(position, cell, ply)?.needing(cells),
                ));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn try_blockade_move<const SIDE: usize>(
        &mut self,
        position: &Position<C, L>,
        cell: usize,
        ply: usize,
    ) -> Searched<C> {
        let next = &mut Self::aside(
            #[inline(always)]
            || position.play(self.graph, SIDE, cell),
        );
        let blockade = if SIDE == ATTACKER {
            self.blockade_for::<DEFENDER>(next, ply + 1)?
        } else {
            self.blockade_for::<ATTACKER>(next, ply + 1)?
        };
        Ok(if blockade.favours(SIDE) {
            Blockade { cell: Some(cell as u16), ..blockade.needing(Bits::single(cell)) }
        } else {
            Blockade { cell: None, ..blockade }
        })
    }

    #[inline(always)]
    fn look_up_or_search_blockade<const SIDE: usize>(
        &mut self,
        position: &Position<C, L>,
        ply: usize,
    ) -> Searched<C> {
        let key = position.key(SIDE);
        let table = &self.team.tables.blockades;
        let mut zone = Bits::EMPTY;
        if let Some(summary) = table.get(key, &mut zone.0, &mut []) {
            let cell = ((summary >> 1) as u16).checked_sub(1);
            return Ok(Blockade { attacker_wins: summary & 1 == 1, cell, zone });
        }
        let nodes_before = self.nodes;
        let blockade = self.search_blockade::<SIDE>(position, key, ply)?;
        let summary =
            u32::from(blockade.attacker_wins) | blockade.cell.map_or(0, |c| u32::from(c) + 1) << 1;
        table.put(key, summary, self.nodes - nodes_before, &blockade.zone.0, &[]);
        self.blockade_stores += 1;
        Ok(blockade)
    }

    #[inline(always)]
    fn search_blockade<const SIDE: usize>(
        &mut self,
        position: &Position<C, L>,
        key: u64,
        ply: usize,
    ) -> Searched<C> {
        let graph = self.graph;
        debug_assert!(position.within(ATTACKER, 1).is_empty() && !position.empty.is_empty());
        let mut left = position.empty;
        let mut zone = Bits::EMPTY;
        if SIDE == DEFENDER {
            for fork in position.forks(graph, ATTACKER) {
                left &= fork.cells;
                zone |= fork.cells;
            }
        }
        let is_forecast = SIDE == DEFENDER
            && graph.win_length > 4
            && (ply > 1
                || self.pair(position.empty, position.open[ATTACKER], u32::MAX)
                    >= SHORTAGE_WORTH_A_FORECAST);
        let mut agenda = if is_forecast {
            Self::aside(
                #[inline(always)]
                || self.order_defences(position, key, left, ply),
            )?
        } else {
            match self.order_by_pairings::<SIDE>(position, key, (&mut left, &mut zone), ply) {
                Break(blockade) => return Ok(blockade),
                Continue(agenda) => agenda,
            }
        };
        while let Some(cell) = self.next_move(&mut agenda, &mut left) {
            if let Some(better) = position.better_cell(graph, cell) {
                // If the defender is given the better cell, this one is dead; not so for the attacker.
                if SIDE == ATTACKER {
                    zone |= Bits::single(better);
                }
                continue;
            }
            let blockade = self.try_blockade_move::<SIDE>(position, cell, ply)?;
            if blockade.favours(SIDE) {
                self.close_agenda(agenda);
                return Ok(blockade);
            }
            left &= blockade.zone;
            zone |= blockade.zone;
        }
        self.close_agenda(agenda);
        Ok(Blockade::won_by(1 - SIDE, zone))
    }

    /// The hold, if pairings give one. Else the moves that they leave, in order.
    #[inline(always)]
    fn order_by_pairings<const SIDE: usize>(
        &mut self,
        position: &Position<C, L>,
        key: u64,
        (left, zone): (&mut Bits<C>, &mut Bits<C>),
        ply: usize,
    ) -> ControlFlow<Blockade<C>, Agenda> {
        let graph = self.graph;
        let shortage = self.pair(position.empty, position.open[ATTACKER], u32::MAX);
        if shortage == 0 {
            return Break(Blockade::won_by(DEFENDER, self.matcher.paired()));
        }
        let search = ordering::for_blockade(SIDE, graph.win_length);
        let hopeful = self.hopeful_marks(*left, shortage, &search);
        let agenda = self.open_agenda(
            key,
            position.empty,
            *left,
            #[inline(always)]
            |worker, cell| {
                let relief = (worker.relief[cell] + 1) as u32;
                search.weights.priority(graph, position, SIDE, cell, relief)
            },
        );
        if SIDE == ATTACKER {
            *zone = self.strike_by_pairings(&agenda, hopeful, search.tries, left);
        } else if let Some((cell, paired)) = self.completing_mark(&agenda, hopeful, search.tries) {
            self.close_agenda(agenda);
            let zone = paired | Bits::single(cell);
            return Break(Blockade { cell: Some(cell as u16), ..Blockade::won_by(DEFENDER, zone) });
        } else if left.has_several() && shortage >= SHORTAGE_WORTH_LOOKING_UP {
            self.promote_known_hold(position, &agenda, *left, ply);
        }
        Continue(agenda)
    }

    /// Puts first a defence that the table knows to hold (an enhanced transposition cutoff).
    #[inline(always)]
    fn promote_known_hold(
        &mut self,
        position: &Position<C, L>,
        agenda: &Agenda,
        mut moves: Bits<C>,
        ply: usize,
    ) {
        let (graph, table) = (self.graph, &self.team.tables.blockades);
        for _ in 0..ordering::MOST_TRIES {
            let Some(cell) = self.best_of(agenda, moves) else { return };
            moves -= Bits::single(cell);
            let mut next = position.play(graph, DEFENDER, cell);
            safe_pairs::remove_safe_pairs(graph, &mut next);
            next.turn_near_the_root(graph, ply + 1);
            if table.get(next.key(ATTACKER), &mut [0; C], &mut []).is_some_and(|it| it & 1 == 0) {
                return self.promote(agenda, cell);
            }
        }
    }
}
