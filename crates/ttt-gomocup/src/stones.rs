//! The position as a manager describes it: the brain's stones and the opponent's.

use ttt_core::{Board, Move, Player, Rule, Rules};

use crate::protocol::Owner;

#[derive(Clone, Debug)]
pub(crate) struct Stones {
    /// The board. The rule is a setting, and may change at any time.
    rules: Rules,
    /// In the order in which they were given.
    stones: Vec<(Move, Owner)>,
    /// Who is to move.
    next: Owner,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadStones {
    #[error("{},{} is off the board", .0.column(), .0.row())]
    OffBoard(Move),
    #[error("{},{} is taken", .0.column(), .0.row())]
    Taken(Move),
    #[error("there is no stone at {},{}", .0.column(), .0.row())]
    Empty(Move),
    #[error("the game is over")]
    GameOver,
    #[error("the game is over: Black has only forbidden cells left")]
    OnlyFouls,
}

impl Stones {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, stones: Vec::new(), next: Owner::Brain }
    }

    /// These stones in place of the present ones, with the brain to move.
    pub(crate) fn replaced_by(
        &self,
        stones: impl IntoIterator<Item = (Move, Owner)>,
    ) -> Result<Self, BadStones> {
        let mut fresh = Self::new(self.rules);
        stones.into_iter().try_for_each(|(cell, owner)| fresh.place(cell, owner))?;
        Ok(Self { next: Owner::Brain, ..fresh })
    }

    /// The stones of a game in which the brain is, or is not, to move next.
    pub(crate) fn of_game(&self, moves: &[Move], next: Owner) -> Result<Self, BadStones> {
        let owner = |index| if index % 2 == moves.len() % 2 { next } else { next.other() };
        let stones = moves.iter().enumerate().map(|(index, &cell)| (cell, owner(index)));
        Ok(Self { next, ..self.replaced_by(stones)? })
    }

    /// The position after the two have changed sides.
    pub(crate) fn swapped(&self) -> Self {
        let stones = self.stones.iter().map(|&(cell, owner)| (cell, owner.other())).collect();
        Self { rules: self.rules, stones, next: self.next.other() }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.stones.is_empty()
    }

    pub(crate) fn len(&self) -> usize {
        self.stones.len()
    }

    fn place_of(&self, cell: Move) -> Option<usize> {
        self.stones.iter().position(|stone| stone.0 == cell)
    }

    pub(crate) fn place(&mut self, cell: Move, owner: Owner) -> Result<(), BadStones> {
        if !self.rules.contains(cell) {
            return Err(BadStones::OffBoard(cell));
        }
        if self.place_of(cell).is_some() {
            return Err(BadStones::Taken(cell));
        }
        self.stones.push((cell, owner));
        self.next = owner.other();
        Ok(())
    }

    pub(crate) fn lift(&mut self, cell: Move) -> Result<(), BadStones> {
        (_, self.next) = self.stones.remove(self.place_of(cell).ok_or(BadStones::Empty(cell))?);
        Ok(())
    }

    /// Who started. Handicaps and puzzles have counts that do not tell, and then the order does.
    fn black(&self) -> Owner {
        let own = self.stones.iter().filter(|stone| stone.1 == Owner::Brain).count();
        match self.stones.len().checked_sub(2 * own) {
            Some(0) => Owner::Brain,
            Some(1) => Owner::Opponent,
            _ => self.stones[0].1,
        }
    }

    /// An unfinished board with the brain to move. Each side keeps its mark through a game, so
    /// that what the brain learnt on earlier moves stays true.
    pub(crate) fn board(&self, rule: Rule) -> Result<Board, BadStones> {
        let x = if rule == Rule::Renju { self.black() } else { Owner::Brain };
        let mark = |owner| if owner == x { Player::X } else { Player::O };
        let marks = self.stones.iter().map(|&(cell, owner)| (cell, mark(owner)));
        // The cells are right by now and the line is five, so only a finished one can be refused.
        let rules = self.rules.with_rule(rule).ok();
        let board = rules.and_then(|rules| Board::set_up(rules, marks, mark(Owner::Brain)).ok());
        match board {
            Some(board) if !board.is_over() => Ok(board),
            Some(board) if board.winning_line().is_empty() && board.empty_count() > 0 => {
                Err(BadStones::OnlyFouls)
            }
            _ => Err(BadStones::GameOver),
        }
    }

    /// The cells forbidden to whoever is to move, which after the brain's move is the opponent.
    pub(crate) fn forbidden_cells(&self, rule: Rule) -> Vec<Move> {
        let board = match self.next {
            Owner::Brain => self.board(rule),
            Owner::Opponent => self.swapped().board(rule),
        };
        board.iter().flat_map(Board::forbidden_cells).map(|(cell, _)| cell).collect()
    }
}
