//! Exact results.

mod report;

pub use report::{Analysis, MoveValue, Solution, Value};

use std::time::Instant;

use crate::{Board, Limits, Move, Outcome, Player};

/// Proves who wins a position with best play. It never guesses: at a limit it says "unknown".
#[derive(Debug)]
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
        self.solve_since(board, Instant::now())
    }

    /// The value and a move that keeps it, without the proof of the exact length.
    pub fn solve_value(&mut self, board: &Board) -> Solution {
        self.solve(board)
    }

    /// The solution, and best play by both sides to the end of the game or as far as limits allow.
    pub fn best_line(&mut self, board: &Board) -> (Solution, Vec<Move>) {
        let start = Instant::now();
        let (mut next, mut line) = (board.clone(), Vec::new());
        let solution = self.solve_since(board, start);
        while let Some(cell) = self.solve_since(&next, start).best_move {
            line.extend(next.play(cell).map(|()| cell));
        }
        (solution, line)
    }

    /// The value and length of every legal move, and the best line.
    pub fn analyze(&mut self, board: &Board) -> Analysis {
        let (solution, line) = self.best_line(board);
        let start = Instant::now();
        let judge = |cell| {
            let reply = self.solve_since(&board.after(cell).ok()?, start);
            let plies = reply.plies.map(|plies| plies + 1);
            Some(MoveValue { cell, value: reply.value.for_opponent(), plies })
        };
        Analysis { solution, moves: board.legal_moves().filter_map(judge).collect(), line }
    }

    /// Whether `player` can force a win within `plies` plies; `None` if a limit came first.
    /// For a few plies this is quick on any board.
    pub fn wins_within(&mut self, board: &Board, player: Player, plies: usize) -> Option<bool> {
        self.forces_win(board, player, plies, Instant::now())
    }

    fn solve_since(&self, board: &Board, start: Instant) -> Solution {
        let mover = board.to_move();
        let answer = |value, plies, best_move| Solution { value, plies, best_move, nodes: 0 };
        let child =
            |cell, player, plies| self.forces_win(&board.after(cell).ok()?, player, plies, start);
        for plies in 0..=board.empty_count() {
            let winner = if plies % 2 == 1 { mover } else { mover.opponent() };
            match self.forces_win(board, winner, plies, start) {
                None => return answer(Value::Unknown, None, None),
                Some(false) => {}
                Some(true) if winner == mover => {
                    let cell =
                        board.legal_moves().find(|&c| child(c, winner, plies - 1) == Some(true));
                    return answer(Value::Win, Some(plies), cell);
                }
                Some(true) => {
                    let holds =
                        |&c: &Move| plies == 2 || child(c, winner, plies - 3) == Some(false);
                    return answer(Value::Loss, Some(plies), board.legal_moves().find(holds));
                }
            }
        }
        let holds = |&c: &Move| child(c, mover.opponent(), board.empty_count()) == Some(false);
        answer(Value::Draw, None, board.legal_moves().find(holds))
    }

    fn forces_win(
        &self,
        board: &Board,
        player: Player,
        plies: usize,
        start: Instant,
    ) -> Option<bool> {
        if board.is_over() || plies == 0 {
            return Some(board.outcome() == Some(Outcome::Win(player)));
        }
        if self.limits.is_stopped() || self.limits.time().is_some_and(|time| start.elapsed() > time)
        {
            return None;
        }
        let mover = board.to_move();
        let forced = board.winning_moves(mover).chain(board.winning_moves(mover.opponent())).next();
        for cell in board.legal_moves().filter(|&cell| forced.is_none_or(|only| only == cell)) {
            if self.forces_win(&board.after(cell).ok()?, player, plies - 1, start)?
                == (mover == player)
            {
                return Some(mover == player);
            }
        }
        Some(mover != player)
    }
}
