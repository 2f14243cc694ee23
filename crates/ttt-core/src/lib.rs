#![doc = include_str!("../README.md")]

mod agents;
mod bits;
mod board;
mod cell;
mod clock;
mod cpu;
mod dice;
mod engine;
mod game;
mod grade;
mod hash;
mod launch;
mod limits;
mod lines;
mod marks;
mod memory;
mod meter;
mod moves;
mod player;
mod position_text;
mod rule;
mod rules;
#[cfg(feature = "serde")]
mod serde_forms;
mod solver;
mod stack;
mod symmetry;
#[cfg(test)]
mod testing;
mod threads;
mod value;

pub use agents::{
    Agent, AgentError, Decision, Easy, Hard, Level, Medium, Minimax, Opening, ParseLevelError,
    Survey, Swap2Answer, Systematic, Variation,
};
pub use board::{Board, PlayError, SetupError};
pub use cell::{Move, ParseMoveError};
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use engine::tuning;
pub use grade::{
    GradeError, Mistake, Scorecard, SolvedPosition, SolvedPositions, grade, shortest_defeat,
};
pub use limits::{Limits, Progress, StopSignal};
pub use moves::Moves;
pub use player::{Outcome, ParseOutcomeError, ParsePlayerError, Player};
pub use position_text::ParseBoardError;
pub use rule::Rule;
pub use rule::fouls::Foul;
pub use rules::{Rules, RulesError};
pub use solver::{Analysis, Cost, Cutoff, MoveValue, Part, Proof, ProofError, Solution, Solver};
pub use symmetry::Symmetry;
pub use value::{Assessment, ParseValueError, Value};
