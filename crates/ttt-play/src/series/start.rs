//! Fair starts: swap2, and a random level opening.

use ttt_core::{Board, Move, Player};
use ttt_record::Stage;

use super::{Series, SeriesError};

/// An answer to an opening in swap2. Players keep their letters, so a swap turns the marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Choice {
    /// Keep the marks that are one's own.
    Stay,
    /// Take the other side's marks, and give it one's own.
    Swap,
    /// Add a mark of each side, and leave the choice to the other player.
    #[cfg_attr(feature = "serde", serde(rename = "two"))]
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

impl Series {
    /// Whose turn it is. In swap2 that is not always the side whose mark comes next.
    pub fn to_act(&self) -> Player {
        let board = self.board();
        match (self.game.stage, board.mark_count()) {
            (Some(Stage::Placing), ..Stage::FIRST_CHOICE)
            | (Some(Stage::Choosing), Stage::LAST_CHOICE) => board.starter(),
            (Some(Stage::Placing | Stage::Choosing), _) => board.starter().opponent(),
            _ => board.to_move(),
        }
    }

    /// What swap2 offers [`Series::to_act`] now; mostly nothing.
    pub fn choices(&self) -> &'static [Choice] {
        match (self.stage(), self.board().mark_count()) {
            (Some(Stage::Choosing), Stage::FIRST_CHOICE) => Choice::ALL,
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
                game.swap_marks();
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

    /// In swap2, how many marks are yet to be placed before the next choice.
    pub fn marks_to_place(&self) -> usize {
        match (self.stage(), self.board().mark_count()) {
            (Some(Stage::Placing), placed @ ..Stage::FIRST_CHOICE) => Stage::FIRST_CHOICE - placed,
            (Some(Stage::Placing), placed) => Stage::LAST_CHOICE - placed,
            _ => 0,
        }
    }

    /// Begins the game from this opening, which is nobody's moves and takes nobody's time.
    pub(crate) fn deal(&mut self, opening: Board) {
        self.game.opening = opening.history().len();
        if opening.starter() != self.board().starter() {
            self.game.swap_marks();
            self.game.swapped = false;
        }
        let dealt = opening.history().iter().try_for_each(|&cell| self.game.play(cell));
        dealt.expect("an opening is legal");
        self.game.stage = None;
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
        if !is_choosing && self.board().mark_count() == Stage::FIRST_CHOICE {
            self.game.stage = Some(Stage::Choosing);
            return Ok(Vec::new());
        }
        self.game.stage = Some(Stage::Placing);
        let last = self.board().last_move();
        self.game.rewind(self.board().mark_count() - 1);
        Ok(last.into_iter().collect())
    }
}
