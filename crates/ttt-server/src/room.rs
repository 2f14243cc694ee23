//! A room while someone is in it: its referee, its seats and its connections.

use axum::extract::ws::Utf8Bytes;
use sha2::{Digest, Sha256};
use tokio::sync::{oneshot, watch};
use ttt_core::Player;
use ttt_play::live::{Code, Reason, Referee, Reply, Secret, State};

use crate::socket::text;

/// How many windows may have one seat. The oldest makes way, since it may be a dead connection.
const MOST_FOR_A_SEAT: usize = 8;

/// The hash of a secret. The secret itself is never stored.
pub(crate) type Key = [u8; 32];

pub(crate) fn key_of(Secret(secret): &Secret) -> Key {
    Sha256::digest(secret).into()
}

#[derive(Debug)]
struct Member {
    client: u64,
    seat: Option<Player>,
    news: watch::Sender<Utf8Bytes>,
    wants_state: bool,
}

/// What is to be sent once the room is on disk.
#[derive(Debug)]
pub(crate) enum Answer {
    Given(Reply),
    State,
}

#[derive(Debug)]
pub(crate) struct Room {
    pub(crate) referee: Referee,
    /// X's and O's.
    pub(crate) keys: [Option<Key>; 2],
    /// The version that is on disk.
    pub(crate) stored: Option<u64>,
    /// The referee's, as of the last change.
    pub(crate) deadline: Option<u64>,
    pub(crate) answers: Vec<(oneshot::Sender<Reply>, Answer)>,
    members: Vec<Member>,
    /// The version, who was present and how many watched, when all were last told.
    told: (u64, [bool; 2], usize),
}

impl Room {
    pub(crate) fn new(referee: Referee, keys: [Option<Key>; 2], is_stored: bool) -> Self {
        let (stored, deadline) = (is_stored.then(|| referee.version()), referee.deadline());
        let (answers, members, told) = Default::default();
        Self { referee, keys, stored, deadline, answers, members, told }
    }

    pub(crate) fn seat_of(&self, key: Option<Key>) -> Option<Player> {
        [Player::X, Player::O].into_iter().find(|it| key.is_some() && self.keys[it.index()] == key)
    }

    /// Those in a seat, or with `None` the watchers.
    pub(crate) fn count(&self, seat: Option<Player>) -> usize {
        self.members.iter().filter(|member| member.seat == seat).count()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub(crate) fn admit(
        &mut self,
        client: u64,
        seat: Option<Player>,
        news: watch::Sender<Utf8Bytes>,
    ) {
        let oldest = self.members.iter().position(|member| member.seat == seat);
        if let Some(oldest) =
            oldest.filter(|_| seat.is_some() && self.count(seat) >= MOST_FOR_A_SEAT)
        {
            self.members.remove(oldest).news.send_replace(text(&Reason::Replaced.into()));
        }
        self.members.push(Member { client, seat, news, wants_state: true });
    }

    pub(crate) fn remove(&mut self, client: u64) {
        self.members.retain(|member| member.client != client);
    }

    /// The outer `None` is for a client that is not in the room.
    pub(crate) fn seat(&mut self, client: u64, wants_state: bool) -> Option<Option<Player>> {
        let member = self.members.iter_mut().find(|member| member.client == client)?;
        member.wants_state |= wants_state;
        Some(member.seat)
    }

    pub(crate) fn has_other_watchers(&self) -> bool {
        self.told.2 != self.count(None)
    }

    /// Sends all that is due. Watchers may come and go fast, so their number is news only if asked.
    pub(crate) fn tell(&mut self, code: Code, home: &Option<String>, counts_watchers: bool) {
        let present = [Player::X, Player::O].map(|side| self.count(Some(side)) > 0);
        let now = (self.referee.version(), present, self.count(None));
        let is_news =
            (now.0, now.1) != (self.told.0, self.told.1) || counts_watchers && now != self.told;
        if is_news {
            self.told = now;
        }
        let state = std::cell::LazyCell::new(|| {
            let mut state = self.referee.state(code);
            (state.present, state.watchers, state.home) = (present, now.2, home.clone());
            state
        });
        let mut texts: [Option<Utf8Bytes>; 3] = Default::default();
        for Member { seat, news, wants_state, .. } in &mut self.members {
            if std::mem::take(wants_state) || is_news {
                let own = texts[seat.map_or(2, Player::index)].get_or_insert_with(|| {
                    let mut own = State::clone(&state);
                    own.seat = *seat;
                    text(&Reply::State(own))
                });
                news.send_replace(own.clone());
            }
        }
        for (asker, answer) in self.answers.drain(..) {
            let _ = asker.send(match answer {
                Answer::Given(reply) => reply,
                Answer::State => Reply::State(state.clone()),
            });
        }
    }

    /// Puts everyone out.
    pub(crate) fn close(self, reason: Reason) {
        let why = text(&reason.into());
        self.members.iter().for_each(|member| drop(member.news.send_replace(why.clone())));
    }
}
