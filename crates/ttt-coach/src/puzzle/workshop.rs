//! Plays careless games to find puzzles in, within a budget of work.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ttt_core::{Agent, Board, Hard, Limits, Move, Player, Progress, Rules, Solver};

use super::error::PuzzleError;
use super::kind::Kind;
use super::proof::is_outrun;
use crate::evaluation::plies_in;
use crate::stopwatch::Stopwatch;

/// A position that takes more to prove would also be slow to judge answers in.
const NODES_PER_PROOF: u64 = 4_000;
/// A search of fours is tried with each of these, which tells what it has cost.
const NODES_FOR_FOURS: [u64; 2] = [64, 1_000];
/// The search gives up after this much work. A unit is about a microsecond, but is counted and not
/// timed, so that a seed gives the same puzzle on every machine.
const WORK: usize = 1_200_000;
/// Where there are many such puzzles, a run of bad luck must not end the search.
const PATIENCE: usize = 5;
/// The tables of so short a proof need no more.
const MEMORY: usize = 4 << 20;
const RACES: usize = 40;
/// How often each side plays at random, in percent. O varies, since some boards need a poor defence.
const X_CARELESSNESS: u32 = 20;
const O_CARELESSNESS: [u32; 4] = [15, 30, 60, 100];
/// A game begins with up to so many scattered marks for each mark of a line.
const SCATTERED: usize = 4;

/// What the search for a puzzle may spend, and has spent.
pub(super) struct Workshop<'a> {
    stopwatch: Stopwatch<'a>,
    limits: &'a Limits,
    dice: Xoshiro256PlusPlus,
    cell_count: usize,
    work: usize,
    most_work: usize,
}

impl Workshop<'_> {
    /// Plays game after game, until `examine` finds a puzzle of `moves` moves in one.
    pub(super) fn search<T>(
        (kind, rules, moves): (Kind, Rules, usize),
        seed: u64,
        limits: &Limits,
        examine: impl Fn(&mut Workshop, Board) -> Option<T>,
    ) -> Result<T, PuzzleError> {
        let lengths = kind.lengths();
        if !lengths.contains(&moves) {
            return Err(PuzzleError::Length(*lengths.start(), *lengths.end()));
        }
        // More memory or threads would change the counts of nodes, and so what a seed gives.
        let for_proofs = limits.clone().with_threads(1).with_memory(limits.memory().min(MEMORY));
        let for_proofs = for_proofs.with_progress(|_| ());
        let (stopwatch, dice) =
            (Stopwatch::start(&for_proofs), Xoshiro256PlusPlus::seed_from_u64(seed));
        let most_work = if kind.offered(rules).contains(&moves) { PATIENCE * WORK } else { WORK };
        let mut workshop = Workshop {
            stopwatch,
            limits,
            dice,
            cell_count: rules.cell_count(),
            work: 0,
            most_work,
        };
        for o_carelessness in O_CARELESSNESS.into_iter().cycle() {
            if workshop.stopwatch.has_run_out() {
                return Err(PuzzleError::Unfinished);
            } else if workshop.is_spent() {
                break;
            }
            let game = workshop.play_game(rules, [X_CARELESSNESS, o_carelessness]);
            if let Some(found) = examine(&mut workshop, game) {
                return Ok(found);
            }
        }
        Err(if kind == Kind::Defence {
            PuzzleError::NoDefence(moves)
        } else {
            PuzzleError::NotFound(moves)
        })
    }

    /// The share of the usual work that has been spent, in percent.
    pub(super) fn spent(&self) -> usize {
        100 * self.work / WORK
    }

    pub(super) fn is_spent(&self) -> bool {
        self.work > self.most_work || self.stopwatch.has_run_out()
    }

    /// Runs one search. One that reaches its limit has cost far more than most.
    fn ask<T>(
        &mut self,
        (nodes, usual_work, most_work): (u64, usize, usize),
        question: impl FnOnce(&mut Solver) -> Option<T>,
    ) -> Option<T> {
        let mut solver = Solver::with_limits(self.stopwatch.rest().with_nodes(nodes));
        let answer = (!self.is_spent()).then(|| question(&mut solver)).flatten();
        self.work += if answer.is_some() { usual_work } else { most_work };
        answer
    }

    pub(super) fn prove<T>(
        &mut self,
        question: impl FnOnce(&mut Solver) -> Option<T>,
    ) -> Option<T> {
        self.limits.report(&Progress::default());
        let cells = self.cell_count;
        self.ask((NODES_PER_PROOF, 60 + 6 * cells, 4_000 + 100 * cells), question)
    }

    /// As [`Solver::win_by_fours`].
    pub(super) fn fours(&mut self, board: &Board, moves: usize) -> Option<Option<Vec<Move>>> {
        NODES_FOR_FOURS.into_iter().find_map(|nodes| {
            let most = nodes as usize * (2 + self.cell_count / 64);
            let usual = if nodes == NODES_FOR_FOURS[0] { most / 8 } else { most / 3 };
            self.ask((nodes, usual, most), |solver| solver.win_by_fours(board, moves))
        })
    }

    /// As [`super::proof::wins_in`].
    pub(super) fn wins_in(&mut self, board: &Board, moves: usize) -> Option<bool> {
        if self.fours(board, moves)?.is_some() {
            return Some(true);
        }
        if self.is_outrun(board, moves) {
            return Some(false);
        }
        self.prove(|solver| solver.wins_within(board, Player::X, plies_in(board, moves)))
    }

    /// As [`is_outrun`].
    pub(super) fn is_outrun(&mut self, board: &Board, moves: usize) -> bool {
        let mut seen = HashSet::new();
        let is_shown = self.ask((NODES_PER_PROOF, 10, 0), |it| {
            Some(is_outrun(it, board, moves, (&mut seen, RACES)))
        }) == Some(true);
        self.work += 6 * self.cell_count * seen.len().saturating_sub(usize::from(!is_shown));
        is_shown
    }

    pub(super) fn below(&mut self, count: usize) -> usize {
        self.work += 1;
        self.dice.random_range(0..count.max(1) as u32) as usize
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let choices = Vec::from_iter(choices);
        choices.get(self.below(choices.len())).copied()
    }

    fn play_game(&mut self, rules: Rules, carelessness: [u32; 2]) -> Board {
        let starter = if self.dice.random() { Player::X } else { Player::O };
        let (mut board, mut careful) =
            (Board::with_starter(rules, starter), Hard::new(self.dice.random()));
        // Without these, most games would end in the same few ways.
        let scattered = self.below((SCATTERED * rules.win_length()).min(rules.cell_count() / 3));
        while let Ok(natural) = careful.choose_move(&board) {
            self.work += 3 + self.cell_count / 4;
            let is_early = board.mark_count() < scattered;
            let is_careless =
                self.dice.random_range(0..100) < carelessness[board.to_move().index()];
            // Near the action, so that the position looks like a game.
            let reach = if is_early { 3 } else { 2 * usize::from(is_careless) };
            let near = board.legal_moves().filter(|&other| other.distance(natural) <= reach);
            let cell = self.pick(near).unwrap_or(natural);
            if board.play(cell).is_err() || !board.can_be_won() || self.stopwatch.has_run_out() {
                break;
            }
        }
        board
    }
}

/// The position without its history, and with the letters changed if need be so that X is to move.
pub(super) fn for_x(board: &Board) -> Option<Board> {
    let letter = |side| if side == board.to_move() { Player::X } else { Player::O };
    let marks = board.rules().cells().filter_map(|cell| Some((cell, letter(board.get(cell)?))));
    Board::from_marks(board.rules(), marks, Player::X).ok().map(|it| it.sent(board.sent_to()))
}

/// The positions of a game in which its winner was to move, the latest first.
pub(super) fn winners_turns(mut game: Board) -> impl Iterator<Item = Board> {
    let winner = game.outcome().and_then(|outcome| outcome.winner());
    let earlier = std::iter::from_fn(move || winner.and(game.undo()).map(|_| game.clone()));
    earlier.filter(move |board| Some(board.to_move()) == winner)
}
