//! The game clock.

use std::time::Duration;

use ttt_core::Player;
use ttt_record::{Defeat, Ending};

use super::Series;

/// The computer spends this fraction of its clock on a move, and most of the increment.
const MOVES_TO_PLAN_FOR: u32 = 20;
/// What the computer leaves on its clock, for the time that a front end takes to show its moves.
const RESERVE: Duration = Duration::from_millis(500);

/// A time as a clock shows it: `4:07`, `1:00:00`, or `0:09.3` in the last ten seconds.
pub fn describe_time(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..10 => format!("0:0{seconds}.{}", time.subsec_millis() / 100),
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

impl Series {
    /// What is on a side's clock; `None` in a game without one.
    pub fn time_left(&self, player: Player) -> Option<Duration> {
        let used = if player == self.to_act() { self.used } else { Duration::ZERO };
        Some(self.game.time_left?[player.index()].saturating_sub(used))
    }

    /// The side whose clock is running. None runs once no line can be completed, or for a player
    /// at another device.
    pub fn on_the_clock(&self) -> Option<Player> {
        let runs =
            self.game.time_left.is_some() && self.outcome().is_none() && !self.awaits_opening();
        let is_here = !self.game.seats[self.to_act().index()].is_remote;
        (runs && is_here && self.board().can_be_won()).then(|| self.to_act())
    }

    /// Runs the clock for so long. The side whose time runs out has lost.
    pub fn pass_time(&mut self, time: Duration) {
        let Some(player) = self.on_the_clock() else { return };
        self.used = self.used.saturating_add(time);
        if self.time_left(player) == Some(Duration::ZERO) {
            self.end(Ending::Lost(player, Defeat::Time));
        }
    }

    /// Takes the time of this turn so far off the clock.
    pub(crate) fn settle_clock(&mut self) {
        self.game.time_left =
            self.time_left(Player::X).zip(self.time_left(Player::O)).map(Into::into);
        self.used = Duration::ZERO;
    }

    /// Carries out a move or a choice, and pays the increment for it.
    pub(super) fn take_turn<E>(
        &mut self,
        turn: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let (player, left) = (self.to_act(), self.time_left(self.to_act()));
        turn(self)?;
        self.take_over();
        self.game.seats[player.index()].is_remote = false;
        if let (Some(times), Some(left), Some(control)) =
            (&mut self.game.time_left, left, self.game.clock)
        {
            times[player.index()] = left.saturating_add(control.increment());
        }
        self.used = Duration::ZERO;
        Ok(())
    }

    /// The most that the clock lets the computer spend on its turn.
    pub(crate) fn time_to_think(&self) -> Option<Duration> {
        let left = self.game.time_left?[self.to_act().index()].saturating_sub(RESERVE);
        let share = left / MOVES_TO_PLAN_FOR + self.game.clock?.increment() * 4 / 5;
        Some(share.min(left / 2))
    }
}
