//! The exact AND/OR search: can the attacker force a line within so many moves?
//!
//! The defender succeeds by making a line first, or by lasting. Every verdict carries a
//! [`Zone`], which lets the loser's node strike off most of its moves unsearched.

use std::ops::ControlFlow::{Break, Continue};

use crate::bits::Bits;
use crate::solver::freestyle::graph::Symmetry;
use crate::solver::freestyle::ordering;
use crate::solver::freestyle::position::{ATTACKER, DEFENDER, Position};
use crate::solver::freestyle::threats::{no_win_in_one, settle_by_threats, useful_moves};
use crate::solver::freestyle::worker::{Interrupted, Worker};
use crate::solver::table::verdict::{ANY_LENGTH, Verdict};
use crate::solver::table::zone::Zone;
use crate::stack::gauge;

const MOST_MOVES_OF_A_SHORT_WIN: u16 = 6;
/// A longer win is sooner found again with no bound at all.
const MOST_MOVES_WORTH_COUNTING: u16 = 12;

type Searched<const C: usize, const L: usize> = Result<Verdict<C, L>, Interrupted>;

impl<const C: usize, const L: usize> Worker<'_, C, L> {
    /// Settles whether the attacker wins with at most `moves` more moves, which is at least one.
    pub(crate) fn prove(
        &mut self,
        position: &Position<C, L>,
        side: usize,
        moves: u16,
        ply: usize,
    ) -> Searched<C, L> {
        debug_assert!(side == ATTACKER || side == DEFENDER);
        let position = &mut { *position };
        if side == ATTACKER {
            self.prove_for::<ATTACKER>(position, moves, ply)
        } else {
            self.prove_for::<DEFENDER>(position, moves, ply)
        }
    }

    /// How `side`, to move, succeeds, given that it does with this bound on the attacker's `moves`.
    /// It gives the move, or `None` if any will do, and the bound after it.
    pub(crate) fn best_move(
        &mut self,
        position: &Position<C, L>,
        (side, moves): (usize, u16),
        ply: usize,
    ) -> Result<(Option<usize>, u16), Interrupted> {
        let mut best = self.prove(position, side, moves, ply)?;
        if !best.favours(side) {
            return Err(Interrupted);
        }
        // A short win makes a short certificate, and is soon found.
        for moves in (3..best.moves.min(MOST_MOVES_OF_A_SHORT_WIN + 1)).filter(|_| side == ATTACKER)
        {
            let verdict = self.prove(position, side, moves, ply)?;
            if verdict.favours(side) {
                best = verdict;
                break;
            }
        }
        let is_bounded = side == ATTACKER && best.moves <= MOST_MOVES_WORTH_COUNTING;
        Ok((best.cell.map(usize::from), if is_bounded { best.moves - 1 } else { ANY_LENGTH }))
    }

    #[inline(always)]
    fn prove_for<const SIDE: usize>(
        &mut self,
        position: &mut Position<C, L>,
        moves: u16,
        ply: usize,
    ) -> Searched<C, L> {
        Self::call(
            #[inline(always)]
            || self.follow_threats::<SIDE>(position, moves, ply),
        )
    }

    /// Follows a forced block, and passes on what the threats and forks on the board leave open.
    #[inline(always)]
    fn follow_threats<const SIDE: usize>(
        &mut self,
        position: &mut Position<C, L>,
        moves: u16,
        ply: usize,
    ) -> Searched<C, L> {
        debug_assert!((1..=ANY_LENGTH).contains(&moves));
        gauge::note("proof", ply, Self::MOST_PLIES);
        self.visit(ply)?;
        let graph = self.graph;
        let block = match Self::aside(
            #[inline(always)]
            || settle_by_threats::<SIDE, C, L>(graph, position, moves),
        ) {
            Break(verdict) => return Ok(verdict),
            Continue(block) => block,
        };
        if let Some(block) = block {
            return Self::aside(
                #[inline(always)]
                || {
                    let mut verdict = self.try_move::<SIDE>(position, block, moves, ply)?;
                    if !verdict.favours(SIDE) {
                        verdict.zone.include(&no_win_in_one(position, SIDE).with_cell(block));
                    }
                    Ok(verdict)
                },
            );
        }

        position.drop_dead_cells(graph);
        let symmetry = position.turn_near_the_root(graph, ply);
        let mut verdict = self.look_up_or_search::<SIDE>(position, moves, ply)?;
        if let Some(Symmetry { back, .. }) = symmetry {
            verdict.turn(back);
        }
        Ok(verdict)
    }

    #[inline(always)]
    fn try_move<const SIDE: usize>(
        &mut self,
        position: &Position<C, L>,
        cell: usize,
        moves: u16,
        ply: usize,
    ) -> Searched<C, L> {
        let next = &mut Self::aside(
            #[inline(always)]
            || position.play(self.graph, SIDE, cell),
        );
        let mut verdict = if SIDE == ATTACKER {
            let mut verdict =
                self.prove_for::<DEFENDER>(next, moves - u16::from(moves != ANY_LENGTH), ply + 1)?;
            verdict.moves = ANY_LENGTH.min(verdict.moves + 1);
            verdict
        } else {
            self.prove_for::<ATTACKER>(next, moves, ply + 1)?
        };
        verdict.cell = None;
        Ok(if verdict.favours(SIDE) { verdict.by_playing(cell) } else { verdict })
    }

    #[inline(always)]
    fn look_up_or_search<const SIDE: usize>(
        &mut self,
        position: &Position<C, L>,
        moves: u16,
        ply: usize,
    ) -> Searched<C, L> {
        let key = position.key(SIDE);
        let table = &self.team.tables.verdicts;
        let mut zone = Zone::of_cells(Bits::EMPTY);
        let mut hint = None;
        if let Some(summary) = table.get(key, &mut zone.cells.0, zone.tight.as_flattened_mut()) {
            let known = Verdict::from_summary(summary, zone);
            if known.settles(moves) {
                return Ok(known);
            }
            hint = known.cell;
        }
        let nodes_before = self.nodes;
        let verdict = self.search::<SIDE>(position, key, hint, moves, ply)?;
        debug_assert!(verdict.settles(moves));
        let Verdict { zone, .. } = &verdict;
        table.put(
            key,
            verdict.summary(),
            self.nodes - nodes_before,
            &zone.cells.0,
            zone.tight.as_flattened(),
        );
        self.verdict_stores += 1;
        Ok(verdict)
    }

    /// Tries the moves of a position where neither side has a threat and the mover has no fork.
    #[inline(always)]
    fn search<const SIDE: usize>(
        &mut self,
        position: &Position<C, L>,
        key: u64,
        hint: Option<u16>,
        moves: u16,
        ply: usize,
    ) -> Searched<C, L> {
        let graph = self.graph;
        debug_assert!((position.within(ATTACKER, 1) | position.within(DEFENDER, 1)).is_empty());
        debug_assert!(moves > if SIDE == ATTACKER { 2 } else { 1 }, "threats settle shorter wins");
        if SIDE == DEFENDER && moves == ANY_LENGTH && position.is_worth_a_blockade(graph) {
            let blockade = Self::aside(
                #[inline(always)]
                || self.blockade(position, ply),
            )?;
            if !blockade.attacker_wins {
                let verdict = Verdict::outlasts(ANY_LENGTH, Zone::of_cells(blockade.zone));
                return Ok(Verdict { cell: blockade.cell, ..verdict });
            }
        }

        let (mut defeat, mut left) = Self::aside(
            #[inline(always)]
            || useful_moves::<SIDE, C, L>(graph, position, moves),
        );
        let weights = ordering::for_proof(SIDE, moves == ANY_LENGTH);
        let mut agenda = self.open_agenda(
            key,
            position.empty,
            left,
            #[inline(always)]
            |worker, cell| {
                if hint == Some(cell as u16) {
                    return ordering::FIRST;
                }
                weights.priority(graph, position, SIDE, cell, worker.history[SIDE][cell])
            },
        );
        while let Some(cell) = self.next_move(&mut agenda, &mut left) {
            if let Some(better) = position.better_cell(graph, cell) {
                // That move stands in for this one only while it is there to be played.
                defeat.zone = defeat.zone.with_cell(better);
                continue;
            }
            let verdict = self.try_move::<SIDE>(position, cell, moves, ply)?;
            ordering::remember(&mut self.history[SIDE][cell], verdict.favours(SIDE));
            if verdict.favours(SIDE) {
                self.close_agenda(agenda);
                return Ok(verdict);
            }
            defeat.take_length_of(&verdict);
            Self::aside(
                #[inline(always)]
                || defeat.zone.strike(graph, &verdict.zone, &mut left),
            );
        }
        self.close_agenda(agenda);
        Ok(defeat)
    }
}
