//! Online play: the room on show, and the list of those in which the player has a seat.

use serde::Serialize;
use ttt_play::live::{Offer, Secret, State};
use ttt_play::{Caption, Catalogue, Phrase, Series, Session, View};

use crate::board::{Sketch, sketch};
use crate::command::{Command, Question};
use crate::json::to_json;

/// The socket that the page should have open.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Call {
    /// While this stays the same, so can the socket.
    serial: u32,
    path: String,
    hello: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Room {
    code: String,
    link: String,
    about_link: String,
    /// Whether a seat is still free.
    is_open: bool,
    /// The player's own, which may be empty; none if it cannot be changed.
    name: Option<String>,
    watchers: Option<String>,
    is_own_turn: bool,
    is_connected: bool,
    /// The state, if the room belongs in the list.
    listed: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ListedRoom {
    code: String,
    text: String,
    status: String,
    /// Whether it waits for the player.
    is_due: bool,
    /// Whether its game has ended, and the player has seen that and has nothing to answer.
    is_settled: bool,
    sketch: Sketch,
    open: Command,
    forget: Question,
    forget_label: String,
}

pub(crate) fn call(session: &Session, secret: &str) -> Option<Call> {
    let call = session.call()?;
    let hello = to_json(&call.hello(Secret(secret.to_owned())));
    Some(Call { serial: call.serial() as u32, path: call.path(), hello })
}

pub(crate) fn own_name(series: &Series, state: &State) -> Option<String> {
    let name = [&series.settings().x_name, &series.settings().o_name][state.seat?.index()];
    Some(name.as_ref().map(ToString::to_string).unwrap_or_default())
}

/// `site` is the address of the page.
pub(crate) fn room(session: &Session, view: &View, site: &str) -> Option<Room> {
    let (state, series) = view.room.zip(session.series())?;
    let ((link, about), count) = (state.link(site), state.watchers);
    Some(Room {
        code: state.room.to_string(),
        link,
        about_link: about.to_string(),
        is_open: state.open,
        name: own_name(series, state).filter(|_| series.outcome().is_none()),
        watchers: (count > 0).then(|| Phrase::Watchers { count }.to_string()),
        is_own_turn: state.seat.is_some() && state.turn == state.seat,
        is_connected: view.is_connected,
        listed: state.seat.map(|_| to_json(state)),
    })
}

fn listed(session: &Session, json: &str) -> Option<ListedRoom> {
    let state: State = serde_json::from_str(json).ok()?;
    let (series, seat) = state.series().ok().zip(state.seat)?;
    let (status, is_due) = match (state.offer, state.turn) {
        (Some(Offer { by, of }), turn) if by != seat || turn.is_none() => {
            (Phrase::Offers { who: series.name(by).into(), of, is_own: by == seat }, by != seat)
        }
        _ if state.open => (Phrase::AwaitFriend, false),
        _ if series.outcome().is_some() => (series.result(), !state.present[seat.index()]),
        (_, Some(side)) if side == seat => (Caption::YourTurn.into(), true),
        (_, Some(side)) => (Phrase::ToMove { who: series.name(side).into() }, false),
        (_, None) => (Phrase::Dealing, true),
    };
    let (code, black) = (state.room.to_string(), session.black_on(series.board()));
    let catalogue = Catalogue::default().with_black(black);
    Some(ListedRoom {
        text: series.summary().to_string(),
        status: catalogue.say(status, series.notation()).to_string(),
        is_due,
        is_settled: series.outcome().is_some() && state.offer.is_none() && !is_due,
        sketch: sketch(series.board(), black),
        open: Command::Return(json.to_owned()),
        forget: Question {
            question: Caption::AskForget.to_string(),
            command: Command::Forget(code.clone()),
        },
        forget_label: format!("{}: {code}", Caption::Forget),
        code,
    })
}

/// Those that wait for the player come first.
pub(crate) fn list(session: &Session, states: &[String]) -> Vec<ListedRoom> {
    let rooms = states.iter().filter_map(|json| listed(session, json));
    let (mut due, others): (Vec<_>, Vec<_>) = rooms.partition(|room| room.is_due);
    due.extend(others);
    due
}
