//! A game at random.

use crate::dice::Dice;
use crate::{Board, Move, Outcome};

impl Board {
    /// Plays legal moves at random, each as likely as the next, until the game ends.
    /// They join the history, and follow from `seed`.
    ///
    /// ```
    /// use ttt_core::{Board, Player};
    ///
    /// let board = Board::default();
    /// let won = (0..10_000).filter(|&seed| board.clone().play_out(seed).winner() == Some(Player::X));
    /// assert!((5700..6000).contains(&won.count()));
    /// ```
    pub fn play_out(&mut self, seed: u64) -> Outcome {
        let mut dice = Dice::new(seed);
        let mut empty: Vec<Move> = self.marks.vacancies(self.empty_count()).collect();
        self.history.reserve(empty.len());
        loop {
            if let Some(outcome) = self.outcome {
                return outcome;
            }
            let chosen = dice.below(empty.len() as u32) as usize;
            // A cell that is refused stays for later. While the game goes on, some cell is legal.
            if self.play(empty[chosen]).is_ok() {
                empty.swap_remove(chosen);
            }
        }
    }
}
