//! "X to win in N", and the judging of answers.

use ttt_core::{
    Agent, Board, Hard, Limits, Minimax, Move, Outcome, PlayError, Player, Rules, Solver, Value,
};

use super::card::Goal;
use super::error::PuzzleError;
use super::kind::Kind;
use super::proof::{has_four, wins_in};
use super::win_maker;
use crate::evaluation::{Evaluation, moves_in, plies_in};
use crate::fact::Fact;
use crate::motif::makes_own_line;
use crate::recommendation::Recommendation;

/// Enough to see that a move wins all the same, and little enough to go unnoticed.
const NODES_FOR_A_SLOWER_WIN: u64 = 200_000;

/// A position in which X, to move, can force a win in a given number of moves and no fewer. In one
/// that is to be won by fours alone, only such wins count.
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
    by_fours: bool,
}

/// The verdict on a move in a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Attempt {
    /// It completed the line or, in misère, left O to complete one.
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
    pub(super) fn new(board: Board, moves: usize, key: Move, by_fours: bool) -> Self {
        Self { board, moves_left: moves, key: Some(key), by_fours }
    }

    /// The puzzle of a given position.
    pub(super) fn set(
        board: &Board,
        moves: usize,
        by_fours: bool,
        limits: &Limits,
    ) -> Result<Self, PuzzleError> {
        let puzzle = Self { board: board.clone(), moves_left: moves, key: None, by_fours };
        let is_sooner = puzzle.wins_in(board, moves - 1, limits)?;
        match puzzle.answer(limits) {
            Ok(key) if !is_sooner => Ok(Self { key: Some(key), ..puzzle }),
            Err(PuzzleError::Unfinished) => Err(PuzzleError::Unfinished),
            _ => Err(PuzzleError::Unsound),
        }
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
        win_maker::find(Kind::Win, rules, moves, seed, limits)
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

    pub(super) fn goal(&self) -> Goal {
        if self.by_fours { Goal::Fours(self.moves_left) } else { Goal::Win(self.moves_left) }
    }

    /// The task as it stands.
    pub fn task(&self) -> Fact {
        let (moves, win_length) = (self.moves_left, self.board.rules().win_length());
        if self.by_fours {
            Fact::FindFours { moves, win_length }
        } else {
            Fact::FindWinIn { moves }
        }
    }

    /// Judges a move. Any that wins in the moves left is right. `limits` are for each search.
    ///
    /// # Errors
    /// If the move is illegal, or a limit came first. The puzzle is then unchanged.
    pub fn attempt(&mut self, cell: Move, limits: &Limits) -> Result<Attempt, PuzzleError> {
        let after = self.board.after(cell)?;
        if after.outcome() == Some(Outcome::Win(Player::X)) {
            (self.board, self.moves_left, self.key) = (after, 0, None);
            return Ok(Attempt::Solved);
        } else if after.is_over() || self.by_fours && !has_four(&after, Player::X) {
            return Ok(Attempt::Wrong { refutation: None });
        }
        let (replies, moves_left) = (replies(&after), self.moves_left - 1);
        let first_to_outlast = |moves| {
            let mut lasting = replies.iter().map(|&reply| {
                Ok((!self.wins_in(&after.after(reply)?, moves, limits)?).then_some(reply))
            });
            lasting.find_map(Result::<_, PuzzleError>::transpose).transpose()
        };
        if let refutation @ Some(_) = first_to_outlast(moves_left)? {
            return Ok(Attempt::Wrong { refutation });
        }
        // The win takes no fewer moves than asked, so some answer holds out to the last one.
        let longest = if replies.len() > 1 && moves_left > 0 {
            first_to_outlast(moves_left - 1)?
        } else {
            None
        };
        let reply = longest.unwrap_or(replies[0]);
        (self.board, self.moves_left, self.key) = (after.after(reply)?, moves_left, None);
        Ok(if self.board.is_over() { Attempt::Solved } else { Attempt::Right { reply } })
    }

    fn wins_in(&self, board: &Board, moves: usize, limits: &Limits) -> Result<bool, PuzzleError> {
        let mut solver = Solver::with_limits(limits.clone());
        let wins = match board.outcome() {
            Some(outcome) => Some(outcome == Outcome::Win(Player::X)),
            None if self.by_fours => solver.win_by_fours(board, moves).map(|line| line.is_some()),
            None => wins_in(&mut solver, board, moves),
        };
        wins.ok_or(PuzzleError::Unfinished)
    }

    /// If a move that was judged wrong wins all the same, in how many moves, where that is known.
    pub fn slower_win(&self, cell: Move, limits: &Limits) -> Option<Option<usize>> {
        let after = self.board.after(cell).ok()?;
        let nodes = limits.nodes().unwrap_or(u64::MAX).min(NODES_FOR_A_SLOWER_WIN);
        let limits = limits.clone().with_nodes(nodes);
        if self.by_fours {
            let mut solver = Solver::with_limits(limits);
            let mut length =
                |reply| Some(solver.win_by_fours(&after.after(reply).ok()?, usize::MAX)??.len());
            let lengths = replies(&after).into_iter().map(&mut length);
            let longest = has_four(&after, Player::X)
                .then(|| lengths.collect::<Option<Vec<_>>>())??
                .into_iter()
                .max();
            return Some(moves_in(Some(longest? + 2)));
        }
        let got = Evaluation::of(&after, &mut Minimax::new(0), &limits).for_move(cell);
        (got.proven() == Some(Value::Win))
            .then(|| moves_in(got.plies).filter(|_| got.has_exact_length()))
    }

    /// A right move. The first takes no search.
    ///
    /// # Errors
    /// If the puzzle is solved, or a limit came first.
    pub fn answer(&self, limits: &Limits) -> Result<Move, PuzzleError> {
        if let Some(key) = self.key {
            return Ok(key);
        }
        let mut solver = Solver::with_limits(limits.clone());
        let found = match solver.win_by_fours(&self.board, self.moves_left) {
            Some(Some(line)) => Some(line.first().copied()),
            fours if self.by_fours => fours.map(|_| None),
            _ => solver.winning_move(&self.board, plies_in(&self.board, self.moves_left)),
        };
        found.ok_or(PuzzleError::Unfinished)?.ok_or(PlayError::GameOver.into())
    }

    /// [`Puzzle::answer`], to be told in steps.
    ///
    /// # Errors
    /// As for that.
    pub fn hint(&self, limits: &Limits) -> Result<Recommendation, PuzzleError> {
        // With slower threats too, there may be a shorter win than the one by fours.
        let moves = Some(self.moves_left).filter(|_| !self.by_fours);
        Ok(Recommendation::to_win(&self.board, self.answer(limits)?, moves))
    }

    /// Why a move that was judged [`Attempt::Wrong`] fails.
    pub fn explain_wrong(&self, tried: Move, refutation: Option<Move>) -> Fact {
        let moves = self.moves_left.saturating_sub(1);
        let rule = self.board.rules().rule();
        let reply = match refutation {
            _ if makes_own_line(&self.board, tried) => return Fact::OwnLine { cell: tried },
            Some(reply) if moves > 0 => reply,
            _ if !rule.has_threats() => return Fact::NoWin { tried },
            _ if moves > 0 && self.by_fours => return Fact::NoThreat { tried },
            _ => return Fact::NoLine { tried },
        };
        let answered = self.board.after(tried).and_then(|board| board.after(reply));
        match answered.is_ok_and(|board| board.outcome() == Some(Outcome::Win(Player::O))) {
            true => Fact::LosesTo { tried, reply },
            false if self.by_fours => Fact::RunsOut { tried, reply, moves },
            false => Fact::RefutedBy { tried, reply, moves },
        }
    }
}

/// O's answers that do not lose at once, or else just one. The most natural come first: what `hard`
/// would play, and then outwards from that.
fn replies(board: &Board) -> Vec<Move> {
    let Ok(natural) = Hard::new(0).choose_move(board) else { return Vec::new() };
    let holds = |&cell: &Move| {
        !makes_own_line(board, cell) && board.after(cell).is_ok_and(|it| !has_four(&it, Player::X))
    };
    let mut cells: Vec<Move> = board.legal_moves().filter(holds).collect();
    cells.sort_by_cached_key(|&cell| cell.distance(natural));
    if cells.is_empty() { vec![natural] } else { cells }
}
