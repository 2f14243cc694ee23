//! What a manager can ask for.

use ttt_core::Move;

use super::{Malformed, Setting};

/// A cell's two numbers are kept in the order in which they came, as its column and row. No rule
/// tells a board from its mirror image, so Yixin-Board's "row first" only swaps the two sides.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Start {
        width: usize,
        height: usize,
    },
    /// `START w h`, after which a cell's first number depends on the dialect.
    StartBySides {
        width: usize,
        height: usize,
    },
    Restart,
    Begin,
    Turn(Move),
    Board(Vec<(Move, Owner)>),
    /// As `Board`, but with no move to follow.
    SetBoard(Vec<(Move, Owner)>),
    /// The opening so far, in the order of play.
    Swap2(Vec<Move>),
    Swap2Step(Swap2Step),
    /// With the opening so far, in the order of play.
    Soosorv(SoosorvStep, Vec<Move>),
    /// A move, and lines for so many of the best.
    BestLines(usize),
    /// A move, and which others lose.
    Defences,
    /// The move whose worth is nearest to this, from -100 to 100.
    BalanceOne(i32),
    /// Two moves that leave the game level.
    BalanceTwo,
    /// Cells that the brain is not to play.
    Block(Vec<Move>),
    Unblock(Vec<Move>),
    UnblockAll,
    ShowForbidden,
    ShowInfo,
    ClearMemory,
    /// Something that a person asked for and this engine does not do, with the words to say so.
    Declined(&'static str),
    Takeback(Move),
    Info(Setting),
    About,
    Stop,
    End,
    Unknown,
}

impl Command {
    pub(crate) fn starts_a_search(&self) -> bool {
        matches!(
            self,
            Self::Begin
                | Self::Turn(_)
                | Self::Board(_)
                | Self::Swap2(_)
                | Self::Swap2Step(_)
                | Self::Soosorv(..)
                | Self::BestLines(_)
                | Self::Defences
                | Self::BalanceOne(_)
                | Self::BalanceTwo
        )
    }
}

/// Swap2 as Yixin-Board asks for it. The stones come beforehand, by `YXBOARD`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Swap2Step {
    Open,
    ChooseAfterThree,
    ChooseAfterFive,
}

/// Renju's Soosõrv opening. A number is how many fifth moves Black must offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SoosorvStep {
    Open,
    ChooseAfterThree,
    PlayFourth,
    ChooseAfterFour(usize),
    OfferFifths(usize),
    PickFifth,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Owner {
    Brain,
    Opponent,
}

impl Owner {
    pub(crate) fn other(self) -> Self {
        if self == Self::Brain { Self::Opponent } else { Self::Brain }
    }
}

pub(crate) type Parsed = Result<Command, Malformed>;
