//! A session's dealings with a server: which room it wants to be in, and what it hears from there.

use ttt_core::Player;
use ttt_record::{Game as Record, GameId, Name, Origin};

use super::game::Game;
use super::online::{Contact, Online};
use super::outbox::Done;
use super::{Mode, Session};
use crate::library::Held;
use crate::live::{Code, Hello, PROTOCOL, Reason, Reply, Request, Secret, State, Terms};
use crate::{Action, Event, Phrase, Series, Topic};

/// A server that has never answered is given up after so many tries.
const TRIES: usize = 3;

/// A way into a room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Door {
    /// Opens a new one.
    Host(Terms),
    /// Takes one's own seat in it, or the free one, or else watches.
    Join(Code),
    /// The same, and shows the room as it was last seen until the server answers.
    Return(State),
}

/// The connection that a [`Session`] wants. A front end keeps a WebSocket open for it, and opens
/// another whenever that is lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    serial: u64,
    room: Option<Code>,
    game: Option<Terms>,
    name: Option<Name>,
    /// How often it has failed; `None` once the room is on show.
    failures: Option<usize>,
}

impl Call {
    /// While this stays the same, so can the socket.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// The room, unless it is yet to be made.
    pub fn room(&self) -> Option<Code> {
        self.room
    }

    /// Whether the room has yet to come on show.
    pub fn is_knocking(&self) -> bool {
        self.failures.is_some()
    }

    /// The socket's address, from the site's.
    pub fn path(&self) -> String {
        self.room.map_or("live/new".to_owned(), |room| format!("live/{room}"))
    }

    /// The first thing to send.
    pub fn hello(&self, secret: Secret) -> Hello {
        let (name, game) = (self.name.as_ref().map(Name::to_string), self.game.clone());
        Hello { protocol: PROTOCOL, secret: Some(secret), name, game }
    }
}

impl State {
    /// The game, as the library of this seat or watcher would have it.
    ///
    /// # Errors
    /// If the record cannot be read.
    pub fn series(&self) -> Result<Series, Phrase> {
        let unreadable = |_| Phrase::Refused { reason: Reason::OtherProtocol };
        let mut game: Record = self.record.parse().map_err(unreadable)?;
        game.origin = if self.seat.is_some() { Origin::Played } else { Origin::Imported };
        game.seats.iter_mut().for_each(|seat| seat.level = None);
        if game.outcome().is_none() {
            game.id = GameId::NONE;
        }
        let mut series = Series::from(game);
        self.seat.inspect(|seat| series.set_remote(seat.opponent()));
        Ok(series)
    }
}

impl Session {
    /// The room of the game in hand, if that is played online.
    pub fn room(&self) -> Option<&State> {
        Some(&self.game.as_ref()?.online.as_ref()?.state)
    }

    /// The connection that should be open. A room is called only while its game is on show.
    pub fn call(&self) -> Option<Call> {
        let is_on_show = matches!(
            (&self.mode, &self.beneath),
            (Mode::Game | Mode::Review(_), _) | (Mode::Analysis(_), Mode::Game | Mode::Review(_))
        );
        let online = self.game.as_ref().and_then(|game| game.online.as_ref());
        let online = online.filter(|it| is_on_show && !matches!(it.contact, Contact::Ended(_)));
        self.knock.clone().or(online.map(|online| Call {
            serial: online.serial,
            room: Some(online.state.room),
            game: None,
            name: None,
            failures: None,
        }))
    }

    /// What there is to send to the server.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.out.requests)
    }

    /// Takes in a message from the socket of the present [`Session::call`].
    pub fn hear(&mut self, reply: Reply) {
        self.change(|session| match (reply, session.knock.take()) {
            (Reply::State(state), Some(call)) => {
                session.arrive(Online::new(call.serial, state, Contact::Made))
            }
            (Reply::State(state), None) => session.follow(state),
            (Reply::Refused { reason, .. }, Some(_)) => {
                session.out.say(Topic::Failure, Phrase::Refused { reason });
                Ok(())
            }
            (reply, knock) => {
                session.knock = knock;
                let Some(online) = session.online() else { return Ok(()) };
                online.pending = None;
                let Reply::Refused { reason, .. } = reply else { return Ok(()) };
                if reason.is_final() {
                    online.contact = Contact::Ended(reason);
                }
                Err(Phrase::Refused { reason })
            }
        });
    }

    /// Takes in that the socket has closed, or could not be opened.
    pub fn lose_contact(&mut self) {
        self.change(|session| {
            session.hang_up();
            session.knock.iter_mut().flat_map(|it| &mut it.failures).for_each(|it| *it += 1);
            if session.knock.take_if(|call| call.failures == Some(TRIES)).is_some() {
                session.out.say(Topic::Failure, Phrase::NoServer);
            }
            Ok(())
        });
    }

    /// Takes in the state of a room that is not on show. If its game has ended, the library gets it.
    pub fn glance(&mut self, state: &State) {
        self.change(|session| {
            let mut held = session.hold_online(state.series()?);
            if held.series.outcome().is_some() {
                let error = session.library.keep(&mut held).error;
                session.warn(error);
            }
            Ok(())
        });
    }

    fn online(&mut self) -> Option<&mut Online> {
        self.game.as_mut()?.online.as_mut()
    }

    /// Notes that no room has its socket.
    pub(super) fn hang_up(&mut self) {
        self.out.requests.clear();
        let waiting = self.waiting.iter_mut().map(|(game, _)| game);
        for online in self.game.iter_mut().chain(waiting).flat_map(|game| &mut game.online) {
            if online.contact == Contact::Made {
                online.contact = Contact::Sought;
            }
        }
    }

    /// Refuses the coach's help to someone who is playing online.
    pub(super) fn allow(&self, action: &Action) -> Done {
        let Some((online, game)) =
            self.game.as_ref().and_then(|it| Some((it.online.as_ref()?, it)))
        else {
            return Ok(());
        };
        let (series, is_on_show) = (&game.held.series, matches!(self.mode, Mode::Game));
        match action {
            Action::Analyse | Action::ToggleValues | Action::OpenAnalysis(_) | Action::Review
                if is_on_show && online.bars_help(series) =>
            {
                Err(Phrase::HelpIsOff)
            }
            // A review needs its game to stay as it is.
            Action::Review if is_on_show && series.outcome().is_none() => Err(Phrase::NotOver),
            _ => Ok(()),
        }
    }

    pub(super) fn go_online(&mut self, door: Door, name: Option<Name>) -> Done {
        let serial = self.next_serial();
        let (room, game) = match door {
            Door::Host(terms) => (None, Some(terms)),
            Door::Join(room) => (Some(room), None),
            Door::Return(state) => return self.arrive(Online::new(serial, state, Contact::Sought)),
        };
        self.hang_up();
        self.knock = Some(Call { serial, room, game, name, failures: Some(0) });
        Ok(())
    }

    /// An online game is the server's until it ends, and only then the library's.
    fn hold_online(&mut self, series: Series) -> Held {
        let series = self.as_shown(series);
        match series.outcome() {
            Some(_) => self.library.open_witnessed(series),
            None => Held::apart(series),
        }
    }

    fn arrive(&mut self, online: Online) -> Done {
        let series = online.state.series()?;
        self.put_aside();
        let mut game = Game::new(self.hold_online(series), self.next_serial());
        game.online = Some(online);
        self.game.insert(game).introduce(Topic::FirstHeading, &mut self.out);
        self.enter(Mode::Game);
        Ok(())
    }

    fn follow(&mut self, state: State) -> Done {
        let Some(mut game) = self.game.take_if(|game| game.online.is_some()) else { return Ok(()) };
        let is_next = self.update(&mut game, state);
        self.game = Some(game);
        if is_next? {
            self.enter(Mode::Game);
        }
        Ok(())
    }

    /// Brings a game up to a state of its room, and tells whether that has another game.
    fn update(&mut self, game: &mut Game, state: State) -> Result<bool, Phrase> {
        let Some(online) = &mut game.online else { return Ok(false) };
        let (old, new) = (online.state.series()?, state.series()?);
        let was = std::mem::replace(&mut online.state, state);
        if std::mem::replace(&mut online.contact, Contact::Made) != Contact::Made {
            self.out.requests.extend(online.pending.clone());
        }
        online.elapsed = Default::default();
        let (has_changed, had_ended) =
            (was.version != online.state.version, old.outcome().is_some());
        let is_next = new.game_number() != old.game_number() || had_ended && new.id() != old.id();
        let has_begun = was.open && !online.state.open;
        if has_changed && !is_next {
            online.tell((&old, &was), &new, &mut self.out);
        }
        if is_next || !had_ended {
            game.held = self.hold_online(new);
        }
        match (is_next, has_changed) {
            _ if has_begun => {
                let who = game.held.series.name(Player::O).into();
                game.introduce(Topic::Heading, &mut self.out);
                self.out.remark(Phrase::Joined { who });
            }
            (true, _) => game.introduce(Topic::Heading, &mut self.out),
            (_, true) if had_ended => self.out.push(Event::Show),
            (_, true) => game.moved_on(&mut self.out),
            _ => {}
        }
        Ok(is_next)
    }
}
