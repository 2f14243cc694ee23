//! The swap2 opening: the brain places a level one, takes the side that stands better, or adds two stones.

use ttt_core::{Minimax, Move, Opening, StopSignal, Swap2Answer};

use super::announce::{choice, placed};
use super::search::Timing;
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
            3 | 5 => match self.think(&stones, stop, Timing::Even, Minimax::answer_swap2)?? {
                Swap2Answer::Move(cell) => vec![cell],
                Swap2Answer::Swap => Vec::new(),
                Swap2Answer::TwoMore(opening) => last_two(&opening).to_vec(),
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
                return Ok(placed("SWAP2", 1, &moves));
            }
            (Swap2Step::ChooseAfterThree, 3) => 1,
            (Swap2Step::ChooseAfterFive, 5) => 2,
            (Swap2Step::ChooseAfterThree, _) => return Err(Refusal::OpeningStones("3")),
            (Swap2Step::ChooseAfterFive, _) => return Err(Refusal::OpeningStones("5")),
        };
        if self.guest.is_some() {
            return Ok(choice("SWAP2", chance, false));
        }
        let keeps_turn = |answer: &Swap2Answer| matches!(answer, Swap2Answer::Move(_));
        Ok(match self.choose(&stones, stop, Minimax::answer_swap2, keeps_turn)? {
            Swap2Answer::Move(_) => choice("SWAP2", chance, false),
            Swap2Answer::Swap => {
                // A bare `TURN` may follow.
                self.stones = Some(stones.swapped());
                choice("SWAP2", chance, true)
            }
            Swap2Answer::TwoMore(opening) => {
                let (mut stones, added) = (stones, last_two(&opening));
                stones.place(added[0], Owner::Brain)?;
                stones.place(added[1], Owner::Opponent)?;
                // With a bare `TURN`, the person has taken the side to move.
                self.stones = Some(stones.swapped());
                placed("SWAP2", 4, added)
            }
        })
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

fn last_two(opening: &Opening) -> &[Move] {
    let history = opening.board.history();
    &history[history.len().saturating_sub(2)..]
}
