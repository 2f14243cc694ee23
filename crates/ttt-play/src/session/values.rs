//! The worth of every move in the position on show.

use ttt_core::{Board, Survey};

use crate::labels::blank_label;
use crate::{Phrase, View, value_key, value_labels};

#[derive(Debug, Default)]
pub(super) struct Values {
    is_on: bool,
    /// The position that they are for.
    board: Option<Board>,
    survey: Option<Box<Survey>>,
    is_final: bool,
}

impl Values {
    pub(super) fn new(is_on: bool) -> Self {
        Self { is_on, ..Self::default() }
    }

    pub(super) fn toggle(&mut self) {
        *self = Self::new(!self.is_on);
    }

    /// Keeps up with the position on show; `None` while that is to have no values.
    pub(super) fn follow(&mut self, board: Option<&Board>) {
        let board = board.filter(|board| self.is_on && !board.is_over());
        if self.board.as_ref() != board {
            *self = Self { board: board.cloned(), ..Self::new(self.is_on) };
        }
    }

    pub(super) fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    /// The position, until its search has ended.
    pub(super) fn unsettled(&self) -> Option<&Board> {
        self.board().filter(|_| !self.is_final)
    }

    pub(super) fn learn(&mut self, survey: Box<Survey>, is_final: bool) {
        (self.survey, self.is_final) = (Some(survey), is_final);
    }

    pub(super) fn add_to<'a>(&'a self, view: &mut View<'a>) {
        let mut labels = self.survey.as_deref().map(value_labels).unwrap_or_default();
        view.legend = self.board.as_ref().and_then(|board| {
            let side = board.to_move();
            let key =
                self.survey.as_ref().map_or(Phrase::KeyPending { side }, |it| value_key(side, it));
            // In a review the move on show covers its own value.
            let covered = labels.iter().position(|label| view.board.get(label.cell).is_some());
            let covered = covered.map(|place| labels.remove(place));
            let covered = covered.map(|it| Phrase::Covered { cell: it.cell, label: it.text });
            view.text([key].into_iter().chain(covered))
        });
        view.blank = self.survey.as_deref().and_then(blank_label);
        view.valued = self.board.as_ref().map(Board::to_move);
        view.values = self.is_on.then_some(labels);
        view.top = self.survey.as_ref().map_or(&[], |survey| &survey.top);
    }
}
