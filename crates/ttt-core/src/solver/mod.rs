//! Exact results. `docs/solver.md` describes the method.
//!
//! Every pruning rule of the main search (`and_or` and what it calls) is sound for freestyle only,
//! where an extra mark never hurts. The other rules never reach it: they have `variants`.

mod and_or;
mod at_sight;
mod blockade;
mod census;
mod certificate;
mod effort;
mod findings;
mod foresight;
mod freestyle;
mod graph;
mod hunt;
mod inquiry;
mod long;
mod matcher;
mod notes;
mod ordering;
mod pairing;
mod position;
mod prover;
mod pursuit;
mod report;
mod table;
mod tables;
#[cfg(test)]
mod tests;
mod threats;
mod variants;
mod verdict;
mod worker;
mod zone;

pub(crate) use census::Census;
pub(crate) use findings::Findings;
pub(crate) use inquiry::Inquiry;
pub use long::{Part, Proof, ProofError};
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
            let mut census = Census::new(board);
            census.work(inquiry, (1.0, u64::MAX), |_| 0);
            inquiry.allow(1.0, u64::MAX);
            let line = inquiry.best_line(census.findings());
            census.analysis(meter, line)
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
