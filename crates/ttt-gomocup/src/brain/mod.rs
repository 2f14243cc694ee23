//! What each command does. A refused command changes nothing.

mod analysis;
mod announce;
mod guest;
mod search;
mod soosorv;
mod swap2;

use std::collections::HashSet;
use std::num::NonZero;
use std::thread;

use ttt_core::{AgentError, Limits, Minimax, Move, Rules, RulesError, StopSignal};

use self::guest::Guest;
use self::search::Timing;
use crate::commentary::{say, tell_lines};
use crate::protocol::{Command, Dialect, Owner, Setting};
use crate::settings::{Settings, Unmet};
use crate::stones::{BadStones, Stones};

const WIN_LENGTH: usize = Rules::GOMOKU.win_length();
/// Yixin-Board's slider for `hash_size` ends at two to this power, in KiB.
const MAX_HASH_POWER: u32 = if usize::BITS > 32 { 24 } else { 20 };
const ABOUT: &str = concat!(
    r#"name="ttt", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="The ttt developers", country="""#
);

#[derive(Default)]
pub(crate) struct Brain {
    settings: Settings,
    stones: Option<Stones>,
    /// The board of a `START w h` as Yixin-Board would mean it, in case it turns out to have sent it.
    turned: Option<Rules>,
    /// Not to be played. Yixin-Board goes on showing them from game to game.
    blocked: HashSet<Move>,
    /// One agent plays a whole game, since it keeps its table between moves.
    agent: Option<Minimax>,
    /// If there is one, it makes every move, and gets no help from `agent`.
    guest: Option<Guest>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("send START first")]
    NotStarted,
    #[error("this engine only plays moves")]
    OnlyMoves,
    #[error("BEGIN needs an empty board")]
    NotEmpty,
    #[error("this step of the opening takes {0} stones")]
    OpeningStones(&'static str),
    #[error("from 1 to {} fifth moves may be offered", soosorv::MOST_OFFERS)]
    Offers,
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
    /// Takes the manager to be of this kind. A game that has begun keeps its axes.
    pub(crate) fn speak(&mut self, dialect: Dialect) {
        self.settings.dialect = dialect;
        let turned = self.turned.take_if(|_| dialect == Dialect::Yixin);
        if let Some(rules) = turned.filter(|_| self.stones.as_ref().is_some_and(Stones::is_empty)) {
            self.stones = Some(Stones::new(rules));
        }
    }

    /// Carries out a command and gives the reply, if it has one.
    pub(crate) fn obey(
        &mut self,
        command: Command,
        stop: StopSignal,
    ) -> Result<Option<String>, Refusal> {
        let reply = match command {
            Command::Start { width, height } => {
                self.start(Rules::rectangular(width, height, WIN_LENGTH)?);
                self.turned = None;
                "OK".to_owned()
            }
            Command::StartBySides { width, height } => {
                self.start(Rules::rectangular(width, height, WIN_LENGTH)?);
                self.turned = Some(Rules::rectangular(height, width, WIN_LENGTH)?);
                self.speak(self.settings.dialect);
                "OK".to_owned()
            }
            Command::Restart => {
                self.start(self.stones()?.rules());
                "OK".to_owned()
            }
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
            Command::Swap2Step(step) => self.swap2_step(step, stop)?,
            Command::Soosorv(step, moves) => self.soosorv_step(step, &moves, stop)?,
            Command::BestLines(count) => self.best_lines(count, stop)?,
            Command::Defences => self.defences(stop)?,
            Command::BalanceOne(target) => self.balance_one(target, stop)?,
            Command::BalanceTwo => self.balance_two(stop)?,
            Command::Block(_) if self.guest.is_some() => return Err(Refusal::OnlyMoves),
            Command::Block(cells) => {
                let rules = self.stones()?.rules();
                self.blocked.extend(cells.into_iter().filter(|&cell| rules.contains(cell)));
                return Ok(None);
            }
            Command::Unblock(cells) => {
                self.blocked.retain(|cell| !cells.contains(cell));
                return Ok(None);
            }
            Command::UnblockAll => {
                self.blocked.clear();
                return Ok(None);
            }
            Command::ShowForbidden => self.forbidden_cells()?,
            Command::ShowInfo => {
                self.settings.set(Setting::Talkative(true));
                ranges_of_settings()
            }
            Command::ClearMemory => {
                self.agent = None;
                return Ok(None);
            }
            Command::Declined(words) => format!("MESSAGE {words}"),
            Command::Takeback(cell) => {
                self.stones.as_mut().ok_or(Refusal::NotStarted)?.lift(cell)?;
                "OK".to_owned()
            }
            Command::About => self.guest.as_ref().map_or(ABOUT, |it| &it.about).to_owned(),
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

    fn start(&mut self, rules: Rules) {
        self.stones = Some(Stones::new(rules));
        self.settings.forget_old_clock();
        self.agent = None;
    }

    fn answer(&mut self, stones: Stones, stop: StopSignal) -> Result<String, Refusal> {
        let is_talkative = self.settings.is_talkative;
        let reply = if self.guest.is_some() {
            self.move_by_guest(stones, stop)
        } else if self.blocked.is_empty() {
            self.move_by(stones, stop, Timing::Paced, |agent, board, limits| match is_talkative {
                true => agent.foresee(board, limits).map(|best| {
                    tell_lines(std::slice::from_ref(&best));
                    best.cell
                }),
                false => agent.decide(board, limits).map(|decision| decision.best_move),
            })
        } else {
            self.best_unblocked(stones, usize::from(is_talkative), stop)
        };
        match reply {
            // Yixin-Board does not see this end. It waits for a move, and stops at one off the board.
            Err(Refusal::Stones(end @ BadStones::OnlyFouls))
                if self.settings.dialect == Dialect::Yixin =>
            {
                say(&end.to_string());
                Ok("-1,-1".to_owned())
            }
            reply => reply,
        }
    }

    fn forbidden_cells(&self) -> Result<String, Refusal> {
        let cells = self.stones()?.forbidden_cells(self.settings.rule()?).into_iter();
        let cells = cells.map(|cell| format!("{:02}{:02}", cell.column(), cell.row()));
        Ok(format!("FORBID {}.", cells.collect::<String>()))
    }
}

/// Yixin-Board offers no choice of threads until it has been told these.
fn ranges_of_settings() -> String {
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(Limits::MAX_THREADS);
    format!("MESSAGE INFO MAX_THREAD_NUM {threads}\nMESSAGE INFO MAX_HASH_SIZE {MAX_HASH_POWER}")
}
