//! What the search has proven of one position.

use crate::solver::freestyle::graph::Mapping;
use crate::solver::freestyle::position::ATTACKER;
use crate::solver::table::zone::Zone;

/// A number of attacker's moves that stands for "however many it takes".
pub(crate) const ANY_LENGTH: u16 = 511;

#[derive(Clone, Copy)]
pub(crate) struct Verdict<const C: usize, const L: usize> {
    pub(crate) attacker_wins: bool,
    /// The attacker's moves that the win takes at most, or that the defender is sure to outlast.
    pub(crate) moves: u16,
    /// The mover's way to succeed. `None` if the mover fails, or succeeds whatever it plays.
    pub(crate) cell: Option<u16>,
    pub(crate) zone: Zone<C, L>,
}

impl<const C: usize, const L: usize> Verdict<C, L> {
    /// `winner` completes a line with its `moves`-th move from now.
    #[inline(always)]
    pub(crate) fn line_for(winner: usize, moves: u16, zone: Zone<C, L>) -> Self {
        let attacker_wins = winner == ATTACKER;
        Self {
            attacker_wins,
            moves: if attacker_wins { moves } else { ANY_LENGTH },
            cell: None,
            zone,
        }
    }

    #[inline(always)]
    pub(crate) fn outlasts(moves: u16, zone: Zone<C, L>) -> Self {
        Self { attacker_wins: false, moves, cell: None, zone }
    }

    #[inline(always)]
    pub(crate) fn by_playing(self, cell: usize) -> Self {
        Self { cell: Some(cell as u16), zone: self.zone.with_cell(cell), ..self }
    }

    #[inline(always)]
    pub(crate) fn favours(&self, side: usize) -> bool {
        self.attacker_wins == (side == ATTACKER)
    }

    #[inline(always)]
    pub(crate) fn settles(&self, moves: u16) -> bool {
        if self.attacker_wins { self.moves <= moves } else { self.moves >= moves }
    }

    /// Adds the refutation of one more of the loser's moves.
    #[inline(always)]
    pub(crate) fn take_length_of(&mut self, other: &Self) {
        self.moves = if self.attacker_wins {
            self.moves.max(other.moves)
        } else {
            self.moves.min(other.moves)
        };
    }

    #[inline(never)]
    pub(crate) fn turn(&mut self, mapping: &Mapping) {
        self.cell = self.cell.map(|cell| mapping.cells[usize::from(cell)]);
        self.zone = self.zone.mapped(mapping);
    }

    #[inline(always)]
    pub(crate) fn summary(&self) -> u32 {
        u32::from(self.attacker_wins)
            | u32::from(self.moves) << 1
            | self.cell.map_or(0, |c| u32::from(c) + 1) << 10
    }

    #[inline(always)]
    pub(crate) fn from_summary(summary: u32, zone: Zone<C, L>) -> Self {
        let cell = ((summary >> 10) as u16).checked_sub(1);
        Self {
            attacker_wins: summary & 1 == 1,
            moves: (summary >> 1) as u16 & ANY_LENGTH,
            cell,
            zone,
        }
    }
}
