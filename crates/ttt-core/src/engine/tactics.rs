//! What the threats on the board decide without a search: sure wins, and the only defences.

use super::position::Position;
use super::shape::{
    FOUR, LOOKS_FORBIDDEN, MAKES_FIVE, MAKES_FOUR, MAKES_FOUR_AND_THREE, MAKES_OPEN_FOUR,
    MAKES_TWO_THREES, OPEN_THREE, THREE,
};
use super::tracks::{Cells, cell_at};
use crate::Rule;
use crate::rule::fouls::Windows;

/// What the mover faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Situation {
    /// It wins in so many plies.
    Wins(i32),
    /// The opponent wins next, whatever it does.
    Lost,
    /// Only this cell stops the opponent from winning next.
    MustBlock(usize),
    /// In caro, several do: the [`Position::blocks`].
    MustChooseBlock,
    /// The opponent threatens an open four, or a four with an open three.
    MustDefend,
    Free,
}

impl Position<'_> {
    #[inline(always)]
    pub(super) fn situation(&self) -> Situation {
        let (mover, opponent) = (self.mover, self.opponent());
        if self.count(mover, MAKES_FIVE) > 0 {
            return Situation::Wins(1);
        }
        match self.count(opponent, MAKES_FIVE) {
            0 => {}
            _ if self.rule != Rule::Freestyle => return self.situation_by_blocks(),
            1 => {
                return Situation::MustBlock(
                    self.cells_making(opponent, MAKES_FIVE).first().unwrap_or(0),
                );
            }
            _ => return Situation::Lost,
        }
        if self.count(mover, MAKES_OPEN_FOUR) > 0 {
            return Situation::Wins(3);
        }
        let wins_slowly = self.count(mover, MAKES_FOUR_AND_THREE) > 0
            && self.has_unanswerable_four_and_three()
            || self.count(mover, MAKES_TWO_THREES) > 0 && !self.can_make_four(opponent);
        // Black's three may be false, and its two threes are no move at all.
        if wins_slowly && self.tracks.restricted != Some(mover) {
            return Situation::Wins(5);
        }
        if self.count(opponent, MAKES_OPEN_FOUR) + self.count(opponent, MAKES_FOUR_AND_THREE) > 0 {
            return Situation::MustDefend;
        }
        Situation::Free
    }

    #[inline(never)]
    fn situation_by_blocks(&self) -> Situation {
        let blocks = self.blocks();
        match blocks.first() {
            None => Situation::Lost,
            Some(_) if blocks.has_several() => Situation::MustChooseBlock,
            Some(cell) => Situation::MustBlock(cell),
        }
    }

    /// The legal moves that leave the opponent no cell that wins.
    pub(super) fn blocks(&self) -> Cells {
        let stoppers = |five| match self.rule {
            Rule::Caro => self.spoilers(five, MAKES_FIVE),
            _ => Cells::single(five),
        };
        let fives = self.cells_making(self.opponent(), MAKES_FIVE).into_iter();
        self.legal(fives.fold(self.empty, |all, five| all & stoppers(five)))
    }

    /// Those of some empty cells that are not forbidden to the mover.
    #[inline(always)]
    pub(super) fn legal(&self, cells: Cells) -> Cells {
        if self.tracks.restricted == Some(self.mover) {
            cells - self.forbidden(cells)
        } else {
            cells
        }
    }

    #[inline(never)]
    fn forbidden(&self, cells: Cells) -> Cells {
        let suspects = cells & self.cells_making(self.mover, LOOKS_FORBIDDEN);
        suspects.into_iter().filter(|&cell| self.tracks.foul_at(cell_at(cell)).is_some()).collect()
    }

    /// Whether the block of some four with an open three is no four itself.
    fn has_unanswerable_four_and_three(&self) -> bool {
        if self.rule == Rule::Caro {
            // A four may have several blocks; VCF tries them all.
            return false;
        }
        let mut cells = self.cells_making(self.mover, MAKES_FOUR_AND_THREE).into_iter();
        cells.any(|cell| {
            self.block_of(cell, self.mover)
                .is_some_and(|block| self.threat(block, self.opponent()) < MAKES_FOUR)
        })
    }

    #[inline(always)]
    pub(super) fn can_make_four(&self, side: usize) -> bool {
        (MAKES_FOUR..=MAKES_OPEN_FOUR).any(|threat| self.count(side, threat) > 0)
    }

    /// The cells where `side` makes a four that can be blocked.
    #[inline(always)]
    pub(super) fn fours(&self, side: usize) -> Cells {
        self.cells_making(side, MAKES_FOUR) | self.cells_making(side, MAKES_FOUR_AND_THREE)
    }

    /// The cell that would win after `side` made a four at `cell`.
    #[inline(always)]
    pub(super) fn block_of(&self, cell: usize, side: usize) -> Option<usize> {
        let direction = self.shapes(cell).directions(side, FOUR).next()?;
        self.tracks.fives_after(cell, side, direction).next()
    }

    /// The moves worth a look.
    #[inline(always)]
    pub(super) fn candidates(&self, defending: bool) -> Cells {
        let cells = self.legal(if defending { self.defences() } else { self.near() });
        if cells.is_empty() && !defending { self.legal(self.empty) } else { cells }
    }

    /// The moves that may meet [`Situation::MustDefend`]. Every other move loses, but for rare
    /// cases in caro and against Black in renju.
    pub(super) fn defences(&self) -> Cells {
        let opponent = self.opponent();
        let mut defences = self.empty;
        for cell in self.cells_making(opponent, MAKES_OPEN_FOUR) {
            defences &= self.spoilers(cell, MAKES_OPEN_FOUR);
        }
        if self.count(opponent, MAKES_OPEN_FOUR) == 0 {
            for cell in self.cells_making(opponent, MAKES_FOUR_AND_THREE) {
                let Some(block) = self.block_of(cell, opponent) else { continue };
                if self.threat(block, self.mover) < MAKES_FOUR {
                    defences &=
                        self.spoilers(cell, MAKES_FOUR_AND_THREE) | self.makers_of_four_at(block);
                }
            }
        }
        if defences == self.empty { self.near() } else { defences | self.fours(self.mover) }
    }

    /// The mover's moves after which the opponent's mark at `cell` would make less than `threat`.
    #[inline(always)]
    fn spoilers(&self, cell: usize, threat: usize) -> Cells {
        let (mover, opponent) = (self.mover, self.opponent());
        let (shapes, mut spoilers) = (self.shapes(cell), Cells::EMPTY);
        spoilers.toggle(cell);
        for direction in shapes.directions(opponent, OPEN_THREE) {
            for (other, _) in self.tracks.around(cell, direction) {
                let shape = self.tracks.shape_if(cell, opponent, direction, other, mover);
                if self.tracks.threat(shapes.with(direction, shape), opponent) < threat {
                    spoilers.toggle(other);
                }
            }
        }
        spoilers
    }

    /// The mover's moves after which its mark at `cell` would make a four.
    #[inline(always)]
    fn makers_of_four_at(&self, cell: usize) -> Cells {
        let mut makers = Cells::EMPTY;
        for direction in self.shapes(cell).directions(self.mover, THREE) {
            for (other, _) in self.tracks.around(cell, direction) {
                if self.tracks.shape_if(cell, self.mover, direction, other, self.mover) >= FOUR {
                    makers.toggle(other);
                }
            }
        }
        makers
    }
}
