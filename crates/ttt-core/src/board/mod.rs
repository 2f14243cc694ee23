//! A game in progress.

mod key;
mod playout;
mod set_up;

pub use set_up::SetupError;

use crate::lines::Line;
use crate::marks::Marks;
use crate::renju::Windows;
use crate::{Foul, Move, Moves, Outcome, Player, Rule, Rules};

/// The marks on the board, whose turn it is, and the moves that led here.
///
/// A board always holds a legal position. It displays as, and parses from, `ROWS SIDE K`, then the
/// [`Rule`] unless that is freestyle, and `setup` if it takes [`Board::set_up`] to make it. The
/// text has no history. Two boards are equal when their histories are equal too; [`Board::key`]
/// tells positions apart.
///
/// ```
/// use ttt_core::{Board, Outcome, Player};
///
/// let mut board: Board = "xx./oo./... x 3".parse()?;
/// board.play("c1".parse()?)?;
/// assert_eq!(board.outcome(), Some(Outcome::Win(Player::X)));
/// board.undo();
/// assert_eq!(board.to_string(), "xx./oo./... x 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    marks: Marks,
    mark_count: usize,
    to_move: Player,
    outcome: Option<Outcome>,
    history: Vec<Move>,
}

/// The move is not legal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum PlayError {
    /// The board has no such cell.
    #[error("{0} is off the board")]
    OffBoard(Move),
    /// The cell already has a mark.
    #[error("{0} is taken")]
    Taken(Move),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// Renju forbids the cell to the mover.
    #[error("{0} is forbidden: it makes {meaning}", meaning = .1.meaning())]
    Forbidden(Move, Foul),
}

impl Board {
    /// An empty board on which X starts.
    pub fn new(rules: Rules) -> Self {
        Self::with_starter(rules, Player::X)
    }

    /// An empty board on which `starter` moves first.
    pub fn with_starter(rules: Rules, starter: Player) -> Self {
        Self {
            marks: Marks::new(rules, starter),
            mark_count: 0,
            to_move: starter,
            outcome: None,
            history: Vec::new(),
        }
    }

    /// The board after these moves, of which X makes the first.
    ///
    /// # Errors
    /// At the first move that is illegal.
    pub fn from_moves(
        rules: Rules,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Self, PlayError> {
        let mut board = Self::new(rules);
        moves.into_iter().try_for_each(|cell| board.play(cell))?;
        Ok(board)
    }

    /// The size, the win length and the rule.
    pub fn rules(&self) -> Rules {
        self.marks.rules
    }

    /// Whose turn it is. After the last move of a game, the side that did not make it.
    pub fn to_move(&self) -> Player {
        self.to_move
    }

    /// The side that moved first, which renju calls Black. See [`Board::set_up`] too.
    pub fn starter(&self) -> Player {
        self.marks.starter
    }

    /// The mark in a cell; `None` if the cell is empty or off the board.
    #[inline]
    pub fn get(&self, cell: Move) -> Option<Player> {
        // Without a branch, which the marks of a board would defeat.
        let [x, o] = [Player::X, Player::O].map(|player| usize::from(self.marks.has(cell, player)));
        [None, Some(Player::X), Some(Player::O), None][x | o << 1]
    }

    /// The number of marks on the board.
    pub fn mark_count(&self) -> usize {
        self.mark_count
    }

    /// The number of cells without a mark.
    pub fn empty_count(&self) -> usize {
        self.rules().cell_count() - self.mark_count
    }

    /// How the game ended; `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// The moves played on this board, oldest first. Marks that it was set up with are not moves.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    /// The latest move in the history.
    pub fn last_move(&self) -> Option<Move> {
        self.history.last().copied()
    }

    /// The empty cells that are not forbidden, row by row; none once the game is over.
    ///
    /// The list does not borrow the board, so a search can play and undo while going through it:
    ///
    /// ```
    /// let mut board = ttt_core::Board::default();
    /// for cell in board.legal_moves() {
    ///     board.play(cell)?;
    ///     assert_eq!(board.legal_moves().len(), 8);
    ///     board.undo();
    /// }
    /// # Ok::<(), ttt_core::PlayError>(())
    /// ```
    #[inline]
    pub fn legal_moves(&self) -> Moves {
        let mut moves = self.marks.vacancies(if self.is_over() { 0 } else { self.empty_count() });
        if self.is_restricted(self.to_move) && !self.is_over() {
            self.forbidden_cells().for_each(|(cell, _)| moves.remove(cell));
        }
        moves
    }

    /// Whether [`Board::play`] would take the move.
    pub fn is_legal(&self, cell: Move) -> bool {
        self.check_is_empty(cell).is_ok() && self.foul(cell).is_none()
    }

    /// Why an empty cell is forbidden to the side to move. Only renju forbids any.
    #[inline]
    pub fn foul(&self, cell: Move) -> Option<Foul> {
        let may_be = self.is_restricted(self.to_move)
            && self.rules().contains(cell)
            && self.get(cell).is_none();
        may_be.then(|| self.marks.foul_at(cell))?
    }

    /// The cells that are forbidden to the side to move, row by row, and why.
    pub fn forbidden_cells(&self) -> impl Iterator<Item = (Move, Foul)> + Clone {
        let rows = if self.is_restricted(self.to_move) { self.rules().height() } else { 0 };
        self.marks.empty_cells(rows).filter_map(|cell| Some((cell, self.marks.foul_at(cell)?)))
    }

    /// Puts the mover's mark in a cell.
    ///
    /// # Errors
    /// If the move is illegal. The board is then unchanged.
    pub fn play(&mut self, cell: Move) -> Result<(), PlayError> {
        self.check_is_empty(cell)?;
        if let Some(foul) = self.foul(cell) {
            return Err(PlayError::Forbidden(cell, foul));
        }
        let mover = self.to_move;
        self.marks.toggle(cell, mover);
        self.mark_count += 1;
        self.history.push(cell);
        self.to_move = mover.opponent();
        self.outcome = match self.marks.completes_line(cell, mover) {
            true => Some(Outcome::Win(mover)),
            false => self.outcome_without_a_line(),
        };
        Ok(())
    }

    /// The board after a move, leaving this one as it is.
    ///
    /// # Errors
    /// If the move is illegal.
    pub fn after(&self, cell: Move) -> Result<Self, PlayError> {
        let mut next = self.clone();
        next.play(cell)?;
        Ok(next)
    }

    /// Takes back the latest move and returns it; `None` if the history is empty.
    pub fn undo(&mut self) -> Option<Move> {
        let cell = self.history.pop()?;
        self.to_move = self.to_move.opponent();
        self.marks.toggle(cell, self.to_move);
        self.mark_count -= 1;
        self.outcome = None;
        Some(cell)
    }

    /// The position that the history starts from.
    #[must_use]
    pub fn start(&self) -> Self {
        self.rewound(0)
    }

    /// The board as it was after the first so many moves of its history.
    #[must_use]
    pub fn rewound(&self, moves: usize) -> Self {
        let mut board = self.clone();
        while board.history.len() > moves {
            board.undo();
        }
        board
    }

    /// The cells where `player` would complete a line, whoever's turn it is, row by row.
    /// In renju such a cell may be forbidden to the side that would block it.
    pub fn winning_moves(&self, player: Player) -> impl Iterator<Item = Move> + Clone {
        self.open_cells().filter(move |&cell| self.marks.completes_line(cell, player))
    }

    /// Every cell of the winner's line, row by row; empty if nobody has completed one.
    /// It has more cells than the win length if the line is longer or the last move made several.
    pub fn winning_line(&self) -> Vec<Move> {
        let Some(Outcome::Win(winner)) = self.outcome else { return Vec::new() };
        let mut cells: Vec<Move> = self.completed_lines(winner).flat_map(Line::cells).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Whether either side could still win in the moves it has left, even with the other's help.
    /// If not, and the game is not over, it is certain to be drawn. In renju it may say yes to a
    /// win by forbidden cells that cannot in fact come about.
    pub fn can_be_won(&self) -> bool {
        let empty = self.empty_count();
        let turns = [(self.to_move, empty.div_ceil(2)), (self.to_move.opponent(), empty / 2)];
        let within_reach = |line: Line| {
            turns.iter().any(|&(side, left)| line.missing(self, side).is_some_and(|n| n <= left))
        };
        let may_hold_a_foul = |line: Line| {
            self.is_restricted(self.starter())
                && line.gaps(self, self.starter()).is_some_and(|gaps| gaps > 0)
        };
        !self.is_over()
            && Line::all(self.rules()).any(|line| within_reach(line) || may_hold_a_foul(line))
    }

    /// The legal moves that take a cell where the opponent would complete a line.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = Move> + Clone {
        self.winning_moves(self.to_move.opponent()).filter(|&cell| self.foul(cell).is_none())
    }

    pub(crate) fn marks(&self) -> &Marks {
        &self.marks
    }

    /// Whether some moves may be forbidden to this side.
    #[inline]
    pub(crate) fn is_restricted(&self, player: Player) -> bool {
        self.rules().rule() == Rule::Renju && player == self.starter()
    }

    /// The empty cells, while the game goes on.
    fn open_cells(&self) -> impl Iterator<Item = Move> + Clone {
        self.marks.empty_cells(if self.is_over() { 0 } else { self.rules().height() })
    }

    #[inline]
    fn outcome_without_a_line(&self) -> Option<Outcome> {
        if self.empty_count() == 0 {
            Some(Outcome::Draw)
        } else if self.is_restricted(self.to_move) && self.has_no_move() {
            Some(Outcome::Win(self.to_move.opponent()))
        } else {
            None
        }
    }

    #[inline(never)]
    fn has_no_move(&self) -> bool {
        self.open_cells().all(|cell| self.marks.foul_at(cell).is_some())
    }

    #[inline]
    fn check_is_empty(&self, cell: Move) -> Result<(), PlayError> {
        if self.is_over() {
            Err(PlayError::GameOver)
        } else if !self.rules().contains(cell) {
            Err(PlayError::OffBoard(cell))
        } else if self.get(cell).is_some() {
            Err(PlayError::Taken(cell))
        } else {
            Ok(())
        }
    }

    fn completed_lines(&self, player: Player) -> impl Iterator<Item = Line> {
        Line::all(self.rules()).filter(move |line| {
            line.cells().all(|cell| self.marks.has(cell, player))
                && self.marks.allows_flanks(line.flanks(), player)
        })
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}
