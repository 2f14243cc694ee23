//! What passes between the session and the page's socket.

use ttt_play::live::{Code, Reply, State};
use ttt_play::{Action, Door, Event, explain};

use super::App;
use crate::json::{from_json, to_json};
use crate::rooms;

impl App {
    /// The `Call` to keep open, or `null`, for a browser with this secret.
    pub fn call(&self, secret: &str) -> String {
        to_json(&rooms::call(&self.session, secret))
    }

    /// The messages to send, a line each.
    pub fn requests(&mut self) -> String {
        self.session.take_requests().iter().map(|request| to_json(request) + "\n").collect()
    }

    /// Takes in a message from the socket or, with none, that it has closed.
    pub fn receive(&mut self, message: Option<&str>) {
        let is_connected = |app: &Self| app.session.view().is_some_and(|view| view.is_connected);
        let was_connected = is_connected(self);
        self.bookmark.hold(&self.session);
        match message.map(serde_json::from_str) {
            Some(reply) => reply.into_iter().for_each(|reply| self.session.hear(reply)),
            None => self.session.lose_contact(),
        }
        let events = self.session.take_events();
        if events.contains(&Event::Show)
            || self.notice.is_refusal && !was_connected && is_connected(self)
        {
            self.notice.clear();
        }
        self.note(events);
    }

    /// A `ListedRoom` for each of a list of stored states.
    pub fn rooms(&self, states: &str) -> String {
        to_json(&rooms::list(&self.session, &from_json::<Vec<String>>(states)))
    }

    /// What to store for a listed room, given what the server has answered about it.
    pub fn glance(&mut self, stored: &str, answer: &str) -> Option<String> {
        let Ok(Reply::State(mut state)) = serde_json::from_str(answer) else { return None };
        let old: State = serde_json::from_str(stored).ok()?;
        if old.version == state.version {
            return Some(stored.to_owned());
        }
        state.seat = old.seat;
        self.session.glance(&state);
        self.attend();
        Some(to_json(&state))
    }

    pub(super) fn enter(&mut self, door: Door) {
        self.act(Action::GoOnline(door.into(), self.name.clone()));
    }

    /// Enters the room in a link or a code.
    pub(super) fn join(&mut self, text: &str) -> Result<(), String> {
        self.enter(Door::Join(text.parse::<Code>().map_err(|error| explain(&error))?));
        Ok(())
    }

    /// It holds for the room on show, and for those that are entered later.
    pub(super) fn rename(&mut self, name: &str) -> Result<(), String> {
        let name = Some(name).filter(|name| !name.trim().is_empty());
        self.name = name.map(str::parse).transpose().map_err(|error| explain(&error))?;
        let action = self.name.clone().map(Action::Rename);
        let action = action.filter(|it| self.session.view().is_some_and(|view| view.allows(it)));
        action.into_iter().for_each(|action| self.act(action));
        Ok(())
    }
}
