//! VCF, victory by continuous fours: a win by fours alone, to each of which there is only one answer.

use super::search::{Interrupted, MOST_PLIES, Score, Searcher, WIN};
use super::shape::{MAKES_FIVE, MAKES_FOUR, MAKES_FOUR_AND_MORE, MAKES_FOUR_AND_THREE, THREE};
use super::tactics::Situation;

impl Searcher<'_> {
    /// The score at the horizon: the estimate, unless a run of fours wins.
    pub(super) fn settle(&mut self, beta: i32, ply: usize) -> Score {
        let estimate = self.field.estimate();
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
        let field = &self.field;
        let side = field.mover;
        debug_assert!(
            field.count(side, MAKES_FIVE) + field.count(field.opponent(), MAKES_FIVE) == 0,
            "a five would come before any four"
        );
        if field.count(side, MAKES_FOUR_AND_MORE) + field.count(side, MAKES_FOUR_AND_THREE) == 0
            || ply >= MOST_PLIES
        {
            return Ok(None);
        }
        let mut fours = field.cells_making(side, MAKES_FOUR_AND_MORE)
            | field.cells_making(side, MAKES_FOUR_AND_THREE);
        if let Some(previous) = previous {
            let builds = |direction| {
                field
                    .empty_around(previous, direction)
                    .filter(move |&cell| field.shape(cell, side, direction) >= THREE)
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

    fn vcf_after(&mut self, cell: usize, ply: usize) -> Result<Option<i32>, Interrupted> {
        debug_assert!(self.field.threat(cell, self.field.mover) >= MAKES_FOUR);
        let Some(block) = self.field.block_of(cell, self.field.mover) else { return Ok(None) };
        self.play(cell)?;
        self.play(block)?;
        let score = match self.field.situation() {
            Situation::Wins(plies) => Some(WIN - ply as i32 - 2 - plies),
            Situation::Lost => None,
            Situation::MustBlock(next) => match self.field.threat(next, self.field.mover) {
                ..MAKES_FOUR => None,
                MAKES_FOUR..=MAKES_FOUR_AND_THREE => self.vcf_after(next, ply + 2)?,
                _ => Some(WIN - ply as i32 - 5),
            },
            Situation::MustDefend | Situation::Free => self.vcf(ply + 2, Some(cell))?,
        };
        self.undo();
        self.undo();
        Ok(score)
    }
}
