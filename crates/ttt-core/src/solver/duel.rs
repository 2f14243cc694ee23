//! The exact search: can the attacker force a line within so many moves?
//!
//! The defender succeeds by making a line first, or by lasting. Every verdict carries a
//! [`Zone`], which lets the loser's node strike off most of its moves unsearched.

use super::ordering;
use super::position::{ATTACKER, DEFENDER, Position};
use super::worker::{Interrupted, MIRRORED_PLIES, Worker};
use super::zone::Zone;
use crate::bits::Bits;

/// A number of attacker's moves that stands for "however many it takes".
pub(super) const ANY_LENGTH: u16 = 511;

#[derive(Clone, Copy)]
pub(super) struct Verdict<const C: usize, const L: usize> {
    pub(super) attacker_wins: bool,
    /// The attacker's moves that the win takes at most, or that the defender is sure to outlast.
    pub(super) moves: u16,
    /// The mover's way to succeed. `None` if the mover fails, or succeeds whatever it plays.
    pub(super) cell: Option<u16>,
    pub(super) zone: Zone<C, L>,
}

impl<const C: usize, const L: usize> Verdict<C, L> {
    /// `winner` completes a line with its `moves`-th move from now.
    #[inline(always)]
    fn line_for(winner: usize, moves: u16, zone: Zone<C, L>) -> Self {
        let attacker_wins = winner == ATTACKER;
        Self {
            attacker_wins,
            moves: if attacker_wins { moves } else { ANY_LENGTH },
            cell: None,
            zone,
        }
    }

    #[inline(always)]
    fn outlasts(moves: u16, zone: Zone<C, L>) -> Self {
        Self { attacker_wins: false, moves, cell: None, zone }
    }

    #[inline(always)]
    fn by_playing(self, cell: usize) -> Self {
        Self { cell: Some(cell as u16), zone: self.zone.with_cell(cell), ..self }
    }

    #[inline(always)]
    fn favours(&self, side: usize) -> bool {
        self.attacker_wins == (side == ATTACKER)
    }

    #[inline(always)]
    fn settles(&self, moves: u16) -> bool {
        if self.attacker_wins { self.moves <= moves } else { self.moves >= moves }
    }

    /// Adds the refutation of one more of the loser's moves.
    #[inline(always)]
    fn take_length_of(&mut self, other: &Self) {
        self.moves = if self.attacker_wins {
            self.moves.max(other.moves)
        } else {
            self.moves.min(other.moves)
        };
    }

    #[inline(always)]
    fn summary(&self) -> u32 {
        u32::from(self.attacker_wins)
            | u32::from(self.moves) << 1
            | self.cell.map_or(0, |c| u32::from(c) + 1) << 10
    }

    #[inline(always)]
    fn from_summary(summary: u32, zone: Zone<C, L>) -> Self {
        let cell = ((summary >> 10) as u16).checked_sub(1);
        Self {
            attacker_wins: summary & 1 == 1,
            moves: (summary >> 1) as u16 & ANY_LENGTH,
            cell,
            zone,
        }
    }
}

type Answer<const C: usize, const L: usize> = Result<Verdict<C, L>, Interrupted>;

impl<const C: usize, const L: usize> Worker<'_, C, L> {
    /// Settles whether the attacker wins with at most `moves` more moves, which is at least one.
    pub(super) fn duel(
        &mut self,
        position: &Position<C, L>,
        side: usize,
        moves: u16,
        ply: usize,
    ) -> Answer<C, L> {
        if side == ATTACKER {
            self.duel_for::<ATTACKER>(position, moves, ply)
        } else {
            self.duel_for::<DEFENDER>(position, moves, ply)
        }
    }

    #[inline(always)]
    fn duel_for<const SIDE: usize>(
        &mut self,
        position: &Position<C, L>,
        moves: u16,
        ply: usize,
    ) -> Answer<C, L> {
        Self::call(
            #[inline(always)]
            || self.follow_threats::<SIDE>(position, moves, ply),
        )
    }

    /// Settles what the threats and forks on the board decide, and passes the rest on.
    #[inline(always)]
    fn follow_threats<const SIDE: usize>(
        &mut self,
        position: &Position<C, L>,
        moves: u16,
        ply: usize,
    ) -> Answer<C, L> {
        self.visit(ply)?;
        let graph = self.graph;
        if let Some(cell) = position.threats(graph, SIDE).first() {
            return Ok(Verdict::line_for(SIDE, 1, Zone::of_cells(Bits::EMPTY)).by_playing(cell));
        }
        // Whatever else the mover's defeat rests on, it must not have a win in one.
        let no_win_in_one = Zone::keeping_short(position, SIDE, 2);
        let threats = position.threats(graph, 1 - SIDE);
        let mut blocks = threats.into_iter();
        let block = blocks.next();
        if let (Some(first), Some(second)) = (block, blocks.next()) {
            return Ok(Verdict::line_for(
                1 - SIDE,
                1,
                no_win_in_one.with_cell(first).with_cell(second),
            ));
        }
        if moves == 1 && (SIDE == ATTACKER || block.is_none()) {
            return Ok(Verdict::outlasts(1, Zone::keeping_short(position, ATTACKER, 2)));
        }
        if let Some(block) = block {
            let mut verdict = self.try_move::<SIDE>(position, block, moves, ply)?;
            if !verdict.favours(SIDE) {
                verdict.zone.include(&no_win_in_one.with_cell(block));
            }
            return Ok(verdict);
        }
        if let Some(fork) = position.forks(graph, SIDE).next() {
            let zone = Zone::of_fork(graph, position, 1 - SIDE, fork);
            return Ok(Verdict::line_for(SIDE, 2, zone).by_playing(fork.cell));
        }
        if SIDE == ATTACKER && moves == 2 {
            // A win in two moves is a fork, and there is none.
            return Ok(Verdict::outlasts(2, Zone::keeping_short(position, ATTACKER, 3)));
        }
        if position.open[ATTACKER].is_empty() {
            return Ok(Verdict::outlasts(ANY_LENGTH, Zone::of_cells(Bits::EMPTY)));
        }

        let mut position = *position;
        position.drop_dead_cells(graph);
        let image = if ply <= MIRRORED_PLIES { position.least_image(graph) } else { None };
        let searched = image.as_ref().map_or(&position, |(image, _)| image);
        let verdict = self.look_up_or_search::<SIDE>(searched, moves, ply)?;
        Ok(image.map_or(verdict, |(_, back)| {
            let cell = verdict.cell.map(|cell| back.cells[usize::from(cell)]);
            Verdict { cell, zone: verdict.zone.mapped(back), ..verdict }
        }))
    }

    #[inline(always)]
    fn try_move<const SIDE: usize>(
        &mut self,
        position: &Position<C, L>,
        cell: usize,
        moves: u16,
        ply: usize,
    ) -> Answer<C, L> {
        let next = position.play(self.graph, SIDE, cell);
        let mut verdict = if SIDE == ATTACKER {
            let mut verdict =
                self.duel_for::<DEFENDER>(&next, moves - u16::from(moves != ANY_LENGTH), ply + 1)?;
            verdict.moves = ANY_LENGTH.min(verdict.moves + 1);
            verdict
        } else {
            self.duel_for::<ATTACKER>(&next, moves, ply + 1)?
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
    ) -> Answer<C, L> {
        let key = position.key(SIDE);
        let table = self.team.duels;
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
        let Verdict { zone, .. } = &verdict;
        table.put(
            key,
            verdict.summary(),
            self.nodes - nodes_before,
            &zone.cells.0,
            zone.tight.as_flattened(),
        );
        self.duel_stores += 1;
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
    ) -> Answer<C, L> {
        let graph = self.graph;
        if SIDE == DEFENDER && moves == ANY_LENGTH && position.is_worth_a_blockade(graph) {
            let siege = self.blockade(position, ply)?;
            if !siege.attacker_wins {
                let verdict = Verdict::outlasts(ANY_LENGTH, Zone::of_cells(siege.zone));
                return Ok(Verdict { cell: siege.cell, ..verdict });
            }
        }

        let no_win_in_one = Zone::keeping_short(position, SIDE, 2);
        let mut defeat = Verdict::line_for(1 - SIDE, 2, no_win_in_one);
        let mut left = position.empty;
        // Against a fork, only a move on its cells or a threat of one's own is any use.
        for fork in position.forks(graph, 1 - SIDE) {
            defeat.zone.strike(graph, &Zone::of_fork(graph, position, SIDE, fork), &mut left);
        }
        if SIDE == ATTACKER && moves == 3 {
            // With no fork now, a win in three begins with a threat or with two new lines that
            // lack two marks: the defender could simply close a single one.
            let (_, crossings) = position.coverage(graph, position.within(ATTACKER, 3));
            let useful = crossings | graph.cells_on(position.within(ATTACKER, 2));
            if !(left - useful).is_empty() {
                left &= useful;
                defeat.moves = 3;
                defeat.zone.include(&Zone::keeping_short(position, ATTACKER, 4));
            }
        }

        let weights = ordering::for_duel(SIDE, moves == ANY_LENGTH);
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
            defeat.zone.strike(graph, &verdict.zone, &mut left);
        }
        self.close_agenda(agenda);
        Ok(defeat)
    }
}
