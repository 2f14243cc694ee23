//! ttt-core through its public API. One binary, so that it is linked once.

mod board;
mod cases;
mod family;
mod fours;
mod grading;
mod host;
mod keys;
mod ladder;
mod levels;
mod long_proofs;
mod move_lists;
mod odd_input;
mod perft;
mod positions;
mod published;
mod reference;
mod rule_reference;
mod rules;
#[cfg(feature = "serde")]
mod serde_forms;
mod set_up;
mod signatures;
mod skills;
mod solver;
mod survey;
mod threads;
mod variant_solver;
