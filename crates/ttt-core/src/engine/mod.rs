//! The search for boards too large to prove. `docs/internals/engine.md` describes the method.

mod alpha_beta;
#[cfg_attr(not(feature = "tuning"), allow(unreachable_pub))]
mod calibration;
mod guide;
mod journal;
#[cfg_attr(not(feature = "tuning"), allow(unreachable_pub))]
mod margins;
mod model;
mod move_list;
mod neighbourhood;
mod nnue;
mod position;
mod ranking;
mod root;
mod search;
mod selection;
mod shape;
mod shape_source;
mod site;
mod tactics;
#[cfg(test)]
mod tests;
mod tracks;
mod transposition;
#[cfg(feature = "tuning")]
pub mod tuning;
mod vcf;
mod view;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use alpha_beta::{Worker, root_of};
use calibration::Calibration;
pub(crate) use guide::{Guide, GuideTable, Suggestion};
use model::Model;
use nnue::SCORE_PER_LOGIT;
use position::Position;
pub(crate) use ranking::Ranking;
use root::{Root, root_moves};
use search::{DECISIVE, Searcher, Team, WIN};
use tactics::Situation;
use tracks::cell_at;
use transposition::{AT_LEAST, AT_MOST, TranspositionTable};

use crate::meter::Meter;
use crate::rule::Evaluation;
use crate::{Assessment, Board, Move, Player, Rules, threads};

const MOST_DEPTH: i32 = 60;
const PROMISING: i32 = 200;

/// The best move found, and the mover's score.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate {
    pub(crate) cell: Move,
    score: i32,
    depth: i32,
}

impl Estimate {
    /// Whether the search saw a win or loss to the end. It skips moves, so that is not a proof.
    pub(crate) fn is_decisive(&self) -> bool {
        self.score.abs() > DECISIVE
    }

    /// Whether the mover stands well, though no win is in sight.
    pub(crate) fn is_promising(&self) -> bool {
        (PROMISING..=DECISIVE).contains(&self.score)
    }

    /// This estimate, unless an `earlier` one of the same position looked further.
    pub(crate) fn or_if_deeper(self, earlier: Self) -> Self {
        if earlier.depth > self.depth && !self.is_decisive() { earlier } else { self }
    }

    pub(crate) fn is_win(&self) -> bool {
        self.score > DECISIVE
    }

    /// The plies to the end of the game, if the search saw it.
    pub(crate) fn plies(&self) -> Option<usize> {
        self.is_decisive().then(|| (WIN - self.score.abs()) as usize)
    }

    /// What it means for the mover on the board that was searched.
    pub(crate) fn assessment(&self, board: &Board) -> Assessment {
        let log_odds = f64::from(self.score) / f64::from(SCORE_PER_LOGIT);
        Assessment::Estimated {
            expected_score: Calibration::BUILT_IN.expected_score(log_odds, board),
        }
    }
}

/// Estimates positions, and remembers what it can from one search to the next.
#[derive(Default)]
pub(crate) struct Engine {
    /// Made on first use, so that boards which are always proven never pay for it.
    model: Option<Arc<Model>>,
    table: TranspositionTable,
    /// What the table was filled for.
    table_game: Option<Game>,
}

/// The rules, and whether they restrict X.
type Game = (Rules, bool);

fn game_of(board: &Board) -> Game {
    (board.rules(), board.is_restricted(Player::X))
}

impl Engine {
    /// Searches until `share` of the limits is spent. `shuffle` decides between equal moves.
    /// `None` if there is no legal move.
    pub(crate) fn search(
        &mut self,
        board: &Board,
        meter: &Meter,
        share: f64,
        memory: usize,
        shuffle: u64,
    ) -> Option<Estimate> {
        self.search_until(board, meter, (share, memory), shuffle, &|_| false)
    }

    /// As [`Engine::search`], but it also ends after a depth whose result `is_enough`.
    pub(crate) fn search_until(
        &mut self,
        board: &Board,
        meter: &Meter,
        (share, memory): (f64, usize),
        shuffle: u64,
        is_enough: &(dyn Fn(&Estimate) -> bool + Sync),
    ) -> Option<Estimate> {
        self.prepare(board, meter, share, memory);
        let model = self.model_for(board);
        let (table, finished) = (&self.table, AtomicBool::new(false));
        let team = Team { table, meter, share, last_node: u64::MAX, finished };
        let Some(model) = model.as_deref() else {
            return best_of_threads(&team, |thread| {
                let root = &mut *root_of(board)?;
                Worker::new(&team).deepen(root, board, (thread, shuffle), is_enough)
            });
        };
        let position = Position::new(board, model);
        let moves = root_moves(&position, shuffle);
        let first =
            Estimate { cell: cell_at(*moves.first()?), score: position.estimate(), depth: 0 };
        if position.situation() == Situation::Wins(1) {
            return Some(Estimate { score: WIN - 1, ..first });
        }
        let models = [model, &model.with_margins(model.margins.for_a_helper())];
        best_of_threads(&team, |thread| {
            let mut root = Root {
                searcher: Searcher::new(&team, Position::new(board, models[thread % 2])),
                moves: moves.clone(),
                best: first,
                loyalty: 0,
            };
            // An interrupted search still leaves its best move so far.
            let _ = root.deepen(board, thread, is_enough);
            Some(root.best)
        })
    }

    /// The move that an earlier search expects here: a forced one, or the best in the table.
    pub(crate) fn expected_move(&self, board: &Board) -> Option<Move> {
        if let Some(forced) = board.winning_moves(board.to_move()).chain(board.blocks()).next() {
            return Some(forced);
        }
        if !self.has_table_for(board) {
            return None;
        }
        let (known, cell);
        if let Some(root) = root_of(board) {
            known = self.table.get(root.key())?;
            cell = known.cell.and_then(|place| board.rules().cell_at(place));
        } else {
            known = self.table.get(Position::new(board, self.model.as_ref()?).key())?;
            cell = known.cell.map(cell_at);
        }
        let is_best = known.bound == AT_LEAST | AT_MOST
            || known.bound == AT_LEAST && i32::from(known.score) > DECISIVE;
        cell.filter(|&cell| is_best && board.is_legal(cell))
    }

    /// Whether the last search was of the same game.
    pub(crate) fn has_table_for(&self, board: &Board) -> bool {
        self.table_game == Some(game_of(board))
    }

    /// Readies the table for a search.
    fn prepare(&mut self, board: &Board, meter: &Meter, share: f64, memory: usize) {
        if self.table_game.replace(game_of(board)) != Some(game_of(board)) {
            self.table = TranspositionTable::default();
        }
        let must_stop = || meter.has_spent(share);
        let wanted = if must_stop() { 0 } else { useful_table_bytes(meter) };
        self.table.prepare(wanted, memory, must_stop);
    }

    /// `None` if the board is not one for the network.
    fn model_for(&mut self, board: &Board) -> Option<Arc<Model>> {
        let is_wanted = board.rules().rule().facts().evaluation == Evaluation::Network;
        is_wanted.then(|| Arc::clone(self.model.get_or_insert_with(Model::built_in)))
    }
}

/// Lazy SMP: each thread runs the whole search, and they meet only in the table.
fn best_of_threads(
    team: &Team,
    search: impl Fn(usize) -> Option<Estimate> + Sync,
) -> Option<Estimate> {
    let estimates = threads::run(team.meter.limits().threads(), &team.finished, |thread| {
        let estimate = search(thread);
        team.finished.fetch_or(thread == 0, Relaxed);
        estimate
    });
    let estimates = estimates.into_iter().flatten();
    estimates.max_by_key(|estimate| (estimate.score > DECISIVE, estimate.depth))
}

/// More than this would take longer to clear than it saves.
fn useful_table_bytes(meter: &Meter) -> usize {
    const BYTES_PER_NODE: f64 = 16.0;
    const NODES_PER_SECOND: f64 = 2e6;
    const NODES_WITHOUT_LIMIT: f64 = 1e6;
    const MOST_NODES: f64 = 32e6;
    let limits = meter.limits();
    let in_time =
        limits.time().map(|time| time.as_secs_f64() * NODES_PER_SECOND * limits.threads() as f64);
    let nodes =
        in_time.into_iter().chain(limits.nodes().map(|nodes| nodes as f64)).reduce(f64::min);
    (nodes.unwrap_or(NODES_WITHOUT_LIMIT).min(MOST_NODES) * BYTES_PER_NODE) as usize
}
