//! What each command does. A refused command changes nothing.

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use ttt_core::{Agent, AgentError, Minimax, Rules, RulesError, StopSignal};

use crate::protocol::{Command, Owner, Setting};
use crate::settings::{Settings, Unmet};
use crate::stones::{BadStones, Stones};

const WIN_LENGTH: usize = Rules::GOMOKU.win_length();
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
    #[error("a side is at most {} cells, and five must fit in a line", Rules::MAX_SIDE)]
    Size(#[from] RulesError),
    #[error(transparent)]
    Stones(#[from] BadStones),
    #[error(transparent)]
    Setting(#[from] Unmet),
    #[error(transparent)]
    Agent(#[from] AgentError),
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
            Command::Board(list) => {
                let mut stones = Stones::new(self.stones()?.rules());
                list.into_iter().try_for_each(|(cell, owner)| stones.place(cell, owner))?;
                self.answer(stones, stop)?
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

    /// Moves in this position, which then becomes the current one.
    fn answer(&mut self, mut stones: Stones, stop: StopSignal) -> Result<String, Refusal> {
        let asked_at = Instant::now();
        let board = stones.board()?;
        let mut limits = self.settings.limits(board.empty_count())?.with_stop(stop);
        let agent = self.agent.get_or_insert_with(|| {
            Minimax::new(self.settings.seed.unwrap_or_else(|| RandomState::new().hash_one(())))
        });
        if let Some(time) = limits.time() {
            limits = limits.with_time(time.saturating_sub(asked_at.elapsed()));
        }
        let cell = agent.choose_move_with(&board, &limits)?;
        stones.place(cell, Owner::Brain)?;
        self.stones = Some(stones);
        self.settings.spend(asked_at.elapsed());
        Ok(format!("{},{}", cell.column(), cell.row()))
    }
}
