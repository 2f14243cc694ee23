//! The columns of gravity, and the small boards of ultimate.

use crate::rule::gravity::landing;
use crate::rule::ultimate::{locate, middle_if_open, outcome_in};
use crate::{Board, Move, Outcome, Rule};

impl Board {
    /// The cell in which a mark comes to rest when it is dropped in a column, from 0 at the left.
    /// `None` if the column is full or off the board, or if marks do not fall under this rule.
    ///
    /// ```
    /// use ttt_core::{Board, Rule, Rules};
    ///
    /// assert_eq!(Board::new(Rules::usual(Rule::Gravity)).landing(3), "d6".parse().ok());
    /// ```
    pub fn landing(&self, column: usize) -> Option<Move> {
        let falls = self.rules().rule().marks_fall() && column < self.rules().width();
        falls.then(|| landing(&self.marks, column))?
    }

    /// In ultimate, the middle cell of the small board in which the mover must play. `None` if it
    /// may play in any open one, and under every other rule.
    pub fn sent_to(&self) -> Option<Move> {
        self.marks.sent()
    }

    /// This position with no history, and with the mover sent to the small board that holds `cell`.
    /// With no cell, or a board that is closed, the mover may play in any open one.
    #[must_use]
    pub fn sent(mut self, cell: Option<Move>) -> Self {
        let small = cell.and_then(|cell| self.small_board(cell)).filter(|_| !self.is_over());
        self.first_sent = small.and_then(|small| middle_if_open(&self.marks, small));
        self.marks.send(self.first_sent);
        self.history.clear();
        self
    }

    /// In ultimate, how the small board that holds a cell has ended. `None` while it is open, and
    /// under every other rule.
    pub fn small_outcome(&self, cell: Move) -> Option<Outcome> {
        outcome_in(&self.marks, self.small_board(cell)?)
    }

    fn small_board(&self, cell: Move) -> Option<usize> {
        let rules = self.rules();
        (rules.rule() == Rule::Ultimate && rules.contains(cell)).then(|| locate(cell).0)
    }
}
