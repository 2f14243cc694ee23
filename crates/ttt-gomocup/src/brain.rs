//! What each command does. A refused command changes nothing.

use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;
use std::time::Instant;

use ttt_core::{
    AgentError, Assessment, Board, Limits, Minimax, Move, Rules, RulesError, StopSignal,
};

use crate::commentary::{coordinates, tell_lines, tell_progress};
use crate::pace::{MOST_SHARES, Pace};
use crate::protocol::{Command, Owner, Setting};
use crate::settings::{Settings, Unmet};
use crate::stones::{BadStones, Stones};

const WIN_LENGTH: usize = Rules::GOMOKU.win_length();
/// The most lines that `YXNBEST` gives.
const MOST_LINES: usize = 32;
const ABOUT: &str = concat!(
    r#"name="ttt", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="The ttt developers", country="""#
);

#[derive(Debug, Default)]
pub(crate) struct Brain {
    settings: Settings,
    stones: Option<Stones>,
    /// One agent plays a whole game, since it keeps its table between moves.
    agent: Option<Minimax>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("send START first")]
    NotStarted,
    #[error("BEGIN needs an empty board")]
    NotEmpty,
    #[error("SWAP2BOARD takes 0, 3 or 5 stones")]
    Swap2Stones,
    #[error("a side is at most {} cells, and five must fit in a line", Rules::MAX_SIDE)]
    Size(#[from] RulesError),
    #[error(transparent)]
    Stones(#[from] BadStones),
    #[error(transparent)]
    Setting(#[from] Unmet),
    #[error(transparent)]
    Agent(#[from] AgentError),
}

/// How a search uses the game clock.
#[derive(Clone, Copy, PartialEq)]
enum Timing {
    /// It takes an even share.
    Even,
    /// It takes more or less, by its [`Pace`].
    Paced,
}

impl Brain {
    /// Carries out a command and gives the reply, if it has one.
    pub(crate) fn obey(
        &mut self,
        command: Command,
        stop: StopSignal,
    ) -> Result<Option<String>, Refusal> {
        let reply = match command {
            Command::Start { width, height } => {
                self.start(Rules::rectangular(width, height, WIN_LENGTH)?)
            }
            Command::Restart => self.start(self.stones()?.rules()),
            Command::Begin if !self.stones()?.is_empty() => return Err(Refusal::NotEmpty),
            Command::Begin => self.answer(self.stones()?, stop)?,
            Command::Turn(cell) => {
                let mut stones = self.stones()?;
                stones.place(cell, Owner::Opponent)?;
                self.answer(stones, stop)?
            }
            Command::Board(list) => self.answer(self.stones()?.replaced_by(list)?, stop)?,
            Command::SetBoard(list) => {
                self.stones = Some(self.stones()?.replaced_by(list)?);
                return Ok(None);
            }
            Command::Swap2(moves) => self.swap2(&moves, stop)?,
            Command::ShowForbidden => self.forbidden_cells()?,
            Command::BestLines(count) => {
                self.move_by(self.stones()?, stop, Timing::Even, |agent, board, limits| {
                    let count = count.clamp(1, MOST_LINES);
                    let survey =
                        agent.survey(board, count, limits, |so_far| tell_lines(&so_far.top));
                    tell_lines(&survey.top);
                    survey.top.first().map(|best| best.cell).ok_or(AgentError::GameOver)
                })?
            }
            Command::ClearMemory => {
                self.agent = None;
                return Ok(None);
            }
            Command::Takeback(cell) => {
                self.stones.as_mut().ok_or(Refusal::NotStarted)?.lift(cell)?;
                "OK".to_owned()
            }
            Command::About => ABOUT.to_owned(),
            Command::Unknown => "UNKNOWN command".to_owned(),
            Command::Info(setting) => {
                if matches!(setting, Setting::Seed(_)) {
                    self.agent = None;
                }
                self.settings.set(setting);
                return Ok(None);
            }
            Command::Stop | Command::End => return Ok(None),
        };
        Ok(Some(reply))
    }

    fn stones(&self) -> Result<Stones, Refusal> {
        self.stones.clone().ok_or(Refusal::NotStarted)
    }

    fn start(&mut self, rules: Rules) -> String {
        // Before the first game there is no old clock, and a `time_left` sent early is kept.
        if self.stones.replace(Stones::new(rules)).is_some() {
            self.settings.reset_clock();
        }
        self.agent = None;
        "OK".to_owned()
    }

    fn answer(&mut self, stones: Stones, stop: StopSignal) -> Result<String, Refusal> {
        let is_talkative = self.settings.is_talkative;
        self.move_by(stones, stop, Timing::Paced, |agent, board, limits| match is_talkative {
            true => agent.foresee(board, limits).map(|best| {
                tell_lines(std::slice::from_ref(&best));
                best.cell
            }),
            false => agent.decide(board, limits).map(|decision| decision.best_move),
        })
    }

    /// Moves in this position, which then becomes the current one.
    fn move_by(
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

    /// Places a level opening, or takes the side that stands better.
    fn swap2(&mut self, moves: &[Move], stop: StopSignal) -> Result<String, Refusal> {
        let stones = self.stones()?.of_game(moves, Owner::Brain)?;
        let added = match moves.len() {
            0 => {
                let open = |agent: &mut Minimax, board: &Board, limits: &Limits| {
                    agent.balanced_opening(board, 3..=3, limits).board.history().to_vec()
                };
                self.think(&stones, stop, Timing::Even, open)?
            }
            3 | 5 => match self.think(&stones, stop, Timing::Even, Minimax::decide)?? {
                worse if worse.assessment.expected_score() < 0.5 => Vec::new(),
                decision => vec![decision.best_move],
            },
            _ => return Err(Refusal::Swap2Stones),
        };
        self.stones = Some(stones.of_game(&[moves, &added].concat(), Owner::Opponent)?);
        let cells: Vec<String> = added.into_iter().map(coordinates).collect();
        Ok(if cells.is_empty() { "SWAP".to_owned() } else { cells.join(" ") })
    }

    fn forbidden_cells(&self) -> Result<String, Refusal> {
        let board = self.stones()?.board(self.settings.rule()?);
        let cells = board.iter().flat_map(Board::forbidden_cells);
        let cells = cells.map(|(cell, _)| format!("{:02}{:02}", cell.column(), cell.row()));
        Ok(format!("FORBID {}.", cells.collect::<String>()))
    }

    /// Does some work on a position within the settings, and takes the time off the clock.
    fn think<T>(
        &mut self,
        stones: &Stones,
        stop: StopSignal,
        timing: Timing,
        work: impl FnOnce(&mut Minimax, &Board, &Limits) -> T,
    ) -> Result<T, Refusal> {
        let asked_at = Instant::now();
        let board = stones.board(self.settings.rule()?)?;
        let Settings { depth, is_talkative, seed, .. } = self.settings;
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
        let fresh = || Minimax::new(seed.unwrap_or_else(|| RandomState::new().hash_one(())));
        let agent = self.agent.get_or_insert_with(fresh);
        if let Some(time) = limits.time() {
            limits = limits.with_time(time.saturating_sub(asked_at.elapsed()));
        }
        let result = work(agent, &board, &limits);
        self.settings.spend(asked_at.elapsed());
        Ok(result)
    }
}
