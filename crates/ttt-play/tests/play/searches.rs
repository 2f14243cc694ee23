//! Pondering, and jobs that are split between thinkers.

use std::time::Duration;

use ttt_core::{Level, Limits, Player, Rules, StopSignal};
use ttt_play::{Action, First, JobResult, Opponent, Review, Series, Settings, Thinker};

use crate::table::Table;
use crate::{analysis, board, cell};

/// O ignores an open three at move 12.
const WON_GAME: &str = "b2 h8 n2 i9 b14 n14 g5 a8 h5 o8 i5 a1 j5 k5 f5";

fn against(level: Level) -> Table {
    let mut settings = Settings::new(Rules::GOMOKU, Opponent::Computer(level));
    settings.first = First::Always(Player::X);
    let mut table = Table::new(Action::open(Series::new(settings)));
    table.limits = Limits::unlimited().with_nodes(3_000);
    table
}

#[test]
fn only_the_top_level_ponders_and_only_on_the_players_turn_in_its_game() {
    assert!(against(Level::Hard).session.pondering().is_none());
    let mut table = against(Level::Minimax);
    table.session.act(Action::Play(cell("h8")));
    assert!(table.session.pondering().is_none());
    table.settle();
    let pondering = table.session.pondering().unwrap();
    for (away, back) in [(Action::Analyse, Action::Back), (Action::Review, Action::Back)] {
        table.act(away);
        assert!(table.session.pondering().is_none());
        table.act(back);
        assert_eq!(table.session.pondering().as_ref(), Some(&pondering));
    }
    table.act(Action::Resign);
    assert!(table.session.pondering().is_none());
}

#[test]
fn under_a_limit_on_nodes_pondering_changes_no_game() {
    let game = |ponders: bool| {
        let mut table = against(Level::Minimax);
        for name in ["h8", "c3", "m13", "c13"] {
            table.act(Action::Play(cell(name)));
            if let Some(job) = table.session.pondering().filter(|_| ponders) {
                let limits = table.limits.clone().with_progress(|_| panic!("it has searched"));
                table.session.answer(table.thinker.run(&job, &limits, drop));
            }
        }
        table.view().board.clone()
    };
    assert_eq!(game(true), game(false));
}

#[test]
fn pondering_goes_on_after_a_stop_but_not_once_it_has_had_its_time() {
    let mut table = against(Level::Minimax);
    table.act(Action::Play(cell("h8")));
    let job = table.session.pondering().unwrap();
    let mut has_searched = |stops: bool| {
        let (stop, seen) = (StopSignal::new(), StopSignal::new());
        let (signal, witness) = (stop.clone(), seen.clone());
        // Time stands still until a search has reported, and then runs out unless it is stopped.
        let clock = seen.clone();
        let limits = Limits::unlimited()
            .with_stop(stop)
            .with_clock(move || Duration::from_secs(100 * u64::from(clock.is_stopped())))
            .with_progress(move |_| {
                witness.stop();
                if stops {
                    signal.stop();
                }
            });
        table.thinker.run(&job, &limits, drop);
        seen.is_stopped()
    };
    assert_eq!([true, false, false].map(&mut has_searched), [true, true, false]);
}

/// All that each share of the present job says, in its order.
fn run_shares(table: &Table, shares: usize) -> Vec<Vec<JobResult>> {
    let jobs = table.session.job().unwrap().split(shares);
    assert_eq!(jobs.len(), shares);
    let run = |job| {
        let (mut answers, limits) = (Vec::new(), Limits::unlimited().with_nodes(20_000));
        let last = Thinker::default().run(job, &limits, |so_far| answers.push(so_far));
        answers.push(last);
        answers
    };
    jobs.iter().map(run).collect()
}

#[test]
fn an_analysis_in_shares_shows_nothing_until_each_has_spoken_and_then_the_best_of_all() {
    let mut table = Table::new(analysis(board("15", "h8 i9 i8 g7 j8")));
    for answers in run_shares(&table, 3) {
        assert!(table.view().top.is_empty() && table.session.job().is_some());
        answers.into_iter().for_each(|answer| table.session.answer(answer));
    }
    let mut best = [table.view().top[0].cell, table.view().top[1].cell];
    best.sort();
    assert_eq!((best, table.view().top.len()), ([cell("g8"), cell("k8")], 4));
    assert!(table.session.job().is_none());
}

#[test]
fn a_review_in_shares_finds_what_a_whole_one_does_in_whichever_order_they_end() {
    let game = board("15", WON_GAME);
    let whole = Review::new(&game, 0, &Limits::unlimited().with_nodes(20_000), |_| {});
    for is_reversed in [false, true] {
        let series = Series::from_board(Settings::default(), game.clone());
        let mut table = Table::new(Action::OpenReview(Box::new(series)));
        let mut shares = run_shares(&table, 2);
        shares.rotate_left(is_reversed.into());
        for answers in shares {
            assert!(table.view().review.is_none());
            answers.into_iter().for_each(|answer| table.session.answer(answer));
        }
        let review = table.view().review.unwrap();
        assert_eq!((review.done(), review.caveat()), (game.history().len(), None));
        assert!(review.moves().iter().map(|it| &it.cell).eq(game.history()));
        assert_eq!(review.moral(None).1.unwrap(), whole.moral(None).1.unwrap());
    }
}

#[test]
fn a_result_in_sight_is_traced_back_past_the_start_of_a_share() {
    let (game, limits) = (board("15", WON_GAME), Limits::unlimited().with_nodes(20_000));
    let last = Review::share(&game, 0, (6, 7), &limits, |_| {});
    assert!((4..game.history().len()).contains(&last.done()), "{}", last.done());
}

#[test]
fn small_jobs_and_moves_are_not_split() {
    let mut playing = against(Level::Minimax);
    playing.session.act(Action::Play(cell("h8")));
    for table in [playing, Table::new(analysis(board("3", "b2")))] {
        let job = table.session.job().unwrap();
        assert_eq!(job.split(4), std::slice::from_ref(job));
    }
}
