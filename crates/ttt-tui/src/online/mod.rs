//! The session's connection to a server, and what is remembered of servers.

mod line;
mod seats;
mod site;

pub(crate) use site::Site;

use std::sync::mpsc::Sender;
use std::time::Duration;

use ttt_play::live::{Code, Reason, Reply};
use ttt_play::{Name, Session};

use self::line::Line;
use self::seats::{Room, Seats};
use crate::events::Event;

/// A clock runs again as soon as its server is back, so the waits stay short.
const WAITS: [u64; 5] = [0, 200, 500, 1000, 1500];

pub(crate) struct Online {
    /// The server to go to next.
    pub(crate) site: Site,
    pub(crate) name: Option<Name>,
    /// Why the latest connection failed.
    pub(crate) fault: Option<String>,
    seats: Seats,
    queue: Sender<Event>,
    /// The serial of the call, its server, and its connection.
    calling: Option<(u64, Site, Line)>,
    /// The server of the game in hand, by the serial of its call.
    in_hand: Option<(u64, Site)>,
    failures: usize,
}

impl Online {
    pub(crate) fn new(queue: Sender<Event>) -> Self {
        let seats = Seats::new(ttt_term::data_folder());
        let (site, name) = seats.latest();
        Self { site, name, fault: None, seats, queue, calling: None, in_hand: None, failures: 0 }
    }

    /// Those in which the player has a seat, the latest first.
    pub(crate) fn rooms(&self) -> Vec<Room> {
        self.seats.rooms()
    }

    /// The server of the game in hand.
    pub(crate) fn site_in_hand(&self) -> &Site {
        self.in_hand.as_ref().map_or(&self.site, |(_, site)| site)
    }

    /// Opens or closes the connection as the session wants, and sends its requests.
    pub(crate) fn follow(&mut self, session: &mut Session) {
        let call = session.call();
        if self.calling.as_ref().map(|it| it.0) != call.as_ref().map(|call| call.serial()) {
            (self.calling, self.failures) = (None, 0);
            self.connect(session);
        }
        for request in session.take_requests() {
            self.calling.iter().for_each(|(.., line)| line.send(&request));
        }
    }

    fn connect(&mut self, session: &mut Session) {
        let Some(call) = session.call() else { return self.calling = None };
        let site = if call.is_knocking() { &self.site } else { self.site_in_hand() }.clone();
        let (secret, stored) = self.seats.secret(&site);
        session.warn(stored.err().map(Into::into));
        let wait = Duration::from_millis(WAITS[self.failures.min(WAITS.len() - 1)]);
        let line =
            Line::open(site.socket(&call.path()), call.hello(secret), wait, self.queue.clone());
        self.calling = Some((call.serial(), site, line));
    }

    /// Hands the session what has come from a connection, unless that is no longer wanted.
    pub(crate) fn hear(&mut self, line: u64, heard: Result<Reply, String>, session: &mut Session) {
        let Some((serial, site, _)) = self.calling.as_ref().filter(|it| it.2.id() == line) else {
            return;
        };
        let (serial, site, room) =
            (*serial, site.clone(), session.call().and_then(|call| call.room()));
        let reply = match heard {
            Ok(reply) => reply,
            Err(fault) => {
                (self.fault, self.failures) = (Some(fault), self.failures + 1);
                session.lose_contact();
                return self.connect(session);
            }
        };
        let is_state = matches!(reply, Reply::State(_));
        let gone =
            room.filter(|_| matches!(reply, Reply::Refused { reason: Reason::NoSuchRoom, .. }));
        session.hear(reply);
        self.fault = None;
        let stored = match (session.room().zip(session.series()).filter(|_| is_state), gone) {
            (Some((state, series)), _) => {
                (self.in_hand, self.failures) = (Some((serial, site.clone())), 0);
                self.seats.note(
                    &site,
                    self.name.as_ref(),
                    state.room,
                    state.seat.map(|_| series.into()),
                )
            }
            (_, Some(room)) => self.seats.note(&site, self.name.as_ref(), room, None),
            _ => Ok(()),
        };
        session.warn(stored.err().map(Into::into));
    }

    /// Takes the server from a link, if the text is one, and gives the code.
    pub(crate) fn aim_at(&mut self, text: &str) -> Result<Code, String> {
        let code = text.parse::<Code>().map_err(|error| ttt_play::explain(&error))?;
        let link = text.split_whitespace().find(|word| word.contains(Code::FIELD));
        if let Some(link) = link.filter(|link| !link.starts_with('#')) {
            self.site = link.parse()?;
        }
        Ok(code)
    }
}
