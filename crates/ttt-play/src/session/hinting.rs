//! A hint that is given a step at a time.

use ttt_core::Move;

use super::outbox::Outbox;
use crate::coach::Advice;
use crate::{Event, Notation, Tone, Topic, View, Words};

/// The advice for one position, and how much of it has been given.
#[derive(Debug)]
pub(super) struct Hinting {
    advice: Box<Advice>,
    steps_given: usize,
    cells: Vec<Move>,
}

impl Hinting {
    pub(super) fn new(advice: Box<Advice>) -> Self {
        Self { advice, steps_given: 0, cells: Vec::new() }
    }

    /// For a player who has seen the move already.
    pub(super) fn at_the_last_step(advice: Box<Advice>) -> Self {
        Self { steps_given: Advice::STEPS, ..Self::new(advice) }
    }

    /// Gives the next step, or the last again.
    pub(super) fn step(&mut self, notation: Notation, out: &mut Outbox) {
        self.steps_given = (self.steps_given + 1).min(Advice::STEPS);
        let lead = |text: &str| Words::toned(Tone::Good, text) + " ";
        match self.steps_given {
            1 => {
                let text = self.advice.what_to_look_for() + " Ask again for where.";
                out.say(Topic::Remark, lead("Hint:") + text.as_str());
            }
            2 => {
                let text;
                (text, self.cells) = self.advice.where_to_look(notation);
                out.push(Event::Show);
                let words = lead("Hint:") + text.as_str() + " Ask again for the move.";
                out.push(Event::said(Topic::Remark, words, self.cells.first().copied()));
            }
            _ => {
                self.cells.clear();
                let text = self.advice.describe(notation);
                out.say_of(self.advice.cell, Topic::Pointer, lead("Hint: try") + text.as_str());
            }
        }
    }

    pub(super) fn add_to(&self, view: &mut View) {
        view.highlights = self.cells.clone();
        view.advice = (self.steps_given == Advice::STEPS).then_some(self.advice.cell);
    }
}
