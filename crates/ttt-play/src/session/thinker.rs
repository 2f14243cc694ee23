//! Where a session's searches are run.

use std::time::Duration;

use ttt_core::{Agent, Level, Limits, Minimax, Move, Solver, Value};

use super::job::{Finding, PuzzleFinding, Task};
use crate::{Answer, ComputerTurn, Hint, Job, Puzzle, PuzzleError, Review};

/// The time for a move, a hint or a first look at the values.
const MOVE_TIME: Duration = Duration::from_secs(1);
/// A puzzle is made or judged in a moment; this only keeps a freak position from hanging.
const PUZZLE_TIME: Duration = Duration::from_secs(30);
/// If a first look leaves cells unproven, a second gets this many times as long.
const SECOND_LOOK: u32 = 5;

/// Runs the [`Job`]s of one [`Session`](crate::Session), on whatever thread it lives on.
///
/// It holds the computer's agent for as long as the session says, with all that the agent has
/// learnt of the game. Losing it loses nothing else.
#[derive(Debug, Default)]
pub struct Thinker {
    /// The agent, and the game that it plays. The other levels have nothing to remember.
    opponent: Option<(Minimax, u64)>,
}

impl Thinker {
    /// Does the job. `limits` are for one move or position; without a limit on time or nodes, each
    /// kind of job has its usual time. What is found on the way goes to `meanwhile`.
    /// When stopped, it gives the best so far.
    pub fn run(&mut self, job: &Job, limits: &Limits, mut meanwhile: impl FnMut(Answer)) -> Answer {
        let answer = |finding| Answer { job: job.clone(), finding };
        // A puzzle is no part of the game, and what its seed gives depends on the memory.
        self.opponent.take_if(|_| matches!(job.task, Task::MakePuzzle(_)));
        let limits = &self.limits_for(&job.task, limits);
        answer(match &job.task {
            Task::Move { turn, game } => Finding::Move(self.choose(turn, *game, limits)),
            Task::Hint(board) => Finding::Hint(Hint::new(board, limits).expect(GOES_ON)),
            Task::Values(board) => {
                let look = |limits: Limits| Solver::with_limits(limits).analyze(board).moves;
                let mut values = look(limits.clone());
                let has_gaps = values.iter().any(|worth| worth.value == Value::Unknown);
                if let Some(time) = limits.time().filter(|_| has_gaps && !limits.is_stopped()) {
                    meanwhile(answer(Finding::Values { values, is_final: false }));
                    values = look(limits.clone().with_time(time.saturating_mul(SECOND_LOOK)));
                }
                Finding::Values { values, is_final: true }
            }
            Task::Review(board) => Finding::Review(Review::new(board, limits, |done| {
                meanwhile(answer(Finding::MovesReviewed(done)));
            })),
            Task::MakePuzzle(plan) => {
                let made = Puzzle::generate_in_time(plan.rules, plan.moves, plan.seed, limits);
                Finding::Puzzle(made.map(Box::new).map(PuzzleFinding::Made))
            }
            Task::Judge(puzzle, cell) => {
                let mut puzzle = Box::new(puzzle.clone());
                let attempt = puzzle.attempt(*cell, limits);
                Finding::Puzzle(
                    attempt.map(|attempt| PuzzleFinding::Judged(puzzle, *cell, attempt)),
                )
            }
            Task::PuzzleHint(puzzle) => {
                Finding::Puzzle(puzzle.answer(limits).map(PuzzleFinding::Hint))
            }
            Task::SolvePuzzle(puzzle) => Finding::Puzzle(
                solved(puzzle.clone(), limits).map(Box::new).map(PuzzleFinding::Solution),
            ),
        })
    }

    fn limits_for(&self, task: &Task, limits: &Limits) -> Limits {
        let usual_time = match task {
            Task::Move { .. } | Task::Hint(_) | Task::Values(_) => MOVE_TIME,
            Task::Review(board) => Review::usual_time(board),
            _ => PUZZLE_TIME,
        };
        let mut limits = limits.clone();
        if limits.time().is_none() && limits.nodes().is_none() {
            limits = limits.with_time(usual_time);
        }
        // The agent keeps up to half of the memory between its moves.
        if self.opponent.is_some() && !matches!(task, Task::Move { .. }) {
            let half = limits.memory() / 2;
            limits = limits.with_memory(half);
        }
        limits
    }

    fn choose(&mut self, turn: &ComputerTurn, game: u64, limits: &Limits) -> Move {
        let kept = self.opponent.take().filter(|&(_, played)| played == game);
        if turn.level != Level::Minimax {
            return turn.think(limits).expect(GOES_ON);
        }
        let (agent, _) = self.opponent.insert(kept.unwrap_or_else(|| (Minimax::new(0), game)));
        agent.reseed(turn.seed);
        agent.choose_move_with(&turn.board, limits).expect(GOES_ON)
    }
}

const GOES_ON: &str = "a session asks for a move only while the game goes on";

fn solved(mut puzzle: Puzzle, limits: &Limits) -> Result<Puzzle, PuzzleError> {
    while puzzle.moves_left() > 0 {
        puzzle.attempt(puzzle.answer(limits)?, limits)?;
    }
    Ok(puzzle)
}
