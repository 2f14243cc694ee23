//! The session, with no terminal.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use ttt_core::{Agent, Level, Limits, Minimax, Player, Rules};
use ttt_play::{
    Action, Event, First, Opponent, Phase, Place, PuzzlePlan, Series, Settings, Thinker, Topic,
};

use crate::table::Table;
use crate::{board, cell};

const X_WINS_AT_C1: &str = "ttt game 1\nboard: 3\nlevel: hard\nmoves: a1 a2 b1 b2";

#[test]
fn advice_forfeits_the_points_once_it_is_seen() {
    for (advice, is_seen, points) in [
        (Action::Look, true, 5),
        (Action::Hint, false, 5),
        (Action::Hint, true, 0),
        (Action::ToggleValues, false, 5),
        (Action::ToggleValues, true, 0),
        (Action::Review, true, 0),
    ] {
        let mut table = Table::with(X_WINS_AT_C1);
        table.session.act(advice.clone());
        if is_seen {
            table.settle();
            table.act(Action::Continue);
        }
        let said = table.act(Action::Play(cell("c1")));
        assert_eq!(table.series().score().points(), points, "{advice:?}");
        assert_eq!(said.contains("You earn 5 points."), points > 0, "{said}");
    }
}

#[test]
fn a_person_who_plays_o_earns_the_points_and_gives_up_as_o() {
    let record = "ttt game 2\nboard: 3\nlevel: hard\ncomputer: x\nstarted: o\nmoves: a1 a2 b1 b2";
    let mut table = Table::with(record);
    assert!(table.act(Action::Play(cell("c1"))).contains("You earn 5 points."));
    assert_eq!(table.session.view().unwrap().status.to_string(), "Player (O) wins, with 1 2 3!");
    assert!(table.act(Action::Next).contains("Computer (X) plays"));
    table.act(Action::Resign);
    assert_eq!(
        (table.series().defeat().map(|(loser, _)| loser), table.series().score().points()),
        (Some(Player::O), 5)
    );
}

#[test]
fn a_game_from_a_position_earns_nothing_and_undo_stops_at_its_start() {
    let start = "xx./oo./... x 3".parse().unwrap();
    let mut table = Table::new(Action::open(Series::from_board(Settings::default(), start)));
    assert!(table.act(Action::Undo).contains("nothing to undo"));
    assert!(table.act(Action::Play(cell("c1"))).contains("earns no points"));
    table.act(Action::Next);
    assert!(table.series().board().mark_count() <= 1 && !table.series().is_assisted());
}

#[test]
fn an_answer_is_stale_even_when_the_same_position_has_come_back() {
    let mut table = Table::with(X_WINS_AT_C1);
    table.session.act(Action::Play(cell("c3")));
    let late = table.think().unwrap();
    table.session.act(Action::Undo);
    table.session.act(Action::Play(cell("c3")));
    table.session.answer(late);
    assert_eq!(table.session.view().unwrap().phase, Phase::Thinking);
}

#[test]
fn the_computer_keeps_its_agent_from_move_to_move() {
    let mut settings = Settings::new(Rules::GOMOKU, Opponent::Computer(Level::Minimax));
    settings.first = First::Always(Player::X);
    let start = Series::from_board(settings, board("15", "h8 i9 c3"));
    let [mut kept, mut forgetful] = [(); 2].map(|()| Table::new(Action::open(start.clone())));
    let mut games = [&mut kept, &mut forgetful].into_iter().enumerate().map(|(forgets, table)| {
        table.limits = Limits::unlimited().with_nodes(20_000);
        for _ in 0..12 {
            table.settle();
            if forgets == 1 {
                table.thinker = Thinker::default();
            }
            let limits = Limits::unlimited().with_nodes(20_000);
            let Ok(reply) = Minimax::new(1).choose_move_with(table.series().board(), &limits)
            else {
                break;
            };
            table.session.act(Action::Play(reply));
        }
        table.series().board().history().to_vec()
    });
    // The seeds and limits are the same, so only what the agent remembers can part the games.
    assert_ne!(games.next(), games.next());
}

#[test]
fn a_value_counts_the_winners_moves() {
    let mut table = Table::with("d4 d3 e4 c4 e2 e3");
    table.limits = Limits::unlimited().with_nodes(100_000_000);
    table.act(Action::ToggleValues);
    let view = table.session.view().unwrap();
    let worth = view.values.unwrap().into_iter().find(|worth| worth.cell == cell("g4")).unwrap();
    assert_eq!(worth.text, "W4");
}

#[test]
fn a_review_opens_at_the_lesson_and_play_goes_on_from_it() {
    let mut table = Table::with("b2 b1 a1 c3 a3 a2 c1");
    table.act(Action::Review);
    let view = table.session.view().unwrap();
    assert_eq!(view.board.history().len(), 2);
    assert!(
        view.comment
            .unwrap()
            .to_string()
            .contains("O lost the game at move 2, which allows a fork")
    );
    table.act(Action::Go(Place::Later));
    table.act(Action::Go(Place::EarlierMistake));
    assert!(table.act(Action::PlayOn).starts_with("Back to move 2.\nHint: try"));
    assert!(table.series().is_practice() && table.series().board().mark_count() == 1);
}

/// Limits whose clock gains `step` at each look, and the time that it shows.
fn ticking(step: Duration) -> (Limits, impl Fn() -> Duration) {
    let looks = Arc::new(AtomicU64::new(0));
    let counted = Arc::clone(&looks);
    let limits =
        Limits::unlimited().with_clock(move || step * counted.fetch_add(1, Relaxed) as u32);
    (limits, move || step * looks.load(Relaxed) as u32)
}

#[test]
fn a_review_keeps_to_the_time_on_the_hosts_clock() {
    let game = "ttt game 1\nboard: 26:9\nmoves: m22 c3 t7 f18 k10 w15 b24 p4 h13 y2 r20 d9";
    let (mut table, (limits, now)) = (Table::with(game), ticking(Duration::from_millis(20)));
    table.limits = limits.with_time(Duration::from_millis(750));
    table.act(Action::Review);
    assert_eq!(table.session.view().unwrap().review.unwrap().moves().len(), 12);
    assert!((5.0..=11.0).contains(&now().as_secs_f64()), "{:?}", now());
}

#[test]
fn the_answer_to_a_swap2_opening_takes_the_time_of_one_move() {
    let mut table = Table::with(
        "ttt game 2\nboard: 15\nlevel: easy\nstart: swap2\nstage: placing\nmoves: c3 h8",
    );
    let (limits, now) = ticking(Duration::from_millis(1));
    table.limits = limits.with_time(Duration::from_millis(200));
    table.session.act(Action::Play(cell("m4")));
    table.think().unwrap();
    assert!((50..250).contains(&now().as_millis()), "{:?}", now());
}

#[test]
fn making_a_puzzle_keeps_to_the_time() {
    let mut plan = PuzzlePlan::new("26:6".parse().unwrap(), 1);
    plan.moves = Some(8);
    let (mut table, (limits, now)) =
        (Table::new(Action::OpenPuzzles(plan)), ticking(Duration::from_millis(1)));
    table.limits = limits.with_time(Duration::from_millis(200));
    let answer = table.think().unwrap();
    table.session.answer(answer);
    assert!(
        matches!(&table.session.take_events()[..], [Event::Said(said)] if said.topic == Topic::Failure)
    );
    assert!(now() < Duration::from_millis(250), "{:?}", now());
}

#[test]
fn a_finished_puzzle_gives_its_answer_with_no_time_left() {
    let mut table = Table::new(Action::OpenPuzzles(PuzzlePlan::new(Rules::SEVEN_BY_SEVEN, 1)));
    table.settle();
    table.limits = Limits::unlimited().with_nodes(0);
    assert!([(); 3].map(|()| table.act(Action::Hint))[2].starts_with("Hint: try"));
}
