//! A board from its marks alone.

use crate::rule::{Home, at_home};
use crate::{Board, Move, PlayError, Player, Rule, Rules};

/// No game leads to these marks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A mark is off the board, on another, or afloat under gravity.
    #[error(transparent)]
    Cell(#[from] PlayError),
    /// The side to move must have as many marks as the other, or one fewer.
    #[error("{to_move} cannot be to move with {x} X and {o} O on the board")]
    Count {
        /// The number of X marks.
        x: usize,
        /// The number of O marks.
        o: usize,
        /// The side said to be on move.
        to_move: Player,
    },
    /// The game would have ended earlier.
    #[error("play went on after {0} had completed a line")]
    PlayedOn(Player),
    /// In ultimate, the small board around this cell would have closed earlier.
    #[error("play went on in the small board around {0} after it was won")]
    SmallBoard(Move),
}

impl Board {
    /// A position from its marks, in any order. It has no history.
    ///
    /// # Errors
    /// If no game, started by either side, leads to it.
    pub fn from_marks(
        rules: Rules,
        marks: impl IntoIterator<Item = (Move, Player)>,
        to_move: Player,
    ) -> Result<Self, SetupError> {
        let mut board = Self::with_marks(rules, marks, to_move)?;
        let [x, o] = board.counts();
        board.marks.starter =
            board.starter_by_count().ok_or(SetupError::Count { x, o, to_move })?;
        board.judged()
    }

    /// A composed position or a handicap: any number of marks of each side, and either to move.
    ///
    /// X counts as the starter in renju, where that makes it Black, and wherever the numbers of
    /// marks name no starter.
    ///
    /// ```
    /// use ttt_core::{Board, Move, Player, Rules};
    ///
    /// let corners = [Move::new(0, 0), Move::new(2, 2)].map(|cell| (cell, Player::O));
    /// let board = Board::set_up(Rules::CLASSIC, corners, Player::O)?;
    /// assert_eq!(board.to_string(), "o../.../..o o 3 setup");
    /// # Ok::<(), ttt_core::SetupError>(())
    /// ```
    ///
    /// # Errors
    /// If a mark is off the board or on another, or the game would have ended earlier.
    pub fn set_up(
        rules: Rules,
        marks: impl IntoIterator<Item = (Move, Player)>,
        to_move: Player,
    ) -> Result<Self, SetupError> {
        let mut board = Self::with_marks(rules, marks, to_move)?;
        let starter = board.starter_by_count().filter(|_| rules.rule() != Rule::Renju);
        board.marks.starter = starter.unwrap_or(Player::X);
        board.judged()
    }

    /// Whether it takes [`Board::set_up`] to make this position, since no game leads to it.
    pub fn is_set_up(&self) -> bool {
        self.starter_by_count() != Some(self.starter())
    }

    /// The starter and the outcome are yet to be set.
    fn with_marks(
        rules: Rules,
        marks: impl IntoIterator<Item = (Move, Player)>,
        to_move: Player,
    ) -> Result<Self, PlayError> {
        let mut board = Self::with_starter(rules, to_move);
        for (cell, owner) in marks {
            board.check_is_empty(cell)?;
            board.marks.toggle(cell, owner);
            board.mark_count += 1;
        }
        Ok(board)
    }

    /// Sets the outcome from the marks alone.
    fn judged(mut self) -> Result<Self, SetupError> {
        let rule = self.rules().rule();
        at_home!(rule, It => It::check(&self.marks))?;
        if !self.completed_lines(self.to_move).is_empty() {
            return Err(SetupError::PlayedOn(self.to_move));
        }
        let last_mover = self.to_move.opponent();
        let lines = self.completed_lines(last_mover);
        // One move must have completed all the lines at once.
        let in_every_line = |cell| lines.iter().all(|line| line.contains(cell));
        self.outcome = match lines.first() {
            Some(line) if line.iter().any(in_every_line) => Some(self.outcome_of_line(last_mover)),
            Some(_) => return Err(SetupError::PlayedOn(last_mover)),
            None => at_home!(rule, It => It::outcome_without_a_line(&self)),
        };
        Ok(self)
    }

    fn counts(&self) -> [usize; 2] {
        let cells = self.rules().cells();
        [Player::X, Player::O]
            .map(|side| cells.clone().filter(|&cell| self.marks.has(cell, side)).count())
    }

    /// The side that would have started, if turns alone led to these numbers of marks.
    fn starter_by_count(&self) -> Option<Player> {
        let (counts, last_mover) = (self.counts(), self.to_move.opponent());
        match counts[last_mover.index()].checked_sub(counts[self.to_move.index()])? {
            0 => Some(self.to_move),
            1 => Some(last_mover),
            _ => None,
        }
    }
}
