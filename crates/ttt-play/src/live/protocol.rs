//! The messages, as `docs/reference/live.md` defines them.

use std::fmt;

use ttt_core::{Move, Player};

use super::code::Code;
use crate::messages::{Caption, Phrase};
use crate::series::{Choice, Series};
use crate::settings::First;

/// The version of the protocol.
pub const PROTOCOL: u32 = 1;

/// A client's first message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hello {
    /// The client's [`PROTOCOL`].
    pub protocol: u32,
    /// What the seat is to belong to. Without it, the client only watches.
    pub secret: Option<Secret>,
    /// The name for a seat that is taken now.
    pub name: Option<String>,
    /// For a new room, what is to be played in it.
    pub game: Option<Terms>,
}

/// Random text that a client makes up, and that its seats belong to. It never shows in a report.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Secret(pub String);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// What is played in a room. Each is written as in a record, and whoever opens the room is X.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Terms {
    /// Such as `15x15:5:renju`.
    pub board: String,
    /// `empty`, `swap2` or `random`.
    pub start: Option<String>,
    /// Such as `5+3`.
    pub clock: Option<String>,
    /// The side that starts every game. Without it a coin is tossed, and then they take turns.
    pub first: Option<Player>,
    /// The position that the first game goes on from.
    pub position: Option<String>,
}

impl From<&Series> for Terms {
    fn from(series: &Series) -> Self {
        let (settings, board) = (series.settings(), series.board());
        Self {
            board: settings.rules.to_string(),
            start: Some(settings.start.to_string()),
            clock: settings.clock.map(|clock| clock.to_string()),
            first: if let First::Always(side) = settings.first { Some(side) } else { None },
            position: (board.mark_count() > 0).then(|| board.to_string()),
        }
    }
}

/// Each later message of a client.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Request {
    /// The [`State::version`] that the client had, so that nothing counts twice or out of place.
    #[cfg_attr(feature = "serde", serde(default))]
    pub seen: u64,
    /// What it asks for.
    #[cfg_attr(feature = "serde", serde(rename = "do"))]
    pub wish: Wish,
}

/// What a client can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Wish {
    /// To mark a cell.
    Move(Move),
    /// To answer an opening in swap2.
    Choose(Choice),
    /// To give the game up.
    Resign,
    /// To have the other's consent.
    Offer(Proposal),
    /// To give one's own.
    Accept(Proposal),
    /// To refuse it.
    Decline(Proposal),
    /// To go by this name.
    Name(String),
    /// To be sent the state. It is all that a watcher may ask.
    Look,
}

/// What needs the consent of both players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Proposal {
    /// To end the game as a draw.
    Draw,
    /// To take back the proposer's last move, and any answer to it.
    Undo,
    /// To start the next game.
    Rematch,
}

/// A proposal that awaits its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Offer {
    /// Who has made it.
    pub by: Player,
    /// What it is.
    pub of: Proposal,
}

/// A server's message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Reply {
    /// How the room stands. All of it is on disk.
    State(State),
    /// The request with this [`Request::seen`] has been carried out, and is on disk.
    Done(u64),
    /// Nothing has changed.
    Refused {
        /// Why, for a program.
        reason: Reason,
        /// Why, in English.
        message: String,
    },
}

impl From<Reason> for Reply {
    fn from(reason: Reason) -> Self {
        Self::Refused { reason, message: Phrase::Refused { reason }.to_string() }
    }
}

/// The whole of a room, as one client sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct State {
    /// Its code.
    pub room: Code,
    /// The client's side; `None` for a watcher.
    pub seat: Option<Player>,
    /// Rises with each change that is stored.
    pub version: u64,
    /// The game in the project's own format, with the score and the clocks as they are now.
    pub record: String,
    /// Whether O's seat is still free.
    pub open: bool,
    /// Who may move or choose now.
    pub turn: Option<Player>,
    /// Whether that player's clock is running.
    pub ticking: bool,
    /// What awaits an answer.
    pub offer: Option<Offer>,
    /// Whether X and O are connected.
    pub present: [bool; 2],
    /// How many others are.
    pub watchers: usize,
    /// The address at which other devices reach the site, if the server knows it.
    pub home: Option<String>,
}

impl State {
    /// The link to send to a friend, for a client that has come by the site at this address, and
    /// what to say of it.
    pub fn link(&self, site: &str) -> (String, Phrase) {
        fn local_port(site: &str) -> Option<&str> {
            let host = site.split('/').nth(2)?;
            let names = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];
            let rest = names.into_iter().find_map(|name| host.strip_prefix(name))?;
            rest.strip_prefix(':').or(rest.is_empty().then_some("80"))
        }
        let site = self.home.as_deref().filter(|_| local_port(site).is_some()).unwrap_or(site);
        let site = ttt_record::printable(site, 200);
        let local = local_port(&site).map(|port| Phrase::OnlyHere { port: port.to_owned() });
        (self.room.link(&site), local.unwrap_or(Caption::AboutRoomLink.into()))
    }
}

/// Why a server has refused something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is described by the entry `Refused` in locales/en.ftl")]
pub enum Reason {
    NoSeat,
    NotYourTurn,
    Illegal,
    NotNow,
    Stale,
    BadName,
    BadGame,
    BadSecret,
    BadMessage,
    OtherProtocol,
    NoSuchRoom,
    Replaced,
    TooLarge,
    TooFast,
    TooManyGuesses,
    TooManyRooms,
    TooManySockets,
    TooManyWatchers,
    Full,
    Unavailable,
    /// A later server has given a reason that is not known here.
    #[cfg_attr(feature = "serde", serde(other))]
    Other,
}

impl Reason {
    /// Whether it would be of no use to connect again.
    pub fn is_final(self) -> bool {
        matches!(self, Self::BadSecret | Self::OtherProtocol | Self::NoSuchRoom | Self::Replaced)
    }
}
