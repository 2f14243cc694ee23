//! The root of the search: iterative deepening within aspiration windows.

use std::cmp::Reverse;

use super::margins::Margins;
use super::nnue::Ranker;
use super::position::Position;
use super::search::{DECISIVE, Interrupted, Searcher, WIN};
use super::selection::PLY;
use super::shape::MAKES_FIVE;
use super::tactics::Situation;
use super::tracks::cell_at;
use super::{Estimate, MOST_DEPTH};
use crate::{Board, Progress};

/// Once a win or loss is in sight, so many more iterations look for a better one.
const ITERATIONS_AFTER_DECISION: i32 = 4;
/// The depth at which to judge a position that has only one sensible move.
const DEPTH_FOR_ONLY_MOVE: i32 = 6;

/// The moves to search at the root, most promising first.
pub(super) fn root_moves(position: &Position, shuffle: u64) -> Vec<usize> {
    let situation = position.situation();
    let defending = situation == Situation::MustDefend;
    let cells = match situation {
        Situation::Wins(1) => position.cells_making(position.mover, MAKES_FIVE),
        Situation::Lost => position.legal(position.cells_making(position.opponent(), MAKES_FIVE)),
        Situation::MustBlock(_) | Situation::MustChooseBlock => position.blocks(),
        Situation::Wins(_) => position.legal(position.empty),
        Situation::MustDefend | Situation::Free => position.candidates(defending),
    };
    let mut moves: Vec<usize> =
        if cells.is_empty() { position.legal(position.empty) } else { cells }.into_iter().collect();
    let ranker = position.ranker();
    moves.sort_by_cached_key(|&cell| {
        (Reverse(rank_at_root(position, &ranker, cell)), crate::hash::mix(shuffle, cell as u64))
    });
    moves
}

/// The network never sees a position that threats have won, so there the threats give the order.
fn rank_at_root(position: &Position, ranker: &Ranker, cell: usize) -> i32 {
    match position.situation() {
        Situation::Wins(_) => position.threat(cell, position.mover) as i32,
        _ => position.rank(ranker, cell),
    }
}

/// One thread's iterative deepening.
pub(super) struct Root<'a> {
    pub(super) searcher: Searcher<'a>,
    pub(super) moves: Vec<usize>,
    pub(super) best: Estimate,
    /// By how much a move must beat the first to take its place.
    pub(super) loyalty: i32,
}

impl Root<'_> {
    pub(super) fn deepen(
        &mut self,
        board: &Board,
        thread: usize,
        is_enough: &dyn Fn(&Estimate) -> bool,
    ) -> Result<(), Interrupted> {
        let mut last_depth = if self.moves.len() == 1 { DEPTH_FOR_ONLY_MOVE } else { MOST_DEPTH };
        for depth in 1.. {
            // Half a ply more for every other thread sends them down different paths.
            self.search_in_window(depth * PLY + (thread % 2) as i32 * PLY / 2, WIN)?;
            self.best.depth = depth;
            if thread == 0 {
                let (best_move, assessment) =
                    (Some(self.best.cell), Some(self.best.assessment(board)));
                self.searcher.team.meter.report(&Progress {
                    depth: depth as usize,
                    best_move,
                    assessment,
                    ..Progress::default()
                });
            }
            if self.best.is_decisive() {
                last_depth = last_depth.min(depth + ITERATIONS_AFTER_DECISION);
            }
            if depth >= last_depth || thread == 0 && is_enough(&self.best) {
                break;
            }
        }
        Ok(())
    }

    /// An aspiration window: searches near the last score, and wider only if the new one falls outside.
    /// Any score from `enough` on will do.
    pub(super) fn search_in_window(
        &mut self,
        mut depth: i32,
        enough: i32,
    ) -> Result<(), Interrupted> {
        let (Margins { window, root_for_surprise, .. }, whole_depth) =
            (*self.searcher.position.margins(), depth);
        let mut width = if depth < 4 * PLY || self.best.is_decisive() { 2 * WIN } else { window };
        let (mut alpha, mut beta) = (self.best.score - width, self.best.score + width);
        loop {
            let score = self.search_moves(alpha.max(-WIN), beta.min(enough), depth)?;
            width = if score.abs() > DECISIVE { 2 * WIN } else { 2 * width };
            if score <= alpha {
                (alpha, depth) = (score - width, whole_depth);
            } else if score >= beta && score < enough {
                (beta, depth) = (score + width, (depth - root_for_surprise).max(PLY));
            } else {
                return Ok(());
            }
        }
    }

    /// The root's score if it lies between `alpha` and `beta`, and else a bound on that side.
    fn search_moves(&mut self, mut alpha: i32, beta: i32, depth: i32) -> Result<i32, Interrupted> {
        debug_assert!(-WIN <= alpha && alpha < beta && beta <= WIN && !self.moves.is_empty());
        let mut best = -WIN;
        let position = &self.searcher.position;
        let (ranker, margins) = (position.ranker(), position.margins());
        let top_rank =
            self.moves.iter().map(|&cell| rank_at_root(position, &ranker, cell)).max().unwrap_or(0);
        for index in 0..self.moves.len() {
            let (cell, searcher) = (self.moves[index], &mut self.searcher);
            let lateness = ((index + 1).ilog2() * (depth as u32 / 4).ilog2()) as i32;
            let reduction = lateness * margins.root_for_lateness / 16
                + (top_rank - rank_at_root(&searcher.position, &ranker, cell))
                    * margins.root_for_rank
                    / 1024;
            if best > -DECISIVE && reduction > depth + margins.root_excess_reduction {
                continue;
            }
            searcher.play(cell)?;
            let bar = if index > 0 && best == alpha {
                (alpha + self.loyalty).min(DECISIVE).max(alpha)
            } else {
                alpha
            };
            let mut score = bar + 1;
            if index > 0 {
                score = -searcher.search(-bar - 1, -bar, depth - PLY - reduction, 1)?;
            }
            if score > bar {
                score = -searcher.search(-beta.max(bar + 1), -bar, depth - PLY, 1)?;
            }
            searcher.undo();
            if score <= bar {
                score = score.min(alpha);
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                self.best = Estimate { cell: cell_at(cell), score, depth: depth / PLY };
                self.moves[..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        Ok(best)
    }
}
