//! VCF, victory by continuous fours: a win by fours alone, each of which must be blocked.

use super::search::{Interrupted, MOST_PLIES, Score, Searcher, WIN};
use super::shape::{
    LOOKS_FORBIDDEN, MAKES_FIVE, MAKES_FOUR, MAKES_FOUR_AND_MORE, MAKES_FOUR_AND_THREE, THREE,
};
use super::tactics::Situation;
use crate::Rule;
use crate::stack::gauge;

impl Searcher<'_> {
    /// The score at the horizon: the estimate, unless a run of fours wins.
    pub(super) fn quiescence(&mut self, estimate: i32, beta: i32, ply: usize) -> Score {
        if estimate >= beta {
            return Ok(estimate);
        }
        Ok(self.vcf(ply, None)?.unwrap_or(estimate))
    }

    /// The score of a win by fours alone, each of which builds on the one before.
    pub(super) fn vcf(
        &mut self,
        ply: usize,
        previous: Option<usize>,
    ) -> Result<Option<i32>, Interrupted> {
        let position = &self.position;
        let side = position.mover;
        debug_assert!(
            position.count(side, MAKES_FIVE) + position.count(position.opponent(), MAKES_FIVE) == 0,
            "a five would come before any four"
        );
        // In renju the plainest four wins, if its block is forbidden.
        let has_traps = position.restricted == Some(position.opponent())
            && position.count(position.opponent(), LOOKS_FORBIDDEN) > 0;
        let strong_fours =
            position.count(side, MAKES_FOUR_AND_MORE) + position.count(side, MAKES_FOUR_AND_THREE);
        if strong_fours == 0 && !has_traps || ply >= MOST_PLIES {
            return Ok(None);
        }
        let mut fours = position.cells_making(side, MAKES_FOUR_AND_MORE)
            | position.cells_making(side, MAKES_FOUR_AND_THREE);
        if has_traps {
            fours |= position.cells_making(side, MAKES_FOUR);
        }
        if let Some(previous) = previous {
            let builds = |direction| {
                position
                    .empty_around(previous, direction)
                    .filter(move |&cell| position.shape(cell, side, direction) >= THREE)
            };
            fours &= (0..4).flat_map(builds).collect();
        }
        for cell in fours {
            if let Some(score) = self.vcf_after(cell, ply)? {
                return Ok(Some(score));
            }
        }
        Ok(None)
    }

    pub(super) fn vcf_after(
        &mut self,
        cell: usize,
        ply: usize,
    ) -> Result<Option<i32>, Interrupted> {
        debug_assert!(self.position.threat(cell, self.position.mover) >= MAKES_FOUR);
        gauge::note("engine", ply, MOST_PLIES);
        if self.position.rule != Rule::Freestyle {
            return self.vcf_after_any_block(cell, ply);
        }
        let Some(block) = self.position.block_of(cell, self.position.mover) else {
            return Ok(None);
        };
        self.play(cell)?;
        let score = self.vcf_after_block(cell, block, ply)?;
        self.undo();
        Ok(score)
    }

    /// A four may have several blocks in caro, and none in renju.
    #[inline(never)]
    fn vcf_after_any_block(&mut self, cell: usize, ply: usize) -> Result<Option<i32>, Interrupted> {
        self.play(cell)?;
        let mut score = Some(WIN - ply as i32 - 3);
        for block in self.position.blocks() {
            score = score.min(self.vcf_after_block(cell, block, ply)?);
            if score.is_none() {
                break;
            }
        }
        self.undo();
        Ok(score)
    }

    /// The four at `cell` has been played, at `ply`.
    #[inline(always)]
    fn vcf_after_block(
        &mut self,
        cell: usize,
        block: usize,
        ply: usize,
    ) -> Result<Option<i32>, Interrupted> {
        self.play(block)?;
        let score = match self.position.situation() {
            Situation::Wins(plies) => Some(WIN - ply as i32 - 2 - plies),
            Situation::Lost | Situation::MustChooseBlock => None,
            Situation::MustBlock(next) => match self.position.threat(next, self.position.mover) {
                ..MAKES_FOUR => None,
                MAKES_FOUR..=MAKES_FOUR_AND_THREE => self.vcf_after(next, ply + 2)?,
                _ => Some(WIN - ply as i32 - 5),
            },
            Situation::MustDefend | Situation::Free => self.vcf(ply + 2, Some(cell))?,
        };
        self.undo();
        Ok(score)
    }
}
