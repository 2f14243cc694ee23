//! The subcommands, one to a module.

mod analyze;
mod best_move;
mod common;
mod completions;
mod convert;
mod dataset;
mod games;
mod json;
mod long_proof;
mod man;
mod matches;
mod output;
mod positions;
mod progress;
mod puzzle;
mod review;
mod solve;
mod source;
mod verify;

use crate::exit::Result;

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Choose a move in a position
    Move(best_move::Options),
    /// Prove who wins a position, how soon, and with which move
    Solve(solve::Options),
    /// Check a certificate that solve has written
    Verify(verify::Options),
    /// Give the best moves and their lines, and the worth of every move
    Analyze(analyze::Options),
    /// Grade every move of a game and explain the errors, or sum up several games
    Review(review::Options),
    /// Set a puzzle: a forced win, the only defence, or one of your own errors
    Puzzle(puzzle::Options),
    /// List, filter, delete, export and import the games of your library
    Games(games::Options),
    /// Write a game, or a whole database, in another format
    Convert(convert::Options),
    /// Show your scores, or reset them
    Progress(progress::Options),
    /// Play a match between levels or Gomocup engines
    Match(matches::Options),
    /// Write solved positions with the value of every move, as training data
    Dataset(dataset::Options),
    /// Print the completion script for a shell
    Completions(completions::Options),
    /// Print the man page
    Man(man::Options),
}

impl Subcommand {
    pub(crate) fn run(self) -> Result {
        match self {
            Self::Move(options) => best_move::run(&options),
            Self::Solve(options) => solve::run(&options),
            Self::Verify(options) => verify::run(&options),
            Self::Analyze(options) => analyze::run(&options),
            Self::Review(options) => review::run(&options),
            Self::Puzzle(options) => puzzle::run(&options),
            Self::Games(options) => games::run(&options),
            Self::Convert(options) => convert::run(&options),
            Self::Progress(options) => progress::run(&options),
            Self::Match(options) => matches::run(&options),
            Self::Dataset(options) => dataset::run(&options),
            Self::Completions(options) => completions::run(&options),
            Self::Man(options) => man::run(&options),
        }
    }
}
