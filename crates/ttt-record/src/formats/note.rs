//! What comes of reading one game.

use ttt_core::Rule;

use crate::error::Fault;
use crate::game::Game;
use crate::rows::Rows;

/// A game that has been read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game.
    pub game: Game,
    /// What to tell whoever has opened it.
    pub notes: Vec<Note>,
    /// Which way the file counts the rows of the cells that it names, if it has a way of its own.
    pub rows: Option<Rows>,
    /// Whether the text was only moves or a position, with no word of who plays.
    pub is_bare: bool,
}

impl From<Game> for Reading {
    fn from(game: Game) -> Self {
        Self { game, notes: Vec::new(), rows: None, is_bare: false }
    }
}

/// Something about a file that its reader should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The game names no rule, so this one is assumed.
    RuleAssumed(Rule),
    /// The game names a rule, given here in quotes, that is not known; so this one is assumed.
    RuleUnknown(String, Rule),
    /// This is one game of several, counted from 1.
    OneOf {
        /// Its place in the file.
        number: usize,
        /// How many games the file has.
        count: usize,
    },
    /// The move with this number is a pass or an edit, and the board's history begins after it.
    HistoryAfter(usize),
    /// The first line of a library breaks the rules, so the main line ends before that.
    MainLineCut(Fault),
    /// The last move, which has this number, is on no free cell and is left out.
    Forfeit(usize),
    /// The players may have swapped sides, so the names and the stated result are only kept as tags.
    MaySwap,
}
