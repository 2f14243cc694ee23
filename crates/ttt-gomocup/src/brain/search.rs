//! One search, within the manager's settings.

use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Instant;

use ttt_core::{AgentError, Assessment, Board, Limits, Minimax, Move, StopSignal};

use super::{Brain, Refusal};
use crate::commentary::{coordinates, tell_progress};
use crate::pace::{MOST_SHARES, Pace};
use crate::protocol::Owner;
use crate::settings::Settings;
use crate::stones::Stones;

/// How a search uses the game clock.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Timing {
    /// It takes an even share.
    Even,
    /// It takes more or less, by its [`Pace`].
    Paced,
}

impl Brain {
    /// Moves in this position, which then becomes the current one.
    pub(super) fn move_by(
        &mut self,
        mut stones: Stones,
        stop: StopSignal,
        timing: Timing,
        choose: impl FnOnce(&mut Minimax, &Board, &Limits) -> Result<Move, AgentError>,
    ) -> Result<String, Refusal> {
        let cell = self.think(&stones, stop, timing, choose)??;
        stones.place(cell, Owner::Brain)?;
        self.stones = Some(stones);
        Ok(coordinates(cell))
    }

    /// Whether to leave the side to move to the opponent, by the score that `weigh` expects of it.
    pub(super) fn swaps(
        &mut self,
        stones: &Stones,
        stop: StopSignal,
        weigh: impl FnOnce(&mut Minimax, &Board, &Limits) -> Result<f64, AgentError>,
    ) -> Result<bool, Refusal> {
        Ok(self.choose(stones, stop, weigh, |&score| score >= 0.5)? < 0.5)
    }

    /// Makes a choice in an opening. After one that `keeps_turn`, Yixin-Board asks for the move, on
    /// the same turn's clock.
    pub(super) fn choose<T>(
        &mut self,
        stones: &Stones,
        stop: StopSignal,
        work: impl FnOnce(&mut Minimax, &Board, &Limits) -> Result<T, AgentError>,
        keeps_turn: impl FnOnce(&T) -> bool,
    ) -> Result<T, Refusal> {
        let asked_at = Instant::now();
        let choice = self.think(stones, stop, Timing::Even, |agent, board, limits| {
            work(agent, board, &part_of(limits, 2))
        })??;
        if keeps_turn(&choice) {
            self.settings.continue_turn(asked_at.elapsed());
        }
        Ok(choice)
    }

    /// Work that only the `minimax` level can do.
    pub(super) fn think<T>(
        &mut self,
        stones: &Stones,
        stop: StopSignal,
        timing: Timing,
        work: impl FnOnce(&mut Minimax, &Board, &Limits) -> T,
    ) -> Result<T, Refusal> {
        if self.guest.is_some() {
            return Err(Refusal::OnlyMoves);
        }
        self.within_settings(stones, stop, timing, |brain, board, limits| {
            let seed = || brain.settings.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
            work(brain.agent.get_or_insert_with(|| Minimax::new(seed())), board, limits)
        })
    }

    /// Does some work on a position within the settings, and takes the time off the clock.
    pub(super) fn within_settings<T>(
        &mut self,
        stones: &Stones,
        stop: StopSignal,
        timing: Timing,
        work: impl FnOnce(&mut Self, &Board, &Limits) -> T,
    ) -> Result<T, Refusal> {
        let asked_at = Instant::now();
        let board = stones.board(self.settings.rule()?)?;
        let Settings { depth, is_talkative, .. } = self.settings;
        let (empty_cells, is_paced) = (board.empty_count(), timing == Timing::Paced);
        let share = self.settings.part_of_clock(empty_cells, 1).filter(|_| is_paced);
        let pace = share.map(|share| Mutex::new(Pace::new(share)));
        let limits = self.settings.limits(empty_cells, if is_paced { MOST_SHARES } else { 1 })?;
        let limits = limits.with_stop(stop.clone());
        let mut limits = limits.with_progress(move |progress| {
            if is_talkative {
                tell_progress(progress);
            }
            let is_estimate = matches!(progress.assessment, Some(Assessment::Estimated { .. }));
            let is_enough =
                |pace: &Mutex<Pace>| pace.lock().is_ok_and(|mut it| it.is_enough(progress));
            let is_deep_enough = depth.is_some_and(|depth| progress.depth >= depth);
            if is_estimate && (is_deep_enough || pace.as_ref().is_some_and(is_enough)) {
                stop.stop();
            }
        });
        if let Some(time) = limits.time() {
            limits = limits.with_time(time.saturating_sub(asked_at.elapsed()));
        }
        // Spelling out lines goes on past the time limit, and heeds only the signal.
        let _alarm = (is_talkative || !is_paced).then(|| alarm(&limits));
        let result = work(self, &board, &limits);
        self.settings.spend(asked_at.elapsed());
        Ok(result)
    }
}

/// Gives the stop signal when the time is up, or when the result is dropped.
fn alarm(limits: &Limits) -> Option<Sender<()>> {
    let (time, stop) = (limits.time()?, limits.stop_signal().clone());
    let (sender, receiver) = mpsc::channel();
    let ring = move || {
        let _ = receiver.recv_timeout(time);
        stop.stop();
    };
    thread::Builder::new().spawn(ring).ok().map(|_| sender)
}

/// The limits for one of so many searches. It does not report, since `max_depth` would end them all.
pub(super) fn part_of(limits: &Limits, parts: u32) -> Limits {
    let mut part = limits.clone().with_progress(|_| ());
    if let Some(time) = limits.time() {
        part = part.with_time(time / parts);
    }
    if let Some(nodes) = limits.nodes() {
        part = part.with_nodes(nodes.div_ceil(parts.into()));
    }
    part
}

/// The score that the side to move can expect.
pub(super) fn prospects(
    agent: &mut Minimax,
    board: &Board,
    limits: &Limits,
) -> Result<f64, AgentError> {
    Ok(agent.decide(board, limits)?.assessment.expected_score())
}
