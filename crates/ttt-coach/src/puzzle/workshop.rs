//! Plays games against a careless O to find puzzles in, within a budget of work.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ttt_core::{Agent, Board, Hard, Limits, Move, Player, Progress, Rules, Solver};

use super::error::{MAX_MOVES, PuzzleError};
use crate::stopwatch::Stopwatch;

/// A position that takes more to prove would also be slow to judge answers in.
const NODES_PER_PROOF: u64 = 40_000;
/// The search gives up after this much work. A move played or a position proven costs as many
/// units as the board has cells, times its weight.
const MAX_WORK: usize = 4_000_000;
pub(super) const PROOF_WEIGHT: usize = 40;
const MAX_GAMES: usize = 2_000;
/// How often each side plays at random, in percent. O varies, since some boards need a poor defence.
const X_CARELESSNESS: u32 = 20;
const O_CARELESSNESS: [u32; 4] = [15, 30, 60, 100];

/// Whether X, to move, can force a win with this many moves of its own.
pub(super) fn wins_in(solver: &mut Solver, board: &Board, moves: usize) -> Option<bool> {
    solver.wins_within(board, Player::X, (2 * moves).saturating_sub(1))
}

/// What the search for a puzzle may spend, and has spent.
pub(super) struct Workshop<'a> {
    stopwatch: Stopwatch<'a>,
    limits: &'a Limits,
    cell_count: usize,
    work: usize,
}

impl Workshop<'_> {
    /// Plays game after game, until `examine` finds a puzzle of `moves` moves in one.
    pub(super) fn search<T>(
        rules: Rules,
        moves: usize,
        seed: u64,
        limits: &Limits,
        examine: impl Fn(&mut Workshop, Board) -> Option<T>,
    ) -> Result<T, PuzzleError> {
        if !(1..=MAX_MOVES).contains(&moves) {
            return Err(PuzzleError::Length);
        }
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        // More memory or threads would change the counts of nodes, and so what a seed gives.
        let memory = limits.memory().min(Limits::unlimited().memory());
        let for_proofs =
            limits.clone().with_nodes(NODES_PER_PROOF).with_threads(1).with_memory(memory);
        let for_proofs = for_proofs.with_progress(|_| ());
        let stopwatch = Stopwatch::start(&for_proofs);
        let mut workshop = Workshop { stopwatch, limits, cell_count: rules.cell_count(), work: 0 };
        for o_carelessness in O_CARELESSNESS.into_iter().cycle().take(MAX_GAMES) {
            let game =
                play_game(rules, [X_CARELESSNESS, o_carelessness], &mut dice, &workshop.stopwatch);
            workshop.charge(game.mark_count());
            if let Some(found) = examine(&mut workshop, game) {
                return Ok(found);
            }
            if workshop.stopwatch.has_run_out() {
                return Err(PuzzleError::Unfinished);
            }
            if workshop.work > MAX_WORK {
                break;
            }
        }
        Err(PuzzleError::NotFound(moves))
    }

    pub(super) fn charge(&mut self, weight: usize) {
        self.work += weight * self.cell_count;
    }

    /// A solver for one proof, which is charged for at this weight.
    pub(super) fn solver(&mut self, weight: usize) -> Solver {
        self.solver_within(weight, NODES_PER_PROOF)
    }

    pub(super) fn solver_within(&mut self, weight: usize, nodes: u64) -> Solver {
        self.charge(weight);
        self.limits.report(&Progress::default());
        Solver::with_limits(self.stopwatch.rest().with_nodes(nodes))
    }

    pub(super) fn is_spent(&self) -> bool {
        self.work > MAX_WORK || self.stopwatch.has_run_out()
    }
}

fn play_game(
    rules: Rules,
    carelessness: [u32; 2],
    dice: &mut Xoshiro256PlusPlus,
    stopwatch: &Stopwatch,
) -> Board {
    let starter = if dice.random() { Player::X } else { Player::O };
    let mut board = Board::with_starter(rules, starter);
    let mut careful = Hard::new(dice.random());
    while let Ok(mut cell) = careful.choose_move(&board) {
        if dice.random_range(0..100) < carelessness[board.to_move().index()] {
            // Near the action, so that the position looks like a game.
            let near: Vec<Move> =
                board.legal_moves().filter(|&other| other.distance(cell) <= 2).collect();
            cell = near[dice.random_range(0..near.len() as u32) as usize];
        }
        if board.play(cell).is_err() || !board.can_be_won() || stopwatch.has_run_out() {
            break;
        }
    }
    board
}

pub(super) fn without_history(board: &Board) -> Board {
    let marks = board.rules().cells().filter_map(|cell| Some((cell, board.get(cell)?)));
    Board::from_marks(board.rules(), marks, board.to_move()).unwrap_or_else(|_| board.clone())
}
