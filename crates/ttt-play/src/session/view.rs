//! What a front end draws.

use ttt_core::{Board, Move, MoveValue};

use crate::{Notation, Review, Words};

/// What the player is in the middle of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// A game awaits a person's move.
    ToMove,
    /// The computer is choosing its move.
    Thinking,
    /// The game has ended.
    Over,
    /// A game is being gone over.
    Review,
    /// A puzzle awaits a move.
    Puzzle,
    /// A wrong move in a puzzle is on show, with its refutation.
    Refuted,
    /// There is no puzzle to move in: it is being made, it is solved, or none was found.
    NoPuzzle,
}

/// All that a [`Session`](crate::Session) has on show at one moment.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View<'a> {
    /// What the player is in the middle of.
    pub phase: Phase,
    /// The position, with the moves that led to it.
    pub board: &'a Board,
    /// How its cells are labelled and typed.
    pub notation: Notation,
    /// A few words on which game or puzzle it is.
    pub title: String,
    /// Whose turn it is, or how it ended.
    pub status: Words,
    /// What a search is doing for the player, if one is.
    pub activity: Option<String>,
    /// The coach's words on the position, for as long as it is on show.
    pub comment: Option<String>,
    /// The coach's move.
    pub advice: Option<Move>,
    /// While values are asked for, those found so far. [`value_label`](crate::value_label) words them.
    pub values: Option<&'a [MoveValue]>,
    /// How to read the values.
    pub legend: Option<String>,
    /// The review, once it has been worked out.
    pub review: Option<&'a Review>,
}

impl<'a> View<'a> {
    pub(super) fn new(
        phase: Phase,
        board: &'a Board,
        notation: Notation,
        title: String,
        status: Words,
    ) -> Self {
        Self {
            phase,
            board,
            notation,
            title,
            status,
            activity: None,
            comment: None,
            advice: None,
            values: None,
            legend: None,
            review: None,
        }
    }
}
