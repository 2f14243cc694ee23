//! The forms that values take in every subcommand's JSON.

use ttt_core::{Assessment, Move, Player, Value};
use ttt_play::Notation;

pub(super) fn side_json(player: Player) -> &'static str {
    ["x", "o"][player.index()]
}

/// A cell, or `null`.
pub(super) fn cell_json(cell: Option<Move>, notation: Notation) -> serde_json::Value {
    cell.map(|cell| notation.name(cell)).into()
}

pub(super) fn line_json(line: &[Move], notation: Notation) -> serde_json::Value {
    line.iter().map(|&cell| notation.name(cell)).collect()
}

/// To three places, at which no estimate is 0 or 1.
pub(super) fn score_json(assessment: Assessment) -> f64 {
    (assessment.expected_score() * 1e3).round() / 1e3
}

/// As much as is proven: the value and the plies.
pub(super) fn proof(assessment: Assessment) -> (Value, Option<usize>) {
    match assessment {
        Assessment::Proven { value, plies } => (value, plies),
        _ => (Value::Unknown, None),
    }
}
