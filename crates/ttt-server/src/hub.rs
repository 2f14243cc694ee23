//! The thread that has the rooms.
//!
//! It takes all the events that are waiting, writes what they have changed in one transaction, and
//! only then tells anyone. A room is in memory only while someone is in it.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant, SystemTime};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{oneshot, watch};
use ttt_core::{Opening, Player};
use ttt_play::ComputerTurn;
use ttt_play::live::{Code, Hello, Now, Reason, Referee, Reply, Request, Wish};
use ttt_record::{Date, Name};

use crate::dealer::Dealer;
use crate::gate::Address;
use crate::room::{Answer, Room, key_of};
use crate::socket::text;
use crate::store::{Clock, Store};
use crate::{Result, Shared};

/// How often it looks for a clock that has run out.
const TICK: Duration = Duration::from_millis(100);
/// How often the uptime is written down, and the number of watchers told.
const BEAT: Duration = Duration::from_secs(1);
const SWEEP: Duration = Duration::from_secs(60);
/// A longer gap between two ticks is a computer that was asleep or stalled, and is nobody's time.
const LONGEST_GAP: Duration = Duration::from_secs(1);
const MOST_EVENTS_AT_ONCE: usize = 1000;
/// For a room that nobody has joined.
const DAYS_WHILE_OPEN: u32 = 7;

#[derive(Debug)]
pub(crate) enum Event {
    /// Without a room, it asks for a new one.
    Enter {
        client: u64,
        address: Address,
        room: Option<Code>,
        hello: Box<Hello>,
        news: watch::Sender<Utf8Bytes>,
    },
    Ask {
        client: u64,
        request: Request,
        answer: oneshot::Sender<Reply>,
    },
    Leave {
        client: u64,
    },
    Glance {
        room: Code,
        address: Address,
        answer: oneshot::Sender<Reply>,
    },
    Dealt {
        room: Code,
        dealt: Box<(Opening, ComputerTurn)>,
    },
}

pub(crate) struct Hub {
    shared: Arc<Shared>,
    store: Store,
    dealer: Dealer,
    rooms: HashMap<Code, Room>,
    clients: HashMap<u64, (Code, Address)>,
    /// The rooms that may have something to write or to tell.
    touched: HashSet<Code>,
    /// How many the database has.
    count: usize,
    uptime: Duration,
    needed_until: u64,
    /// Whether the last write failed, so that one cause is reported once.
    is_failing: bool,
}

fn seconds() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs().cast_signed())
}

fn unavailable(cause: impl std::fmt::Display) -> Reason {
    eprintln!("error: {cause}");
    Reason::Unavailable
}

impl Hub {
    pub(crate) fn new(shared: Arc<Shared>, store: Store) -> Result<Self> {
        let (Clock { uptime, needed_until }, count) = (store.clock()?, store.count()?);
        let (dealer, uptime) = (Dealer::start(shared.hub.clone())?, Duration::from_millis(uptime));
        let (rooms, clients, touched, is_failing) = Default::default();
        Ok(Self {
            shared,
            store,
            dealer,
            rooms,
            clients,
            touched,
            count,
            uptime,
            needed_until,
            is_failing,
        })
    }

    pub(crate) fn run(mut self, events: &Receiver<Event>) {
        let mut last = Instant::now();
        let [mut ticked, mut beaten, mut swept] = [last; 3];
        let is_due = |since: &mut Instant, every| {
            let is_due = since.elapsed() >= every;
            is_due.then(|| *since = Instant::now()).is_some()
        };
        self.sweep();
        loop {
            let is_idle = self.rooms.is_empty() && self.now().uptime > self.needed_until;
            let first = events.recv_timeout(if is_idle { SWEEP } else { TICK }).ok();
            self.uptime += std::mem::replace(&mut last, Instant::now()).elapsed().min(LONGEST_GAP);
            let now = self.now();
            let batch = first.into_iter().chain(events.try_iter().take(MOST_EVENTS_AT_ONCE));
            batch.for_each(|event| self.handle(event, now));
            let is_beat = is_due(&mut beaten, BEAT);
            if is_due(&mut ticked, TICK) || is_beat {
                let needs_care = |room: &Room| {
                    room.deadline.is_some_and(|it| it <= now.uptime)
                        || is_beat && room.has_other_watchers()
                };
                self.touched
                    .extend(self.rooms.iter().filter(|it| needs_care(it.1)).map(|it| *it.0));
            }
            self.flush(now, is_beat);
            self.dealer.go_on(|code| self.rooms.get(&code)?.referee.dealing());
            if is_due(&mut swept, SWEEP) {
                self.sweep();
            }
        }
    }

    fn now(&self) -> Now {
        Now { uptime: self.uptime.as_millis() as u64, date: Date::from_seconds(seconds()) }
    }

    fn handle(&mut self, event: Event, now: Now) {
        match event {
            Event::Enter { client, address, room, hello, news } => {
                match self.enter(address, room, &hello, now) {
                    Ok((code, seat)) => {
                        self.clients.insert(client, (code, address));
                        self.touch(code, Some(address))
                            .into_iter()
                            .for_each(|room| room.admit(client, seat, news.clone()));
                    }
                    Err(reason) => drop(news.send_replace(text(&reason.into()))),
                }
            }
            Event::Ask { client, request, answer } => {
                let Some(&(code, address)) = self.clients.get(&client) else { return };
                let (Some(room), is_look) = (self.rooms.get_mut(&code), request.wish == Wish::Look)
                else {
                    return;
                };
                let done = match room.seat(client, is_look) {
                    None => return,
                    Some(Some(side)) => room.referee.obey(side, &request, now),
                    Some(None) => is_look.then_some(()).ok_or(Reason::NoSeat),
                };
                let reply = done.map_or_else(Reply::from, |()| Reply::Done(request.seen));
                room.answers.push((answer, Answer::Given(reply)));
                self.touch(code, Some(address));
            }
            Event::Leave { client } => {
                let room =
                    self.clients.remove(&client).and_then(|(code, _)| self.touch(code, None));
                room.into_iter().for_each(|room| room.remove(client));
            }
            Event::Glance { room, address, answer } => {
                let found =
                    self.load(room).and_then(|is_there| self.shared.gate.guess(address, is_there));
                match found.map(|()| self.rooms.get_mut(&room)) {
                    Ok(Some(room)) => room.answers.push((answer, Answer::State)),
                    found => drop(answer.send(found.err().unwrap_or(Reason::NoSuchRoom).into())),
                }
            }
            Event::Dealt { room, dealt } => {
                self.dealer.finish();
                let (opening, turn) = *dealt;
                self.touch(room, None)
                    .into_iter()
                    .for_each(|it| it.referee.deal(&turn, opening.clone(), now));
            }
        }
    }

    /// Notes that a room may have changed. If it now needs an opening, that is on this address's account.
    fn touch(&mut self, code: Code, address: Option<Address>) -> Option<&mut Room> {
        let room = self.rooms.get_mut(&code)?;
        self.touched.insert(code);
        if let Some(address) = address.filter(|_| room.referee.awaits_opening()) {
            self.dealer.ask(address, code);
        }
        Some(room)
    }

    /// Brings a room into memory, and tells whether there is one.
    fn load(&mut self, code: Code) -> std::result::Result<bool, Reason> {
        if let Entry::Vacant(place) = self.rooms.entry(code) {
            let Some(room) = self.store.load(code).map_err(unavailable)? else { return Ok(false) };
            place.insert(room);
        }
        self.touched.insert(code);
        Ok(true)
    }

    /// The room and the seat that a hello leads to.
    fn enter(
        &mut self,
        address: Address,
        code: Option<Code>,
        hello: &Hello,
        now: Now,
    ) -> std::result::Result<(Code, Option<Player>), Reason> {
        let name = hello.name.as_deref().filter(|name| !name.trim().is_empty());
        let name = name.map(str::parse::<Name>).transpose().map_err(|_| Reason::BadName)?;
        let key = hello.secret.as_ref().map(key_of);
        let Some(code) = code else {
            let (terms, seed) = (
                hello.game.as_ref().ok_or(Reason::BadGame)?,
                getrandom::u64().map_err(unavailable)?,
            );
            let keys = [Some(key.ok_or(Reason::BadSecret)?), None];
            let room = Room::new(Referee::new(terms, name, seed)?, keys, false);
            return Ok((self.add(room, address)?, Some(Player::X)));
        };
        let is_there = self.load(code)?;
        let room = self.rooms.get_mut(&code);
        // Whoever has a seat is not guessing, so a classmate who is cannot lock them out.
        if let Some(seat) = room.as_ref().and_then(|room| room.seat_of(key)) {
            return Ok((code, Some(seat)));
        }
        self.shared.gate.guess(address, is_there)?;
        let room = room.ok_or(Reason::NoSuchRoom)?;
        if room.referee.is_open() && key.is_some() {
            room.keys[Player::O.index()] = key;
            room.referee.seat(name, now);
            return Ok((code, Some(Player::O)));
        }
        let has_room = room.count(None) < self.shared.options.max_watchers;
        has_room.then_some((code, None)).ok_or(Reason::TooManyWatchers)
    }

    fn add(&mut self, room: Room, address: Address) -> std::result::Result<Code, Reason> {
        if self.count >= self.shared.options.max_rooms {
            return Err(Reason::Full);
        }
        self.shared.gate.take_room(address)?;
        loop {
            let code = Code::new(getrandom::u64().map_err(unavailable)?);
            let code = self
                .shared
                .options
                .prefix
                .and_then(|it| code.starting_with(it).ok())
                .unwrap_or(code);
            if !self.load(code)? {
                self.rooms.insert(code, room);
                self.count += 1;
                return Ok(code);
            }
        }
    }

    /// Writes what has changed, and then tells it.
    fn flush(&mut self, now: Now, is_beat: bool) {
        let touched: Vec<Code> = self.touched.drain().collect();
        for code in &touched {
            let Some(room) = self.rooms.get_mut(code) else { continue };
            room.referee.run_clock(now);
            room.deadline = room.referee.deadline();
            self.needed_until = self.needed_until.max(room.deadline.unwrap_or(0));
        }
        let is_written = self.write(&touched, now, is_beat);
        for code in touched {
            let Entry::Occupied(mut place) = self.rooms.entry(code) else { continue };
            let room = place.get_mut();
            let version = Some(room.referee.version());
            if !is_written && room.stored != version {
                // Its players come back, and find it as it is on disk.
                self.count -= usize::from(room.stored.is_none());
                place.remove().close(Reason::Unavailable);
                continue;
            }
            room.stored = version;
            room.tell(code, &self.shared.home, is_beat);
            if room.is_empty() {
                place.remove();
                self.dealer.forget(code);
            }
        }
    }

    fn write(&mut self, touched: &[Code], now: Now, is_beat: bool) -> bool {
        let keep_days = self.shared.options.keep_days;
        let changed = |&code: &Code| {
            let room =
                self.rooms.get(&code).filter(|it| it.stored != Some(it.referee.version()))?;
            let days =
                if room.referee.is_open() { keep_days.min(DAYS_WHILE_OPEN) } else { keep_days };
            Some((code, room, seconds() + i64::from(days) * 86_400))
        };
        let rooms: Vec<_> = touched.iter().filter_map(changed).collect();
        if rooms.is_empty() && !(is_beat && now.uptime <= self.needed_until) {
            return true;
        }
        let written = self
            .store
            .commit(&rooms, Clock { uptime: now.uptime, needed_until: self.needed_until });
        if let (false, Err(cause)) =
            (std::mem::replace(&mut self.is_failing, written.is_err()), &written)
        {
            eprintln!("error: moves are refused until the database can be written: {cause}");
        }
        written.is_ok()
    }

    fn sweep(&mut self) {
        self.shared.gate.sweep();
        for code in self.store.expire(seconds()).map_err(unavailable).unwrap_or_default() {
            self.count -= 1;
            self.rooms.remove(&code).into_iter().for_each(|room| room.close(Reason::NoSuchRoom));
        }
    }
}
