//! The value of every empty cell, worked out in the background.

use ttt_core::{Board, Limits, MoveValue, Solver, Value};

use crate::context::Context;
use crate::task::Task;

/// If a move's time leaves cells unproven, a second search gets this many times as long.
const SECOND_LOOK: u32 = 5;

#[derive(Default)]
pub(crate) struct Overlay {
    is_on: bool,
    /// The position that the values, and the search, are for.
    board: Option<Board>,
    values: Vec<MoveValue>,
    search: Task<Vec<MoveValue>>,
}

impl Overlay {
    pub(crate) fn toggle(&mut self) {
        *self = Self { is_on: !self.is_on, ..Self::default() };
    }

    pub(crate) fn is_on(&self) -> bool {
        self.is_on
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.search.is_running()
    }

    pub(crate) fn values(&self) -> &[MoveValue] {
        &self.values
    }

    /// Keeps up with the position on screen; `None` while it is to have no values.
    pub(crate) fn follow(&mut self, board: Option<&Board>, context: &Context) {
        let board = board.filter(|board| self.is_on && !board.is_over());
        let analyze = |factor| {
            let Some(board) = board.cloned() else { return Task::default() };
            let limits = context.limits(Limits::default());
            let time = limits.time().unwrap_or_default() * factor;
            let work =
                move |limits: &Limits| Solver::with_limits(limits.clone()).analyze(&board).moves;
            context.start(limits.with_time(time), work)
        };
        if self.board.as_ref() != board {
            self.board = board.cloned();
            self.values.clear();
            self.search = analyze(1);
        } else if let Some(values) = self.search.finish() {
            let was_first_look = std::mem::replace(&mut self.values, values).is_empty();
            if was_first_look && self.has_gaps() {
                self.search = analyze(SECOND_LOOK);
            }
        }
    }

    fn has_gaps(&self) -> bool {
        self.values.iter().any(|worth| worth.value == Value::Unknown)
    }

    /// How to read the cells, while they have values.
    pub(crate) fn legend(&self) -> Option<String> {
        let mover = self.board.as_ref()?.to_move();
        let gaps = match (self.is_busy(), self.has_gaps()) {
            (true, _) => "; still working",
            (false, true) => "; the rest is not proven",
            (false, false) => "",
        };
        Some(format!("For {mover}: W3 wins in 3 moves, = draws, L2 loses in 2{gaps}."))
    }
}
