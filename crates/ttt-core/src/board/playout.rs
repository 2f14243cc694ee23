//! A move or a game at random.

use crate::dice::Dice;
use crate::hash::mix;
use crate::rule::{Home, at_home};
use crate::{Board, Move, Outcome};

impl Board {
    /// A legal move that follows from `seed`, each as likely as the next; `None` if the game is over.
    #[inline]
    pub fn random_move(&self, seed: u64) -> Option<Move> {
        // Trying cells until one is legal beats listing them, and is as even.
        let tries = (1..).take_while(|_| !self.is_over());
        let mut bits = tries.map(|number| mix(mix(mix(0, number), seed), 0));
        at_home!(self.rules().rule(), It => {
            bits.find_map(|bits| It::try_at_random(&self.marks, self.to_move, bits))
        })
    }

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

#[test]
fn random_moves_are_the_legal_ones_and_equally_likely() {
    const EACH: usize = 300;
    for (&rule, seed) in crate::Rule::ALL.iter().flat_map(|rule| [(rule, 0), (rule, 1)]) {
        let mut board = Board::new(crate::Rules::usual(rule));
        board.play_out(seed);
        assert_eq!(board.random_move(0), None);
        for board in (0..board.history().len()).rev().take(12).map(|kept| board.rewound(kept)) {
            let mut counts = std::collections::HashMap::new();
            for seed in 0..(EACH * board.legal_moves().len()) as u64 {
                *counts.entry(board.random_move(seed).unwrap()).or_insert(0) += 1;
            }
            assert!(counts.keys().all(|&cell| board.is_legal(cell)), "{board}");
            let is_even = |cell| counts.get(&cell).is_some_and(|&it| EACH.abs_diff(it) < EACH / 3);
            assert!(board.legal_moves().all(is_even), "{board}: {counts:?}");
        }
    }
}
