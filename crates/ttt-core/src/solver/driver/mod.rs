//! Decides which questions to put to a prover, and turns its answers into values, lengths and moves.

pub(super) mod findings;
pub(super) mod inquiry;
pub(super) mod root_moves;
