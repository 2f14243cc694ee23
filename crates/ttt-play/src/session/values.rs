//! The value of every empty cell of the position on show.

use ttt_core::{Board, MoveValue, Value};

use super::job::Task;
use crate::{View, value_key};

#[derive(Debug, Default)]
pub(super) struct Values {
    is_on: bool,
    /// The position that they are for.
    board: Option<Board>,
    found: Vec<MoveValue>,
    is_final: bool,
}

impl Values {
    pub(super) fn toggle(&mut self) {
        *self = Self { is_on: !self.is_on, ..Self::default() };
    }

    /// Keeps up with the position on show; `None` while that is to have no values.
    pub(super) fn follow(&mut self, board: Option<&Board>) {
        let board = board.filter(|board| self.is_on && !board.is_over());
        if self.board.as_ref() != board {
            *self = Self { is_on: self.is_on, board: board.cloned(), ..Self::default() };
        }
    }

    pub(super) fn task(&self) -> Option<Task> {
        self.board.clone().filter(|_| !self.is_final).map(Task::Values)
    }

    pub(super) fn learn(&mut self, found: Vec<MoveValue>, is_final: bool) {
        (self.found, self.is_final) = (found, is_final);
    }

    pub(super) fn add_to<'a>(&'a self, view: &mut View<'a>) {
        view.values = self.is_on.then_some(&self.found);
        let has_gaps = self.found.iter().any(|worth| worth.value == Value::Unknown);
        let rest = match (self.is_final, has_gaps) {
            (false, _) => " Still working.",
            (true, true) => " The rest is unproven.",
            (true, false) => "",
        };
        view.legend = self.board.as_ref().map(|board| value_key(board.to_move()) + rest);
    }
}
