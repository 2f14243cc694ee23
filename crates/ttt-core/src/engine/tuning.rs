//! What the tuning tool needs of the engine and the solver. It may change in any release.

use std::sync::Arc;

use super::Engine;
pub use super::calibration::Calibration;
pub use super::margins::Margins;
use super::model::Model;
use super::nnue::nearness::distance_between;
use super::nnue::pattern::{NUMBERS, for_each_pattern};
pub use super::nnue::weights::Weights;
use super::nnue::{RANK_PER_LOGIT, Role, SCORE_PER_LOGIT};
use super::position::{Position, cell_at, cell_number};
use super::root::root_moves;
use super::shape_source::Classifier;
use super::tactics::Situation;
use crate::launch;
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
    role: Role,
    /// The mover's log-odds of winning, by the engine's weights.
    pub log_odds: f32,
    /// The cells that count towards the estimate or are worth a look as moves.
    pub spots: Vec<Spot>,
}

/// An empty cell as the network sees it.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    /// Which it is.
    pub cell: Move,
    /// The numbers of its patterns, as places in the [`Scene::lexicon`].
    pub patterns: [u16; 4],
    /// The same, were only the shapes to be seen.
    pub shapes: [u16; 4],
    /// The classes of its distance from the last move of the mover, and of the opponent.
    pub distances: [u8; 2],
    /// Whether it counts towards the estimate.
    pub is_pooled: bool,
    /// If it is worth a look, its rank in log-odds by the engine's weights.
    pub rank: Option<f32>,
}

impl Scene {
    /// The position as a lesson for longer lines, where the network sees only shapes. Its log-odds
    /// and ranks stay as they were.
    pub fn for_longer_lines(&self) -> Self {
        let spots = self.spots.iter().map(|&spot| Spot { patterns: spot.shapes, ..spot }).collect();
        Self { role: Role::LongerLines, spots, ..*self }
    }

    /// The traits of each pattern in `board`'s game, read from either end, as sets of bits.
    pub fn lexicon(&self, board: &Board) -> Vec<[u64; 2]> {
        let (mut lexicon, side) = (vec![[0; 2]; NUMBERS], self.mover.index());
        for_each_pattern(&Classifier::new(board), self.role, side, |number, traits| {
            lexicon[number] = traits;
        });
        lexicon
    }

    /// The number of the mover's role.
    pub fn role(&self) -> usize {
        self.role as usize
    }
}

impl Version {
    /// An engine that plays with `weights`.
    pub fn new(weights: Weights) -> Self {
        Self(Arc::new(Model::new(weights)))
    }

    /// The same engine, searching by other margins.
    pub fn with_margins(&self, margins: Margins) -> Self {
        Self(Arc::new(Model { margins, network: self.0.network.clone() }))
    }

    /// A player for a new game.
    pub fn contender(&self) -> Contender {
        Contender(Engine { model: Some(self.0.clone()), ..Engine::default() })
    }

    /// The moves worth a look, most promising first.
    pub fn ranked_moves(&self, board: &Board) -> Vec<Move> {
        root_moves(&mut Position::new(board, &self.0), 0).into_iter().map(cell_at).collect()
    }

    /// The position before each of some legal moves from `start`; `None` where the network is never
    /// asked, because threats decide the game or force the move.
    pub fn scenes(&self, start: &Board, moves: &[Move]) -> Vec<Option<Scene>> {
        let mut position = Position::new(start, &self.0);
        let roles = [Player::X, Player::O].map(|player| Role::of(player, start));
        let scene_before = |&cell: &Move| {
            let scene = scene_of(&mut position, roles);
            position.play(cell_number(cell));
            scene
        };
        moves.iter().map(scene_before).collect()
    }
}

fn scene_of(position: &mut Position, roles: [Role; 2]) -> Option<Scene> {
    let candidates = match position.situation() {
        Situation::MustDefend => position.candidates(true),
        Situation::Free => position.candidates(false),
        _ => return None,
    };
    let (log_odds, ranker) = (position.estimate() as f32 / SCORE_PER_LOGIT, position.ranker());
    let spot = |cell| {
        let patterns = position.patterns(cell);
        let rank = || ranker.rank(cell, patterns) as f32 / RANK_PER_LOGIT;
        Spot {
            cell: cell_at(cell),
            patterns: [0, 1, 2, 3].map(|direction| patterns.get(direction).number() as u16),
            shapes: [0, 1, 2, 3].map(|direction| {
                (position.shape(cell, 0, direction) | position.shape(cell, 1, direction) << 4)
                    .into()
            }),
            distances: position.last_moves().map(|last| distance_between(cell, last) as u8),
            is_pooled: patterns.see_mark(),
            rank: candidates.contains(cell).then(rank),
        }
    };
    let spots = position.empty.into_iter().map(spot).filter(|it| it.is_pooled || it.rank.is_some());
    let mover = [Player::X, Player::O][position.mover];
    Some(Scene { mover, role: roles[position.mover], log_odds, spots: spots.collect() })
}

impl Contender {
    /// The best move and the mover's log-odds of winning; `None` if the board is full.
    pub fn search(&mut self, board: &Board, limits: &Limits, shuffle: u64) -> Option<(Move, f32)> {
        let estimate = launch::search(board, limits, |meter| {
            self.0.search(board, meter, 1.0, limits.memory(), shuffle)
        })?;
        Some((estimate.cell, estimate.score as f32 / SCORE_PER_LOGIT))
    }
}
