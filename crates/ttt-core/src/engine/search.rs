//! Principal-variation search, with reductions and pruning guided by the tuned ranks of moves.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::move_list::MoveList;
use super::position::Position;
use super::selection::{Node, PLY};
use super::shape::Shapes;
use super::tactics::Situation;
use super::transposition::{AT_LEAST, AT_MOST, Entry, TranspositionTable};
use crate::cpu::accelerated;
use crate::meter::Meter;
use crate::stack::gauge;

/// The score of a line just completed. A win further off scores one less for each ply.
pub(super) const WIN: i32 = 30_000;
/// Scores beyond this are wins and losses that the search has seen to the end.
pub(super) const DECISIVE: i32 = WIN - 1000;
pub(super) const MOST_PLIES: usize = 100;
const NODES_PER_CHECK: u64 = 64;
/// A mere bound does not replace an entry that is deeper by more than this.
const DEPTH_WORTH_KEEPING: i32 = 3 * PLY / 2;

/// The limits ended the search, or another thread did.
pub(super) struct Interrupted;
pub(super) type Score = Result<i32, Interrupted>;

/// What the threads of one search share.
pub(super) struct Team<'a> {
    pub(super) table: &'a TranspositionTable,
    pub(super) meter: &'a Meter<'a>,
    /// The share of the limits at which to stop.
    pub(super) share: f64,
    /// The count on the meter at which to stop.
    pub(super) last_node: u64,
    pub(super) finished: AtomicBool,
}

pub(super) struct Searcher<'a> {
    pub(super) team: &'a Team<'a>,
    pub(super) position: Position<'a>,
    nodes: u64,
    moves: MoveList,
    /// The fours that VCF has yet to try, for each position on its path.
    pub(super) fours: Vec<(usize, Shapes)>,
    /// The estimate at each ply of the path.
    estimates: [i32; MOST_PLIES + 1],
}

impl<'a> Searcher<'a> {
    pub(super) fn new(team: &'a Team<'a>, position: Position<'a>) -> Self {
        Self {
            team,
            position,
            nodes: 0,
            moves: MoveList::new(),
            fours: Vec::new(),
            estimates: [0; MOST_PLIES + 1],
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts a node.
    #[inline(always)]
    pub(super) fn tick(&mut self) -> Result<(), Interrupted> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CHECK) {
            let Team { meter, share, last_node, finished, .. } = self.team;
            meter.add_nodes(NODES_PER_CHECK);
            if finished.load(Relaxed) || meter.nodes() >= *last_node || meter.has_spent(*share) {
                return Err(Interrupted);
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn play(&mut self, cell: usize) -> Result<(), Interrupted> {
        self.tick()?;
        self.position.play(cell);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn undo(&mut self) {
        accelerated(
            #[inline(always)]
            || self.position.undo(),
        );
    }

    /// The mover's score if it lies between `alpha` and `beta`, and else a bound on that side.
    pub(super) fn search(&mut self, alpha: i32, beta: i32, depth: i32, ply: usize) -> Score {
        accelerated(
            #[inline(always)]
            || self.search_node(alpha, beta, depth, ply),
        )
    }

    #[inline(always)]
    fn search_node(&mut self, alpha: i32, beta: i32, depth: i32, ply: usize) -> Score {
        debug_assert!(alpha < beta && (1..=MOST_PLIES).contains(&ply));
        gauge::note("engine", ply, MOST_PLIES);
        let defending = match self.position.situation() {
            Situation::Wins(plies) => return Ok(WIN - ply as i32 - plies),
            Situation::Lost => return Ok(ply as i32 + 2 - WIN),
            _ if ply >= MOST_PLIES => return Ok(self.position.estimate()),
            Situation::MustBlock(cell) => {
                self.estimates[ply] = self.estimates[ply.saturating_sub(2)];
                self.play(cell)?;
                let score = -self.search(-beta, -alpha, depth, ply + 1)?;
                self.undo();
                return Ok(score);
            }
            Situation::MustChooseBlock => return self.try_blocks(alpha, beta, depth, ply),
            Situation::MustDefend => true,
            Situation::Free => false,
        };
        if alpha >= WIN - ply as i32 - 5 {
            return Ok(alpha);
        }
        let is_overtime = defending && depth > -self.position.margins().overtime;
        let depth = if is_overtime { depth.max(1) } else { depth };

        let key = self.position.key();
        let is_principal = beta - alpha > 1;
        let known = self.team.table.get(key);
        // The known score, if the true one is on the same side of `target`.
        let known_against = |target: i32| {
            let (score, bound) = known.map(|it| (from_table(it.score, ply), it.bound))?;
            (bound & if score >= target { AT_LEAST } else { AT_MOST } != 0).then_some(score)
        };
        if let Some(score) = known_against(beta).filter(|_| !is_principal)
            && (score.abs() > DECISIVE || known.is_some_and(|known| known.depth >= depth))
        {
            return Ok(score);
        }
        let outlook = &self.position.outlook();
        let static_score = outlook.estimate;
        if depth <= 0 {
            return self.quiescence(static_score, beta, ply);
        }
        self.estimates[ply] = static_score;
        let improving = ply >= 2 && static_score > self.estimates[ply - 2];
        let estimate =
            known_against(static_score).filter(|it| it.abs() < DECISIVE).unwrap_or(static_score);
        let node = Node {
            margins: self.position.margins(),
            outlook,
            depth,
            ply,
            is_principal,
            defending,
            estimate,
            improving,
            hint: known.and_then(|known| known.cell),
        };
        if !is_principal && beta.abs() < DECISIVE {
            if node.is_far_above(beta) {
                return Ok(estimate.midpoint(beta));
            }
            if node.is_far_below(alpha) {
                return self.quiescence(static_score, beta, ply);
            }
        }
        if known.is_none()
            && let Some(score) = self.vcf(ply)?
        {
            let score_here = to_table(score, ply);
            self.team
                .table
                .put(key, Entry { score: score_here, cell: None, depth, bound: AT_LEAST });
            return Ok(score);
        }

        let node = node.shallower_if_unknown();
        let (score, cell) = self.try_moves(&node, alpha, beta)?;
        let bound = if score >= beta {
            AT_LEAST
        } else if score <= alpha {
            AT_MOST
        } else {
            AT_LEAST | AT_MOST
        };
        let (cell, depth) = (cell.or(node.hint), node.depth);
        let is_firm = bound == AT_LEAST | AT_MOST || score.abs() > DECISIVE;
        if is_firm || known.is_none_or(|known| known.depth <= depth + DEPTH_WORTH_KEEPING) {
            self.team.table.put(key, Entry { score: to_table(score, ply), cell, depth, bound });
        }
        Ok(score)
    }

    #[inline(never)]
    fn try_blocks(&mut self, alpha: i32, beta: i32, depth: i32, ply: usize) -> Score {
        self.estimates[ply] = self.estimates[ply.saturating_sub(2)];
        let mut best = -WIN;
        for cell in self.position.blocks() {
            self.play(cell)?;
            best = best.max(-self.search(-beta, -alpha.max(best), depth, ply + 1)?);
            self.undo();
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// The best score, and the move that raised `alpha` last.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        mut alpha: i32,
        beta: i32,
    ) -> Result<(i32, Option<usize>), Interrupted> {
        debug_assert!(alpha < beta && node.depth > 0);
        debug_assert!(node.is_principal || beta == alpha + 1, "other nodes have a null window");
        let ply = node.ply;
        let mut turn = self.moves.open(&self.position, node);
        let (mut best, mut best_cell) = (None, None);
        while let Some(candidate) = self.moves.next(&mut turn) {
            let threat = self.position.threat(candidate.cell, self.position.mover);
            let reduction = node.reduction(&candidate);
            // Nothing is skipped until some move is seen not to lose.
            if best.is_some_and(|best| best > -DECISIVE) {
                if node.has_tried_enough(&candidate, reduction) {
                    break;
                }
                if node.is_futile(threat, reduction, alpha) {
                    continue;
                }
            }

            let depth = node.depth_after(&candidate, threat);
            self.team.table.prefetch(self.position.key_after(candidate.cell));
            self.play(candidate.cell)?;
            let mut score = alpha + 1;
            if reduction > 0 && depth > 0 {
                score = -self.search(-alpha - 1, -alpha, depth - reduction, ply + 1)?;
            }
            if score > alpha && (best.is_some() || !node.is_principal) {
                score = -self.search(-alpha - 1, -alpha, depth, ply + 1)?;
            }
            if node.is_principal && (best.is_none() || score > alpha && score < beta) {
                score = -self.search(-beta, -alpha, depth, ply + 1)?;
            }
            self.undo();

            best = best.max(Some(score));
            if score > alpha {
                (alpha, best_cell) = (score, Some(candidate.cell));
                if score >= beta {
                    self.moves.reward_latest(&turn, &self.position, node);
                    break;
                }
            }
        }
        self.moves.close(turn);
        let without_moves = || match node.defending {
            true => ply as i32 + 6 - WIN,
            false if self.position.empty.is_empty() => 0,
            false => ply as i32 - WIN,
        };
        Ok((best.unwrap_or_else(without_moves), best_cell))
    }
}

/// Decisive scores count plies from the root, but are stored as counted from the position.
fn to_table(score: i32, ply: usize) -> i16 {
    (score + if score.abs() > DECISIVE { score.signum() * ply as i32 } else { 0 }) as i16
}

fn from_table(score: i16, ply: usize) -> i32 {
    let score = i32::from(score);
    score - if score.abs() > DECISIVE { score.signum() * ply as i32 } else { 0 }
}
