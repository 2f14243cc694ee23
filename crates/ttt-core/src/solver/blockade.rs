//! Proofs that the defender holds by blocking alone (the Maker-Breaker game).
//!
//! The defender's own lines are ignored. That only helps the attacker, so a blockade that holds
//! here holds in the real game, and one that fails proves nothing. With one side's lines gone,
//! far more cells are dead, dominated or paired, and a zone is just a set of cells.

use super::pairing;
use super::position::{ATTACKER, DEFENDER, Position, TRACKED};
use super::worker::{Interrupted, MIRRORED_PLIES, Worker};
use crate::bits::Bits;

#[derive(Clone, Copy)]
pub(super) struct Siege<const C: usize> {
    pub(super) attacker_wins: bool,
    /// The defender's way to hold, when it is to move. `None` if any move will do.
    pub(super) cell: Option<u16>,
    /// The result stands even if the loser is given every cell outside this set.
    pub(super) zone: Bits<C>,
}

impl<const C: usize> Siege<C> {
    #[inline(always)]
    fn won_by(side: usize, zone: Bits<C>) -> Self {
        Self { attacker_wins: side == ATTACKER, cell: None, zone }
    }

    #[inline(always)]
    fn favours(&self, side: usize) -> bool {
        self.attacker_wins == (side == ATTACKER)
    }

    #[inline(always)]
    fn needing(self, cells: Bits<C>) -> Self {
        Self { zone: self.zone | cells, ..self }
    }
}

type Answer<const C: usize> = Result<Siege<C>, Interrupted>;

/// The potential of a complete line. Each missing mark halves it.
const COMPLETE: u32 = 2 << TRACKED;

/// The Erdős–Selfridge potential of some lines. Those too long to track count for too much.
#[inline(always)]
fn potential<const C: usize, const L: usize>(position: &Position<C, L>, lines: Bits<L>) -> u32 {
    let mut sum = lines.len();
    for marks in 2..=TRACKED {
        sum += (lines & position.gaps.at_most(marks)).len() << (TRACKED - marks);
    }
    sum
}

impl<const C: usize, const L: usize> Worker<'_, C, L> {
    /// Settles whether the defender, to move, can block every line.
    pub(super) fn blockade(&mut self, position: &Position<C, L>, ply: usize) -> Answer<C> {
        let position = Position { open: [position.open[ATTACKER], Bits::EMPTY], ..*position };
        self.siege::<DEFENDER>(position, ply)
    }

    /// The attacker has no threat when it is to move: the defender has answered them all.
    fn siege<const SIDE: usize>(&mut self, mut position: Position<C, L>, ply: usize) -> Answer<C> {
        self.visit(ply)?;
        let graph = self.graph;
        if SIDE == DEFENDER {
            let mut blocks = position.threats(graph, ATTACKER).into_iter();
            if let Some(block) = blocks.next() {
                let cells = Bits::single(block);
                return Ok(match blocks.next() {
                    Some(second) => Siege::won_by(ATTACKER, cells | Bits::single(second)),
                    None => self.try_siege_move::<SIDE>(&position, block, ply)?.needing(cells),
                });
            }
        } else if let Some(fork) = position.forks(graph, ATTACKER).next() {
            return Ok(Siege::won_by(ATTACKER, fork.cells));
        }

        let (paired, lonely) = pairing::remove_safe_pairs(graph, &mut position);
        let siege = if SIDE == ATTACKER
            && let Some(siege) = self.settle_at_once(&position, lonely, ply)?
        {
            siege
        } else if position.empty.is_empty() {
            Siege::won_by(DEFENDER, Bits::EMPTY)
        } else if ply <= MIRRORED_PLIES
            && let Some((image, back)) = position.least_image(graph)
        {
            let siege = self.look_up_or_besiege::<SIDE>(&image, ply)?;
            let cell = siege.cell.map(|cell| back.cells[usize::from(cell)]);
            Siege { cell, zone: siege.zone.mapped(&back.cells), ..siege }
        } else {
            self.look_up_or_besiege::<SIDE>(&position, ply)?
        };
        Ok(if siege.attacker_wins { siege } else { siege.needing(paired) })
    }

    /// Settles a position with the attacker to move, if that takes no choice of moves.
    /// The `lonely` cells lie on one line only.
    #[inline(always)]
    fn settle_at_once(
        &mut self,
        position: &Position<C, L>,
        lonely: Bits<C>,
        ply: usize,
    ) -> Result<Option<Siege<C>>, Interrupted> {
        // Erdős and Selfridge: a defender who always takes the cell of most potential keeps the
        // sum from ever doubling, so from below half it never reaches a complete line.
        if potential(position, position.open[ATTACKER]) < COMPLETE / 2 {
            return Ok(Some(Siege::won_by(DEFENDER, position.empty)));
        }
        // A threat whose block closes no other line gains a mark for nothing, so it cannot be wrong.
        for line in position.within(ATTACKER, 2) {
            let cells = position.empty_cells(self.graph, line);
            if let (true, Some(cell)) = (cells.meets(lonely), (cells - lonely).first()) {
                return Ok(Some(
                    self.try_siege_move::<ATTACKER>(position, cell, ply)?.needing(cells),
                ));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn try_siege_move<const SIDE: usize>(
        &mut self,
        position: &Position<C, L>,
        cell: usize,
        ply: usize,
    ) -> Answer<C> {
        let next = position.play(self.graph, SIDE, cell);
        let siege = if SIDE == ATTACKER {
            self.siege::<DEFENDER>(next, ply + 1)?
        } else {
            self.siege::<ATTACKER>(next, ply + 1)?
        };
        Ok(if siege.favours(SIDE) {
            Siege { cell: Some(cell as u16), ..siege.needing(Bits::single(cell)) }
        } else {
            Siege { cell: None, ..siege }
        })
    }

    fn look_up_or_besiege<const SIDE: usize>(
        &mut self,
        position: &Position<C, L>,
        ply: usize,
    ) -> Answer<C> {
        let key = position.key(SIDE);
        let table = self.team.blockades;
        let mut zone = Bits::EMPTY;
        if let Some(summary) = table.get(key, &mut zone.0, &mut []) {
            let cell = ((summary >> 1) as u16).checked_sub(1);
            return Ok(Siege { attacker_wins: summary & 1 == 1, cell, zone });
        }
        let nodes_before = self.nodes;
        let siege = self.besiege::<SIDE>(position, key, ply)?;
        let summary =
            u32::from(siege.attacker_wins) | siege.cell.map_or(0, |c| u32::from(c) + 1) << 1;
        table.put(key, summary, self.nodes - nodes_before, &siege.zone.0, &[]);
        self.blockade_stores += 1;
        Ok(siege)
    }

    #[inline(always)]
    fn besiege<const SIDE: usize>(
        &mut self,
        position: &Position<C, L>,
        key: u64,
        ply: usize,
    ) -> Answer<C> {
        let graph = self.graph;
        let open = position.open[ATTACKER];
        let mut left = position.empty;
        let mut zone = Bits::EMPTY;
        if SIDE == DEFENDER {
            for fork in position.forks(graph, ATTACKER) {
                left &= fork.cells;
                zone |= fork.cells;
            }
        } else if let Some(pairs) = pairing::find(graph, position) {
            return Ok(Siege::won_by(DEFENDER, pairs));
        }

        let priority = |_: &Self, cell| {
            let lines = open & graph.lines_through(cell);
            let count = |marks| (lines & position.gaps.at_most(marks)).len();
            1 + 16 * count(2) + 8 * count(3) + 4 * count(4) + 4 * lines.len()
        };
        let mut agenda = self.open_agenda(key, position.empty, left, priority);
        while let Some(cell) = self.next_move(&mut agenda, &mut left) {
            if let Some(better) = position.better_cell(graph, cell) {
                // If the defender is given the better cell, this one is dead; not so for the attacker.
                if SIDE == ATTACKER {
                    zone |= Bits::single(better);
                }
                continue;
            }
            let siege = self.try_siege_move::<SIDE>(position, cell, ply)?;
            if siege.favours(SIDE) {
                self.close_agenda(agenda);
                return Ok(siege);
            }
            left &= siege.zone;
            zone |= siege.zone;
        }
        self.close_agenda(agenda);
        Ok(Siege::won_by(1 - SIDE, zone))
    }
}
