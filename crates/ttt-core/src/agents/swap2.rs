//! The answer to an opening in swap2.

use super::opening::is_even;
use crate::meter::Meter;
use crate::{AgentError, Assessment, Board, Limits, Minimax, Move, Opening};

/// Two more marks may be added only to an opening of this many.
const FIRST_MARKS: usize = 3;
const SHARE_FOR_A_LOOK: f64 = 0.25;

/// What [`Minimax::answer_swap2`] does with an opening.
#[derive(Clone, Debug, PartialEq)]
pub enum Swap2Answer {
    /// It takes the side to move, and would play here.
    Move(Move),
    /// It takes the other side.
    Swap,
    /// It adds two marks, and leaves the choice to the opponent.
    TwoMore(Box<Opening>),
}

impl Minimax {
    /// Takes the side that stands better. If three marks leave neither side better as far as it can
    /// tell, the opener may know more, so it adds two that keep the game level.
    ///
    /// # Errors
    /// [`AgentError::GameOver`] if the game has ended.
    pub fn answer_swap2(
        &mut self,
        board: &Board,
        limits: &Limits,
    ) -> Result<Swap2Answer, AgentError> {
        let meter = Meter::start(limits);
        let mut even = None;
        if board.mark_count() == FIRST_MARKS {
            let look = self.decide(board, &meter.rest(SHARE_FOR_A_LOOK).with_progress(|_| ()))?;
            meter.add_nodes(look.nodes);
            even = Some(look).filter(|look| {
                matches!(look.assessment, Assessment::Estimated { .. }) && is_even(look.assessment)
            });
        }
        let decision = match even {
            Some(look) => match self.balanced_opening(board, 2..=2, &meter.rest(1.0)) {
                opening if opening.is_level() => return Ok(Swap2Answer::TwoMore(opening.into())),
                _ => look,
            },
            None => self.decide(board, &meter.rest(1.0))?,
        };
        Ok(match decision.assessment.expected_score() < 0.5 {
            true => Swap2Answer::Swap,
            false => Swap2Answer::Move(decision.best_move),
        })
    }
}
