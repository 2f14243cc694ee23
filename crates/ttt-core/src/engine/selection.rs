//! How deeply each position and move is searched, and which are skipped.
//! These are judgements, tuned by self-play; they are why this search proves nothing.

use super::margins::Margins;
use super::nnue::Outlook;
use super::shape::{MAKES_FOUR, QUIET, Threat};

/// Depth is counted in fractions of a ply.
pub(super) const PLY: i32 = 8;

/// The facts about a position that the judgements rest on.
pub(super) struct Node<'a> {
    pub(super) margins: &'a Margins,
    pub(super) outlook: &'a Outlook,
    pub(super) depth: i32,
    pub(super) ply: usize,
    /// Whether the exact score is wanted, not only a bound.
    pub(super) is_principal: bool,
    pub(super) defending: bool,
    pub(super) estimate: i32,
    /// Whether the estimate has risen since the mover's last turn.
    pub(super) improving: bool,
    /// The best move of an earlier search.
    pub(super) hint: Option<usize>,
}

/// A move whose turn has come.
pub(super) struct Candidate {
    pub(super) cell: usize,
    /// How many moves came before it.
    pub(super) tried: i32,
    /// How far its rank is below the best.
    pub(super) shortfall: i32,
    /// How unlikely even the best-ranked move is to be the best, on the scale of a rank.
    pub(super) doubt: i32,
}

/// Eight times the logarithm to base 2, roughly, of a positive number.
#[inline(always)]
pub(super) fn log2_eighths(number: i32) -> i32 {
    let whole = number.ilog2();
    (8 * whole) as i32 + (number << 3 >> whole) - 8
}

impl Node<'_> {
    /// Reverse futility pruning: whether the estimate is so high that a search this deep is
    /// unlikely to bring it under `beta`.
    #[inline(always)]
    pub(super) fn is_far_above(&self, beta: i32) -> bool {
        let depth = (self.depth - PLY / 2 * i32::from(self.improving)).max(0);
        let margin = self.margins.above_base
            + self.margins.above_per_ply * depth / PLY
            + self.margins.above_if_defending * i32::from(self.defending);
        self.estimate - margin >= beta
    }

    /// Razoring: whether the estimate is so low that only a forced win could lift it over `alpha`.
    #[inline(always)]
    pub(super) fn is_far_below(&self, alpha: i32) -> bool {
        let for_depth = self.margins.below_per_ply_squared * self.depth * self.depth / (PLY * PLY);
        self.estimate + self.margins.below_base + for_depth <= alpha
    }

    /// Internal iterative reduction: a position with no move in the table is seldom important.
    #[inline(always)]
    pub(super) fn shallower_if_unknown(self) -> Self {
        let is_unknown = self.hint.is_none() && self.depth >= self.margins.unknown_from_depth;
        Self { depth: self.depth - self.margins.unknown_reduction * i32::from(is_unknown), ..self }
    }

    /// The depth left after a move. Forcing moves cost less, and so do all where the choice is plain.
    #[inline(always)]
    pub(super) fn depth_after(&self, candidate: &Candidate, threat: Threat) -> i32 {
        let cost = match threat {
            MAKES_FOUR.. => self.margins.cost_of_four,
            _ if self.defending => self.margins.cost_of_defence,
            QUIET => self.margins.cost_of_quiet,
            _ => self.margins.cost_of_three,
        };
        self.depth - cost - candidate.doubt * self.margins.cost_for_doubt / 1024
    }

    /// Late move reduction: how much less deeply to try a move first. Later and less promising
    /// ones get more.
    #[inline(always)]
    pub(super) fn reduction(&self, candidate: &Candidate) -> i32 {
        if candidate.tried == 0 {
            return 0;
        }
        let margins = self.margins;
        let lateness = log2_eighths(candidate.tried + 1) * log2_eighths(self.depth / 4 + 2);
        lateness * margins.reduction_for_lateness / 1024
            + candidate.shortfall * margins.reduction_for_rank / 1024
            + margins.reduction_unless_improving * i32::from(!self.improving)
            + margins.reduction_if_defending * i32::from(self.defending)
            - margins.reduction_spared_principal * i32::from(self.is_principal)
    }

    /// Late move pruning: whether this move and all later ones are skipped.
    #[inline(always)]
    pub(super) fn has_tried_enough(&self, candidate: &Candidate, reduction: i32) -> bool {
        let margins = self.margins;
        let quota = margins.quota_base + self.depth * (margins.quota_per_depth + self.depth) / 1024;
        candidate.tried >= quota || reduction > self.depth + margins.most_excess_reduction
    }

    /// Futility pruning: whether a quiet move has no hope of lifting the score over `alpha`.
    #[inline(always)]
    pub(super) fn is_futile(&self, threat: Threat, reduction: i32, alpha: i32) -> bool {
        let depth = (self.depth - reduction).max(0);
        let gain = self.margins.futility_base + self.margins.futility_per_depth * depth;
        threat == QUIET && !self.defending && self.estimate + gain <= alpha
    }
}
