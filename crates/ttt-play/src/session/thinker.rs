//! Where a session's searches are run.

use std::ops::RangeInclusive;
use std::time::Duration;

use ttt_coach::{Exercise, Recommendation};
use ttt_core::{Agent, Assessment, Level, Limits, Minimax, Move, Player, Value};

use super::job::{Finding, Problem, PuzzleFinding, Task};
use crate::{
    Attempt, Choice, ComputerTurn, Job, JobResult, Puzzle, PuzzleError, PuzzleKind, PuzzlePlan,
    Review, TOP_MOVES,
};

/// The time for a move or a hint.
const MOVE_TIME: Duration = Duration::from_secs(1);
/// A puzzle is made or judged in a moment; this only keeps a freak position from hanging.
const PUZZLE_TIME: Duration = Duration::from_secs(30);
/// Values and analysis are shown as they improve, so they get the time of this many moves.
const MOVES_FOR_VALUES: u32 = 6;
const MOVES_FOR_ANALYSIS: u32 = 30;
/// The search for a level opening mostly ends long before this many moves' time.
const MOVES_FOR_DEALING: u32 = 10;
const MOVES_FOR_PLACING: u32 = 3;
/// The most marks in a random opening.
const MOST_DEALT: usize = 10;
/// In a mixed run, one puzzle in so many is a defence.
const DEFENCE_EVERY: u64 = 3;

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
    pub fn run(
        &mut self,
        job: &Job,
        limits: &Limits,
        mut meanwhile: impl FnMut(JobResult),
    ) -> JobResult {
        let answer = |finding| JobResult { job: job.clone(), finding };
        // A puzzle is no part of the game, and what its seed gives depends on the memory.
        self.opponent.take_if(|_| matches!(job.task, Task::MakePuzzle(_)));
        let limits = &self.limits_for(&job.task, limits);
        answer(match &job.task {
            Task::Move { turn, game } => Finding::Move(self.choose(turn, *game, limits)),
            Task::Deal(turn) => {
                let rules = turn.board.rules();
                let most = (rules.cell_count() / 4).clamp(2, MOST_DEALT);
                open(turn, (rules.win_length().clamp(3, 5) - 1).min(most)..=most, limits)
            }
            Task::Place(turn, marks) => open(turn, *marks..=*marks, limits),
            Task::Choose(turn, player) => Finding::Choice(better_side(turn, *player, limits)),
            Task::Hint(board) => {
                Finding::Hint(Box::new(Recommendation::new(board, limits).expect(GOES_ON)))
            }
            Task::Values(board) | Task::Analysis(board) => {
                let values =
                    |survey, is_final| Finding::Values { survey: Box::new(survey), is_final };
                let on_the_way = |survey| meanwhile(answer(values(survey, false)));
                values(Minimax::new(0).survey(board, TOP_MOVES, limits, on_the_way), true)
            }
            Task::Review(board, opening) => {
                Finding::Review(Review::new(board, *opening, limits, |done| {
                    meanwhile(answer(Finding::MovesReviewed(done)));
                }))
            }
            Task::MakePuzzle(plan) => Finding::Puzzle(make(plan, limits).map(PuzzleFinding::Made)),
            Task::Judge(Problem::Win(puzzle), cell) => {
                Finding::Puzzle(judge(puzzle.clone(), *cell, limits))
            }
            Task::Judge(Problem::OneMove(exercise), cell) => Finding::Puzzle(
                exercise
                    .judge(*cell, limits)
                    .map(|ruling| PuzzleFinding::Ruled(*cell, Box::new(ruling))),
            ),
            Task::PuzzleHint(puzzle) => {
                Finding::Puzzle(puzzle.hint(limits).map(Box::new).map(PuzzleFinding::Hint))
            }
            Task::SolvePuzzle(puzzle) => Finding::Puzzle(
                solved(puzzle.clone(), limits).map(Box::new).map(PuzzleFinding::Solution),
            ),
        })
    }

    fn limits_for(&self, task: &Task, limits: &Limits) -> Limits {
        let usual_time = match task {
            Task::Review(board, _) => Review::usual_time(board),
            Task::MakePuzzle(_)
            | Task::Judge(Problem::Win(_), _)
            | Task::PuzzleHint(_)
            | Task::SolvePuzzle(_) => PUZZLE_TIME,
            _ => MOVE_TIME,
        };
        let mut limits = limits.clone();
        if limits.time().is_none() && limits.nodes().is_none() {
            limits = limits.with_time(usual_time);
        }
        let moves = match task {
            Task::Values(_) => MOVES_FOR_VALUES,
            Task::Analysis(_) => MOVES_FOR_ANALYSIS,
            Task::Deal(_) => MOVES_FOR_DEALING,
            Task::Place(..) => MOVES_FOR_PLACING,
            _ => 1,
        };
        if let Some(time) = limits.time() {
            limits = limits.with_time(time.saturating_mul(moves));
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
        agent.choose_move_with(&turn.board, &turn.within_clock(limits)).expect(GOES_ON)
    }
}

const GOES_ON: &str = "a session asks for a move only while the game goes on";

fn open(turn: &ComputerTurn, moves: RangeInclusive<usize>, limits: &Limits) -> Finding {
    let limits = turn.within_clock(limits);
    Finding::Opening(Box::new(Minimax::new(turn.seed).balanced_opening(
        &turn.board,
        moves,
        &limits,
    )))
}

fn better_side(turn: &ComputerTurn, player: Player, limits: &Limits) -> Choice {
    let decision = Minimax::new(turn.seed).decide(&turn.board, &turn.within_clock(limits));
    let for_mover = decision.expect(GOES_ON).assessment.expected_score();
    let own = if turn.board.to_move() == player { for_mover } else { 1.0 - for_mover };
    if own < 0.5 { Choice::Swap } else { Choice::Stay }
}

fn make(plan: &PuzzlePlan, limits: &Limits) -> Result<Problem, PuzzleError> {
    let PuzzlePlan { rules, moves, seed, kind, .. } = *plan;
    let win = || Puzzle::generate(rules, moves, seed, limits).map(Box::new).map(Problem::Win);
    let defence =
        |moves| Exercise::defence(rules, moves, seed, limits).map(Box::new).map(Problem::OneMove);
    match kind {
        PuzzleKind::Defence => defence(moves),
        PuzzleKind::Mixed if seed % DEFENCE_EVERY == 0 => {
            let usual = PuzzlePlan::of_kind(PuzzleKind::Defence, rules, seed).moves;
            defence(moves.max(usual)).or_else(|_| win())
        }
        _ => win(),
    }
}

fn judge(
    mut puzzle: Box<Puzzle>,
    cell: Move,
    limits: &Limits,
) -> Result<PuzzleFinding, PuzzleError> {
    let attempt = puzzle.attempt(cell, limits)?;
    if let (Attempt::Wrong { .. }, Ok(after)) = (attempt, puzzle.board().after(cell)) {
        let brief = limits
            .time()
            .map_or(limits.clone(), |time| limits.clone().with_time(time.min(MOVE_TIME)));
        let reply = Minimax::new(0).decide(&after, &brief).map(|reply| reply.assessment);
        if let Ok(Assessment::Proven { value: Value::Loss, plies }) = reply {
            return Ok(PuzzleFinding::Slower(cell, plies.map(|plies| plies / 2 + 1)));
        }
    }
    Ok(PuzzleFinding::Judged(puzzle, cell, attempt))
}

fn solved(mut puzzle: Puzzle, limits: &Limits) -> Result<Puzzle, PuzzleError> {
    while puzzle.moves_left() > 0 {
        puzzle.attempt(puzzle.answer(limits)?, limits)?;
    }
    Ok(puzzle)
}
