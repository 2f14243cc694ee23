//! The swap2 opening: the brain places a level one, or takes the side that stands better.

use ttt_core::{Minimax, Move, StopSignal};

use super::announce::{choice, first_moves};
use super::search::{Timing, prospects};
use super::{Brain, Refusal};
use crate::commentary::coordinates;
use crate::protocol::{Owner, Swap2Step};

impl Brain {
    /// As Gomocup's managers ask for it.
    pub(super) fn swap2(&mut self, moves: &[Move], stop: StopSignal) -> Result<String, Refusal> {
        let stones = self.stones()?.of_game(moves, Owner::Brain)?;
        let added = match moves.len() {
            0 => self.first_three_stones(stop)?,
            3 | 5 if self.guest.is_some() => self.guests_moves(&stones, 1, stop)?,
            3 | 5 => match self.think(&stones, stop, Timing::Even, Minimax::decide)?? {
                worse if worse.assessment.expected_score() < 0.5 => Vec::new(),
                decision => vec![decision.best_move],
            },
            _ => return Err(Refusal::OpeningStones("0, 3 or 5")),
        };
        self.stones = Some(stones.of_game(&[moves, &added].concat(), Owner::Opponent)?);
        let cells: Vec<String> = added.into_iter().map(coordinates).collect();
        Ok(if cells.is_empty() { "SWAP".to_owned() } else { cells.join(" ") })
    }

    /// As Yixin-Board asks for it.
    pub(super) fn swap2_step(
        &mut self,
        step: Swap2Step,
        stop: StopSignal,
    ) -> Result<String, Refusal> {
        let stones = self.stones()?;
        let chance = match (step, stones.len()) {
            (Swap2Step::Open, _) => {
                // This is the only sign of a new game: neither `START` nor `time_left` comes first.
                self.settings.forget_old_clock();
                let moves = self.first_three_stones(stop)?;
                self.stones = Some(stones.of_game(&moves, Owner::Opponent)?);
                return Ok(first_moves("SWAP2", &moves));
            }
            (Swap2Step::ChooseAfterThree, 3) => 1,
            (Swap2Step::ChooseAfterFive, 5) => 2,
            (Swap2Step::ChooseAfterThree, _) => return Err(Refusal::OpeningStones("3")),
            (Swap2Step::ChooseAfterFive, _) => return Err(Refusal::OpeningStones("5")),
        };
        let swaps = self.guest.is_none() && self.swaps(&stones, stop, prospects)?;
        if swaps {
            // A bare `TURN` may follow.
            self.stones = Some(stones.swapped());
        }
        Ok(choice("SWAP2", chance, swaps))
    }

    fn first_three_stones(&mut self, stop: StopSignal) -> Result<Vec<Move>, Refusal> {
        let empty = self.stones()?.replaced_by([])?;
        if self.guest.is_some() {
            return self.guests_moves(&empty, 3, stop);
        }
        self.think(&empty, stop, Timing::Even, |agent, board, limits| {
            agent.balanced_opening(board, 3..=3, limits).board.history().to_vec()
        })
    }
}
