//! Where a session's searches are run.

use std::time::Duration;

use ttt_coach::{Goal, Problem, Recommendation};
use ttt_core::{Agent, Level, Limits, Minimax, Move, Player, Swap2Answer};

use super::job::{Finding, Order, PuzzleFinding, Task};
use crate::library::name_of;
use crate::{Attempt, Choice, ComputerTurn, Job, JobResult, Puzzle, PuzzleError, Review};

/// The time for a move or a hint.
const MOVE_TIME: Duration = Duration::from_secs(1);
/// A puzzle is made or judged in a moment; this only keeps a freak position from hanging.
const PUZZLE_TIME: Duration = Duration::from_secs(30);
/// Values are shown as they improve, so they get the time of this many moves.
const MOVES_FOR_VALUES: u32 = 6;
/// The search for a level opening mostly ends long before this many moves' time.
const MOVES_FOR_DEALING: u32 = 10;
const MOVES_FOR_PLACING: u32 = 3;
/// More would drain a battery for little gain.
const MOVES_FOR_PONDERING: u32 = 10;
/// How many seeds are tried for a puzzle that the player has not met.
const SEEDS: u64 = 6;
/// A review is passed on about so often while it is being worked out.
const DRAFTS: usize = 12;

/// Runs the [`Job`]s of one [`Session`](crate::Session), on whatever thread it lives on.
///
/// It holds the computer's agent for as long as the session says, with all that the agent has
/// learnt of the game. Losing it loses nothing else.
#[derive(Debug, Default)]
pub struct Thinker {
    /// The agent, and the game that it plays. The other levels have nothing to remember.
    opponent: Option<(Minimax, u64)>,
    /// The agent of the last job, if that was for values. The next position is mostly a near one.
    analyst: Option<Minimax>,
    /// The pondering that has had all its time. It is asked for again whenever the player comes back.
    pondered: Option<Job>,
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
        // A limit on nodes asks for the same answer every time, whatever was searched before.
        let may_vary = limits.nodes().is_none();
        let analyst = self
            .analyst
            .take()
            .filter(|_| may_vary && matches!(job.task, Task::Values(_) | Task::Analysis(..)));
        answer(match &job.task {
            Task::Move { turn, game } => Finding::Move(self.choose(turn, *game, limits)),
            Task::Ponder { board, game } => {
                let is_due = may_vary && self.pondered.as_ref() != Some(job);
                if let Some((agent, _)) =
                    self.opponent.as_mut().filter(|it| is_due && it.1 == *game)
                {
                    agent.ponder(board, limits);
                    self.pondered = (!limits.is_stopped()).then(|| job.clone());
                }
                Finding::Nothing
            }
            Task::Answer(turn) => answer_swap2(turn, limits),
            Task::Deal(turn) => Finding::Opening(turn.deal(limits).into()),
            Task::Place(turn, marks) => Finding::Opening(turn.open(*marks..=*marks, limits).into()),
            Task::Choose(turn, player) => Finding::Choice(better_side(turn, *player, limits)),
            Task::Hint(board) => {
                Finding::Hint(Box::new(Recommendation::new(board, limits).expect(GOES_ON)))
            }
            Task::Values(board) | Task::Analysis(board, _) => {
                let analyst = self.analyst.insert(analyst.unwrap_or_else(|| Minimax::new(0)));
                analyst.reseed(0);
                let values =
                    |survey, is_final| Finding::Values { survey: Box::new(survey), is_final };
                let on_the_way = |survey| meanwhile(answer(values(survey, false)));
                values(
                    analyst.survey_share(board, job.task.lines(), job.share, limits, on_the_way),
                    true,
                )
            }
            Task::Review(board, opening) => {
                let every = board.history().len().div_ceil(DRAFTS).max(1);
                let on_the_way = |so_far: &Review| {
                    let draft = so_far.done().is_multiple_of(every).then(|| so_far.clone());
                    meanwhile(answer(Finding::MovesReviewed(so_far.done(), draft)));
                };
                Finding::Review(match job.share {
                    (_, 1) => Review::in_steps(board, *opening, limits, on_the_way),
                    share => Review::share(board, *opening, share, limits, on_the_way),
                })
            }
            Task::MakePuzzle(order) => Finding::Puzzle(make(order, limits).map(rated)),
            Task::SetPuzzle(card) => Finding::Puzzle(Problem::of(card, limits).map(rated)),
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
        let (mut limits, is_open) =
            (limits.clone(), limits.time().is_none() && limits.nodes().is_none());
        match task {
            _ if !is_open => {}
            // These come out the same every time, so nothing else may change their limits.
            Task::Review(board, _) => return Review::usual_limits(board, limits),
            Task::SetPuzzle(card) if matches!(card.goal, Goal::Improve(_)) => {
                return Review::usual_limits(&card.board, limits);
            }
            Task::MakePuzzle(_)
            | Task::SetPuzzle(_)
            | Task::Judge(Problem::Win(_), _)
            | Task::PuzzleHint(_)
            | Task::SolvePuzzle(_) => limits = limits.with_time(PUZZLE_TIME),
            _ => limits = limits.with_time(MOVE_TIME),
        }
        let moves = match task {
            Task::Values(_) => MOVES_FOR_VALUES,
            Task::Analysis(_, effort) => effort.moves,
            Task::Deal(_) => MOVES_FOR_DEALING,
            Task::Place(..) => MOVES_FOR_PLACING,
            Task::Ponder { .. } => MOVES_FOR_PONDERING,
            _ => 1,
        };
        if let Some(time) = limits.time() {
            limits = limits.with_time(time.saturating_mul(moves));
        }
        // The agent keeps up to half of the memory between its moves.
        if self.opponent.is_some() && !matches!(task, Task::Move { .. } | Task::Ponder { .. }) {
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

/// After three marks, the side to move is the one that answers.
fn answer_swap2(turn: &ComputerTurn, limits: &Limits) -> Finding {
    let answer = Minimax::new(turn.seed).answer_swap2(&turn.board, &turn.within_clock(limits));
    match answer.expect(GOES_ON) {
        Swap2Answer::Move(_) => Finding::Choice(Choice::Stay),
        Swap2Answer::Swap => Finding::Choice(Choice::Swap),
        Swap2Answer::TwoMore(opening) => Finding::Opening(opening),
    }
}

fn better_side(turn: &ComputerTurn, player: Player, limits: &Limits) -> Choice {
    let decision = Minimax::new(turn.seed).decide(&turn.board, &turn.within_clock(limits));
    let for_mover = decision.expect(GOES_ON).assessment.expected_score();
    let own = if turn.board.to_move() == player { for_mover } else { 1.0 - for_mover };
    if own < 0.5 { Choice::Swap } else { Choice::Stay }
}

/// A puzzle that the player has not met or, if the board has none left, one that they have.
fn make(
    Order { rules, recipes, seed, met }: &Order,
    limits: &Limits,
) -> Result<Problem, PuzzleError> {
    let mut fallback = Err(PuzzleError::Unfinished);
    for &(kind, moves) in recipes {
        // Far apart, since the later puzzles of the run have the next seeds.
        for seed in (0..SEEDS).map(|attempt| seed ^ (attempt << 48)) {
            match Problem::make(kind, *rules, moves, seed, limits) {
                Ok(new) if !met.contains(&name_of(&new.card()).to_string()) => return Ok(new),
                Ok(old) => fallback = fallback.or(Ok(old)),
                Err(PuzzleError::Unfinished) => return Err(PuzzleError::Unfinished),
                Err(error) => {
                    fallback = fallback.or(Err(error));
                    break;
                }
            }
        }
    }
    fallback
}

fn rated(problem: Problem) -> PuzzleFinding {
    let rating = problem.rating();
    PuzzleFinding::Made(problem, rating)
}

fn judge(
    mut puzzle: Box<Puzzle>,
    cell: Move,
    limits: &Limits,
) -> Result<PuzzleFinding, PuzzleError> {
    let attempt = puzzle.attempt(cell, limits)?;
    let is_wrong = matches!(attempt, Attempt::Wrong { .. });
    Ok(match is_wrong.then(|| puzzle.slower_win(cell, limits)).flatten() {
        Some(moves) => PuzzleFinding::Slower(cell, moves),
        None => PuzzleFinding::Judged(puzzle, cell, attempt),
    })
}

fn solved(mut puzzle: Puzzle, limits: &Limits) -> Result<Puzzle, PuzzleError> {
    while puzzle.moves_left() > 0 {
        puzzle.attempt(puzzle.answer(limits)?, limits)?;
    }
    Ok(puzzle)
}
