//! What a player can ask of a session.

use ttt_core::{Level, Move, Rules};

use crate::{Labels, Puzzle, Series};

/// A command for a [`Session`](crate::Session). One that does not fit the moment is refused in
/// words, and changes nothing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// Puts any series in hand aside, and plays this one: new, loaded or resumed.
    Open(Box<Series>),
    /// As [`Action::Open`], but reviews it. Nothing is kept unless play goes on.
    OpenReview(Box<Series>),
    /// Sets puzzles, one after another. The series in hand waits.
    OpenPuzzles(PuzzlePlan),
    /// Goes back to the series in hand.
    Continue,
    /// Leaves a review for its game, and anything else for the menu.
    Back,
    /// Puts the series aside, as before the program ends.
    Quit,

    /// Marks a cell.
    Play(Move),
    /// Asks for a good move.
    Hint,
    /// Shows or hides the value of every cell.
    ToggleValues,
    /// Takes back a move; starts a puzzle again.
    Undo,
    /// Makes again what was taken back.
    Redo,
    /// Gives the game up; asks for a puzzle's solution.
    Resign,
    /// Shows the position again. After a wrong move in a puzzle, that is the one before it.
    Look,
    /// Starts the next game, or the next puzzle.
    Next,
    /// Starts the next game, against this level.
    NextAgainst(Level),

    /// Reviews the game on the board.
    Review,
    /// In a review, goes to another move.
    Go(Place),
    /// In a review, takes back the move on show and plays on from there.
    PlayOn,
}

impl Action {
    /// [`Action::Open`].
    pub fn open(series: Series) -> Self {
        Self::Open(Box::new(series))
    }
}

/// A place in a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// After so many moves, or at the end if there are fewer.
    After(usize),
    /// One move earlier.
    Earlier,
    /// One move later.
    Later,
    /// The mistake before this move, or else the last.
    EarlierMistake,
    /// The mistake after this move, or else the first.
    LaterMistake,
}

/// Which puzzles to set. Start from [`PuzzlePlan::new`] and set the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzlePlan {
    /// The board.
    pub rules: Rules,
    /// How many moves the win takes.
    pub moves: usize,
    /// The first puzzle's seed. Each later one has the next.
    pub seed: u64,
    /// How cells are labelled, if not in the usual way for the board.
    pub labels: Option<Labels>,
}

impl PuzzlePlan {
    /// Puzzles of the length that suits the board.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self { rules, moves: Puzzle::usual_moves(rules), seed, labels: None }
    }
}
