//! What a session tells its front end.

use ttt_core::Move;

use crate::messages::Words;

/// Something that has happened in a [`Session`](crate::Session). The library has it by then.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// Something to tell the player.
    Said(Message),
    /// The board is worth a new look. A front end that redraws itself can pass this by.
    Show,
    /// The game has ended, so the score is worth a look.
    ShowScore,
    /// The review has been worked out.
    Reviewed,
}

/// Words for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Message {
    /// What kind of news it is.
    pub topic: Topic,
    /// A sentence; for a move or a heading, without its full stop; for bad news, a clause.
    pub words: Words,
    /// The cell that it is about.
    pub cell: Option<Move>,
}

/// The kinds of [`Message`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// The heading of a series or a run of puzzles that has just been opened.
    FirstHeading,
    /// The heading of a later game or puzzle.
    Heading,
    /// A move was made.
    Move,
    /// A cell that the player may want to play next: a hint, or a move taken back.
    Pointer,
    /// Any other news.
    Remark,
    /// Why an action changed nothing.
    Refusal,
    /// Why what was asked for cannot be had, such as a puzzle.
    Failure,
    /// Something has gone wrong beside the game, which goes on.
    Warning,
    /// A game that was left is stored for later.
    Kept,
}

impl Event {
    pub(crate) fn said(topic: Topic, words: Words, cell: Option<Move>) -> Self {
        Self::Said(Message { topic, words, cell })
    }
}
