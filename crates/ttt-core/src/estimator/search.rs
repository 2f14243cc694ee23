//! Principal-variation search, with reductions and pruning guided by the tuned ranks of moves.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::cache::{AT_LEAST, AT_MOST, Cache, Entry};
use super::field::{CELLS, Cells, Field};
use super::shape::{MAKES_FOUR, MAKES_FOUR_AND_MORE, MAKES_FOUR_AND_THREE, THREE};
use super::tactics::Situation;
use crate::cpu::accelerated;
use crate::meter::Meter;

/// The score of a line just completed. A win further off scores one less for each ply.
pub(super) const WIN: i32 = 30_000;
/// Scores beyond this are wins and losses that the search has seen to the end.
pub(super) const DECISIVE: i32 = WIN - 1000;
/// Depth is counted in fractions of a ply.
pub(super) const PLY: i32 = 8;
const MOST_PLIES: usize = 100;
const NODES_PER_CHECK: u64 = 64;

/// The limits ended the search, or another thread did.
pub(super) struct Interrupted;
pub(super) type Score = Result<i32, Interrupted>;

/// What the threads of one search share.
pub(super) struct Team<'a> {
    pub(super) cache: &'a Cache,
    pub(super) meter: &'a Meter<'a>,
    /// The share of the limits at which to stop.
    pub(super) share: f64,
    pub(super) finished: AtomicBool,
}

pub(super) struct Searcher<'a> {
    pub(super) team: &'a Team<'a>,
    pub(super) field: Field<'a>,
    uncounted_nodes: u64,
    /// The moves of every node on the path, each as its rank above its cell.
    moves: Vec<i32>,
    /// For each side and cell, how well the move has done lately, when free and when defending.
    history: Box<[[[i16; CELLS]; 2]; 2]>,
    /// For each side, the move that last refuted each move of the other.
    replies: Box<[[u16; CELLS]; 2]>,
    estimates: [i32; MOST_PLIES + 1],
}

/// The facts about one node that decide how deeply each of its moves is searched.
struct Node {
    depth: i32,
    ply: usize,
    /// Whether the exact score is wanted, not only a bound.
    is_principal: bool,
    defending: bool,
    estimate: i32,
    improving: bool,
    hint: Option<usize>,
}

const CELL_BITS: u32 = 10;

fn log2_eighths(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    (8 * whole) as i32 + ((number.max(1) << 3 >> whole) - 8)
}

impl<'a> Searcher<'a> {
    pub(super) fn new(team: &'a Team<'a>, field: Field<'a>) -> Self {
        Self {
            team,
            field,
            uncounted_nodes: 0,
            moves: Vec::new(),
            history: Box::new([[[0; CELLS]; 2]; 2]),
            replies: Box::new([[0; CELLS]; 2]),
            estimates: [0; MOST_PLIES + 1],
        }
    }

    #[inline(always)]
    pub(super) fn play(&mut self, cell: usize) -> Result<(), Interrupted> {
        self.uncounted_nodes += 1;
        if self.uncounted_nodes == NODES_PER_CHECK {
            let Team { meter, share, finished, .. } = self.team;
            meter.add_nodes(std::mem::take(&mut self.uncounted_nodes));
            if finished.load(Relaxed) || meter.has_spent(*share) {
                return Err(Interrupted);
            }
        }
        accelerated(
            #[inline(always)]
            || self.field.play(cell),
        );
        Ok(())
    }

    #[inline(always)]
    pub(super) fn undo(&mut self) {
        accelerated(
            #[inline(always)]
            || self.field.undo(),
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
        let defending = match self.field.situation() {
            Situation::Wins(plies) => return Ok(WIN - ply as i32 - plies),
            Situation::Lost => return Ok(ply as i32 + 2 - WIN),
            _ if ply >= MOST_PLIES => return Ok(self.field.estimate()),
            Situation::MustBlock(cell) => {
                self.estimates[ply] = self.estimates[ply.saturating_sub(2)];
                self.play(cell)?;
                let score = -self.search(-beta, -alpha, depth, ply + 1)?;
                self.undo();
                return Ok(score);
            }
            Situation::MustDefend => true,
            Situation::Free => false,
        };
        if alpha >= WIN - ply as i32 - 5 {
            return Ok(alpha);
        }
        if depth <= 0 {
            return self.settle(beta, ply);
        }

        let key = self.field.key();
        let is_principal = beta - alpha > 1;
        let known = self.team.cache.get(key);
        let mut estimate = self.field.estimate();
        self.estimates[ply] = estimate;
        let improving = ply >= 2 && estimate > self.estimates[ply - 2];
        if let Some(known) = known {
            let score = from_cache(known.score, ply);
            let points_to =
                |target: i32| known.bound & if score >= target { AT_LEAST } else { AT_MOST } != 0;
            if !is_principal && (known.depth >= depth || score.abs() > DECISIVE) && points_to(beta)
            {
                return Ok(score);
            }
            if points_to(estimate) && score.abs() < DECISIVE {
                estimate = score;
            }
        }
        if !is_principal && beta.abs() < DECISIVE {
            let margin = 40
                + 60 * (depth - PLY * i32::from(improving) / 2).max(0) / PLY
                + 60 * i32::from(defending);
            if estimate - margin >= beta {
                return Ok((estimate + beta) / 2);
            }
            if estimate + 100 + 25 * depth * depth / (PLY * PLY) <= alpha {
                return self.settle(beta, ply);
            }
        }
        if known.is_none()
            && let Some(score) = self.win_by_fours(ply, None)?
        {
            self.team.cache.put(
                key,
                Entry { score: to_cache(score, ply), cell: None, depth, bound: AT_LEAST },
            );
            return Ok(score);
        }

        let hint = known.and_then(|known| known.cell);
        let reduced = if hint.is_none() && depth >= 4 * PLY { depth - 6 } else { depth };
        let node = Node { depth: reduced, ply, is_principal, defending, estimate, improving, hint };
        let start = self.moves.len();
        let (score, cell) = self.try_moves(&node, alpha, beta)?;
        self.moves.truncate(start);
        let bound = if score >= beta {
            AT_LEAST
        } else if score <= alpha {
            AT_MOST
        } else {
            AT_LEAST | AT_MOST
        };
        self.team.cache.put(
            key,
            Entry { score: to_cache(score, ply), cell: cell.or(hint), depth: reduced, bound },
        );
        Ok(score)
    }

    /// The moves worth a look.
    #[inline(always)]
    pub(super) fn candidates(field: &Field, defending: bool) -> Cells {
        let cells = if defending { field.defences() } else { field.near() };
        if cells.is_empty() && !defending { field.empty } else { cells }
    }

    #[inline(always)]
    fn list_moves(&mut self, node: &Node) {
        let field = &self.field;
        let history = &self.history[field.mover & 1][usize::from(node.defending)];
        let reply = usize::from(self.replies[field.mover & 1][field.last_moves()[1] % CELLS]);
        for cell in Self::candidates(field, node.defending) {
            let rank = field.rank(cell, node.defending)
                + i32::from(history[cell % CELLS]) * 8 / 256
                + 200 * i32::from(cell == reply);
            self.moves.push(rank << CELL_BITS | cell as i32);
        }
    }

    /// The best score, and the move that raised `alpha` last.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        mut alpha: i32,
        beta: i32,
    ) -> Result<(i32, Option<usize>), Interrupted> {
        let Node { depth, ply, .. } = *node;
        let start = self.moves.len();
        self.list_moves(node);
        let end = self.moves.len();
        if start == end {
            return Ok((if node.defending { ply as i32 + 6 - WIN } else { 0 }, None));
        }
        let top_rank = self.moves[start..].iter().max().map_or(0, |entry| entry >> CELL_BITS);
        let step = if node.defending { 4 } else { PLY };
        let (mut best, mut best_cell) = (-WIN, None);
        for index in start..end {
            let rest = &mut self.moves[index..end];
            let cell_of = |entry: i32| entry as usize % CELLS;
            let hinted = if index == start {
                rest.iter().position(|&entry| Some(cell_of(entry)) == node.hint)
            } else {
                None
            };
            let top = rest.iter().copied().max();
            rest.swap(
                0,
                hinted.or_else(|| rest.iter().position(|&entry| Some(entry) == top)).unwrap_or(0),
            );
            let (cell, shortfall) = (cell_of(rest[0]), top_rank - (rest[0] >> CELL_BITS));
            let tried = (index - start) as i32;

            let mut reduction = 0;
            if tried > 0 {
                reduction = log2_eighths(tried + 1) * log2_eighths(depth / 4 + 2) * 6 / 256
                    + shortfall * 12 / 1024
                    - 6 * i32::from(node.is_principal)
                    + 2 * i32::from(!node.improving);
                if best > -DECISIVE {
                    let quota = 3 + depth * 16 / 64 + depth * depth * 4 / 1024;
                    if tried >= quota || depth - reduction < -(6) {
                        break;
                    }
                    if !node.defending
                        && node.estimate + 100 + 10 * (depth - reduction).max(0) <= alpha
                        && self.field.threat(cell, self.field.mover) == 0
                    {
                        continue;
                    }
                }
            }
            let is_four = self.field.threat(cell, self.field.mover) >= MAKES_FOUR;
            let next = depth - if is_four { 8 } else { step };
            self.play(cell)?;
            let mut score = alpha + 1;
            if reduction > 0 && next > 0 {
                score = -self.search(-alpha - 1, -alpha, (next - reduction).max(0), ply + 1)?;
            }
            if score > alpha && (tried > 0 || !node.is_principal) {
                score = -self.search(-alpha - 1, -alpha, next, ply + 1)?;
            }
            if node.is_principal && (tried == 0 || score > alpha && score < beta) {
                score = -self.search(-beta, -alpha, next, ply + 1)?;
            }
            self.undo();

            best = best.max(score);
            if score > alpha {
                (alpha, best_cell) = (score, Some(cell));
                if score >= beta {
                    self.reward(node, start, index);
                    break;
                }
            }
        }
        Ok((best, best_cell))
    }

    /// Remembers that the move at `winner` in the list did well, and those before it did not.
    #[inline(always)]
    fn reward(&mut self, node: &Node, start: usize, winner: usize) {
        const LIMIT: i32 = 16_384;
        let side = self.field.mover & 1;
        let bonus = ((node.depth + PLY) * 32).clamp(0, LIMIT / 4);
        for index in start..=winner {
            let cell = self.moves[index] as usize % CELLS;
            let history = &mut self.history[side][usize::from(node.defending)][cell];
            let change = if index == winner { bonus } else { -bonus };
            *history += (change - i32::from(*history) * bonus / LIMIT) as i16;
        }
        self.replies[side][self.field.last_moves()[1] % CELLS] =
            (self.moves[winner] as usize % CELLS) as u16;
    }

    /// The score at the horizon: the estimate, unless a run of fours wins.
    fn settle(&mut self, beta: i32, ply: usize) -> Score {
        let estimate = self.field.estimate();
        if estimate >= beta {
            return Ok(estimate);
        }
        Ok(self.win_by_fours(ply, None)?.unwrap_or(estimate))
    }

    /// The score of a win by fours alone, each of which builds on the one before.
    fn win_by_fours(
        &mut self,
        ply: usize,
        previous: Option<usize>,
    ) -> Result<Option<i32>, Interrupted> {
        let field = &self.field;
        let side = field.mover;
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
            if let Some(score) = self.win_after_four(cell, ply)? {
                return Ok(Some(score));
            }
        }
        Ok(None)
    }

    fn win_after_four(&mut self, cell: usize, ply: usize) -> Result<Option<i32>, Interrupted> {
        let Some(block) = self.field.block_of(cell, self.field.mover) else { return Ok(None) };
        self.play(cell)?;
        self.play(block)?;
        let score = match self.field.situation() {
            Situation::Wins(plies) => Some(WIN - ply as i32 - 2 - plies),
            Situation::Lost => None,
            Situation::MustBlock(next) => match self.field.threat(next, self.field.mover) {
                ..MAKES_FOUR => None,
                MAKES_FOUR..=MAKES_FOUR_AND_THREE => self.win_after_four(next, ply + 2)?,
                _ => Some(WIN - ply as i32 - 5),
            },
            Situation::MustDefend | Situation::Free => self.win_by_fours(ply + 2, Some(cell))?,
        };
        self.undo();
        self.undo();
        Ok(score)
    }
}

/// Decisive scores count plies from the root, but are stored as counted from the position.
fn to_cache(score: i32, ply: usize) -> i16 {
    (score + if score.abs() > DECISIVE { score.signum() * ply as i32 } else { 0 }) as i16
}

fn from_cache(score: i16, ply: usize) -> i32 {
    let score = i32::from(score);
    score - if score.abs() > DECISIVE { score.signum() * ply as i32 } else { 0 }
}
