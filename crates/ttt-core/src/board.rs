//! A game in progress.

use crate::lines::{DIRECTIONS, Line};
use crate::{Move, Outcome, Player, Rules};

/// The marks on the board, whose turn it is, and the moves that led here.
///
/// A board always holds a legal position. It displays as, and parses from, `ROWS SIDE K`; the
/// text has no history. Two boards are equal when their histories are equal too.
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
    rules: Rules,
    /// For each side and row, a bit for each column.
    marks: [[u32; Rules::MAX_SIDE]; 2],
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
}

/// No game leads to these marks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A mark is off the board, or on another.
    #[error(transparent)]
    Cell(#[from] PlayError),
    /// The side to move must have as many marks as the other, or one fewer.
    #[error("{to_move} cannot be to move with {x} X and {o} O on the board")]
    Count {
        /// The number of X marks.
        x: usize,
        /// The number of O marks.
        o: usize,
        /// The side said to be on move.
        to_move: Player,
    },
    /// The game would have ended earlier.
    #[error("play went on after {0} had completed a line")]
    PlayedOn(Player),
}

impl Board {
    /// An empty board on which X starts.
    pub fn new(rules: Rules) -> Self {
        Self::with_starter(rules, Player::X)
    }

    /// An empty board on which `starter` moves first.
    pub fn with_starter(rules: Rules, starter: Player) -> Self {
        Self {
            rules,
            marks: [[0; Rules::MAX_SIDE]; 2],
            mark_count: 0,
            to_move: starter,
            outcome: None,
            history: Vec::new(),
        }
    }

    /// A position from its marks, in any order. It has no history.
    ///
    /// # Errors
    /// If no game, started by either side, leads to it.
    pub fn from_marks(
        rules: Rules,
        marks: impl IntoIterator<Item = (Move, Player)>,
        to_move: Player,
    ) -> Result<Self, SetupError> {
        let mut board = Self::with_starter(rules, to_move);
        let mut counts = [0; 2];
        for (cell, owner) in marks {
            board.check(cell)?;
            board.toggle(cell, owner);
            counts[owner.index()] += 1;
        }
        let [x, o] = counts;
        let last_mover = to_move.opponent();
        let own = counts[to_move.index()];
        if !(own..=own + 1).contains(&counts[last_mover.index()]) {
            return Err(SetupError::Count { x, o, to_move });
        }
        board.mark_count = x + o;

        if board.completed_lines(to_move).next().is_some() {
            return Err(SetupError::PlayedOn(to_move));
        }
        let lines: Vec<Line> = board.completed_lines(last_mover).collect();
        // One move must have completed all the lines at once.
        let in_every_line = |cell| lines.iter().all(|line| line.cells().any(|c| c == cell));
        board.outcome = match lines.first() {
            Some(line) if line.cells().any(in_every_line) => Some(Outcome::Win(last_mover)),
            Some(_) => return Err(SetupError::PlayedOn(last_mover)),
            None => (board.empty_count() == 0).then_some(Outcome::Draw),
        };
        Ok(board)
    }

    /// The size and win length.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose turn it is. After the last move of a game, the side that did not make it.
    pub fn to_move(&self) -> Player {
        self.to_move
    }

    /// The side that moved first.
    pub fn starter(&self) -> Player {
        if self.mark_count.is_multiple_of(2) { self.to_move } else { self.to_move.opponent() }
    }

    /// The mark in a cell; `None` if the cell is empty or off the board.
    #[inline]
    pub fn get(&self, cell: Move) -> Option<Player> {
        [Player::X, Player::O].into_iter().find(|&player| self.has(cell, player))
    }

    /// The number of marks on the board.
    pub fn mark_count(&self) -> usize {
        self.mark_count
    }

    /// The number of cells without a mark.
    pub fn empty_count(&self) -> usize {
        self.rules.cell_count() - self.mark_count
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

    /// The empty cells, row by row; none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone {
        let rows = if self.is_over() { 0 } else { self.rules.height() };
        let whole_row = (1 << self.rules.width()) - 1;
        (0..rows).flat_map(move |row| {
            let mut empty = whole_row & !(self.marks[0][row] | self.marks[1][row]);
            std::iter::from_fn(move || {
                let column = (empty != 0).then(|| empty.trailing_zeros())?;
                empty &= empty - 1;
                Some(Move::new(column as usize, row))
            })
        })
    }

    /// Puts the mover's mark in a cell.
    ///
    /// # Errors
    /// If the move is illegal. The board is then unchanged.
    pub fn play(&mut self, cell: Move) -> Result<(), PlayError> {
        self.check(cell)?;
        let mover = self.to_move;
        self.toggle(cell, mover);
        self.mark_count += 1;
        self.history.push(cell);
        self.to_move = mover.opponent();
        if self.completes_line(cell, mover) {
            self.outcome = Some(Outcome::Win(mover));
        } else if self.empty_count() == 0 {
            self.outcome = Some(Outcome::Draw);
        }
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
        self.toggle(cell, self.to_move);
        self.mark_count -= 1;
        self.outcome = None;
        Some(cell)
    }

    /// The cells where `player` would complete a line, whoever's turn it is, row by row.
    pub fn winning_moves(&self, player: Player) -> impl Iterator<Item = Move> + Clone {
        self.legal_moves().filter(move |&cell| self.completes_line(cell, player))
    }

    /// Every cell of the winner's line, row by row; empty if nobody has won.
    /// It has more cells than the win length if the line is longer or the last move made several.
    pub fn winning_line(&self) -> Vec<Move> {
        let Some(Outcome::Win(winner)) = self.outcome else { return Vec::new() };
        let mut cells: Vec<Move> = self.completed_lines(winner).flat_map(Line::cells).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Whether either side could still complete a line in the moves it has left, even with the
    /// other's help. If not, and the game is not over, it is certain to be drawn.
    pub fn can_be_won(&self) -> bool {
        let empty = self.empty_count();
        let turns = [(self.to_move, empty.div_ceil(2)), (self.to_move.opponent(), empty / 2)];
        let within_reach = |line: Line| {
            turns.iter().any(|&(side, left)| line.missing(self, side).is_some_and(|n| n <= left))
        };
        !self.is_over() && Line::all(self.rules).any(within_reach)
    }

    fn check(&self, cell: Move) -> Result<(), PlayError> {
        if self.is_over() {
            Err(PlayError::GameOver)
        } else if !self.rules.contains(cell) {
            Err(PlayError::OffBoard(cell))
        } else if self.get(cell).is_some() {
            Err(PlayError::Taken(cell))
        } else {
            Ok(())
        }
    }

    #[inline]
    fn has(&self, cell: Move, player: Player) -> bool {
        self.rules.contains(cell)
            && self.marks[player.index()][cell.row()] >> cell.column() & 1 == 1
    }

    fn toggle(&mut self, cell: Move, player: Player) {
        self.marks[player.index()][cell.row()] ^= 1 << cell.column();
    }

    fn completes_line(&self, cell: Move, player: Player) -> bool {
        DIRECTIONS.into_iter().any(|direction| {
            let run = |sign: isize| {
                (1..).take_while(move |&steps| self.has(cell.step(direction, sign * steps), player))
            };
            run(1).count() + 1 + run(-1).count() >= self.rules.win_length()
        })
    }

    fn completed_lines(&self, player: Player) -> impl Iterator<Item = Line> {
        Line::all(self.rules).filter(move |line| line.cells().all(|cell| self.has(cell, player)))
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}
