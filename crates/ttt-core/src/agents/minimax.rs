//! The strongest level.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::tie_break;
use crate::dice::Dice;
use crate::engine::{Engine, Estimate};
use crate::meter::Meter;
use crate::rule::Pruning;
use crate::solver::{Findings, Inquiry};
use crate::{Agent, AgentError, Assessment, Board, Limits, Move, Value, Variation, launch};

/// Plays perfectly wherever it can prove the result, and by its strongest search elsewhere.
///
/// It takes the fastest win and the longest defence. Among equal moves it prefers those that
/// leave the opponent most ways to go wrong. It answers as soon as it has a proof.
///
/// ```
/// use ttt_core::{Assessment, Limits, Minimax, Value};
///
/// let board = "x../.../... o 3".parse()?;
/// let decision = Minimax::new(7).decide(&board, &Limits::default())?;
/// assert_eq!(decision.best_move.to_string(), "b2");
/// assert_eq!(decision.assessment, Assessment::Proven { value: Value::Draw, plies: None });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Minimax {
    pub(super) dice: Dice,
    pub(super) engine: Engine,
}

/// The move that [`Minimax`] chose, and its grounds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// The move to play.
    pub best_move: Move,
    /// The position's worth for the mover, and whether that is proven.
    pub assessment: Assessment,
    /// Positions visited.
    pub nodes: u64,
}

impl Minimax {
    /// An agent whose choice among equally good moves follows from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed), engine: Engine::default() }
    }

    /// Makes its choices follow from `seed` from now on. It keeps what it has learnt of the game.
    pub fn reseed(&mut self, seed: u64) {
        self.dice = Dice::new(seed);
    }

    /// Chooses a move as [`Agent::choose_move_with`] does, and says how good the position is.
    ///
    /// # Errors
    /// [`AgentError::GameOver`] if the game has ended.
    pub fn decide(&mut self, board: &Board, limits: &Limits) -> Result<Decision, AgentError> {
        launch::search(board, limits, |meter| {
            let mut inquiry = inquiry_of(board, meter);
            let Variation { cell, assessment, .. } =
                self.deliberate(board, &mut inquiry, meter, 1.0)?;
            Ok(Decision { best_move: cell, assessment, nodes: meter.nodes() })
        })
    }

    /// As [`Minimax::decide`], with the play that it expects to follow.
    ///
    /// # Errors
    /// [`AgentError::GameOver`] if the game has ended.
    pub fn foresee(&mut self, board: &Board, limits: &Limits) -> Result<Variation, AgentError> {
        const SHARE_FOR_THE_MOVE: f64 = 0.9;
        launch::search(board, limits, |meter| {
            let mut inquiry = inquiry_of(board, meter);
            let mut variation = self.deliberate(board, &mut inquiry, meter, SHARE_FOR_THE_MOVE)?;
            self.continue_line(&mut variation, board, &mut inquiry, limits);
            Ok(variation)
        })
    }

    /// Thinks while it is the opponent's turn on `board`, until it is stopped or reaches a limit.
    /// Its next move then starts from what it has found. Where it has proven all its moves so far
    /// there is nothing to gain, and it returns at once.
    pub fn ponder(&mut self, board: &Board, limits: &Limits) {
        // A forced block leaves nothing to weigh, but the move after it does.
        let blocked = board.blocks().next().and_then(|cell| board.after(cell).ok());
        let board = blocked.as_ref().unwrap_or(board);
        if self.engine.has_table_for(board) && !board.is_over() {
            let memory = table_memory(limits);
            launch::search(board, limits, |meter| self.engine.search(board, meter, 1.0, memory, 0));
        }
    }

    /// Spends this much of the limits on a move. The line has only that move.
    fn deliberate(
        &mut self,
        board: &Board,
        inquiry: &mut Inquiry,
        meter: &Meter,
        whole: f64,
    ) -> Result<Variation, AgentError> {
        if board.is_over() {
            return Err(AgentError::GameOver);
        }
        let mut findings = Findings::new(board.clone());
        let mut estimated_plies = None;
        let (share, nodes) = allowance_for_proof(board);
        inquiry.allow(share * whole, nodes);
        inquiry.find_value(&mut findings);
        if findings.value() == Value::Unknown {
            let safe_move = findings.safe_move();
            let share = if safe_move.is_some() { share.midpoint(1.0) } else { 1.0 };
            let estimate = self.estimate(&mut findings, inquiry, meter, share * whole);
            let estimate = estimate.ok_or(AgentError::GameOver)?;
            estimated_plies = estimate.plies();
            if estimate.is_decisive() {
                inquiry.allow(whole, NODES_TO_CONFIRM);
                inquiry.find_short_win(&mut findings, NODES_FOR_A_SHORT_WIN);
                if estimate.is_win() {
                    // The solver's own first move might begin a far longer win.
                    inquiry.try_opening(&mut findings, estimate.cell);
                }
                inquiry.find_value(&mut findings);
            }
            inquiry.allow(whole, NODES_FOR_DETAILS);
            if findings.value() == Value::Unknown {
                // What is proven safe is not risked on an estimate.
                let next = board.after(estimate.cell)?;
                let fallback = safe_move.filter(|&(_, plies)| {
                    inquiry.wins_within(&next, next.to_move(), plies) != Some(false)
                });
                let cell = fallback.map_or(estimate.cell, |(cell, _)| cell);
                return Ok(Variation::new(cell, estimate.assessment(board), estimated_plies));
            }
        }

        inquiry.allow(whole, nodes.max(NODES_FOR_DETAILS));
        inquiry.find_length(&mut findings);
        let cell = tie_break::choose(inquiry, whole, &findings, &mut self.dice);
        let (cell, assessment) = cell.zip(findings.assessment()).ok_or(AgentError::GameOver)?;
        Ok(Variation::new(cell, assessment, estimated_plies))
    }

    /// The engine skips moves, and so misses a short win now and then. A long search that promises
    /// much therefore pauses once, for the solver to look.
    fn estimate(
        &mut self,
        findings: &mut Findings,
        inquiry: &mut Inquiry,
        meter: &Meter,
        share: f64,
    ) -> Option<Estimate> {
        let (board, shuffle) = (&findings.board().clone(), self.dice.below(u32::MAX).into());
        let (memory, pause) = (table_memory(meter.limits()), meter.nodes() + NODES_BEFORE_A_PAUSE);
        let must_pause = |estimate: &Estimate| {
            estimate.is_promising() && meter.nodes() >= pause && !meter.has_spent(0.6 * share)
        };
        let has_paused = AtomicBool::new(false);
        let pauses = |estimate: &Estimate| must_pause(estimate) && !has_paused.swap(true, Relaxed);
        let estimate = self.engine.search_until(board, meter, (share, memory), shuffle, &pauses)?;
        if !has_paused.into_inner() {
            return Some(estimate);
        }
        inquiry.allow(0.9 * share, u64::MAX);
        inquiry.find_short_win(findings, NODES_FOR_A_SHORT_WIN);
        if findings.value() != Value::Unknown {
            return Some(estimate);
        }
        let later = self.engine.search(board, meter, share, memory, shuffle)?;
        Some(later.or_if_deeper(estimate))
    }
}

/// The engine's part of the memory. The solver has the rest.
pub(super) fn table_memory(limits: &Limits) -> usize {
    limits.memory() / 2
}

pub(super) fn inquiry_of<'a>(board: &'a Board, meter: &'a Meter) -> Inquiry<'a> {
    Inquiry::new(board, meter, meter.limits().memory() - table_memory(meter.limits()))
}

/// Nodes for turning an estimate of a win or loss into a proof.
const NODES_TO_CONFIRM: u64 = 150_000;
/// Nodes for the length of a win, or for the safety of a move.
const NODES_FOR_DETAILS: u64 = 50_000;
const NODES_BEFORE_A_PAUSE: u64 = 100_000;
const NODES_FOR_A_SHORT_WIN: u64 = 30_000;
/// With more cells left to play in, the plain search is unlikely to get to the end.
const MOST_OPEN_CELLS: usize = 26;

/// The share of the limits, and the most nodes, to spend on a proof before estimating.
pub(super) fn allowance_for_proof(board: &Board) -> (f64, u64) {
    let is_freestyle = match board.rules().rule().facts().pruning {
        Pruning::Zones => true,
        Pruning::Flanks => false,
        Pruning::Columns => {
            return if board.empty_count() <= 56 { (0.8, u64::MAX) } else { (0.02, 5000) };
        }
        Pruning::SmallBoards | Pruning::Plain => {
            let open = board
                .rules()
                .cells()
                .filter(|&it| board.get(it).is_none() && board.small_outcome(it).is_none());
            return if open.count() <= MOST_OPEN_CELLS { (0.5, u64::MAX) } else { (0.02, 300) };
        }
    };
    match (board.empty_count(), board.rules().win_length()) {
        // The other rules allow less pruning, so a proof is less likely to come.
        (31..=56, _) if !is_freestyle => (0.5, u64::MAX),
        (..=56, _) => (0.9, u64::MAX),
        // Short lines are soon forced, however large the board.
        (_, ..=4) => (0.5, 50_000_000),
        (..=81, _) => (0.3, 50_000_000),
        // A solver's node is slow here, so this only catches wins that are near.
        _ => (0.02, 300),
    }
}

impl fmt::Debug for Minimax {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Minimax").finish_non_exhaustive()
    }
}

impl Agent for Minimax {
    fn choose_move_with(&mut self, board: &Board, limits: &Limits) -> Result<Move, AgentError> {
        self.decide(board, limits).map(|decision| decision.best_move)
    }
}
