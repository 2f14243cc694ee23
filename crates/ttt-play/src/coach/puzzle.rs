//! "X to win in N", and the judging of answers.

use ttt_core::{Agent, Board, Hard, Limits, Move, Outcome, PlayError, Player, Rules, Solver};

use super::puzzle_maker::{self, wins_in};
use crate::{Notation, counted};

/// A position in which X, to move, can force a win in a given number of moves and no fewer.
///
/// It is also the state of solving it: a right move is played, with O's most stubborn answer.
/// To judge a move on another thread, send a clone there and take it back.
///
/// ```
/// use ttt_core::{Limits, Rules};
/// use ttt_play::{Attempt, Puzzle};
///
/// let limits = Limits::unlimited();
/// let mut puzzle = Puzzle::generate(Rules::CLASSIC, 2, 7, &limits)?;
/// assert!(matches!(puzzle.attempt(puzzle.answer(&limits)?, &limits)?, Attempt::Right { .. }));
/// assert_eq!(puzzle.attempt(puzzle.answer(&limits)?, &limits)?, Attempt::Solved);
/// # Ok::<(), ttt_play::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    board: Board,
    moves_left: usize,
    /// The first move of the win, as the proof that made the puzzle found it.
    pub(crate) key: Option<Move>,
}

/// The verdict on a move in a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Attempt {
    /// It completed the line.
    Solved,
    /// It wins in time. It has been played, and so has O's answer.
    Right {
        /// O's answer.
        reply: Move,
    },
    /// It does not win in time. The puzzle is unchanged.
    Wrong {
        /// An answer after which X cannot win in the moves left; `None` if the board is full.
        refutation: Option<Move>,
    },
}

/// A puzzle could not be made, or a move not judged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum PuzzleError {
    /// The number of moves is out of range.
    #[error("a puzzle has 1 to {} moves", Puzzle::MAX_MOVES)]
    Length,
    /// The board has no such position, or they are too rare.
    #[error("found no win in {0} on this board; try fewer moves, another board or another seed")]
    NotFound(usize),
    /// The board has no position with just one defence against such a win, or they are too rare.
    #[error(
        "found no only defence against a win in {0} on this board; try other moves, another board or another seed"
    )]
    NoDefence(usize),
    /// The move cannot be played.
    #[error(transparent)]
    Illegal(#[from] PlayError),
    /// The search was stopped, or reached a limit.
    #[error("the search ended before it had an answer")]
    Unfinished,
}

impl Puzzle {
    /// The most moves that a puzzle can ask for.
    pub const MAX_MOVES: usize = 8;

    /// A length that suits the board: 2 moves where wins are short or rare, else 3.
    pub fn usual_moves(rules: Rules) -> usize {
        let has_room = rules.width().min(rules.height()) >= rules.win_length() + 2;
        if has_room && (4..=5).contains(&rules.win_length()) { 3 } else { 2 }
    }

    /// Makes a puzzle that X wins in `moves` moves. The same version and seed give the same
    /// puzzle on every machine: the work is counted in nodes. Of `limits`, only the stop signal,
    /// the progress callback and the memory are used; with less than the default, a seed may give
    /// another puzzle.
    ///
    /// # Errors
    /// If `moves` is out of range, none was found, or the stop signal came.
    pub fn generate(
        rules: Rules,
        moves: usize,
        seed: u64,
        limits: &Limits,
    ) -> Result<Self, PuzzleError> {
        Self::generate_in_time(rules, moves, seed, &limits.clone().without_time())
    }

    /// As [`Puzzle::generate`], but it gives up at the time limit too.
    pub(crate) fn generate_in_time(
        rules: Rules,
        moves: usize,
        seed: u64,
        limits: &Limits,
    ) -> Result<Self, PuzzleError> {
        let (board, key) = puzzle_maker::find(rules, moves, seed, limits)?;
        Ok(Self { board, moves_left: moves, key: Some(key) })
    }

    /// The position now. Its history holds the moves made in solving it.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves that X has left; 0 once it is solved.
    pub fn moves_left(&self) -> usize {
        self.moves_left
    }

    /// The task as it stands: `X to win in 3`.
    pub fn task(&self) -> String {
        format!("X to win in {}", self.moves_left)
    }

    /// Judges a move. Any that wins in the moves left is right. `limits` are for each search.
    ///
    /// # Errors
    /// If the move is illegal, or a limit came first. The puzzle is then unchanged.
    pub fn attempt(&mut self, cell: Move, limits: &Limits) -> Result<Attempt, PuzzleError> {
        let after = self.board.after(cell)?;
        if after.outcome() == Some(Outcome::Win(Player::X)) {
            *self = Self { board: after, moves_left: 0, key: None };
            return Ok(Attempt::Solved);
        }
        let mut solver = Solver::with_limits(limits.clone());
        let moves_left = self.moves_left - 1;
        let wins = solver.wins_within(&after, Player::X, 2 * moves_left);
        if !wins.ok_or(PuzzleError::Unfinished)? {
            return Ok(Attempt::Wrong { refutation: defence(&mut solver, &after, moves_left)? });
        }
        // The win takes no fewer moves than asked, so some answer holds out to the last one.
        let reply = defence(&mut solver, &after, moves_left.saturating_sub(1))?;
        let reply = reply.ok_or(PuzzleError::Unfinished)?;
        *self = Self { board: after.after(reply)?, moves_left, key: None };
        Ok(Attempt::Right { reply })
    }

    /// A right move. The first takes no search.
    ///
    /// # Errors
    /// If the puzzle is solved, or a limit came first.
    pub fn answer(&self, limits: &Limits) -> Result<Move, PuzzleError> {
        if let Some(key) = self.key {
            return Ok(key);
        }
        let plies = (2 * self.moves_left).saturating_sub(1);
        let found = Solver::with_limits(limits.clone()).winning_move(&self.board, plies);
        found.ok_or(PuzzleError::Unfinished)?.ok_or(PlayError::GameOver.into())
    }

    /// A sentence on why a move that was judged [`Attempt::Wrong`] fails.
    pub fn explain_wrong(
        &self,
        cell: Move,
        refutation: Option<Move>,
        notation: Notation,
    ) -> String {
        let tried = notation.name(cell);
        let Some(reply) = refutation.filter(|_| self.moves_left > 1) else {
            return format!("{tried} does not complete a line.");
        };
        let answered = self.board.after(cell).and_then(|board| board.after(reply));
        let upshot = if answered.is_ok_and(|board| board.outcome() == Some(Outcome::Win(Player::O)))
        {
            "completes a line".to_owned()
        } else {
            format!("X cannot force a win in {}", counted(self.moves_left - 1, "more move"))
        };
        format!("After {tried}, O answers {} and {upshot}.", notation.name(reply))
    }
}

/// The most natural move for O after which X cannot win in `moves` moves: first what `hard` would
/// play, then outwards from it.
fn defence(solver: &mut Solver, board: &Board, moves: usize) -> Result<Option<Move>, PuzzleError> {
    let Ok(natural) = Hard::new(0).choose_move(board) else { return Ok(None) };
    let mut cells: Vec<Move> = board.legal_moves().collect();
    cells.sort_by_key(|&cell| cell.distance(natural));
    for cell in cells {
        if !wins_in(solver, &board.after(cell)?, moves).ok_or(PuzzleError::Unfinished)? {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}
