//! Writes a proof down. It plays through the game once more, asks the search for the winner's
//! moves, and itself works out which of the loser's moves a checker will want to see met.
//! `docs/reference/certificates.md` defines all that is written.

mod book;
mod layout;
mod meet;
mod node;
mod pairings;
pub(super) mod steps;
mod writer;

pub(super) use layout::Layout;

use std::io;

use crate::solver::freestyle::worker::Interrupted;
use crate::{Board, Player};

/// What follows the last lemma.
pub(super) const END: [u8; 1] = [0];

/// Why no whole certificate was written.
pub(super) enum Halt {
    Interrupted,
    Io(io::Error),
}

impl From<Interrupted> for Halt {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

impl From<io::Error> for Halt {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

/// One half of a draw, or a win.
#[derive(Clone, Copy)]
pub(super) struct Thesis {
    pub(super) attacker: Player,
    pub(super) attacker_wins: bool,
}

impl Thesis {
    /// The side whose strategy shows it.
    pub(super) fn hero(self) -> Player {
        if self.attacker_wins { self.attacker } else { self.attacker.opponent() }
    }

    /// What it says of the value for the side to move.
    pub(super) fn claim(self, board: &Board) -> &'static str {
        match (self.attacker_wins, self.hero() == board.to_move()) {
            (true, true) => "win",
            (true, false) => "loss",
            (false, true) => "win or draw",
            (false, false) => "draw or loss",
        }
    }
}

/// The lines before the first lemma.
pub(super) fn heading(board: &Board, claim: &str) -> String {
    format!("ttt certificate 2\nposition {board}\nvalue {claim}\n")
}
