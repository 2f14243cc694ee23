//! Who may do what in a room, and when.

use std::str::FromStr;
use std::time::Duration;

use ttt_core::{Board, Player, Rules};
use ttt_record::{Date, Defeat, Ending, Game, GameId, Name, RecordError};

use super::code::Code;
use super::protocol::{Offer, Proposal, Reason, Request, State, Terms, Wish};
use crate::series::{ComputerTurn, Series};
use crate::settings::{First, Opponent, Settings};

/// A moment, as the server tells it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// The milliseconds for which it has been up in all its runs, which the game clocks go by.
    pub uptime: u64,
    /// The calendar's, for the record.
    pub date: Option<Date>,
}

/// What a [`Referee`] knows beyond the game's record. With the feature `serde` it can be stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ledger {
    version: u64,
    /// The version at which this game began; 0 while a seat is free.
    began: u64,
    /// The version at which the position or the result last changed.
    moved: u64,
    /// Each side's latest request that was carried out, with the version that it made.
    latest: [Option<(u64, Request)>; 2],
    offer: Option<Offer>,
    /// The uptime at which the record's clocks hold.
    clocked: u64,
    /// Stays out of the record, or a player could foresee the next random opening.
    seed: u64,
}

/// The series in a room, with its clocks and what awaits consent.
///
/// ```
/// use ttt_core::Player;
/// use ttt_play::live::{Now, Reason, Referee, Request, Terms, Wish};
///
/// let terms = Terms { board: "3x3".into(), first: Some(Player::X), ..Terms::default() };
/// let (mut referee, now) = (Referee::new(&terms, None, 7).unwrap(), Now::default());
/// referee.seat(None, now);
/// let request = Request { seen: referee.version(), wish: Wish::Move("b2".parse().unwrap()) };
/// assert_eq!(referee.obey(Player::O, &request, now), Err(Reason::NotYourTurn));
/// assert_eq!(referee.obey(Player::X, &request, now), Ok(()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referee {
    series: Series,
    ledger: Ledger,
}

fn term<T: FromStr>(text: Option<&str>) -> Result<Option<T>, Reason> {
    text.map(str::parse).transpose().map_err(|_| Reason::BadGame)
}

impl Referee {
    /// A room in which X is seated. The seed must be one that no player knows.
    ///
    /// # Errors
    /// If the terms describe no game.
    pub fn new(terms: &Terms, name: Option<Name>, seed: u64) -> Result<Self, Reason> {
        let rules: Rules = terms.board.parse().map_err(|_| Reason::BadGame)?;
        let mut settings = Settings::new(rules, Opponent::Human);
        settings.start = term(terms.start.as_deref())?.unwrap_or_default();
        settings.clock = term(terms.clock.as_deref())?;
        settings.first = terms.first.map_or(First::Random, First::Always);
        (settings.x_name, settings.seed) = (name, seed);
        let mut game = match term::<Board>(terms.position.as_deref())? {
            None => Series::new(settings),
            Some(board) if board.is_over() || board.rules() != rules => {
                return Err(Reason::BadGame);
            }
            Some(board) => Series::from_board(settings, board),
        }
        .to_game();
        game.seed = 0;
        Ok(Self { series: game.into(), ledger: Ledger { seed, ..Ledger::default() } })
    }

    /// Goes on from what [`Referee::to_parts`] gave.
    ///
    /// # Errors
    /// If the record is damaged.
    pub fn from_parts(record: &str, ledger: Ledger) -> Result<Self, RecordError> {
        let mut game: Game = record.parse()?;
        if game.outcome().is_none() {
            game.id = GameId::NONE;
        }
        Ok(Self { series: game.into(), ledger })
    }

    /// All that there is to store.
    pub fn to_parts(&self) -> (String, &Ledger) {
        (self.series.to_record(), &self.ledger)
    }

    /// Rises with each change that must be stored.
    pub fn version(&self) -> u64 {
        self.ledger.version
    }

    /// Whether O's seat is still free.
    pub fn is_open(&self) -> bool {
        self.ledger.began == 0
    }

    /// The room as a watcher sees it while nobody is connected.
    pub fn state(&self, room: Code) -> State {
        State {
            room,
            seat: None,
            version: self.version(),
            record: self.series.to_record(),
            open: self.is_open(),
            turn: self.turn(),
            ticking: self.deadline().is_some(),
            offer: self.ledger.offer,
            present: [false; 2],
            watchers: 0,
            home: None,
        }
    }

    fn turn(&self) -> Option<Player> {
        let series = &self.series;
        let goes_on = !self.is_open() && series.outcome().is_none() && !series.awaits_opening();
        goes_on.then(|| series.to_act())
    }

    /// The uptime at which the running clock runs out. None runs until both players have done
    /// something in this game, since either may be away when it begins.
    pub fn deadline(&self) -> Option<u64> {
        let Ledger { began, clocked, .. } = self.ledger;
        let have_come = [Player::X, Player::O].iter().all(|&side| self.acted(side) > began);
        let left = self.series.time_left(self.series.on_the_clock().filter(|_| have_come)?)?;
        Some(clocked + left.as_millis() as u64)
    }

    fn acted(&self, side: Player) -> u64 {
        self.ledger.latest[side.index()].as_ref().map_or(0, |latest| latest.0)
    }

    /// Brings the clocks up to now, which may end the game.
    pub fn run_clock(&mut self, now: Now) {
        if self.deadline().is_some() {
            let time = now.uptime.saturating_sub(self.ledger.clocked);
            self.series.pass_time(Duration::from_millis(time));
            if self.series.outcome().is_some() {
                self.move_on(now);
            }
        }
        self.ledger.clocked = now.uptime;
    }

    /// Gives the free seat away, and so begins the first game.
    pub fn seat(&mut self, name: Option<Name>, now: Now) {
        self.series.set_name(Player::O, name);
        self.begin(now);
    }

    /// Whether the game waits for a random opening.
    pub fn awaits_opening(&self) -> bool {
        !self.is_open() && self.series.awaits_opening()
    }

    /// The search for that opening.
    pub fn dealing(&self) -> Option<ComputerTurn> {
        let mut turn = self.series.turn_at(ttt_core::Level::Minimax);
        turn.seed ^= self.ledger.seed;
        self.awaits_opening().then_some(turn)
    }

    /// Begins the game from what [`ComputerTurn::deal`] has found, if it still waits for that.
    pub fn deal(&mut self, turn: &ComputerTurn, opening: ttt_core::Opening, now: Now) {
        self.run_clock(now);
        if self.dealing().is_some_and(|awaited| awaited.seed == turn.seed) {
            let board = if opening.is_level() { opening.board } else { turn.board.clone() };
            self.series.deal(board);
            self.move_on(now);
        }
    }

    /// Carries out a player's request. To repeat the latest one does nothing.
    ///
    /// # Errors
    /// If it is not allowed, or the room has changed in a way that the player had not seen.
    pub fn obey(&mut self, side: Player, request: &Request, now: Now) -> Result<(), Reason> {
        self.run_clock(now);
        let Ledger { version, began, moved, ref latest, offer, .. } = self.ledger;
        if latest[side.index()].as_ref().is_some_and(|(_, latest)| latest == request) {
            return Ok(());
        }
        let earliest = match &request.wish {
            Wish::Look => return Ok(()),
            // A game that has ended is in both libraries already.
            Wish::Name(_) if self.series.outcome().is_some() => return Err(Reason::NotNow),
            Wish::Name(name) => return self.rename(side, name),
            _ if self.is_open() => return Err(Reason::NotNow),
            // It counts even if it has crossed a move.
            Wish::Resign => began,
            _ => moved.max(self.acted(side)),
        };
        if !(earliest..=version).contains(&request.seen) {
            return Err(Reason::Stale);
        }
        let is_offered = |of| offer == Some(Offer { by: side.opponent(), of });
        match request.wish {
            Wish::Move(_) | Wish::Choose(_) => self.take_turn(side, &request.wish, now)?,
            Wish::Resign if self.series.outcome().is_none() => {
                self.series.end(Ending::Lost(side, Defeat::Resignation));
                self.move_on(now);
            }
            Wish::Accept(of) if is_offered(of) => self.grant(side.opponent(), of, now),
            // Two undos are not the same thing, but two such offers that cross are an agreement.
            Wish::Offer(of) if is_offered(of) && of != Proposal::Undo => self.grant(side, of, now),
            Wish::Offer(of) if self.series.can_propose(side, of) => {
                self.set_offer(Some(Offer { by: side, of }));
            }
            Wish::Decline(of) if is_offered(of) => self.set_offer(None),
            _ => return Err(Reason::NotNow),
        }
        self.ledger.latest[side.index()] = Some((self.version(), request.clone()));
        Ok(())
    }

    fn rename(&mut self, side: Player, name: &str) -> Result<(), Reason> {
        self.series.set_name(side, Some(name.parse().map_err(|_| Reason::BadName)?));
        self.ledger.version += 1;
        Ok(())
    }

    fn take_turn(&mut self, side: Player, wish: &Wish, now: Now) -> Result<(), Reason> {
        if self.turn().ok_or(Reason::NotNow)? != side {
            return Err(Reason::NotYourTurn);
        }
        // A move that costs no time earns none.
        let unused = self.series.game.time_left.filter(|_| self.deadline().is_none());
        let is_legal = match *wish {
            Wish::Move(cell) => self.series.choices().is_empty() && self.series.play(cell).is_ok(),
            Wish::Choose(choice) => self.series.choose(choice).is_ok(),
            _ => false,
        };
        if !is_legal {
            return Err(Reason::Illegal);
        }
        self.series.game.time_left = unused.or(self.series.game.time_left);
        // As in chess, a draw is on offer until the other side moves.
        let draw = self.ledger.offer.filter(|it| *it == Offer { by: side, of: Proposal::Draw });
        self.move_on(now);
        self.ledger.offer = draw.filter(|_| self.series.outcome().is_none());
        Ok(())
    }

    fn grant(&mut self, proposer: Player, proposal: Proposal, now: Now) {
        match proposal {
            Proposal::Draw => self.series.end(Ending::Drawn),
            Proposal::Undo => {
                self.series = self.series.taken_back(proposer).unwrap_or(self.series.clone())
            }
            Proposal::Rematch => {
                self.series.rematch();
                return self.begin(now);
            }
        }
        self.move_on(now);
    }

    fn set_offer(&mut self, offer: Option<Offer>) {
        (self.ledger.offer, self.ledger.version) = (offer, self.version() + 1);
    }

    fn begin(&mut self, now: Now) {
        self.move_on(now);
        (self.ledger.began, self.series.game.began) = (self.version(), now.date);
    }

    /// A game has no id until it ends, so that no copy of it can be played on in its place.
    fn move_on(&mut self, now: Now) {
        self.set_offer(None);
        self.ledger.moved = self.version();
        if self.series.outcome().is_some() {
            let id = GameId::of([self.ledger.seed, self.version()].map(u64::to_le_bytes).concat());
            (self.series.game.id, self.series.game.ended) = (id, now.date);
        }
    }
}

impl Series {
    /// Whether a proposal of this side's would make sense now.
    pub(crate) fn can_propose(&self, side: Player, proposal: Proposal) -> bool {
        match proposal {
            Proposal::Draw => self.outcome().is_none(),
            Proposal::Undo => self.taken_back(side).is_some(),
            Proposal::Rematch => self.outcome().is_some(),
        }
    }

    /// The game before a side's last move, if it goes on and that move can be taken back.
    fn taken_back(&self, side: Player) -> Option<Self> {
        let mut series = self.outcome().is_none().then(|| self.clone())?;
        for _ in 0..2 {
            series.undo().ok()?;
            if series.to_act() == side {
                return Some(series);
            }
        }
        None
    }
}
