//! The game clock.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use ttt_core::Player;

use super::{Defeat, Series};
use crate::plain_form;

const MOST_MINUTES: f64 = 1440.0;
const MOST_SECONDS: f64 = 3600.0;
/// The computer spends this fraction of its clock on a move, and most of the increment.
const MOVES_TO_PLAN_FOR: u32 = 20;
/// What the computer leaves on its clock, for the time that a front end takes to show its moves.
const RESERVE: Duration = Duration::from_millis(500);

/// Minutes for each side's whole game, and seconds added after each move. Written as `5+3`.
///
/// ```
/// let control: ttt_play::TimeControl = "0.5+2".parse()?;
/// assert_eq!((control.base().as_secs(), control.increment().as_secs()), (30, 2));
/// # Ok::<(), ttt_play::ParseTimeControlError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    base: Duration,
    increment: Duration,
}

/// The text is no [`TimeControl`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a clock is minutes for the game plus seconds a move, such as 5+3; \
     from 1 second to {MOST_MINUTES} minutes, plus at most {MOST_SECONDS} seconds"
)]
#[non_exhaustive]
pub struct ParseTimeControlError;

impl TimeControl {
    /// The clocks on offer in a menu, shortest first.
    pub const USUAL: &[Self] =
        &[Self::of(1, 1), Self::of(3, 2), Self::of(5, 3), Self::of(10, 5), Self::of(30, 30)];

    const fn of(minutes: u64, seconds: u64) -> Self {
        Self { base: Duration::from_secs(60 * minutes), increment: Duration::from_secs(seconds) }
    }

    /// Each side's time at the start.
    pub fn base(self) -> Duration {
        self.base
    }

    /// What a side gains by each move.
    pub fn increment(self) -> Duration {
        self.increment
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = (self.base.as_secs_f64() / 60.0 * 1e4).round() / 1e4;
        f.pad(&format!("{minutes}+{}", self.increment.as_millis() as f64 / 1e3))
    }
}

impl FromStr for TimeControl {
    type Err = ParseTimeControlError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = plain_form(text);
        let (minutes, seconds) = text.split_once('+').unwrap_or((&text, "0"));
        let number = |text: &str, most: f64| {
            let number =
                text.trim().parse::<f64>().ok().filter(|number| (0.0..=most).contains(number));
            number.ok_or(ParseTimeControlError)
        };
        let base = Duration::from_secs((number(minutes, MOST_MINUTES)? * 60.0).round() as u64);
        let increment =
            Duration::from_millis((number(seconds, MOST_SECONDS)? * 1e3).round() as u64);
        if base.is_zero() { Err(ParseTimeControlError) } else { Ok(Self { base, increment }) }
    }
}

/// A time as a clock shows it: `4:07`, `1:00:00`, or `0:09.3` in the last ten seconds.
pub fn describe_time(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..10 => format!("0:0{seconds}.{}", time.subsec_millis() / 100),
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    /// Each side's time when this turn began. The computer's task is made from it, and so stays
    /// the same while the clock runs.
    left: [Duration; 2],
    used: Duration,
}

impl Clock {
    pub(crate) fn showing(left: [Duration; 2]) -> Self {
        Self { left, used: Duration::ZERO }
    }
}

impl Series {
    /// What is on a side's clock; `None` in a game without one.
    pub fn time_left(&self, player: Player) -> Option<Duration> {
        let Clock { left, used } = self.game.clock?;
        let used = if player == self.to_act() { used } else { Duration::ZERO };
        Some(left[player.index()].saturating_sub(used))
    }

    /// The side whose clock is running. None runs once no line can be completed.
    pub fn on_the_clock(&self) -> Option<Player> {
        let runs = self.game.clock.is_some() && self.outcome().is_none() && !self.awaits_opening();
        (runs && self.board().can_be_won()).then(|| self.to_act())
    }

    /// Runs the clock for so long. The side whose time runs out has lost.
    pub fn pass_time(&mut self, time: Duration) {
        let Some((player, clock)) = self.on_the_clock().zip(self.game.clock.as_mut()) else {
            return;
        };
        clock.used = clock.used.saturating_add(time);
        if clock.used >= clock.left[player.index()] {
            self.end_by(player, Defeat::Time);
        }
    }

    /// Takes the time of this turn so far off the clock.
    pub(crate) fn settle_clock(&mut self) {
        let left = [Player::X, Player::O].map(|player| self.time_left(player).unwrap_or_default());
        self.game.clock = self.game.clock.map(|_| Clock::showing(left));
    }

    /// Carries out a move or a choice, and pays the increment for it.
    pub(super) fn take_turn<E>(
        &mut self,
        turn: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let (player, left) = (self.to_act(), self.time_left(self.to_act()));
        turn(self)?;
        if let (Some(clock), Some(left), Some(control)) =
            (&mut self.game.clock, left, self.settings.clock)
        {
            clock.left[player.index()] = left.saturating_add(control.increment);
            clock.used = Duration::ZERO;
        }
        Ok(())
    }

    /// The most that the clock lets the computer spend on its turn.
    pub(crate) fn time_to_think(&self) -> Option<Duration> {
        let left = self.game.clock?.left[self.to_act().index()].saturating_sub(RESERVE);
        let share = left / MOVES_TO_PLAN_FOR + self.settings.clock?.increment * 4 / 5;
        Some(share.min(left / 2))
    }
}
