//! The position as a manager describes it: the brain's stones and the opponent's, in no order.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use ttt_core::{Board, Move, Player, Rules};

use crate::protocol::Owner;

#[derive(Clone, Debug)]
pub(crate) struct Stones {
    rules: Rules,
    /// The brain is always X, so that what it learnt on earlier moves stays true.
    marks: BTreeMap<Move, Player>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadStones {
    #[error("{},{} is off the board", .0.column(), .0.row())]
    OffBoard(Move),
    #[error("{},{} is taken", .0.column(), .0.row())]
    Taken(Move),
    #[error("there is no stone at {},{}", .0.column(), .0.row())]
    Empty(Move),
    #[error("one side has too many stones for it to be my turn")]
    Uneven,
    #[error("the game is over")]
    GameOver,
}

impl Stones {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, marks: BTreeMap::new() }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    pub(crate) fn place(&mut self, cell: Move, owner: Owner) -> Result<(), BadStones> {
        if !self.rules.contains(cell) {
            return Err(BadStones::OffBoard(cell));
        }
        if self.marks.contains_key(&cell) {
            return Err(BadStones::Taken(cell));
        }
        self.marks.insert(cell, if owner == Owner::Brain { Player::X } else { Player::O });
        Ok(())
    }

    pub(crate) fn lift(&mut self, cell: Move) -> Result<(), BadStones> {
        self.marks.remove(&cell).map(drop).ok_or(BadStones::Empty(cell))
    }

    /// A board with the brain to move.
    ///
    /// Handicaps and puzzles have counts that no game leads to. The side that is short then gets
    /// stand-ins far from the play, which touch no stone and so make or block no threat to win.
    pub(crate) fn board(&self) -> Result<Board, BadStones> {
        let own = self.marks.values().filter(|&&player| player == Player::X).count();
        let other = self.marks.len() - own;
        let (short_side, missing) = match own.cmp(&other) {
            Ordering::Less => (Player::X, other - own - 1),
            _ => (Player::O, own - other),
        };
        let mut marks = self.marks.clone();
        for _ in 0..missing {
            marks.insert(loneliest_cell(self.rules, &marks).ok_or(BadStones::Uneven)?, short_side);
        }
        // The cells and counts are right by now, so only a finished line can be refused.
        let board = Board::from_marks(self.rules, marks, Player::X).ok();
        board.filter(|board| !board.is_over()).ok_or(BadStones::GameOver)
    }
}

/// The cell farthest from every mark, unless even that one touches a mark.
fn loneliest_cell(rules: Rules, marks: &BTreeMap<Move, Player>) -> Option<Move> {
    let steps = |a: Move, b: Move| a.column().abs_diff(b.column()).max(a.row().abs_diff(b.row()));
    let with_gap = |cell| Some((marks.keys().map(|&mark| steps(cell, mark)).min()?, cell));
    rules.cells().filter_map(with_gap).max().filter(|&(gap, _)| gap > 1).map(|(_, cell)| cell)
}
