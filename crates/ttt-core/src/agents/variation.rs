//! A move, and the play that is expected to follow it.

use super::minimax::{allowance_for_proof, table_memory};
use super::tie_break;
use crate::meter::Meter;
use crate::solver::Inquiry;
use crate::{Assessment, Board, Limits, Minimax, Move, Outcome, Value};

/// How far a line goes when it leads to no win.
const QUIET_PLIES: usize = 8;
/// The most nodes for one move of a line. The tables are warm, so this goes far.
const NODES_TO_PROVE_A_STEP: u64 = 100_000;
const NODES_TO_ESTIMATE_A_STEP: u64 = 1_500;

/// A move, its worth for the side that makes it, and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Variation {
    /// The move.
    pub cell: Move,
    /// Its worth, and whether that is proven. A length counts this move.
    pub assessment: Assessment,
    /// The move and those expected after it: to the end where a win is in sight, else a few.
    /// A line illustrates the assessment, and proves nothing.
    pub line: Vec<Move>,
    /// The plies to the end of a win or loss that is in sight. It is exact only if
    /// [`Variation::assessment`] gives a length.
    pub plies: Option<usize>,
}

impl Variation {
    pub(super) fn new(cell: Move, assessment: Assessment, estimated_plies: Option<usize>) -> Self {
        let plies = match assessment {
            Assessment::Proven { value: Value::Draw, .. } => None,
            Assessment::Proven { plies, .. } => plies.or(estimated_plies),
            _ => estimated_plies,
        };
        Self { cell, assessment, line: vec![cell], plies }
    }
}

impl Minimax {
    /// Adds to a line that has only its first move: by the solver while that keeps up, and then by
    /// the engine, which takes a moment even when the limits are spent.
    pub(super) fn continue_line(
        &mut self,
        variation: &mut Variation,
        board: &Board,
        inquiry: &mut Inquiry,
        limits: &Limits,
    ) {
        let Ok(mut next) = board.after(variation.cell) else { return };
        let (mut is_exact, most) = match variation.assessment {
            Assessment::Proven { value: Value::Draw, .. } => (true, QUIET_PLIES),
            Assessment::Proven { plies, .. } => (plies.is_some(), usize::MAX),
            _ => (false, variation.plies.map_or(QUIET_PLIES, |plies| plies + QUIET_PLIES)),
        };
        let is_ahead = variation.assessment.expected_score() > 0.5;
        let winner =
            (most != QUIET_PLIES).then(|| if is_ahead { board.to_move() } else { next.to_move() });
        let nodes = allowance_for_proof(board).1.saturating_mul(10).min(NODES_TO_PROVE_A_STEP);
        let brief = Limits::unlimited().with_nodes(NODES_TO_ESTIMATE_A_STEP);
        while !next.is_over() && variation.line.len() < most {
            let mut cell = None;
            if is_exact {
                inquiry.allow(1.0, nodes);
                let findings = inquiry.exact(&next);
                is_exact = findings.is_complete();
                cell = is_exact
                    .then(|| tie_break::most_natural(inquiry, &findings, &mut self.dice))
                    .flatten();
            }
            cell = cell.or_else(|| self.engine.expected_move(&next));
            if cell.is_none() && !limits.is_stopped() {
                let found =
                    self.engine.search(&next, &Meter::start(&brief), 1.0, table_memory(limits), 0);
                // A long line is worth following only while the win stays in sight.
                let is_quiet = variation.line.len() >= QUIET_PLIES;
                cell =
                    found.filter(|found| found.is_decisive() || !is_quiet).map(|found| found.cell);
            }
            let Some(cell) = cell.filter(|&cell| next.play(cell).is_ok()) else { break };
            // A brief search may go astray, and a line must not end against its assessment.
            if next.outcome().and_then(Outcome::winner).is_some_and(|won| Some(won) != winner) {
                break;
            }
            variation.line.push(cell);
        }
    }
}
