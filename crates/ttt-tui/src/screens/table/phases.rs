//! The phases that share their keys and their layout.

use ttt_play::Phase;

pub(super) fn is_puzzle(phase: Phase) -> bool {
    matches!(phase, Phase::Puzzle | Phase::Refuted | Phase::PuzzleOver | Phase::NoPuzzle)
}

pub(super) fn is_review(phase: Phase) -> bool {
    matches!(phase, Phase::Review | Phase::Line)
}

pub(super) fn takes_cells(phase: Phase) -> bool {
    !is_review(phase)
        && !matches!(phase, Phase::Over | Phase::Choosing | Phase::PuzzleOver | Phase::NoPuzzle)
}

/// The characters that are commands while cells can be chosen.
pub(super) fn commands(phase: Phase, is_online: bool) -> &'static str {
    match phase {
        Phase::Analysis => "?[]imnopqrstuvwxyz",
        _ if is_online => "?=inopqrstuvwxyz",
        _ => "?inoqrstuvwxy",
    }
}
