//! Sessions in a room, with a referee and no sockets between them.

use std::time::Duration;

use proptest::prelude::*;
use ttt_core::{Outcome, Player};
use ttt_play::live::{Code, Now, Reason, Referee, Reply, Request, Terms};
use ttt_play::{Action, Caption, Choice, Door, Event, Filter, Phase, Phrase, Place, Session};

use crate::{analysis, cell, seeded};

const SEATS: [Option<Player>; 3] = [Some(Player::X), Some(Player::O), None];
const ANN: usize = 0;
const BO: usize = 1;
const WATCHER: usize = 2;

struct Room {
    referee: Referee,
    now: Now,
    sessions: [Session; 3],
    /// What each was told since its last action.
    said: [String; 3],
}

impl Room {
    fn new(board: &str, start: &str, clock: Option<&str>) -> Self {
        let (start, clock) = (Some(start.to_owned()), clock.map(str::to_owned));
        let terms =
            Terms { board: board.into(), start, clock, first: Some(Player::X), position: None };
        let referee = Referee::new(&terms, "Ann".parse().ok(), 1).unwrap();
        let (now, sessions, said) = Default::default();
        let mut room = Self { referee, now, sessions, said };
        room.referee.seat("Bo".parse().ok(), now);
        for session in &mut room.sessions {
            session.act(Action::GoOnline(Door::Join(Code::new(1)).into(), None));
        }
        room.tell();
        room
    }

    fn tell(&mut self) {
        for ((session, seat), said) in self.sessions.iter_mut().zip(SEATS).zip(&mut self.said) {
            let mut state = self.referee.state(Code::new(1));
            (state.seat, state.present) = (seat, [true; 2]);
            if session.call().is_some() {
                session.hear(Reply::State(state));
            }
            for event in session.take_events() {
                if let Event::Said(message) = event {
                    *said += &format!("{} ", message.words);
                }
            }
        }
    }

    fn deliver(&mut self, who: usize, request: &Request) {
        let done = self.referee.obey(SEATS[who].unwrap(), request, self.now);
        self.tell();
        self.sessions[who].hear(done.map_or_else(Reply::from, |()| Reply::Done(request.seen)));
    }

    fn act(&mut self, who: usize, action: Action) -> &str {
        self.said = Default::default();
        self.sessions[who].act(action);
        self.sessions[who].take_requests().iter().for_each(|request| self.deliver(who, request));
        self.tell();
        self.said[who].trim()
    }

    fn play(&mut self, cells: &str) {
        for name in cells.split(' ') {
            let mover = self.sessions[ANN].view().unwrap().to_act.index();
            self.act(mover, Action::Play(cell(name)));
            assert_eq!(self.sessions[WATCHER].view().unwrap().board.last_move(), Some(cell(name)));
        }
    }

    fn games(&self) -> [usize; 3] {
        self.sessions.each_ref().map(|it| it.library().list(&Filter::default()).len())
    }

    fn marks(&self) -> usize {
        self.sessions[WATCHER].view().unwrap().board.mark_count()
    }
}

#[test]
fn the_coach_is_silent_until_the_end_and_then_each_player_has_the_game_once() {
    let mut room = Room::new("3x3", "empty", None);
    room.play("a1 a2 b1 b2");
    let asked = [
        Action::Hint,
        Action::ToggleValues,
        Action::Analyse,
        Action::Review,
        analysis(Default::default()),
    ];
    for (who, action) in [ANN, BO].into_iter().flat_map(|who| asked.clone().map(|it| (who, it))) {
        assert!(room.act(who, action).contains("are off until"));
        assert!(
            room.sessions[who].job().is_none()
                && room.sessions[who].view().unwrap().phase.is_game()
        );
    }
    room.act(WATCHER, Action::ToggleValues);
    assert!(room.sessions[WATCHER].job().is_some());
    assert_eq!(room.games(), [0; 3]);

    room.play("c1");
    let state = room.sessions[BO].room().unwrap().clone();
    room.sessions[BO].glance(&state);
    room.act(BO, Action::GoOnline(Door::Return(state).into(), None));
    assert_eq!(room.games(), [1, 1, 0]);
    let library = room.sessions[BO].library();
    let game = library.game(library.list(&Filter::default())[0].id).unwrap();
    assert_eq!(
        (game.outcome(), game.seats.map(|it| it.is_remote)),
        (Some(Outcome::Win(Player::X)), [true, false])
    );
    assert_eq!(
        library.profile().summary()[1].1[0].to_string(),
        room.sessions[ANN].profile().summary()[1].1[0].to_string()
    );
}

#[test]
fn a_rematch_ends_a_review_and_keeps_the_score() {
    let mut room = Room::new("3x3", "empty", None);
    room.play("a1 a2");
    room.act(BO, Action::Resign);
    room.act(BO, Action::Next);
    room.act(ANN, Action::Agree(false));
    assert_eq!(room.said[BO].trim(), "Ann (X) has declined the rematch.");
    room.act(BO, Action::Next);
    room.act(BO, Action::Review);
    assert_eq!(room.sessions[BO].view().unwrap().phase, Phase::Review);
    // A reset of one's own scores is not the room's.
    room.sessions[ANN].with_library(|library| library.reset()).unwrap();
    room.act(ANN, Action::Agree(true));
    for session in &room.sessions {
        let (series, view) = (session.series().unwrap(), session.view().unwrap());
        assert_eq!((series.game_number(), series.score().wins(Player::X)), (2, 1));
        assert!(view.phase.is_game() && view.board.mark_count() == 0 && session.job().is_none());
    }
}

#[test]
fn to_play_on_from_a_review_is_practice_and_leaves_the_room() {
    let mut room = Room::new("3x3", "empty", None);
    room.play("a1 a2 b1 b2 c1");
    for action in
        [Action::Review, Action::Go(Place::After(4)), Action::PlayOn, Action::Play(cell("c1"))]
    {
        room.act(BO, action);
    }
    let bo = &room.sessions[BO];
    assert!(bo.call().is_none() && bo.series().unwrap().is_practice());
    assert_eq!(
        (bo.view().unwrap().board.mark_count(), room.marks(), room.games()),
        (4, 5, [1, 2, 0])
    );
}

#[test]
fn an_undo_takes_back_the_askers_move_and_a_draw_stands_until_the_other_moves() {
    let mut room = Room::new("7x7", "empty", None);
    assert_eq!(room.act(BO, Action::Undo), "there is nothing to undo");
    room.play("a1 a2 b1 b2");
    for (asker, marks) in [(ANN, 2), (BO, 1)] {
        room.act(asker, Action::Undo);
        assert_eq!(room.act(asker, Action::Agree(true)), "that cannot be done now");
        room.act(1 - asker, Action::Agree(true));
        assert_eq!(room.marks(), marks);
    }
    room.act(BO, Action::OfferDraw);
    room.play("c3");
    assert_eq!(
        room.sessions[ANN].view().unwrap().comment.unwrap().to_string(),
        "Bo (O) offers a draw."
    );
    room.play("d4");
    assert_eq!(room.act(ANN, Action::Agree(true)), "that cannot be done now");
    assert_eq!(room.act(WATCHER, Action::Resign), "you are only watching this game");
}

#[test]
fn only_the_server_ends_a_game_on_time() {
    let mut room = Room::new("15x15:5:renju", "swap2", Some("1+2"));
    room.play("h8 h9 i9");
    assert_eq!(room.sessions[BO].time_to_flag(), None);
    assert_eq!(room.act(BO, Action::Play(cell("a1"))), "choose a side first");
    room.act(BO, Action::Choose(Choice::Swap));
    assert!(room.said[ANN].starts_with("Bo (O) swaps"), "{}", room.said[ANN]);
    let ann = &mut room.sessions[ANN];
    ann.pass_time(Duration::from_secs(99));
    let view = ann.view().unwrap();
    assert_eq!(
        (view.phase, view.running, view.clocks),
        (Phase::ToMove, Some(Player::X), Some([0, 60].map(Duration::from_secs)))
    );

    room.now.uptime = 59_999;
    room.play("a1");
    room.now.uptime += 60_000;
    room.act(BO, Action::Play(cell("a2")));
    let series = room.sessions[ANN].series().unwrap();
    assert_eq!(series.result().to_string(), "Bo (O) has run out of time. Ann (X) wins!");
    assert_eq!(series.time_left(Player::X), Some(Duration::from_millis(2001)));
}

#[test]
fn a_move_that_has_no_answer_is_sent_again_after_a_lost_connection() {
    let mut room = Room::new("3x3", "empty", None);
    let ann = &mut room.sessions[ANN];
    ["b2", "b2", "c3"].into_iter().for_each(|name| ann.act(Action::Play(cell(name))));
    let sent = ann.take_requests();
    ann.lose_contact();
    assert_eq!((sent.len(), ann.view().unwrap().board.mark_count()), (1, 0));
    room.tell();
    assert_eq!(room.sessions[ANN].take_requests(), sent);
}

#[test]
fn a_room_that_cannot_be_entered_leaves_the_game_in_hand() {
    let mut session = Session::default();
    session.act(Action::open(ttt_play::Series::from_text("b2", None).unwrap()));
    let fails: [fn(&mut Session); 2] =
        [|it| it.hear(Reason::NoSuchRoom.into()), |it| (0..3).for_each(|_| it.lose_contact())];
    for fail in fails {
        session.act(Action::GoOnline(Door::Join(Code::new(1)).into(), None));
        assert!(session.call().is_some_and(|call| call.is_knocking()));
        fail(&mut session);
        assert_eq!((session.call(), session.view().unwrap().board.mark_count()), (None, 1));
    }
}

#[test]
fn a_link_names_the_address_that_other_devices_can_reach() {
    let mut state = Room::new("3x3", "empty", None).referee.state(Code::new(0));
    let link = |site: &str, about: Phrase| (format!("{site}#room=000-000-000"), about);
    let (local, plain) =
        (Phrase::OnlyHere { port: "81".into() }, Phrase::from(Caption::AboutRoomLink));
    assert_eq!(state.link("http://localhost:81/"), link("http://localhost:81/", local));
    state.home = Some("http://192.0.2.5/".into());
    assert_eq!(state.link("http://[::1]:81/"), link("http://192.0.2.5/", plain.clone()));
    assert_eq!(
        state.link("https://localhost.example/a/"),
        link("https://localhost.example/a/", plain)
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_view_offers_just_what_the_referee_allows_and_a_restart_changes_nothing(
        swap2 in any::<bool>(),
        steps in prop::collection::vec((0..2_usize, 0..24_usize, 0..400_u64), 0..120),
    ) {
        let mut room = Room::new("4x4:4", if swap2 { "swap2" } else { "empty" }, Some("0:04+0.1"));
        for (who, pick, time) in steps {
            let (record, ledger) = room.referee.to_parts();
            let again = Referee::from_parts(&record, ledger.clone()).unwrap();
            prop_assert_eq!(again.state(Code::new(1)), room.referee.state(Code::new(1)));
            room.referee = again;
            room.now.uptime += time;
            room.referee.run_clock(room.now);
            room.tell();

            let view = room.sessions[who].view().unwrap();
            let others = [Action::Undo, Action::OfferDraw, Action::Next, Action::Agree(true), Action::Agree(false), Action::Resign];
            let mut actions = others.into_iter().chain(Choice::ALL.iter().map(|&it| Action::Choose(it)));
            let Some(action) = actions.nth(pick).or(view.board.legal_moves().next().map(Action::Play)) else { continue };
            let (is_open, version) = (view.allows(&action), room.referee.version());
            room.act(who, action.clone());
            prop_assert_eq!(is_open, room.referee.version() > version, "{:?}", action);
            let games = room.sessions[WATCHER].series().unwrap().score().games() as usize;
            prop_assert_eq!(room.games(), [games, games, 0]);
        }
    }
}
