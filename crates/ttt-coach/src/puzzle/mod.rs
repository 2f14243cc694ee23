//! "X to win in N", and the judging of answers.

mod composer;
pub(crate) mod defence_maker;
mod error;
mod win_maker;
mod workshop;

pub use error::PuzzleError;

use ttt_core::{Agent, Board, Hard, Limits, Move, Outcome, PlayError, Player, Rules, Solver};

use self::workshop::wins_in;
use crate::fact::Fact;
use crate::recommendation::Recommendation;

/// A position in which X, to move, can force a win in a given number of moves and no fewer.
///
/// It is also the state of solving it: a right move is played, with O's most stubborn answer.
/// To judge a move on another thread, send a clone there and take it back.
///
/// ```
/// use ttt_core::{Limits, Rules};
/// use ttt_coach::{Attempt, Puzzle};
///
/// let limits = Limits::unlimited();
/// let mut puzzle = Puzzle::generate(Rules::CLASSIC, 2, 7, &limits)?;
/// assert!(matches!(puzzle.attempt(puzzle.answer(&limits)?, &limits)?, Attempt::Right { .. }));
/// assert_eq!(puzzle.attempt(puzzle.answer(&limits)?, &limits)?, Attempt::Solved);
/// # Ok::<(), ttt_coach::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    board: Board,
    moves_left: usize,
    key: Option<Move>,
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

impl Puzzle {
    /// The most moves that a puzzle can ask for.
    pub const MAX_MOVES: usize = error::MAX_MOVES;

    /// A length that suits the board: 2 moves where wins are short or rare, else 3.
    pub fn usual_moves(rules: Rules) -> usize {
        let has_room = rules.width().min(rules.height()) >= rules.win_length() + 2;
        if has_room && (4..=5).contains(&rules.win_length()) { 3 } else { 2 }
    }

    /// Makes a puzzle that X wins in `moves` moves. The same version and seed give the same
    /// puzzle on every machine: the work is counted in nodes. Of `limits`, the limit on nodes is
    /// not used; with less memory than the default, a seed may give another puzzle.
    ///
    /// # Errors
    /// If `moves` is out of range, none was found, or the time ran out or the stop signal came.
    pub fn generate(
        rules: Rules,
        moves: usize,
        seed: u64,
        limits: &Limits,
    ) -> Result<Self, PuzzleError> {
        let (board, key) = win_maker::find(rules, moves, seed, limits)?;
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

    /// The first move of the win, until a right move has been made.
    pub fn key(&self) -> Option<Move> {
        self.key
    }

    /// The task as it stands.
    pub fn task(&self) -> Fact {
        Fact::FindWinIn { moves: self.moves_left }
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

    /// [`Puzzle::answer`], to be told in steps.
    ///
    /// # Errors
    /// As for that.
    pub fn hint(&self, limits: &Limits) -> Result<Recommendation, PuzzleError> {
        Ok(Recommendation::to_win(&self.board, self.answer(limits)?, self.moves_left))
    }

    /// Why a move that was judged [`Attempt::Wrong`] fails.
    pub fn explain_wrong(&self, tried: Move, refutation: Option<Move>) -> Fact {
        let Some(reply) = refutation.filter(|_| self.moves_left > 1) else {
            return Fact::NoLine { tried };
        };
        let answered = self.board.after(tried).and_then(|board| board.after(reply));
        match answered.is_ok_and(|board| board.outcome() == Some(Outcome::Win(Player::O))) {
            true => Fact::LosesTo { tried, reply },
            false => Fact::RefutedBy { tried, reply, moves: self.moves_left - 1 },
        }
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
