//! A puzzle without its answer, to keep or to pass on.

use std::fmt;
use std::str::FromStr;

use ttt_core::{Board, Move};

use super::error::PuzzleError;

/// What is asked of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Goal {
    /// A win in so many moves.
    Win(usize),
    /// A win by fours alone in so many moves.
    Fours(usize),
    /// A move after which the opponent cannot win in so many.
    Defend(usize),
    /// A better move than this one.
    Improve(Move),
}

/// A position and a task. It displays as, and parses from, text such as `win 2 xo./.x./..o x 3`,
/// `fours 5 ...`, `defend 3 ...` or `improve b1 ...`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Card {
    /// The position.
    pub board: Board,
    /// The task.
    pub goal: Goal,
}

impl Card {
    /// What tells puzzles apart. It is the same however the board is turned.
    pub fn name(&self) -> String {
        let task = match self.goal {
            Goal::Win(_) | Goal::Fours(_) => "win",
            Goal::Defend(_) => "defend",
            Goal::Improve(_) => "improve",
        };
        format!("{task} {}", self.board.canonical().0)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = &self.board;
        match self.goal {
            Goal::Win(moves) => write!(f, "win {moves} {board}"),
            Goal::Fours(moves) => write!(f, "fours {moves} {board}"),
            Goal::Defend(moves) => write!(f, "defend {moves} {board}"),
            Goal::Improve(cell) => write!(f, "improve {cell} {board}"),
        }
    }
}

impl FromStr for Card {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let read = || {
            let mut words = text.trim().splitn(3, ' ');
            let goal = match (words.next()?, words.next()?) {
                ("win", moves) => Goal::Win(moves.parse().ok()?),
                ("fours", moves) => Goal::Fours(moves.parse().ok()?),
                ("defend", moves) => Goal::Defend(moves.parse().ok()?),
                ("improve", cell) => Goal::Improve(cell.parse().ok()?),
                _ => return None,
            };
            Some(Self { goal, board: words.next()?.parse().ok()? })
        };
        read().ok_or(PuzzleError::Unsound)
    }
}
