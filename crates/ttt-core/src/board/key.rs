//! Telling positions apart, as they stand or however they are turned.

use crate::marks::Marks;
use crate::{Board, Symmetry};

impl Board {
    /// A hash of the rules, the marks and the side to move, but not of the history.
    ///
    /// It has 128 bits, so it can stand for the position in a set or a table. It is the same in
    /// every run and on every platform, but a later release may change it: store the text instead.
    ///
    /// ```
    /// use ttt_core::{Board, Move, Rules};
    ///
    /// let [a, b, c] = [0, 1, 2].map(|column| Move::new(column, 0));
    /// let one = Board::from_moves(Rules::CLASSIC, [a, b, c])?;
    /// let other = Board::from_moves(Rules::CLASSIC, [c, b, a])?;
    /// assert!(one != other && one.key() == other.key());
    /// # Ok::<(), ttt_core::PlayError>(())
    /// ```
    pub fn key(&self) -> u128 {
        self.marks.key(self.to_move)
    }

    /// The key of [`Board::canonical`], which all symmetric positions share. It copies no board.
    pub fn canonical_key(&self) -> u128 {
        self.canonical_marks().0.key(self.to_move)
    }

    /// The one form that stands for all of the position's [symmetries](crate::Rules::symmetries),
    /// and the symmetry that leads to it. It is the one whose X marks come earliest, row by row,
    /// and then its O marks.
    pub fn canonical(&self) -> (Self, Symmetry) {
        let (_, symmetry) = self.canonical_marks();
        (self.transformed(symmetry), symmetry)
    }

    /// The board turned or mirrored, with its history. Width and height may change places.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let history = self.history.iter().map(|&cell| symmetry.apply(cell, self.rules()));
        let first_sent = self.first_sent.map(|cell| symmetry.apply(cell, self.rules()));
        let marks = self.marks.transformed(symmetry);
        Self { marks, history: history.collect(), first_sent, ..*self }
    }

    fn canonical_marks(&self) -> (Marks, Symmetry) {
        let mut first = (self.marks.clone(), Symmetry::Identity);
        for &symmetry in &self.rules().symmetries()[1..] {
            let image = self.marks.transformed(symmetry);
            if image.precedes(&first.0) {
                first = (image, symmetry);
            }
        }
        first
    }
}
