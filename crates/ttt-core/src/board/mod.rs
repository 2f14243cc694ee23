//! A game in progress.

mod key;
mod playout;
mod regions;
mod set_up;

pub use set_up::SetupError;

use crate::lines::Line;
use crate::marks::Marks;
use crate::rule::fouls::Windows;
use crate::rule::{Home, at_home};
use crate::{Foul, Move, Moves, Outcome, Player, Rule, Rules};

/// The marks on the board, whose turn it is, and the moves that led here.
///
/// A board always holds a legal position. It displays as, and parses from, `ROWS SIDE K`, then the
/// [`Rule`] unless that is freestyle, in ultimate the cell of [`Board::sent_to`], and `setup` if it
/// takes [`Board::set_up`] to make it. The text has no history. Two boards are equal when their
/// histories are equal too; [`Board::key`] tells positions apart.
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
#[derive(PartialEq, Eq, Hash)]
pub struct Board {
    marks: Marks,
    mark_count: usize,
    to_move: Player,
    outcome: Option<Outcome>,
    history: Vec<Move>,
    /// Where the mover was sent before the first move of the history.
    first_sent: Option<Move>,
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
    /// Under gravity, the cell below is empty.
    #[error("{0} has an empty cell below it")]
    Afloat(Move),
    /// In ultimate, the mover was sent to the small board around the second cell.
    #[error("{0} is not in the small board around {1}, where this move must go")]
    Sent(Move, Move),
    /// In ultimate, the cell's small board is won.
    #[error("{0} is in a small board that is already won")]
    Closed(Move),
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
            first_sent: None,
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

    /// The cells that may be played, row by row; none once the game is over.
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
        let empty = self.marks.vacancies(if self.is_over() { 0 } else { self.empty_count() });
        at_home!(self.rules().rule(), It => It::legal(&self.marks, self.to_move, empty))
    }

    /// Whether [`Board::play`] would take the move.
    pub fn is_legal(&self, cell: Move) -> bool {
        self.check_is_empty(cell).is_ok()
            && at_home!(self.rules().rule(), It => It::refusal(&self.marks, cell, self.to_move))
                .is_none()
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
        at_home!(self.rules().rule(), It => self.play_under::<It>(cell))
    }

    #[inline(always)]
    fn play_under<It: Home>(&mut self, cell: Move) -> Result<(), PlayError> {
        let mover = self.to_move;
        It::refusal(&self.marks, cell, mover).map_or(Ok(()), Err)?;
        self.marks.toggle(cell, mover);
        self.mark_count += 1;
        self.history.push(cell);
        self.to_move = mover.opponent();
        let has_line = It::completes_line(&self.marks, cell, mover);
        self.marks.send(It::sends(&self.marks, cell).filter(|_| !has_line));
        self.outcome = match has_line {
            true => Some(self.outcome_of_line(mover)),
            false => It::outcome_without_a_line(self),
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
        self.marks.send(match self.last_move() {
            Some(last) => at_home!(self.rules().rule(), It => It::sends(&self.marks, last)),
            None => self.first_sent,
        });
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

    /// The cells where `player` would win by completing a line, whoever's turn it is, row by row.
    ///
    /// In renju such a cell may be forbidden to the side that would block it. Under gravity only
    /// those count that can be played now, in ultimate only the mover's, and misère has none.
    pub fn winning_moves(&self, player: Player) -> impl Iterator<Item = Move> + Clone {
        let rule = self.rules().rule();
        let cells = match self.is_over() || rule.line_loses() {
            true => self.marks.vacancies(0),
            false => at_home!(rule, It => It::within_reach(self, player)),
        };
        cells.filter(move |&cell| self.completes_line(cell, player))
    }

    /// Whether a mark of `player` in this cell would be part of a line that ends the game, whether
    /// or not it can be played now. In ultimate that is a line of small boards.
    #[inline]
    pub fn completes_line(&self, cell: Move, player: Player) -> bool {
        self.rules().contains(cell)
            && !self.marks.has(cell, player.opponent())
            && at_home!(self.rules().rule(), It => It::completes_line(&self.marks, cell, player))
    }

    /// Every cell of the line that ended the game, row by row; empty if there is none. It has more
    /// cells than the win length if the line is longer or the last move made several. In ultimate
    /// it is the lines that won the three small boards, and in misère it is the loser's.
    pub fn winning_line(&self) -> Vec<Move> {
        let Some(Outcome::Win(_)) = self.outcome else { return Vec::new() };
        let mut cells = self.completed_lines(self.to_move.opponent()).concat();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Whether either side could still win in the moves it has left, even with the other's help.
    /// If not, and the game is not over, it is certain to be drawn. In renju, gravity and ultimate
    /// it may say yes to a win that the order of the moves cannot in fact bring about.
    pub fn can_be_won(&self) -> bool {
        !self.is_over() && at_home!(self.rules().rule(), It => It::can_be_won(self))
    }

    /// Whether some line is open to a side that has the turns left to fill it.
    pub(crate) fn has_time_for_a_line(&self) -> bool {
        let empty = self.empty_count();
        let turns = [(self.to_move, empty.div_ceil(2)), (self.to_move.opponent(), empty / 2)];
        Line::all(self.rules()).any(|line| {
            turns.iter().any(|&(side, left)| line.missing(self, side).is_some_and(|n| n <= left))
        })
    }

    /// The side that would make the last move of a game that `winner` wins by a line.
    pub(crate) fn finisher(&self, winner: Player) -> Player {
        if self.rules().rule().line_loses() { winner.opponent() } else { winner }
    }

    fn outcome_of_line(&self, owner: Player) -> Outcome {
        Outcome::Win(self.finisher(owner))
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

    fn completed_lines(&self, player: Player) -> Vec<Vec<Move>> {
        at_home!(self.rules().rule(), It => It::completed_lines(&self.marks, player))
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self { marks: self.marks.clone(), history: self.history.clone(), ..*self }
    }

    /// Keeps the room for the history, so that one board serves game after game.
    fn clone_from(&mut self, other: &Self) {
        let mut history = std::mem::take(&mut self.history);
        history.clone_from(&other.history);
        *self = Self { marks: other.marks.clone(), history, ..*other };
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}
