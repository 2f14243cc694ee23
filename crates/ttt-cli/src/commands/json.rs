//! The forms that values take in every subcommand's JSON.

use ttt_core::{Assessment, Move, Value};

/// A cell, or `null`.
pub(super) fn cell_json(cell: Option<Move>) -> serde_json::Value {
    cell.map(|cell| cell.to_string()).into()
}

pub(super) fn line_json(line: &[Move]) -> serde_json::Value {
    line.iter().map(Move::to_string).collect()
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
