//! Exact results. `docs/internals/solver.md` describes the method.
//!
//! Every pruning rule in `freestyle`, `blockade` and `pursuit` is sound only where an extra mark
//! never hurts. Each rule's home names the prover that is sound for it.

mod blockade;
mod certificate;
mod driver;
mod fours;
mod freestyle;
mod gravity;
mod long;
mod plain;
mod prover;
mod pursuit;
mod report;
mod score;
mod table;
#[cfg(test)]
mod tests;
mod variants;

#[cfg(feature = "tuning")]
pub use blockade::training::train_forecast;
pub(crate) use driver::findings::Findings;
pub(crate) use driver::inquiry::Inquiry;
pub(crate) use driver::root_moves::RootMoves;
pub use long::{Cost, Part, Proof, ProofError};
pub use report::{Analysis, Cutoff, MoveValue, Solution};

use crate::meter::Meter;
use crate::{Board, Limits, Move, Player, Value, launch};

/// Proves who wins a position with best play. It never guesses: at a limit it says "unknown".
///
/// ```
/// use ttt_core::{Board, Rules, Solver, Value};
///
/// let solution = Solver::new().solve(&Board::new(Rules::new(7, 4)?));
/// assert_eq!((solution.value, solution.plies), (Value::Win, Some(11)));
/// # Ok::<(), ttt_core::RulesError>(())
/// ```
///
/// Most positions of a large board are beyond proof. Give the solver [`Limits`] there.
/// Each call starts afresh: its tables are freed when it returns.
#[derive(Clone, Debug)]
pub struct Solver {
    limits: Limits,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver with no limit on time, on one thread.
    pub fn new() -> Self {
        Self::with_limits(Limits::unlimited())
    }

    /// A solver that keeps within `limits` in each call.
    pub fn with_limits(limits: Limits) -> Self {
        Self { limits }
    }

    /// The value, the exact length and a best move. With no limit on time or nodes it gives the
    /// length up after some seconds' work, since that of a long win may never be proven.
    pub fn solve(&mut self, board: &Board) -> Solution {
        self.inquire(board, |inquiry, meter| {
            let findings = inquiry.exact(board);
            findings.solution(meter, findings.is_complete())
        })
    }

    /// The value and a move that keeps it, without the proof of the exact length.
    pub fn solve_value(&mut self, board: &Board) -> Solution {
        self.inquire(board, |inquiry, meter| {
            let mut findings = Findings::new(board.clone());
            inquiry.find_value(&mut findings);
            findings.solution(meter, findings.value() != Value::Unknown)
        })
    }

    /// The solution, and best play by both sides to the end of the game or as far as limits allow.
    pub fn best_line(&mut self, board: &Board) -> (Solution, Vec<Move>) {
        self.inquire(board, |inquiry, meter| {
            let findings = inquiry.exact(board);
            let line = inquiry.best_line(&findings);
            (findings.solution(meter, findings.is_complete()), line)
        })
    }

    /// The value and length of every legal move, and the best line.
    pub fn analyze(&mut self, board: &Board) -> Analysis {
        self.inquire(board, |inquiry, meter| {
            let mut root_moves = RootMoves::new(board);
            root_moves.work(inquiry, (1.0, u64::MAX), |_| 0);
            inquiry.allow(1.0, u64::MAX);
            let line = inquiry.best_line(root_moves.findings());
            root_moves.analysis(meter, line)
        })
    }

    /// Whether `player` can force a win within `plies` plies; `None` if a limit came first.
    /// For a few plies this is quick on any board.
    pub fn wins_within(&mut self, board: &Board, player: Player, plies: usize) -> Option<bool> {
        self.inquire(board, |inquiry, _| inquiry.wins_within(board, player, Some(plies)))
    }

    /// A move by which the mover forces a win within `plies` plies: `Some(None)` if there is none,
    /// and `None` if a limit came first. It costs no more than [`Solver::wins_within`].
    pub fn winning_move(&mut self, board: &Board, plies: usize) -> Option<Option<Move>> {
        self.inquire(board, |inquiry, _| {
            let answer = inquiry.answer(board, board.to_move(), Some(plies))?;
            Some(answer.cell.filter(|_| answer.attacker_wins))
        })
    }

    /// The mover's shortest win by fours alone (VCF), in which each move threatens to complete a
    /// line, with the longest defence. It is `Some(None)` if there is none of up to `moves` moves,
    /// and `None` if a limit came first. This is quick on any board. Ultimate and misère have no
    /// such threats, so there it finds only a win in one move.
    ///
    /// ```
    /// use ttt_core::Solver;
    ///
    /// let line = Solver::new().win_by_fours(&"xo./x../o.. x 3".parse()?, 5).flatten();
    /// assert_eq!(line.map(|line| line.len()), Some(3));
    /// # Ok::<(), ttt_core::ParseBoardError>(())
    /// ```
    pub fn win_by_fours(&mut self, board: &Board, moves: usize) -> Option<Option<Vec<Move>>> {
        fours::Search::new(board, &Meter::start(&self.limits)).shortest(moves).ok()
    }

    fn inquire<T: Send>(
        &self,
        board: &Board,
        work: impl FnOnce(&mut Inquiry, &Meter) -> T + Send,
    ) -> T {
        launch::search(board, &self.limits, |meter| {
            work(&mut Inquiry::new(board, meter, self.limits.memory()), meter)
        })
    }
}
