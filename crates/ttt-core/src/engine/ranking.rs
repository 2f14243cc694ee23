//! Multi-PV: a score for every move, searched deepest for the best few.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::alpha_beta::{Worker, ranked, root_of};
use super::position::Position;
use super::search::{Interrupted, Score, Searcher, Team, WIN};
use super::selection::PLY;
use super::shape::MAKES_FIVE;
use super::tactics::Situation;
use super::tracks::cell_number;
use super::{Engine, Estimate, MOST_DEPTH};
use crate::meter::Meter;
use crate::{Board, Move, threads};

/// The moves of one position, best first. It improves with each [`Engine::improve`].
#[derive(Clone, Default)]
pub(crate) struct Ranking {
    /// How many moves get the full depth.
    leaders: usize,
    working: Vec<Estimate>,
    /// The latest order in which no leader owed its place to a shallow search.
    settled: Vec<Estimate>,
}

impl Ranking {
    pub(crate) fn moves(&self) -> &[Estimate] {
        &self.settled
    }

    /// Drops the moves that need no estimate any more.
    pub(crate) fn retain(&mut self, is_wanted: impl Fn(Move) -> bool) {
        self.working.retain(|estimate| is_wanted(estimate.cell));
        self.settled.retain(|estimate| is_wanted(estimate.cell));
    }

    /// Whether more search could change it.
    pub(crate) fn can_improve(&self) -> bool {
        self.most_overdue().is_some()
    }

    /// The place of the move to search next. The lower a move stands, the further it may lag.
    fn most_overdue(&self) -> Option<usize> {
        let lag = |place: usize| match place / self.leaders {
            0 => 0,
            behind => 3 + 2 * behind.ilog2() as i32,
        };
        let is_open = |estimate: &Estimate| !estimate.is_decisive() && estimate.depth < MOST_DEPTH;
        let open = self.working.iter().enumerate().filter(|(_, estimate)| is_open(estimate));
        // Every move gets one look first, since a mere estimate is blind to a forced reply.
        open.min_by_key(|&(place, estimate)| (estimate.depth > 0, estimate.depth + lag(place)))
            .map(|(place, _)| place)
    }

    /// `score_of` searches a move one ply deeper than its estimate has been.
    fn deepen(&mut self, score_of: &mut dyn FnMut(&Estimate) -> Score) -> Result<(), Interrupted> {
        while let Some(place) = self.most_overdue() {
            let estimate = &mut self.working[place];
            estimate.score = score_of(estimate)?;
            estimate.depth += 1;
            self.working.sort_by_cached_key(|estimate| Reverse(estimate.score));
            let leaders = self.working.iter().take(self.leaders).filter(|it| !it.is_decisive());
            let depths = leaders.map(|estimate| estimate.depth);
            if depths.clone().max() <= depths.min().map(|least| least + 1) {
                self.settled.clone_from(&self.working);
            }
        }
        self.settled.clone_from(&self.working);
        Ok(())
    }
}

/// A move's exact score, in a window that widens from its last one.
fn score_of(searcher: &mut Searcher, last: &Estimate, depth: i32) -> Result<i32, Interrupted> {
    searcher.play(cell_number(last.cell))?;
    let window = searcher.position.margins().window;
    let (mut score, mut width) = (last.score, if depth < 3 * PLY { 2 * WIN } else { window });
    loop {
        let (alpha, beta) = ((score - width).max(-WIN), (score + width).min(WIN));
        score = -searcher.search(-beta, -alpha, depth, 1)?;
        if alpha < score && score < beta || (alpha, beta) == (-WIN, WIN) {
            searcher.undo();
            return Ok(score);
        }
        width *= 3;
    }
}

/// A move's score without a search.
fn without_search(position: &mut Position, cell: Move) -> Estimate {
    let wins = position.threat(cell_number(cell), position.mover) == MAKES_FIVE;
    position.play(cell_number(cell));
    let score = match position.situation() {
        _ if wins => WIN - 1,
        Situation::Wins(plies) => 1 + plies - WIN,
        Situation::Lost => WIN - 3,
        _ => -position.estimate(),
    };
    position.undo();
    Estimate { cell, score, depth: 0 }
}

impl Engine {
    /// Ranks every legal move at once, with no search.
    pub(crate) fn rank(&mut self, board: &Board, leaders: usize) -> Ranking {
        let mut moves = match self.model_for(board) {
            Some(model) => {
                let mut position = Position::new(board, &model);
                board.legal_moves().map(|cell| without_search(&mut position, cell)).collect()
            }
            None => root_of(board).map_or(Vec::new(), |mut root| ranked(&mut *root, board)),
        };
        moves.sort_by_cached_key(|estimate| Reverse(estimate.score));
        Ranking { leaders: leaders.max(1), working: moves.clone(), settled: moves }
    }

    /// Searches for so many more nodes, or until `share` of the limits is spent.
    pub(crate) fn improve(
        &mut self,
        ranking: &mut Ranking,
        board: &Board,
        meter: &Meter,
        (share, nodes): (f64, u64),
        memory: usize,
    ) {
        self.prepare(board, meter, share, memory);
        let model = self.model_for(board);
        let (last_node, finished) = (meter.nodes().saturating_add(nodes), AtomicBool::new(false));
        let team = Team { table: &self.table, meter, share, last_node, finished };
        // The other threads only fill the table.
        let mut rankings = threads::run(meter.limits().threads(), &team.finished, |thread| {
            let mut own = ranking.clone();
            if let Some(model) = &model {
                let mut searcher = Searcher::new(&team, Position::new(board, model));
                let more = (thread % 2) as i32 * PLY / 2;
                _ = own.deepen(&mut |last| score_of(&mut searcher, last, last.depth * PLY + more));
            } else if let Some(mut root) = root_of(board) {
                let (mut worker, more) = (Worker::new(&team), 1 + (thread % 2) as i32);
                _ = own.deepen(&mut |last| {
                    let cell = board.rules().place_of(last.cell);
                    root.score_after(&mut worker, cell, (-WIN, WIN), last.depth + more)
                });
            }
            team.finished.fetch_or(thread == 0, Relaxed);
            own
        });
        *ranking = rankings.swap_remove(0);
    }
}
