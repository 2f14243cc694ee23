//! The engine for the games that the network does not know: principal-variation search, which
//! orders and reduces moves by the estimates that they lead to.

use std::sync::atomic::Ordering::Relaxed;

use super::search::{DECISIVE, Interrupted, MOST_PLIES, Score, Team, WIN};
use super::transposition::{AT_LEAST, AT_MOST, Entry};
use super::{Estimate, MOST_DEPTH};
use crate::cpu::accelerated;
use crate::game::{Game, OpenLines, SmallBoards};
use crate::hash::mix;
use crate::rule::Evaluation;
use crate::{Board, Progress, Value};

/// The most nodes between two looks at the limits. A small limit gets more looks.
const NODES_PER_CHECK: u64 = 512;
/// Each first move gets a random bonus of less than this over the square of the depth. So short
/// searches vary their games, and long ones lose nothing.
const MOST_LIKING: u64 = 384;

/// A position that can be searched, whatever its game.
pub(super) trait Root {
    fn key(&self) -> u64;

    /// The mover's score after a move, by a search of so many plies more.
    fn score_after(
        &mut self,
        worker: &mut Worker,
        cell: usize,
        window: (i32, i32),
        depth: i32,
    ) -> Score;

    /// The same with no search.
    fn estimate_after(&mut self, cell: usize) -> i32;
}

/// `None` if the board is one for the network.
pub(super) fn root_of(board: &Board) -> Option<Box<dyn Root>> {
    match board.rules().rule().facts().evaluation {
        Evaluation::Network => None,
        Evaluation::Lines => Some(Box::new(OpenLines::of(board))),
        Evaluation::SmallBoards => Some(Box::new(SmallBoards::of(board))),
    }
}

impl<G: Game> Root for G {
    fn key(&self) -> u64 {
        Game::key(self)
    }

    fn score_after(
        &mut self,
        worker: &mut Worker,
        cell: usize,
        window: (i32, i32),
        depth: i32,
    ) -> Score {
        let undo = self.play(cell);
        let score = match self.result() {
            Some(_) => Ok(at_sight(self, 1)),
            None => worker.search(self, (-window.1, -window.0), depth.max(1), 1),
        };
        self.undo(undo);
        Ok(-score?)
    }

    fn estimate_after(&mut self, cell: usize) -> i32 {
        let undo = self.play(cell);
        let score = -at_sight(self, 1);
        self.undo(undo);
        score
    }
}

#[inline(always)]
fn at_sight(game: &impl Game, ply: i32) -> i32 {
    match game.result() {
        Some(Value::Win) => WIN - ply,
        Some(Value::Loss) => ply - WIN,
        Some(Value::Draw | Value::Unknown) => 0,
        None => game.estimate(),
    }
}

/// The plies that a move loses for coming late, and for an estimate that lies below the best one
/// and below alpha. The weights were tuned by SPSA, on ultimate.
#[inline(always)]
fn reduction(depth: i32, lateness: usize, below_best: i32, below_alpha: i32) -> i32 {
    let for_estimate = (below_best + 2 * below_alpha.clamp(-300, 300)) as f32 / 280.0;
    let plies = 0.6 + 1.2 * (lateness as f32).sqrt() + for_estimate + depth as f32 / 8.0;
    (plies as i32).clamp(0, 3 * depth / 4)
}

/// A bonus does not apply to a win or a loss.
fn plus(score: i32, bonus: i32) -> i32 {
    if score.abs() > DECISIVE { score } else { score + bonus }
}

/// One thread's search.
pub(super) struct Worker<'a> {
    team: &'a Team<'a>,
    /// The nodes that the meter has not been told of, and how many there may be.
    nodes: u64,
    nodes_per_check: u64,
    /// The moves of every node on the path.
    moves: Vec<Listed>,
}

#[derive(Clone, Copy)]
struct Listed {
    cell: usize,
    score: i32,
    ends_game: bool,
}

impl<'a> Worker<'a> {
    pub(super) fn new(team: &'a Team<'a>) -> Self {
        let nodes_per_check = team.meter.limits().nodes().map_or(u64::MAX, |most| most / 16);
        Self {
            team,
            nodes: 0,
            nodes_per_check: nodes_per_check.min(NODES_PER_CHECK),
            moves: Vec::new(),
        }
    }

    /// Iterative deepening. `shuffle` decides between moves that are about equal. `None` if there is no move.
    pub(super) fn deepen(
        &mut self,
        root: &mut dyn Root,
        board: &Board,
        (thread, shuffle): (usize, u64),
        is_enough: &dyn Fn(&Estimate) -> bool,
    ) -> Option<Estimate> {
        let place = |estimate: &Estimate| board.rules().place_of(estimate.cell);
        let mut moves = ranked(root, board);
        moves.sort_by_cached_key(|it| (-it.score, mix(shuffle + thread as u64, place(it) as u64)));
        let plies_left = board.empty_count() as i32;
        for depth in 2..=MOST_DEPTH.min(plies_left) {
            // The last search goes to the end of every line, which a reduced one might not.
            let depth_left = depth - 1 + if depth == plies_left { MOST_DEPTH } else { 0 };
            let mut alpha = -WIN;
            for index in 0..moves.len() {
                let cell = place(&moves[index]);
                let liking = (mix(shuffle, cell as u64) % MOST_LIKING) as i32 / (depth * depth);
                let mut score_below = |beta| {
                    let window = (plus(alpha, -liking), plus(beta, -liking));
                    root.score_after(self, cell, window, depth_left).map(|it| plus(it, liking))
                };
                let mut score = if index > 0 { score_below(alpha + 1) } else { Ok(alpha + 1) };
                if matches!(score, Ok(score) if score > alpha) {
                    score = score_below(WIN);
                }
                let Ok(score) = score else { return moves.first().copied() };
                if score > alpha {
                    alpha = score;
                    moves[index] = Estimate { score: plus(score, -liking), depth, ..moves[index] };
                    moves[..=index].rotate_right(1);
                }
            }
            let best = *moves.first()?;
            if thread == 0 {
                let (best_move, assessment) = (Some(best.cell), Some(best.assessment(board)));
                let depth = depth as usize;
                self.team.meter.report(&Progress {
                    depth,
                    best_move,
                    assessment,
                    ..Progress::default()
                });
            }
            // A reduced move may hide a shorter win or a defence, so it looks a little further.
            let is_settled = best.plies().is_some_and(|plies| plies as i32 + 4 <= depth);
            if is_settled || moves.len() == 1 && depth >= 6 || thread == 0 && is_enough(&best) {
                break;
            }
        }
        moves.first().copied()
    }

    #[cold]
    fn check(&mut self) -> Result<(), Interrupted> {
        let Team { meter, share, last_node, finished, .. } = self.team;
        meter.add_nodes(std::mem::take(&mut self.nodes));
        let is_spent = meter.nodes() >= *last_node || meter.has_spent(*share);
        if is_spent || finished.load(Relaxed) { Err(Interrupted) } else { Ok(()) }
    }

    /// The game goes on, and `depth` is at least one.
    fn search<G: Game>(&mut self, game: &mut G, window: (i32, i32), depth: i32, ply: i32) -> Score {
        accelerated(
            #[inline(always)]
            || {
                if self.nodes >= self.nodes_per_check {
                    self.check()?;
                }
                let start = self.moves.len();
                let score = self.look_up_or_search(game, window, depth, ply);
                self.moves.truncate(start);
                score
            },
        )
    }

    #[inline(always)]
    fn look_up_or_search<G: Game>(
        &mut self,
        game: &mut G,
        (alpha, beta): (i32, i32),
        depth: i32,
        ply: i32,
    ) -> Score {
        // The table counts the plies of a win from the position, and the search from its root.
        let shifted =
            |score: i32, by: i32| score + by * score.signum() * i32::from(score.abs() > DECISIVE);
        let key = Game::key(game);
        let known = (depth > 1).then(|| self.team.table.get(key)).flatten();
        if let Some(known) = known.filter(|known| known.depth >= depth) {
            let score = shifted(known.score.into(), -ply);
            if known.bound & AT_LEAST != 0 && score >= beta
                || known.bound & AT_MOST != 0 && score <= alpha
            {
                return Ok(score);
            }
        }
        let hint = known.and_then(|known| known.cell);
        let (score, cell) = self.try_moves(game, (alpha, beta), (depth, ply), hint)?;
        if depth > 1 {
            let bound = u8::from(score > alpha) * AT_LEAST + u8::from(score < beta) * AT_MOST;
            let cell = if score > alpha { Some(cell) } else { hint };
            self.team
                .table
                .put(key, Entry { score: shifted(score, ply) as i16, cell, depth, bound });
        }
        Ok(score)
    }

    /// The best score and its move.
    #[inline(always)]
    fn try_moves<G: Game>(
        &mut self,
        game: &mut G,
        (mut alpha, beta): (i32, i32),
        (depth, ply): (i32, i32),
        hint: Option<usize>,
    ) -> Result<(i32, usize), Interrupted> {
        let start = self.moves.len();
        game.moves(|cell| self.moves.push(Listed { cell, score: 0, ends_game: false }));
        // A forced move costs no depth.
        let is_forced = self.moves.len() == start + 1 && ply < MOST_PLIES as i32;
        let depth = depth - i32::from(!is_forced);
        let mut top = (-WIN, 0);
        for listed in &mut self.moves[start..] {
            self.nodes += 1;
            let undo = game.play(listed.cell);
            (listed.score, listed.ends_game) = (-at_sight(game, ply + 1), game.result().is_some());
            game.undo(undo);
            top = top.max((listed.score, listed.cell));
            if listed.score > DECISIVE || depth == 0 && listed.score >= beta {
                return Ok(top);
            }
        }
        if depth == 0 {
            return Ok(top);
        }
        let margin = G::MARGIN_PER_PLY.map_or(2 * WIN, |margin| margin * depth);
        if beta == alpha + 1 && beta.abs() < DECISIVE && top.0 - margin >= beta && !is_forced {
            return Ok((beta, top.1));
        }

        self.moves[start..].sort_unstable_by_key(|it| (Some(it.cell) != hint, -it.score, it.cell));
        let mut best = (-WIN, 0);
        for index in start..self.moves.len() {
            let Listed { cell, mut score, ends_game } = self.moves[index];
            let may_be_cut = best.0 > -DECISIVE && depth < MOST_DEPTH;
            if !ends_game && may_be_cut && alpha < DECISIVE && score + margin <= alpha {
                best.0 = best.0.max(score + margin);
                continue;
            } else if !ends_game {
                let reduction = match may_be_cut {
                    true => reduction(depth, index - start, top.0 - score, alpha - score),
                    false => 0,
                };
                let undo = game.play(cell);
                let found = self.search_move(
                    game,
                    (alpha, beta),
                    (depth, ply + 1),
                    (index > start, reduction),
                );
                game.undo(undo);
                score = found?;
            }
            if score > best.0 {
                (best, alpha) = ((score, cell), alpha.max(score));
                if score >= beta {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// A move after the first is searched in full only if a cheaper search says that it is better.
    #[inline(always)]
    fn search_move<G: Game>(
        &mut self,
        game: &mut G,
        (alpha, beta): (i32, i32),
        (depth, ply): (i32, i32),
        (is_later, reduction): (bool, i32),
    ) -> Score {
        if is_later && (reduction > 0 || beta > alpha + 1) {
            let score = -self.search(game, (-alpha - 1, -alpha), depth - reduction, ply)?;
            if score <= alpha {
                return Ok(score);
            }
        }
        Ok(-self.search(game, (-beta, -alpha), depth, ply)?)
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.team.meter.add_nodes(self.nodes);
    }
}

/// Every legal move, with its score by no search.
pub(super) fn ranked(root: &mut dyn Root, board: &Board) -> Vec<Estimate> {
    let estimate = |cell| Estimate {
        cell,
        score: root.estimate_after(board.rules().place_of(cell)),
        depth: 0,
    };
    board.legal_moves().map(estimate).collect()
}
