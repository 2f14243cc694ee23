//! The card of each player, and how a game has ended.

use serde::Serialize;
use ttt_core::{Level, Outcome, Player};
use ttt_play::{Caption, Opponent, Phase, Phrase, Series, Session, View, describe_time};

use crate::board::side;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Card {
    side: &'static str,
    name: String,
    /// The mark, or the step of the ladder.
    about: String,
    wins: u32,
    is_to_act: bool,
    /// The step that the person has reached, and how many there are.
    ladder: Option<[usize; 2]>,
    /// Online, whether the player is connected, and that in words.
    presence: Option<(bool, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Clock {
    side: &'static str,
    time: String,
    runs: bool,
    is_low: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Ending {
    /// For the person at this device. If two share it, any result but a draw is a win.
    #[cfg_attr(test, ts(type = r#""win" | "loss" | "draw""#))]
    mood: &'static str,
    headline: String,
}

const LOW_SECONDS: u64 = 10;

/// The computer goes by the name of its level, unless it has been given another.
fn name(series: &Series, player: Player, seat: Option<Player>) -> Phrase {
    match (series.name(player), series.level()) {
        (Phrase::NumberedPerson { .. }, _) if seat == Some(player) => Caption::You.into(),
        (Phrase::Computer, Some(level)) => Phrase::LevelName { level },
        (Phrase::Person, Some(_)) => Caption::You.into(),
        (name, _) => name,
    }
}

/// The person's comes first. There are none unless a game is on show.
pub(crate) fn cards(session: &Session, view: &View) -> Vec<Card> {
    let Some(series) = session.series().filter(|_| view.phase.is_game()) else { return Vec::new() };
    let settings = series.settings();
    let is_on_ladder = matches!(settings.opponent, Opponent::Ladder(_));
    let reached = session.profile().ladder(settings.rules).level().and_then(Level::skill);
    let seat = view.room.and_then(|state| state.seat);
    let card = |player: Player| {
        let is_here =
            view.room.filter(|_| view.is_connected).map(|state| state.present[player.index()]);
        let step = reached.filter(|_| is_on_ladder && series.is_computer(player));
        let steps = Level::SKILLS.len();
        let about = match step {
            Some(step) => Phrase::LadderStep { step, steps },
            None if series.is_computer(player) => Phrase::Computer,
            None => Phrase::Side { side: player },
        };
        Card {
            side: side(player),
            name: name(series, player, seat).to_string(),
            about: view.say(about).to_string(),
            wins: series.score().wins(player),
            is_to_act: view.phase != Phase::Over
                && view.to_act == player
                && view.room.is_none_or(|it| !it.open),
            presence: is_here
                .map(|it| (it, if it { Caption::IsHere } else { Caption::IsAway }.to_string())),
            ladder: step.map(|step| [step, steps]),
        }
    };
    let first = seat.unwrap_or(if series.is_computer(Player::X) { Player::O } else { Player::X });
    vec![card(first), card(first.opponent())]
}

/// Nothing, unless a game with a clock is on show.
pub(crate) fn clocks(view: &View) -> Vec<Clock> {
    let clock = |(time, player): (std::time::Duration, _)| Clock {
        side: side(player),
        time: describe_time(time),
        runs: view.running == Some(player),
        is_low: time.as_secs() < LOW_SECONDS,
    };
    view.clocks.into_iter().flatten().zip([Player::X, Player::O]).map(clock).collect()
}

pub(crate) fn ending(series: &Series, view: &View) -> Option<Ending> {
    let own = view
        .room
        .and_then(|state| state.seat)
        .or(series.level().map(|_| series.settings().play_as));
    let (mood, headline) = match series.outcome()? {
        Outcome::Draw => ("draw", Caption::ItIsADraw.into()),
        Outcome::Win(winner) if own == Some(winner.opponent()) => ("loss", Caption::YouLose.into()),
        Outcome::Win(_) if own.is_some() => ("win", Caption::YouWin.into()),
        Outcome::Win(winner) => ("win", Phrase::Wins { name: series.name(winner).into() }),
    };
    Some(Ending { mood, headline: Phrase::to_string(&headline) })
}

/// Whether "your turn" says all that there is to say.
pub(crate) fn is_plainly_own_turn(series: &Series, view: &View) -> bool {
    let is_alone = series.level().is_some() || view.room.is_some();
    view.phase == Phase::ToMove && is_alone && series.marks_to_place() == 0
}
