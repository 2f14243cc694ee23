//! VCF, victory by continuous fours: a win by fours alone, each of which must be blocked.
//!
//! It needs no estimates, so it moves only on the tracks, and looks up the few cells that matter.

use super::search::{Interrupted, MOST_PLIES, Score, Searcher, WIN};
use super::shape::{
    FIVE, FOUR, LOOKS_FORBIDDEN, MAKES_FIVE, MAKES_FOUR, MAKES_FOUR_AND_THREE, MAKES_OPEN_FOUR,
    MAKES_TWO_THREES, OPEN_TWO, Shapes, THREE, TWO,
};
use super::tracks::cell_at;
use crate::Rule;
use crate::cpu::accelerated;
use crate::rule::fouls::Windows;
use crate::stack::gauge;

/// The score of the win, if there is one.
type Found = Result<Option<i32>, Interrupted>;

/// A four of the mover's, on a path of them.
#[derive(Clone, Copy)]
struct Four<'a> {
    cell: usize,
    /// The cell's, before it was marked.
    shapes: Shapes,
    ply: usize,
    /// The one before, if the block of that forced this one.
    unused: Option<&'a Four<'a>>,
    /// Whether the opponent may be able to make a four of its own.
    may_be_countered: bool,
}

/// Whether a four also makes something in another direction, which may lead to the next.
#[inline(always)]
fn leads_on(shapes: Shapes, side: usize) -> bool {
    shapes.directions(side, OPEN_TWO).nth(1).is_some()
}

impl Searcher<'_> {
    /// The score at the horizon: the estimate, unless a run of fours wins.
    #[inline(always)]
    pub(super) fn quiescence(&mut self, estimate: i32, beta: i32, ply: usize) -> Score {
        if estimate >= beta {
            return Ok(estimate);
        }
        Ok(self.vcf(ply)?.unwrap_or(estimate))
    }

    /// The score of a win by fours alone, each of which builds on the one before.
    #[inline(always)]
    pub(super) fn vcf(&mut self, ply: usize) -> Found {
        let position = &self.position;
        let (side, opponent) = (position.mover, position.opponent());
        debug_assert!(
            position.count(side, MAKES_FIVE) + position.count(opponent, MAKES_FIVE) == 0,
            "a five would come before any four"
        );
        if position.count(side, MAKES_FOUR) + position.count(side, MAKES_FOUR_AND_THREE) == 0 {
            return Ok(None);
        }
        // In renju the plainest four wins, if its block is forbidden.
        let has_traps = position.tracks.restricted == Some(opponent)
            && position.count(opponent, LOOKS_FORBIDDEN) > 0;
        for cell in position.fours(side) {
            if (has_traps || leads_on(self.position.shapes(cell), side))
                && let Some(score) = self.vcf_after(cell, ply)?
            {
                return Ok(Some(score));
            }
        }
        Ok(None)
    }

    /// The score of such a win that starts with the four at `cell`.
    #[inline(always)]
    pub(super) fn vcf_after(&mut self, cell: usize, ply: usize) -> Found {
        let position = &self.position;
        let may_be_countered = position.can_make_four(position.opponent());
        self.play_four(&Four {
            cell,
            shapes: position.shapes(cell),
            ply,
            unused: None,
            may_be_countered,
        })
    }

    fn play_four(&mut self, four: &Four) -> Found {
        accelerated(
            #[inline(always)]
            || {
                gauge::note("engine", four.ply, MOST_PLIES);
                let (side, tracks) = (self.position.mover, &mut self.position.tracks);
                let direction = four.shapes.directions(side, FOUR).next();
                let Some(direction) = direction.filter(|_| four.ply < MOST_PLIES) else {
                    return Ok(None);
                };
                tracks.toggle(four.cell, side);
                let mut fives = tracks.around(four.cell, direction);
                let five = fives.find(|&(_, view)| tracks.source.sight(view).shape(side) == FIVE);
                self.tick()?;
                let score = match five {
                    Some(_) if self.position.rule == Rule::Caro => {
                        self.try_every_block(four, direction)?
                    }
                    Some((block, _)) => self.play_block(four, block)?,
                    None => None,
                };
                self.position.tracks.toggle(four.cell, side);
                Ok(score)
            },
        )
    }

    /// In caro, shutting a line in stops it too.
    #[inline(never)]
    fn try_every_block(&mut self, four: &Four, direction: usize) -> Found {
        let (side, mut score) = (self.position.mover, Some(WIN - four.ply as i32 - 3));
        for (block, _) in self.position.tracks.around(four.cell, direction) {
            let tracks = &mut self.position.tracks;
            tracks.toggle(block, side ^ 1);
            let stops = tracks.fives_after(four.cell, side, direction).next().is_none();
            tracks.toggle(block, side ^ 1);
            if stops && score.is_some() {
                score = score.min(self.play_block(four, block)?);
            }
        }
        Ok(score)
    }

    #[inline(always)]
    fn play_block(&mut self, four: &Four, block: usize) -> Found {
        self.tick()?;
        let (opponent, tracks) = (self.position.opponent(), &mut self.position.tracks);
        let shapes = tracks.shapes(block);
        if tracks.restricted == Some(opponent)
            && tracks.threat(shapes, opponent) == LOOKS_FORBIDDEN
            && tracks.foul_at(cell_at(block)).is_some()
        {
            return Ok(Some(WIN - four.ply as i32 - 3));
        }
        tracks.toggle(block, opponent);
        let may_be_countered =
            four.may_be_countered || shapes.directions(opponent, THREE).next().is_some();
        let four = &Four { may_be_countered, ..*four };
        let score = match shapes.directions(opponent, FOUR).next() {
            None => self.follow_up(four)?,
            Some(_) => self.meet_counter_four(four, block, shapes)?,
        };
        self.position.tracks.toggle(block, opponent);
        Ok(score)
    }

    /// The block has made a four, so the run goes on only if blocking that makes one in turn.
    #[inline(never)]
    fn meet_counter_four(&mut self, four: &Four, block: usize, shapes: Shapes) -> Found {
        let (side, tracks) = (self.position.mover, &self.position.tracks);
        let directions = shapes.directions(side ^ 1, FOUR);
        let mut fives = directions.flat_map(|it| tracks.fives_after(block, side ^ 1, it));
        let (Some(cell), None) = (fives.next(), fives.next()) else { return Ok(None) };
        drop(fives);
        let (shapes, ply) = (tracks.shapes(cell), four.ply + 2);
        match tracks.threat(shapes, side) {
            ..MAKES_FOUR => Ok(None),
            MAKES_OPEN_FOUR.. => Ok(Some(WIN - ply as i32 - 3)),
            _ => self.play_four(&Four { cell, shapes, ply, unused: Some(four), ..*four }),
        }
    }

    /// Tries what a four that has been blocked has made possible.
    #[inline(always)]
    fn follow_up(&mut self, four: &Four) -> Found {
        let (side, tracks) = (self.position.mover, &self.position.tracks);
        let (first, ply) = (self.fours.len(), four.ply + 2);
        let threes_win = !four.may_be_countered && tracks.restricted != Some(side);
        let (mut score, mut source) = (None, Some(four));
        while let Some(&Four { cell, shapes, unused, .. }) = source {
            for direction in shapes.directions(side, TWO) {
                for (cell, view) in tracks.around(cell, direction) {
                    if tracks.source.sight(view).shape(side) < THREE {
                        continue;
                    }
                    let shapes = tracks.shapes(cell);
                    match tracks.threat(shapes, side) {
                        MAKES_OPEN_FOUR => score = Some(WIN - ply as i32 - 3),
                        MAKES_TWO_THREES if threes_win => {
                            score = score.max(Some(WIN - ply as i32 - 5))
                        }
                        MAKES_FOUR | MAKES_FOUR_AND_THREE
                            if leads_on(shapes, side) || tracks.restricted == Some(side ^ 1) =>
                        {
                            self.fours.push((cell, shapes));
                        }
                        _ => {}
                    }
                }
            }
            source = unused;
        }
        for index in first..self.fours.len() {
            if score.is_some() {
                break;
            }
            let (cell, shapes) = self.fours[index];
            score = self.play_four(&Four { cell, shapes, ply, unused: None, ..*four })?;
        }
        self.fours.truncate(first);
        Ok(score)
    }
}
