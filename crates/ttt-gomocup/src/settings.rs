//! The manager's settings, and the limits they leave for one search.

use std::time::Duration;

use ttt_core::{Limits, Rule};

use crate::protocol::{Dialect, Setting};

const MEBIBYTE: usize = 1 << 20;
/// What the process needs besides the search's tables and threads.
const PROCESS_MEMORY: usize = 6 * MEBIBYTE;
const THREAD_MEMORY: usize = MEBIBYTE;
const LEAST_MEMORY: usize = PROCESS_MEMORY + THREAD_MEMORY + Limits::MIN_MEMORY;

/// Gomocup's bit for a game that goes on after a five.
const CONTINUOUS: u64 = 2;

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
    /// Whether `time_left` came after the last search, and so is meant for the next.
    is_time_left_fresh: bool,
    increment: Duration,
    /// What an earlier search has used of this turn.
    used_of_turn: Duration,
    memory: Option<usize>,
    tables: Option<usize>,
    nodes: Option<u64>,
    threads: usize,
    rule: u64,
    pub(crate) dialect: Dialect,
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
    #[error("rule {0}, a continuous game, is not supported; renju is rule 4")]
    Continuous(u64),
    #[error("max_memory must be at least {LEAST_MEMORY} bytes, not {0}")]
    Memory(usize),
}

impl Settings {
    pub(crate) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::TurnTime(time) => self.turn_time = Some(time),
            Setting::MatchTime(time) => (self.match_time, self.no_clock) = (time, time.is_none()),
            Setting::TimeLeft(time) => {
                (self.time_left, self.is_time_left_fresh) = (Some(time), true)
            }
            Setting::Increment(time) => self.increment = time,
            Setting::Tables(bytes) => self.tables = bytes,
            Setting::Memory(bytes) => self.memory = bytes,
            Setting::Nodes(nodes) => self.nodes = nodes,
            Setting::Threads(threads) => self.threads = threads,
            Setting::Rule(rule) => self.rule = rule,
            Setting::Depth(depth) => self.depth = depth,
            Setting::Talkative(is_talkative) => self.is_talkative = is_talkative,
            Setting::Seed(seed) => self.seed = Some(seed),
        }
    }

    /// Drops what an earlier game has left on the clock. Yixin-Board sends `START` in mid-game too,
    /// just after `time_left`.
    pub(crate) fn forget_old_clock(&mut self) {
        if !self.is_time_left_fresh {
            (self.time_left, self.used_of_turn) = (None, Duration::ZERO);
        }
    }

    /// Keeps the clock for a manager that sends no `time_left`.
    pub(crate) fn spend(&mut self, time: Duration) {
        self.time_left = self.clock().map(|left| left.saturating_sub(time) + self.increment);
        (self.is_time_left_fresh, self.used_of_turn) = (false, Duration::ZERO);
    }

    /// The next search belongs to a turn of which so much is gone.
    pub(crate) fn continue_turn(&mut self, used: Duration) {
        self.used_of_turn = used;
    }

    pub(crate) fn rule(&self) -> Result<Rule, Unmet> {
        if self.dialect == Dialect::Gomocup && self.rule & CONTINUOUS != 0 {
            return Err(Unmet::Continuous(self.rule));
        }
        Rule::from_gomocup_number(self.rule).ok_or(Unmet::Rule(self.rule))
    }

    /// For a search that may take so many even `shares` of the clock.
    pub(crate) fn limits(&self, empty_cells: usize, shares: u32) -> Result<Limits, Unmet> {
        let time = self.turn_time.into_iter().chain(self.part_of_clock(empty_cells, shares)).min();
        let time = time.map(|time| less_margin(time).saturating_sub(self.used_of_turn));
        let mut limits = match (time, self.nodes) {
            (Some(time), _) => Limits::unlimited().with_time(time),
            (None, Some(_)) => Limits::unlimited(),
            (None, None) => Limits::default(),
        };
        if let Some(nodes) = self.nodes {
            limits = limits.with_nodes(nodes);
        }
        limits = limits.with_threads(self.threads);
        if let Some(tables) = self.tables {
            limits = limits.with_memory(tables);
        }
        let Some(memory) = self.memory else { return Ok(limits) };
        let spare = memory.checked_sub(LEAST_MEMORY).ok_or(Unmet::Memory(memory))?;
        let helpers = (limits.threads() - 1).min(spare / 2 / THREAD_MEMORY);
        // An eighth is left for the allocator's waste.
        let tables = Limits::MIN_MEMORY + (spare - helpers * THREAD_MEMORY) / 8 * 7;
        let tables = self.tables.map_or(tables, |asked| asked.min(tables));
        Ok(limits.with_threads(1 + helpers).with_memory(tables))
    }

    fn clock(&self) -> Option<Duration> {
        self.time_left.or(self.match_time).filter(|&left| !self.no_clock && left < ENDLESS)
    }

    /// So many even shares of the clock, if there is one, and what the move will earn.
    pub(crate) fn part_of_clock(&self, empty_cells: usize, shares: u32) -> Option<Duration> {
        let own_moves = empty_cells.div_ceil(2).max(1) as u32;
        let spare = self.clock()?.saturating_sub(RESERVE + TIME_PER_REPLY * own_moves);
        let part = spare / own_moves.min(MOVES_TO_PLAN_FOR) * shares.min(own_moves);
        Some((part + self.increment).min(spare))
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
    use crate::protocol::{Command, Parser};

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
    fn a_new_game_keeps_only_a_time_left_that_came_after_the_last_move() {
        let mut settings =
            with(&[Setting::MatchTime(Some(ms(60_000))), Setting::TimeLeft(ms(800))]);
        for _ in 0..2 {
            settings.forget_old_clock();
            assert_eq!(settings.clock(), Some(ms(800)));
        }
        settings.spend(ms(10));
        settings.forget_old_clock();
        assert_eq!(settings.clock(), Some(ms(60_000)));
    }

    #[test]
    fn an_increment_is_used_but_never_before_it_is_on_the_clock() {
        let time =
            |left| limits(&[Setting::TimeLeft(ms(left)), Setting::Increment(ms(5000))]).time();
        assert!(time(10_000) > Some(ms(5000)));
        assert!(time(2000) < Some(ms(2000) - RESERVE));
    }

    #[test]
    fn two_searches_in_one_turn_share_its_time() {
        let mut settings = with(&[Setting::TurnTime(ms(1000))]);
        settings.continue_turn(ms(400));
        assert_eq!(settings.limits(EMPTY_CELLS, 1).unwrap().time(), Some(ms(560)));
        settings.spend(ms(560));
        assert_eq!(settings.limits(EMPTY_CELLS, 1).unwrap().time(), Some(ms(960)));
    }

    #[test]
    fn hash_size_is_in_kibibytes_and_gives_way_to_max_memory() {
        let memory = |lines: &str| {
            let (mut parser, mut settings) = (Parser::default(), Settings::default());
            for line in lines.lines() {
                let Some(Ok(Command::Info(setting))) = parser.read(line) else { panic!("{line}") };
                settings.set(setting);
            }
            settings.limits(EMPTY_CELLS, 1).unwrap().memory()
        };
        assert_eq!(memory("INFO hash_size 524288"), 512 * MEBIBYTE);
        assert_eq!(memory("INFO hash_size 0"), Limits::MIN_MEMORY);
        assert_eq!(memory("INFO hash_size 4096\nINFO max_memory 83886080"), 4 * MEBIBYTE);
        assert!(memory("INFO hash_size 524288\nINFO max_memory 83886080") < 80 * MEBIBYTE);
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
