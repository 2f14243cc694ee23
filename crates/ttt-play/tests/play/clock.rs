//! The game clock, run by hand.

use std::time::Duration;

use ttt_core::{Limits, Outcome, Player};
use ttt_play::{Action, Defeat, Phase, Series, TimeControl, describe_time};

use crate::cell;
use crate::table::Table;

const FRIENDS: &str = "ttt game 2\nboard: 7\nclock: 1+2";

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn clocks(table: &Table) -> [u64; 2] {
    table.view().clocks.unwrap().map(|time| time.as_secs())
}

#[test]
fn a_time_control_reads_back_and_nonsense_is_refused() {
    for (typed, shown) in
        [("5+3", "5+3"), (" 10 ", "10+0"), ("0.5 + 0.25", "0.5+0.25"), ("３＋２", "3+2")]
    {
        assert_eq!(typed.parse::<TimeControl>().unwrap().to_string(), shown);
    }
    for whole_seconds in 1..200 {
        let control: TimeControl = (f64::from(whole_seconds) / 60.0).to_string().parse().unwrap();
        assert_eq!(control.to_string().parse(), Ok(control));
    }
    for typed in ["", "0", "0+5", "-1+1", "5+-1", "5+", "nan", "inf+1", "1441", "1+3601", "5+3+1"] {
        assert!(typed.parse::<TimeControl>().is_err(), "{typed}");
    }
    let shown = [9_340, 10_000, 247_900, 3_600_000].map(Duration::from_millis).map(describe_time);
    assert_eq!(shown, ["0:09.3", "0:10", "4:07", "1:00:00"]);
}

#[test]
fn each_side_pays_for_its_own_turn_and_gains_the_increment() {
    let mut table = Table::with(FRIENDS);
    table.session.pass_time(seconds(10));
    assert_eq!(clocks(&table), [50, 60]);
    table.act(Action::Play(cell("d4")));
    table.session.pass_time(seconds(5));
    assert!(table.act(Action::Play(cell("d4"))).contains("taken"));
    assert_eq!(clocks(&table), [52, 55]);
    table.act(Action::Undo);
    table.session.pass_time(seconds(1));
    table.act(Action::Redo);
    assert_eq!(clocks(&table), [51, 55]);
}

#[test]
fn a_fallen_flag_loses_once_and_is_kept() {
    let mut table = Table::with(FRIENDS);
    table.act(Action::Play(cell("d4")));
    table.session.pass_time(seconds(59));
    assert!(table.session.take_events().is_empty());
    table.session.pass_time(seconds(1));
    assert!(table.session.library().listing(table.series().id()).unwrap().outcome.is_some());
    table.session.pass_time(seconds(100));
    let series = Series::from_text(&table.series().to_record(), None).unwrap();
    assert_eq!(series.defeat(), Some((Player::O, Defeat::Time)));
    assert_eq!((series.outcome(), series.score().games()), (Some(Outcome::Win(Player::X)), 1));
    assert!(series.result().to_string().contains("run out of time"));

    table.act(Action::Undo);
    assert_eq!((table.view().phase, table.view().clocks), (Phase::ToMove, None));
    assert_eq!(
        Series::from_text(&table.series().to_record(), None).unwrap().time_left(Player::X),
        None
    );
    table.act(Action::Resign);
    table.act(Action::Next);
    assert_eq!(clocks(&table), [60, 60]);
}

#[test]
fn the_clock_stands_while_the_game_is_not_on_show_and_goes_on_from_a_file() {
    let mut table = Table::with(FRIENDS);
    table.session.pass_time(seconds(20));
    table.act(Action::Back);
    table.session.pass_time(seconds(500));
    table.act(Action::Continue);
    table.session.pass_time(seconds(3));
    assert_eq!(clocks(&Table::with(&table.series().to_record())), [37, 60]);
}

#[test]
fn nobody_loses_on_time_once_no_line_can_be_made() {
    let mut table = Table::with("ttt game 2\nboard: 3\nclock: 1\nmoves: b2 a1 c1 a3 a2 c2 b1 b3");
    table.session.pass_time(seconds(100));
    assert_eq!(table.view().phase, Phase::ToMove);
}

#[test]
fn the_computer_keeps_within_its_clock() {
    // Each reading of this clock is a millisecond later, so no real time is measured.
    use std::sync::atomic::{AtomicU64, Ordering};
    static READINGS: AtomicU64 = AtomicU64::new(0);
    let now = || Duration::from_millis(READINGS.fetch_add(1, Ordering::Relaxed));
    let record = "ttt game 2\nboard: 15\nlevel: minimax\nclock: 0.02\nmoves: b2 n14 b14";
    let mut table = Table::with(record);
    table.limits = Limits::unlimited().with_time(seconds(3600)).with_clock(now);
    let job = table.session.job().cloned();
    table.session.pass_time(Duration::from_millis(5));
    table.session.act(Action::Look);
    assert_eq!(table.session.job(), job.as_ref());
    table.settle();
    assert_eq!(table.series().board().mark_count(), 4);
    assert!((10..120).contains(&READINGS.load(Ordering::Relaxed)), "{READINGS:?}");
}
