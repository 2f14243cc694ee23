//! Exact results. `docs/solver.md` describes the method.

mod and_or;
mod blockade;
mod findings;
mod graph;
mod inquiry;
mod matcher;
mod ordering;
mod pairing;
mod position;
mod prover;
mod report;
mod table;
#[cfg(test)]
mod tests;
mod threats;
mod verdict;
mod worker;
mod zone;

pub(crate) use findings::Findings;
pub(crate) use inquiry::Inquiry;
pub use report::{Analysis, Cutoff, MoveValue, Solution};

use crate::meter::Meter;
use crate::{Board, Limits, Move, Player, Value};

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

    /// The value, the exact length and a best move.
    pub fn solve(&mut self, board: &Board) -> Solution {
        self.inquire(board, |inquiry, meter| {
            let findings = exact(inquiry, board);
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
            let findings = exact(inquiry, board);
            let line = best_line(inquiry, board, &findings);
            (findings.solution(meter, findings.is_complete()), line)
        })
    }

    /// The value and length of every legal move, and the best line.
    pub fn analyze(&mut self, board: &Board) -> Analysis {
        self.inquire(board, |inquiry, meter| {
            let after = |cell| Some((cell, Findings::new(board.after(cell).ok()?)));
            let mut replies: Vec<_> = board.legal_moves().filter_map(after).collect();
            let mut findings = Findings::new(board.clone());
            // Every position gets a turn before any gets a longer one, so that a limit leaves
            // only the hardest unknown.
            let mut nodes = 1 << 10;
            loop {
                let all = replies.iter_mut().map(|(_, reply)| reply).chain([&mut findings]);
                let mut open = all.filter(|findings| findings.can_go_on()).peekable();
                if open.peek().is_none() || meter.has_spent(1.0) {
                    break;
                }
                for findings in open {
                    inquiry.allow(1.0, nodes);
                    inquiry.find_length(findings);
                }
                nodes = nodes.saturating_mul(4);
            }
            inquiry.allow(1.0, u64::MAX);
            let line = best_line(inquiry, board, &findings);
            let judge = |(cell, reply): (Move, Findings)| MoveValue {
                cell,
                value: reply.value().for_opponent(),
                plies: reply.plies().map(|plies| plies + 1),
            };
            let is_whole = replies.iter().all(|(_, reply)| reply.is_complete());
            let moves: Vec<_> = replies.into_iter().map(judge).collect();
            let mut solution = findings.solution(meter, is_whole && findings.is_complete());
            if solution.value == Value::Unknown
                && let Some(best) = deciding_move(&moves)
            {
                (solution.value, solution.best_move) = (best.value, Some(best.cell));
                solution.no_win_within = None;
            }
            Analysis { solution, moves, line }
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

    fn inquire<T>(&self, board: &Board, work: impl FnOnce(&mut Inquiry, &Meter) -> T) -> T {
        let meter = Meter::start(&self.limits);
        work(&mut Inquiry::new(board, &meter, self.limits.memory()), &meter)
    }
}

/// The move that shows a position's value, if the values of its moves settle that.
fn deciding_move(moves: &[MoveValue]) -> Option<&MoveValue> {
    let with = |value| moves.iter().filter(move |judged| judged.value == value);
    let win = with(Value::Win).min_by_key(|judged| judged.plies.unwrap_or(usize::MAX));
    if win.is_some() || with(Value::Unknown).next().is_some() {
        return win;
    }
    with(Value::Draw).next().or_else(|| with(Value::Loss).max_by_key(|judged| judged.plies))
}

fn exact(inquiry: &mut Inquiry, board: &Board) -> Findings {
    let mut findings = Findings::new(board.clone());
    inquiry.find_length(&mut findings);
    findings
}

fn best_line(inquiry: &mut Inquiry, board: &Board, findings: &Findings) -> Vec<Move> {
    let (mut next, mut findings) = (board.clone(), findings.clone());
    while findings.is_complete() && findings.best_move().is_some_and(|cell| next.play(cell).is_ok())
    {
        findings = exact(inquiry, &next);
    }
    next.history()[board.history().len()..].to_vec()
}
