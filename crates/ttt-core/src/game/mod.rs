//! Positions as the searches that serve any rule see them. A cell is its place on the board.

mod open_lines;
mod small_boards;

pub(crate) use open_lines::OpenLines;
pub(crate) use small_boards::SmallBoards;

use crate::{Board, Outcome, Value};

/// Scores are log-odds for the mover, times this.
pub(crate) const SCORE_PER_LOGIT: i32 = 200;

pub(crate) trait Game {
    /// What it takes to take a move back.
    type Undo;

    /// How far a ply of search seldom moves the estimate, if that is steady enough to prune by.
    const MARGIN_PER_PLY: Option<i32> = None;

    fn of(board: &Board) -> Self;

    /// Gives each legal move. It may leave out one that is surely worse than another.
    fn moves(&self, each: impl FnMut(usize));

    fn play(&mut self, cell: usize) -> Self::Undo;

    fn undo(&mut self, undo: Self::Undo);

    /// How the game has ended for the side to move; `None` while it goes on.
    fn result(&self) -> Option<Value>;

    fn key(&self) -> u64;

    /// Whether the mover, and its opponent, might still win.
    fn may_win(&self) -> [bool; 2] {
        [true; 2]
    }

    /// A guess at the mover's score in a game that goes on.
    fn estimate(&self) -> i32 {
        0
    }
}

/// The plainest of all, and the reference for the others.
impl Game for Board {
    type Undo = ();

    fn of(board: &Board) -> Self {
        board.clone()
    }

    fn moves(&self, each: impl FnMut(usize)) {
        self.legal_moves().map(|cell| self.rules().place_of(cell)).for_each(each);
    }

    fn play(&mut self, cell: usize) {
        let played = self.rules().cell_at(cell).map(|cell| Self::play(self, cell));
        debug_assert_eq!(played, Some(Ok(())));
    }

    fn undo(&mut self, (): ()) {
        Self::undo(self);
    }

    fn result(&self) -> Option<Value> {
        self.outcome().map(|outcome| match outcome {
            Outcome::Win(winner) if winner == self.to_move() => Value::Win,
            Outcome::Win(_) => Value::Loss,
            Outcome::Draw => Value::Draw,
        })
    }

    fn key(&self) -> u64 {
        Self::key(self) as u64
    }
}

/// What a mark adds to a position's key.
#[inline(always)]
fn key_of(side: usize, cell: usize) -> u64 {
    use crate::hash::mix;
    mix(mix(0x243f_6a88_85a3_08d3, (2 * cell + side) as u64), 0x1319_8a2e_0370_7344)
}
