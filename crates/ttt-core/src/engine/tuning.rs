//! What the tuning tool needs of the engine and the solver. It may change in any release.

use std::sync::Arc;

use super::Engine;
pub use super::calibration::Calibration;
pub use super::margins::Margins;
use super::model::Model;
use super::nnue::nearness::distance_between;
pub use super::nnue::pattern::Description;
use super::nnue::pattern::{Pattern, lexicon};
pub use super::nnue::weights::Weights;
use super::nnue::{RANK_PER_LOGIT, Role, SCORE_PER_LOGIT};
use super::position::Position;
use super::root::root_moves;
use super::search::{Searcher, Team};
use super::shape::TWO;
use super::shape_source::Classifier;
use super::tactics::Situation;
use super::tracks::{cell_at, cell_number};
use super::transposition::TranspositionTable;
use crate::meter::Meter;
pub use crate::solver::train_forecast;
use crate::{Board, Limits, Move, Player};

/// The estimating search alone, with weights of one's choice.
#[derive(Clone)]
pub struct Version(Arc<Model>);

/// An engine's memory of one game.
pub struct Contender(Engine);

impl std::fmt::Debug for Version {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Version").finish_non_exhaustive()
    }
}

impl std::fmt::Debug for Contender {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Contender").finish_non_exhaustive()
    }
}

/// A position as the network sees it.
#[derive(Clone, Debug)]
pub struct Scene {
    /// Who is to move.
    pub mover: Player,
    /// The number of the mover's role.
    pub role: usize,
    /// The mover's log-odds of winning, by the engine's weights.
    pub log_odds: f32,
    /// The cells that are worth a look as moves, and then the others that see a mark.
    pub spots: Vec<Spot>,
    /// Which cells the former are.
    pub moves: Vec<Move>,
}

/// An empty cell as the network sees it.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    /// The numbers of its patterns, as places in the [`Lens::lexicon`].
    pub patterns: [u16; 4],
    /// The classes of its distance from the last move of the mover, and of the opponent.
    pub distances: [u8; 2],
    /// Its rank in log-odds by the engine's weights.
    pub rank: f32,
}

/// A way for the network to see games.
#[derive(Debug)]
pub struct Lens {
    roles: [Role; 2],
    lexicon: Vec<Description>,
}

impl Lens {
    /// That for `board`'s game, or else that for `longer_lines`, which sees only the shapes.
    pub fn new(board: &Board, longer_lines: bool) -> Self {
        let roles = if longer_lines { [Role::LongerLines; 2] } else { Role::both(board) };
        Self { roles, lexicon: lexicon(&Classifier::new(board), roles) }
    }

    /// Each pattern, by its number.
    pub fn lexicon(&self) -> &[Description] {
        &self.lexicon
    }

    fn scene_of(&self, position: &Position) -> Option<Scene> {
        let candidates = match position.situation() {
            Situation::MustDefend => position.candidates(true),
            Situation::Free => position.candidates(false),
            _ => return None,
        };
        let (role, ranker) = (self.roles[position.mover], position.ranker());
        let of_shapes = |it: u8| Pattern::of_shapes(it, (it & 15).max(it >> 4) >= TWO);
        let patterns = |cell| match role {
            Role::LongerLines => position.shapes(cell).0.map(of_shapes),
            _ => position.site(cell).patterns,
        };
        let sees_mark =
            |&cell: &usize| patterns(cell).iter().any(|it| !self.lexicon[it.number()].is_idle);
        let others = (position.empty - candidates).into_iter().filter(sees_mark);
        let mut spots = Vec::new();
        for cells in [candidates, others.collect()] {
            position.rank_each(&ranker, &cells, |cell, rank| {
                spots.push(Spot {
                    patterns: patterns(cell).map(|pattern| pattern.number() as u16),
                    distances: position.last_moves().map(|last| distance_between(cell, last) as u8),
                    rank: rank as f32 / RANK_PER_LOGIT,
                });
            });
        }
        Some(Scene {
            mover: [Player::X, Player::O][position.mover],
            role: role as usize,
            log_odds: position.estimate() as f32 / SCORE_PER_LOGIT,
            spots,
            moves: candidates.into_iter().map(cell_at).collect(),
        })
    }
}

impl Version {
    /// An engine that plays with `weights`.
    pub fn new(weights: Weights) -> Self {
        Self(Arc::new(Model::new(weights)))
    }

    /// The same engine, searching by other margins.
    pub fn with_margins(&self, margins: Margins) -> Self {
        Self(Arc::new(self.0.with_margins(margins)))
    }

    /// A player for a new game.
    pub fn contender(&self) -> Contender {
        Contender(Engine { model: Some(self.0.clone()), ..Engine::default() })
    }

    /// The moves worth a look, most promising first.
    pub fn ranked_moves(&self, board: &Board) -> Vec<Move> {
        root_moves(&Position::new(board, &self.0), 0).into_iter().map(cell_at).collect()
    }

    /// The position before each of some legal moves from `start`; `None` where the network has no
    /// say, because threats decide the game or force the move.
    pub fn scenes(&self, lens: &Lens, start: &Board, moves: &[Move]) -> Vec<Option<Scene>> {
        let (limits, table) = (Limits::unlimited(), TranspositionTable::default());
        let (meter, finished) = (Meter::start(&limits), false.into());
        let team = Team { table: &table, meter: &meter, share: 1.0, last_node: u64::MAX, finished };
        let mut searcher = Searcher::new(&team, Position::new(start, &self.0));
        let scene_before = |&cell: &Move| {
            let scene = lens.scene_of(&searcher.position);
            let scene = scene.filter(|_| matches!(searcher.vcf(0), Ok(None)));
            searcher.position.play(cell_number(cell));
            scene
        };
        moves.iter().map(scene_before).collect()
    }
}

impl Contender {
    /// The best move and the mover's log-odds of winning; `None` if the board is full.
    pub fn search(&mut self, board: &Board, limits: &Limits, shuffle: u64) -> Option<(Move, f32)> {
        // On the caller's stack, since starting a thread would take a fifth of a short search.
        let estimate =
            self.0.search(board, &Meter::start(limits), 1.0, limits.memory(), shuffle)?;
        Some((estimate.cell, estimate.score as f32 / SCORE_PER_LOGIT))
    }
}
