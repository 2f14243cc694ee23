//! A game on a server: what the player may ask of its referee, and what is said of the answers.

use std::time::Duration;

use ttt_core::Player;

use super::outbox::{Done, Outbox};
use crate::live::{Offer, Proposal, Reason, Request, State, Wish};
use crate::{Action, Choice, Phase, Phrase, Series, Topic, View};

/// Whether the server can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Contact {
    Made,
    Sought,
    /// The server has refused it for good.
    Ended(Reason),
}

#[derive(Debug)]
pub(super) struct Online {
    /// Tells this stay in a room from any other.
    pub(super) serial: u64,
    pub(super) state: State,
    pub(super) contact: Contact,
    /// The time since the state came.
    pub(super) elapsed: Duration,
    /// The request that has no answer yet. It is sent again over each new connection.
    pub(super) pending: Option<Request>,
}

impl Online {
    pub(super) fn new(serial: u64, state: State, contact: Contact) -> Self {
        Self { serial, state, contact, elapsed: Duration::ZERO, pending: None }
    }

    /// Whether the coach must keep silent.
    pub(super) fn bars_help(&self, series: &Series) -> bool {
        self.state.seat.is_some() && series.outcome().is_none()
    }

    pub(super) fn is_own_turn(&self) -> bool {
        self.state.turn.is_some() && self.state.turn == self.state.seat
    }

    /// The side whose clock runs, and what it has left. Only the server can say that time is up.
    pub(super) fn running(&self, series: &Series) -> Option<(Player, Duration)> {
        let side = self.state.turn.filter(|_| self.state.ticking)?;
        Some((side, series.time_left(side)?.saturating_sub(self.elapsed)))
    }

    /// What an action asks of the referee.
    fn wish(&self, series: &Series, action: &Action) -> Result<Wish, Phrase> {
        let refused = |reason| Phrase::Refused { reason };
        let side = self.state.seat.ok_or(refused(Reason::NoSeat))?;
        let (is_over, offer) = (series.outcome().is_some(), self.state.offer);
        let theirs = offer.filter(|offer| offer.by != side).map(|offer| offer.of);
        let propose = |of, otherwise| match offer == Some(Offer { by: side, of }) {
            true => Err(Phrase::AwaitAnswer),
            false => series.can_propose(side, of).then_some(Wish::Offer(of)).ok_or(otherwise),
        };
        let wish = match *action {
            Action::Hint if !is_over => return Err(Phrase::HelpIsOff),
            Action::Next => propose(Proposal::Rematch, Phrase::NotOver)?,
            Action::Agree(true) => Wish::Accept(theirs.ok_or(refused(Reason::NotNow))?),
            Action::Agree(false) => Wish::Decline(theirs.ok_or(refused(Reason::NotNow))?),
            _ if is_over => return Err(Phrase::GameOver),
            Action::Rename(ref name) => Wish::Name(name.to_string()),
            _ if self.state.open => return Err(Phrase::NobodyYet),
            Action::Resign => Wish::Resign,
            Action::Undo => propose(Proposal::Undo, Phrase::NothingToUndo)?,
            Action::OfferDraw => propose(Proposal::Draw, Phrase::GameOver)?,
            Action::Play(_) | Action::Choose(_) if series.awaits_opening() => {
                return Err(Phrase::OpeningNotReady);
            }
            Action::Play(_) | Action::Choose(_) if !self.is_own_turn() => {
                return Err(refused(Reason::NotYourTurn));
            }
            Action::Play(_) if !series.choices().is_empty() => return Err(Phrase::ChooseFirst),
            Action::Play(cell) => series.board().clone().play(cell).map(|()| Wish::Move(cell))?,
            Action::Choose(choice) if series.choices().contains(&choice) => Wish::Choose(choice),
            Action::Choose(_) => return Err(Phrase::NoSideToChoose),
            _ => return Err(refused(Reason::NotNow)),
        };
        match self.contact {
            Contact::Made => Ok(wish),
            Contact::Sought => Err(Phrase::NotConnected),
            Contact::Ended(reason) => Err(refused(reason)),
        }
    }

    /// Nothing changes here until the server has stored it and said so.
    pub(super) fn act(&mut self, series: &Series, action: &Action, out: &mut Outbox) -> Done {
        let request = Request { seen: self.state.version, wish: self.wish(series, action)? };
        match request.wish {
            Wish::Name(_) => {}
            Wish::Resign => self.pending = Some(request.clone()),
            _ if self.pending.as_ref() == Some(&request) => return Ok(()),
            _ if self.pending.is_some() => return Err(Phrase::AwaitAnswer),
            _ => self.pending = Some(request.clone()),
        }
        out.requests.push(request);
        Ok(())
    }

    /// Says how one state of a game differs from the one before.
    pub(super) fn tell(&self, (old, was): (&Series, &State), new: &Series, out: &mut Outbox) {
        let (before, after) = (old.board().history(), new.board().history());
        let kept = before.iter().zip(after).take_while(|(old, new)| old == new).count();
        let who = |side| Box::new(new.who(side));
        if kept < before.len() {
            out.remark(Phrase::TakenBack { cells: before[kept..].to_vec() });
        }
        match after[kept..] {
            [] if !old.choices().is_empty() && new.choices().is_empty() && kept == before.len() => {
                let has_swapped = old.board().starter() != new.board().starter();
                let choice = if has_swapped { Choice::Swap } else { Choice::Stay };
                let choice = if new.marks_to_place() > 0 { Choice::TwoMore } else { choice };
                if new.outcome().is_none() {
                    new.tell_choice(old.to_act(), choice, out);
                }
            }
            [cell] if kept == before.len() && old.choices().is_empty() => {
                out.say_of(cell, Topic::Move, old.describe_move(cell))
            }
            _ => {}
        }
        let is_unanswered = self.state.offer.is_some() || old.board() != new.board();
        if let Some(Offer { by, of }) = was.offer.filter(|_| !is_unanswered)
            && (old.outcome(), old.stage()) == (new.outcome(), new.stage())
        {
            out.remark(Phrase::Declined { who: who(by.opponent()), of });
        }
    }

    /// Turns the view of a game at one device into that of this seat.
    pub(super) fn add_to<'a>(&'a self, series: &Series, view: &mut View<'a>) {
        let State { room, seat, open, present, offer, .. } = self.state;
        let who = |side| Box::new(series.who(side));
        let (number, code) = (series.game_number(), room.to_string());
        view.title =
            view.say(Phrase::RoomTitle { number, code, is_watching: seat.is_none() }).to_string();
        let other = seat.map(Player::opponent).or(self.state.turn);
        let away = other.filter(|side| !open && !present[side.index()]);
        view.activity = view.text(match self.contact {
            Contact::Made => away.map(|side| Phrase::Away { who: series.name(side).into() }),
            Contact::Sought => Some(Phrase::Connecting),
            Contact::Ended(_) => Some(Phrase::Disconnected),
        });
        if open {
            view.status = view.say(Phrase::AwaitFriend);
        } else if series.result() == Phrase::DrawAgreed {
            view.status = view.say(Phrase::BothAgree);
        }
        view.comment = offer.map(|Offer { by, of }| {
            view.say(Phrase::Offers { who: who(by), of, is_own: Some(by) == seat })
        });
        view.running = self.running(series).map(|(side, _)| side);
        if let Some((clocks, (side, left))) = view.clocks.as_mut().zip(self.running(series)) {
            clocks[side.index()] = left;
        }
        if let Some(Request { wish: Wish::Move(cell), .. }) = self.pending {
            view.highlights.extend(view.board.get(cell).is_none().then_some(cell));
        }
        view.takes_moves = view.phase == Phase::ToMove;
        view.room = Some(&self.state);
        view.is_connected = self.contact == Contact::Made;
        let can = |action: Action| (action.clone(), self.wish(series, &action).is_ok());
        view.offer([Action::Undo, Action::Resign, Action::OfferDraw, Action::Next].map(can));
        view.offer([true, false].map(Action::Agree).map(can));
        let is_free = !self.bars_help(series);
        view.offer([
            (Action::Review, series.outcome().is_some() && !series.board().history().is_empty()),
            (Action::Analyse, is_free),
            (Action::ToggleValues, is_free),
            (Action::Look, true),
        ]);
    }
}
