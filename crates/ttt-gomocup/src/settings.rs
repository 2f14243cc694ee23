//! The manager's settings, and the limits they leave for one search.

use std::time::Duration;

use ttt_core::{Limits, Rule};

use crate::protocol::Setting;

const MEBIBYTE: usize = 1 << 20;
/// What the process needs besides the search's tables and threads.
const PROCESS_MEMORY: usize = 6 * MEBIBYTE;
const THREAD_MEMORY: usize = MEBIBYTE;
const LEAST_MEMORY: usize = PROCESS_MEMORY + THREAD_MEMORY + Limits::MIN_MEMORY;

/// The protocol's `time_left` for a game without a clock.
const ENDLESS: Duration = Duration::from_millis(i32::MAX as u64);
/// An even share is this fraction of the clock. Most games are decided in about as many moves.
const MOVES_TO_PLAN_FOR: u32 = 16;
/// Kept on the clock for each move that may still come, to pay for the pipe and the manager.
const TIME_PER_REPLY: Duration = Duration::from_millis(4);
/// Kept on the clock to the end, since a busy machine can stall a process for a tenth of a second.
const RESERVE: Duration = Duration::from_millis(400);

#[derive(Debug, Default)]
pub(crate) struct Settings {
    turn_time: Option<Duration>,
    match_time: Option<Duration>,
    /// Set by `timeout_match 0`, after which `time_left` means nothing.
    no_clock: bool,
    time_left: Option<Duration>,
    memory: Option<usize>,
    nodes: Option<u64>,
    threads: usize,
    rule: u64,
    pub(crate) depth: Option<usize>,
    /// Whether to say what the search finds.
    pub(crate) is_talkative: bool,
    pub(crate) seed: Option<u64>,
}

/// A setting that cannot be met. The protocol wants it reported at the next move request.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Unmet {
    #[error("rule {0} is not supported; 0, 1, 4 and 9 are")]
    Rule(u64),
    #[error("max_memory must be at least {LEAST_MEMORY} bytes, not {0}")]
    Memory(usize),
}

impl Settings {
    pub(crate) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::TurnTime(time) => self.turn_time = Some(time),
            Setting::MatchTime(time) => (self.match_time, self.no_clock) = (time, time.is_none()),
            Setting::TimeLeft(time) => self.time_left = Some(time),
            Setting::Memory(bytes) => self.memory = bytes,
            Setting::Nodes(nodes) => self.nodes = nodes,
            Setting::Threads(threads) => self.threads = threads,
            Setting::Rule(rule) => self.rule = rule,
            Setting::Depth(depth) => self.depth = depth,
            Setting::Talkative(is_talkative) => self.is_talkative = is_talkative,
            Setting::Seed(seed) => self.seed = Some(seed),
        }
    }

    pub(crate) fn reset_clock(&mut self) {
        self.time_left = None;
    }

    /// Keeps the clock for a manager that sends no `time_left`.
    pub(crate) fn spend(&mut self, time: Duration) {
        self.time_left = self.clock().map(|left| left.saturating_sub(time));
    }

    pub(crate) fn rule(&self) -> Result<Rule, Unmet> {
        Rule::from_gomocup_number(self.rule).ok_or(Unmet::Rule(self.rule))
    }

    /// For a search that may take so many even `shares` of the clock.
    pub(crate) fn limits(&self, empty_cells: usize, shares: u32) -> Result<Limits, Unmet> {
        let time = self.turn_time.into_iter().chain(self.part_of_clock(empty_cells, shares)).min();
        let mut limits = match (time.map(less_margin), self.nodes) {
            (Some(time), _) => Limits::unlimited().with_time(time),
            (None, Some(_)) => Limits::unlimited(),
            (None, None) => Limits::default(),
        };
        if let Some(nodes) = self.nodes {
            limits = limits.with_nodes(nodes);
        }
        limits = limits.with_threads(self.threads);
        let Some(memory) = self.memory else { return Ok(limits) };
        let spare = memory.checked_sub(LEAST_MEMORY).ok_or(Unmet::Memory(memory))?;
        let helpers = (limits.threads() - 1).min(spare / 2 / THREAD_MEMORY);
        // An eighth is left for the allocator's waste.
        let tables = Limits::MIN_MEMORY + (spare - helpers * THREAD_MEMORY) / 8 * 7;
        Ok(limits.with_threads(1 + helpers).with_memory(tables))
    }

    fn clock(&self) -> Option<Duration> {
        self.time_left.or(self.match_time).filter(|&left| !self.no_clock && left < ENDLESS)
    }

    /// So many even shares of the clock, if there is one.
    pub(crate) fn part_of_clock(&self, empty_cells: usize, shares: u32) -> Option<Duration> {
        let own_moves = empty_cells.div_ceil(2).max(1) as u32;
        let spare = self.clock()?.saturating_sub(RESERVE + TIME_PER_REPLY * own_moves);
        Some(spare / own_moves.min(MOVES_TO_PLAN_FOR) * shares.min(own_moves))
    }
}

/// Leaves time for the search to wind down and for the reply to reach the manager.
fn less_margin(time: Duration) -> Duration {
    let margin =
        (time / 10).clamp(Duration::from_millis(3), Duration::from_millis(30) + time / 100);
    time.saturating_sub(margin)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pace::MOST_SHARES;

    const EMPTY_CELLS: usize = 225;

    fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    fn with(all: &[Setting]) -> Settings {
        let mut settings = Settings::default();
        all.iter().for_each(|&setting| settings.set(setting));
        settings
    }

    fn limits(all: &[Setting]) -> Limits {
        with(all).limits(EMPTY_CELLS, MOST_SHARES).unwrap()
    }

    #[test]
    fn a_move_takes_its_time_less_a_margin() {
        for (given, used) in [(0, 0), (2, 0), (10, 7), (100, 90), (1000, 960), (30_000, 29_670)] {
            assert_eq!(limits(&[Setting::TurnTime(ms(given))]).time(), Some(ms(used)));
        }
    }

    #[test]
    fn without_settings_a_move_takes_a_second_on_one_thread() {
        for unlimited in [
            &[][..],
            &[Setting::TimeLeft(ENDLESS)],
            &[Setting::MatchTime(None), Setting::TimeLeft(Duration::ZERO)],
        ] {
            assert_eq!(
                (limits(unlimited).time(), limits(unlimited).threads()),
                (Some(ms(1000)), 1)
            );
        }
    }

    #[test]
    fn a_node_limit_alone_lifts_the_time_limit() {
        let limits = limits(&[Setting::Nodes(Some(500))]);
        assert_eq!((limits.time(), limits.nodes()), (None, Some(500)));
    }

    #[test]
    fn the_clock_lasts_until_the_board_is_full_with_its_reserve() {
        let mut settings = with(&[Setting::TurnTime(ms(5000)), Setting::MatchTime(Some(ms(2000)))]);
        let mut total = Duration::ZERO;
        for empty_cells in (1..=EMPTY_CELLS).rev().step_by(2) {
            let time =
                settings.limits(empty_cells, MOST_SHARES).unwrap().time().unwrap() + TIME_PER_REPLY;
            settings.spend(time);
            total += time;
        }
        assert!((ms(1200)..=ms(2000) - RESERVE).contains(&total), "{total:?}");
    }

    #[test]
    fn tables_and_threads_leave_room_for_the_process() {
        for memory in [LEAST_MEMORY, 20 * MEBIBYTE, 350 * MEBIBYTE, usize::MAX] {
            let limits = limits(&[Setting::Memory(Some(memory)), Setting::Threads(64)]);
            assert!(limits.memory() + limits.threads() * THREAD_MEMORY + PROCESS_MEMORY <= memory);
        }
        let too_little = with(&[Setting::Memory(Some(1000))]).limits(EMPTY_CELLS, MOST_SHARES);
        assert_eq!(too_little.err(), Some(Unmet::Memory(1000)));
    }
}
