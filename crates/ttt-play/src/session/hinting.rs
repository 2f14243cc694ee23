//! A hint that is given a step at a time.

use ttt_coach::Recommendation;
use ttt_core::Move;

use super::outbox::Outbox;
use crate::{Event, Phrase, Topic, View};

/// What to look for, where, and the move.
const STEPS: usize = 3;

/// The advice for one position, and how much of it has been given.
#[derive(Debug)]
pub(super) struct Hinting {
    advice: Box<Recommendation>,
    steps_given: usize,
    cells: Vec<Move>,
}

impl Hinting {
    pub(super) fn new(advice: Box<Recommendation>) -> Self {
        Self { advice, steps_given: 0, cells: Vec::new() }
    }

    /// For a player who has seen the move already.
    pub(super) fn at_the_last_step(advice: Box<Recommendation>) -> Self {
        Self { steps_given: STEPS, ..Self::new(advice) }
    }

    /// Gives the next step, or the last again.
    pub(super) fn step(&mut self, out: &mut Outbox) {
        self.steps_given = (self.steps_given + 1).min(STEPS);
        match self.steps_given {
            1 => out.remark(Phrase::HintWhat { facts: self.advice.what_to_look_for() }),
            2 => {
                let place;
                (place, self.cells) = self.advice.where_to_look();
                out.push(Event::Show);
                out.say_of(
                    self.cells.first().copied(),
                    Topic::Remark,
                    Phrase::HintWhere { facts: vec![place] },
                );
            }
            _ => {
                self.cells.clear();
                let facts = vec![self.advice.verdict()];
                out.say_of(self.advice.cell(), Topic::Pointer, Phrase::HintMove { facts });
            }
        }
    }

    pub(super) fn add_to(&self, view: &mut View) {
        view.highlights = self.cells.clone();
        view.advice = (self.steps_given == STEPS).then_some(self.advice.cell());
        if self.steps_given == STEPS {
            view.foreshadow(self.advice.winning_line());
        }
    }
}
