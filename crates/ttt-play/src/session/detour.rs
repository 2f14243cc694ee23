//! A line of play that is being stepped through.

use ttt_coach::{Fact, Motif};
use ttt_core::{Board, Move};

use super::action::{Action, Place};
use super::view::{Phase, View};

#[derive(Debug)]
pub(super) struct Detour {
    line: Vec<Move>,
    /// How many of its moves are on the board; at least one.
    steps: usize,
    pub(super) board: Board,
}

impl Detour {
    /// At the first move; `None` if there is none.
    pub(super) fn new(start: &Board, line: &[Move]) -> Option<Self> {
        Some(Self { board: start.after(*line.first()?).ok()?, line: line.to_vec(), steps: 1 })
    }

    /// The step on show, and how many there are.
    pub(super) fn place(&self) -> (usize, usize) {
        (self.steps, self.line.len())
    }

    /// Whether that place is in the line.
    pub(super) fn go(&mut self, place: Place) -> bool {
        match place {
            Place::Later => {
                let next = self.line.get(self.steps);
                self.steps += usize::from(next.is_some_and(|&cell| self.board.play(cell).is_ok()));
            }
            Place::Earlier if self.steps > 1 => {
                self.steps -= usize::from(self.board.undo().is_some())
            }
            _ => return false,
        }
        true
    }

    pub(super) fn add_to<'a>(&'a self, view: &mut View<'a>) {
        (view.phase, view.board) = (Phase::Line, &self.board);
        view.steps_left = self.line.len() - self.steps;
        view.comment = Fact::of_last_move(&self.board).map(|step| view.say(step));
        view.highlights = Motif::just_made(&self.board).map(|it| it.cells).unwrap_or_default();
        let mover = self.board.to_move();
        view.draw_line(
            if self.steps.is_multiple_of(2) { mover } else { mover.opponent() },
            &self.line,
        );
        view.offer([
            (Action::Go(Place::Earlier), true),
            (Action::Go(Place::Later), view.steps_left > 0),
            (Action::PlayOn, !self.board.is_over()),
            (Action::Analyse, true),
        ]);
    }
}
