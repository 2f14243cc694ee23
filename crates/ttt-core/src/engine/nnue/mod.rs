//! The network that estimates positions and ranks moves. `docs/internals/engine.md` describes it.
//!
//! `crates/ttt-tune/train/network.py` is the same network for training: change both together.

mod codebook;
mod evaluator;
mod heads;
mod layers;
pub(super) mod nearness;
#[cfg_attr(not(feature = "tuning"), allow(unreachable_pub))]
pub(super) mod pattern;
#[cfg(test)]
mod tests;
pub(super) mod vector;
#[cfg_attr(not(feature = "tuning"), allow(unreachable_pub))]
pub(super) mod weights;

use std::sync::OnceLock;

use codebook::Codebook;
pub(super) use evaluator::{Evaluator, Ranker, Slot, Update};
use heads::Heads;
pub(super) use heads::Outlook;
use nearness::Nearness;
use pattern::lexicon;
use weights::Weights;

use super::shape_source::Classifier;
use crate::{Board, Player, Rule};

/// A score of this much is odds of e to 1.
pub(super) const SCORE_PER_LOGIT: f32 = crate::game::SCORE_PER_LOGIT as f32;
/// The same for the rank of a move.
pub(super) const RANK_PER_LOGIT: f32 = 256.0;

/// The game that the mover is playing. Each has weights of its own, besides those that all share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Freestyle,
    Exact,
    Caro,
    RenjuBlack,
    RenjuWhite,
    ShorterLines,
    LongerLines,
}

const ROLES: usize = Role::LongerLines as usize + 1;

impl Role {
    /// X's and O's.
    pub(super) fn both(board: &Board) -> [Self; 2] {
        [Player::X, Player::O].map(|player| Self::of(player, board))
    }

    pub(super) fn of(player: Player, board: &Board) -> Self {
        match (board.rules().win_length(), board.rules().rule()) {
            (..=4, _) => Self::ShorterLines,
            (6.., _) => Self::LongerLines,
            (_, Rule::Freestyle) => Self::Freestyle,
            (_, Rule::Exact) => Self::Exact,
            (_, Rule::Caro) => Self::Caro,
            (_, Rule::Renju) if board.is_restricted(player) => Self::RenjuBlack,
            (_, Rule::Renju) => Self::RenjuWhite,
            (_, Rule::Ultimate | Rule::Cube | Rule::Gravity | Rule::Misere) => {
                unreachable!("the network is asked only under the rules whose homes name it")
            }
        }
    }
}

pub(super) struct Network {
    weights: Weights,
    heads: Heads,
    nearness: Nearness,
    /// By X's role. Each is made on first use.
    codebooks: [OnceLock<Codebook>; ROLES],
}

impl Network {
    pub(super) fn new(weights: Weights) -> Self {
        let (heads, nearness) = (Heads::new(&weights), Nearness::new(&weights.nearness));
        Self { weights, heads, nearness, codebooks: Default::default() }
    }

    /// An evaluator that stands on the empty board of `board`'s game.
    pub(super) fn evaluator(&self, board: &Board) -> Evaluator<'_> {
        let roles = Role::both(board);
        let make = || Codebook::new(&self.weights, &lexicon(&Classifier::new(board), roles));
        let codebook = self.codebooks[roles[0] as usize].get_or_init(make);
        Evaluator::new(&self.heads, &self.nearness, codebook, roles)
    }
}
