//! Fair starts: swap2, and a random level opening.

use std::fmt;
use std::str::FromStr;

use ttt_core::{Board, Move, Player};

use super::{Series, SeriesError};

/// In swap2 a side is chosen with so many marks on the board.
const FIRST_CHOICE: usize = 3;
const LAST_CHOICE: usize = 5;

/// How the games of a series begin. Displays as, and parses from, `empty`, `swap2` or `random`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Start {
    /// On the empty board.
    #[default]
    Empty,
    /// The starter places three marks, and the other player has a [`Choice`].
    Swap2,
    /// From a fresh random opening that favours neither side. A [`Session`](crate::Session) deals it.
    Random,
}

impl Start {
    /// Every start, the default first.
    pub const ALL: &[Self] = &[Self::Empty, Self::Swap2, Self::Random];

    /// What it is, in a few words.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Empty => "the empty board",
            Self::Swap2 => "one places three marks, the other picks a side",
            Self::Random => "a fresh opening that favours neither side",
        }
    }

    pub(super) fn first_stage(self) -> Option<Stage> {
        match self {
            Self::Empty => None,
            Self::Swap2 => Some(Stage::Placing),
            Self::Random => Some(Stage::Dealing),
        }
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Empty => "empty",
            Self::Swap2 => "swap2",
            Self::Random => "random",
        })
    }
}

/// The text names no [`Start`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the starts are empty, swap2 and random")]
#[non_exhaustive]
pub struct ParseStartError;

impl FromStr for Start {
    type Err = ParseStartError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |start: &&Self| start.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().find(is_named).copied().ok_or(ParseStartError)
    }
}

/// An answer to an opening in swap2. Players keep their letters, so a swap turns the marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Choice {
    /// Keep the marks that are one's own.
    Stay,
    /// Take the other side's marks, and give it one's own.
    Swap,
    /// Add a mark of each side, and leave the choice to the other player.
    TwoMore,
}

impl Choice {
    /// Every choice.
    pub const ALL: &[Self] = &[Self::Stay, Self::Swap, Self::TwoMore];

    /// The word to type for it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Stay => "stay",
            Self::Swap => "swap",
            Self::TwoMore => "two",
        }
    }
}

/// What must be done before the players simply take turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// One player places marks of both sides.
    Placing,
    Choosing,
    /// A random opening is being looked for.
    Dealing,
}

impl Stage {
    pub(crate) fn is_possible_after(self, moves: usize) -> bool {
        match self {
            Self::Placing => moves < LAST_CHOICE,
            Self::Choosing => matches!(moves, FIRST_CHOICE | LAST_CHOICE),
            Self::Dealing => moves == 0,
        }
    }
}

impl Series {
    /// Whose turn it is. In swap2 that is not always the side whose mark comes next.
    pub fn to_act(&self) -> Player {
        let board = self.board();
        match (self.game.stage, board.mark_count()) {
            (Some(Stage::Placing), ..FIRST_CHOICE) | (Some(Stage::Choosing), LAST_CHOICE) => {
                board.starter()
            }
            (Some(Stage::Placing | Stage::Choosing), _) => board.starter().opponent(),
            _ => board.to_move(),
        }
    }

    /// What swap2 offers [`Series::to_act`] now; mostly nothing.
    pub fn choices(&self) -> &'static [Choice] {
        match (self.stage(), self.board().mark_count()) {
            (Some(Stage::Choosing), FIRST_CHOICE) => Choice::ALL,
            (Some(Stage::Choosing), _) => &Choice::ALL[..2],
            _ => &[],
        }
    }

    /// Makes one of the [`Series::choices`].
    ///
    /// # Errors
    /// If it is not on offer.
    pub fn choose(&mut self, choice: Choice) -> Result<(), SeriesError> {
        if !self.choices().contains(&choice) {
            return Err(SeriesError::NoSuchChoice);
        }
        self.take_turn(|series| {
            let game = &mut series.game;
            game.stage = (choice == Choice::TwoMore).then_some(Stage::Placing);
            if choice == Choice::Swap {
                let mut turned =
                    Board::with_starter(game.board.rules(), game.board.starter().opponent());
                let replay = game.board.history().iter().try_for_each(|&cell| turned.play(cell));
                replay.expect("the rules know only who started");
                (game.board, game.swapped) = (turned, true);
            }
            Ok(())
        })
    }

    /// Whether the game waits for a search: the computer's turn, or a random opening.
    pub fn awaits_computer(&self) -> bool {
        self.awaits_opening() || self.outcome().is_none() && self.is_computer(self.to_act())
    }

    pub(crate) fn stage(&self) -> Option<Stage> {
        self.game.stage.filter(|_| self.outcome().is_none())
    }

    pub(crate) fn awaits_opening(&self) -> bool {
        self.stage() == Some(Stage::Dealing)
    }

    /// How many marks are yet to be placed before the next choice.
    pub(crate) fn marks_to_place(&self) -> usize {
        match (self.stage(), self.board().mark_count()) {
            (Some(Stage::Placing), placed @ ..FIRST_CHOICE) => FIRST_CHOICE - placed,
            (Some(Stage::Placing), placed) => LAST_CHOICE - placed,
            _ => 0,
        }
    }

    /// Begins the game from this opening, which is nobody's moves and takes nobody's time.
    pub(crate) fn deal(&mut self, opening: Board) {
        self.game.opening = opening.history().len();
        (self.game.board, self.game.stage) = (opening, None);
    }

    pub(super) fn advance_stage(&mut self) {
        let placed = self.board().mark_count();
        if self.game.stage != Some(Stage::Placing) {
            self.game.stage = None;
            return;
        }
        self.game.opening = placed;
        if Stage::Choosing.is_possible_after(placed) {
            self.game.stage = Some(Stage::Choosing);
        }
    }

    /// Takes back the last mark that a person has placed, or the choice to place two more.
    /// That is no help, since nobody has answered yet.
    pub(super) fn unplace(&mut self) -> Result<Vec<Move>, SeriesError> {
        let is_choosing = self.game.stage == Some(Stage::Choosing);
        let placer = if is_choosing { self.to_act().opponent() } else { self.to_act() };
        if self.is_computer(placer) || self.board().mark_count() == 0 {
            return Err(SeriesError::NothingToUndo);
        }
        self.settle_clock();
        if !is_choosing && self.board().mark_count() == FIRST_CHOICE {
            self.game.stage = Some(Stage::Choosing);
            return Ok(Vec::new());
        }
        self.game.stage = Some(Stage::Placing);
        self.game.opening = self.board().mark_count() - 1;
        Ok(self.game.board.undo().into_iter().collect())
    }
}
