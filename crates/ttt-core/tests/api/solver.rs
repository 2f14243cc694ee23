//! The solver against an unpruned minimax, and at its limits.

use std::time::Duration;

use proptest::prelude::*;
use ttt_core::{Board, Cutoff, Limits, Outcome, Solver, StopSignal, Value};

use crate::positions::{board, endgame, finished_game, game_in_progress, nodes, seeded};
use crate::reference::Oracle;

/// No search will finish this in a test's time.
const OPEN_PROBLEM: &str = "9x9:5";

fn small_enough() -> impl Strategy<Value = Board> {
    prop_oneof![4 => endgame(3..=5, 10), 4 => endgame(2..=9, 9), 1 => endgame(2..=26, 8)]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_answer_agrees_with_an_unpruned_search(board in small_enough()) {
        let mut oracle = Oracle::new(&board);
        let truth = oracle.verdict(&board);

        let value_only = Solver::new().solve_value(&board);
        prop_assert_eq!((value_only.value, value_only.plies.or(truth.1)), truth);
        prop_assert_eq!(oracle.verdict_of_move(&board, value_only.best_move.unwrap()).0, truth.0);

        let analysis = Solver::new().analyze(&board);
        prop_assert!(analysis.moves.iter().map(|judged| judged.cell).eq(board.legal_moves()));
        for judged in analysis.moves {
            let verdict = oracle.verdict_of_move(&board, judged.cell);
            prop_assert_eq!((judged.value, judged.plies), verdict, "{}", judged.cell);
        }

        let (with_line, line) = Solver::new().best_line(&board);
        for solution in [Solver::new().solve(&board), with_line, analysis.solution] {
            prop_assert_eq!((solution.value, solution.plies), truth);
            prop_assert_eq!(oracle.verdict_of_move(&board, solution.best_move.unwrap()), truth);
        }
        for line in [line, analysis.line] {
            let mut board = board.clone();
            for cell in line {
                prop_assert_eq!(oracle.verdict_of_move(&board, cell), oracle.verdict(&board));
                board.play(cell)?;
            }
            prop_assert!(board.is_over());
        }

        let mut solver = Solver::new();
        for plies in (0..=board.empty_count()).chain([usize::MAX, 3, 2]) {
            for (player, wins) in [(board.to_move(), Value::Win), (board.to_move().opponent(), Value::Loss)] {
                let expected = truth.0 == wins && truth.1 <= Some(plies);
                prop_assert_eq!(solver.wins_within(&board, player, plies), Some(expected));
            }
            let wins_in_time = |(value, length)| value == Value::Win && length <= Some(plies);
            let cell = solver.winning_move(&board, plies).unwrap();
            prop_assert_eq!(cell.is_some(), wins_in_time(truth));
            prop_assert!(cell.is_none_or(|cell| wins_in_time(oracle.verdict_of_move(&board, cell))));
        }
    }

    #[test]
    fn a_node_limit_gives_the_truth_or_unknown(board in endgame(3..=6, 9), limit in 0..60_u64) {
        let mut oracle = Oracle::new(&board);
        let truth = oracle.verdict(&board);
        let mut solver = Solver::with_limits(nodes(limit));
        let analysis = solver.analyze(&board);
        for solution in [solver.solve(&board), solver.solve_value(&board), analysis.solution] {
            if solution.value == Value::Unknown {
                prop_assert_eq!((solution.plies, solution.best_move), (None, None));
                prop_assert_eq!(solution.cutoff, Some(Cutoff::Limit));
                prop_assert!(truth.1.is_none_or(|plies| plies > solution.no_win_within.unwrap()));
            } else {
                prop_assert_eq!((solution.value, solution.plies.or(truth.1)), truth);
                let kept = oracle.verdict_of_move(&board, solution.best_move.unwrap());
                prop_assert_eq!((kept.0, solution.plies.and(kept.1)), (truth.0, solution.plies));
            }
        }
        for judged in analysis.moves.iter().filter(|judged| judged.value != Value::Unknown) {
            let truth = oracle.verdict_of_move(&board, judged.cell);
            prop_assert_eq!((judged.value, judged.plies.or(truth.1)), truth);
        }
    }

    #[test]
    fn short_wins_on_open_boards_agree_with_an_unpruned_search(board in game_in_progress(4..=5)) {
        let plies = if board.empty_count() <= 14 { 5 } else { 4 };
        let (value, _) = Oracle::new(&board).verdict_within(&board, plies);
        let wins = [board.to_move(), board.to_move().opponent()]
            .map(|player| Solver::new().wins_within(&board, player, plies));
        prop_assert_eq!(wins, [Some(value == Value::Win), Some(value == Value::Loss)]);
    }

    #[test]
    fn a_finished_game_has_a_value_and_no_move(board in finished_game(2..=26)) {
        let is_drawn = board.outcome() == Some(Outcome::Draw);
        let (value, plies) = if is_drawn { (Value::Draw, None) } else { (Value::Loss, Some(0)) };
        let analysis = Solver::new().analyze(&board);
        prop_assert!(analysis.moves.is_empty() && analysis.line.is_empty());
        for found in [Solver::new().solve(&board), Solver::new().solve_value(&board), analysis.solution] {
            prop_assert_eq!((found.value, found.plies, found.best_move), (value, plies, None));
        }
    }
}

#[track_caller]
fn assert_unknown(limits: Limits, cutoff: Cutoff) {
    let (board, mut solver) = (board(OPEN_PROBLEM, ""), Solver::with_limits(limits));
    let analysis = solver.analyze(&board);
    assert_eq!((analysis.moves.len(), analysis.line.len()), (81, 0));
    for found in [solver.solve(&board), solver.solve_value(&board), analysis.solution] {
        assert_eq!((found.value, found.plies, found.best_move), (Value::Unknown, None, None));
        assert_eq!(found.cutoff, Some(cutoff));
    }
    assert_eq!(solver.wins_within(&board, board.to_move(), 81), None);
}

#[test]
fn out_of_nodes_or_time_the_answer_is_unknown() {
    assert_unknown(nodes(0), Cutoff::Limit);
    assert_unknown(nodes(5000).with_memory(0), Cutoff::Limit);
    assert_unknown(
        Limits::unlimited().with_time(Duration::from_millis(20)).with_threads(2),
        Cutoff::Limit,
    );
}

#[test]
fn a_stop_in_mid_search_gives_unknown() {
    for threads in [1, 2] {
        let stop = StopSignal::new();
        let limits = Limits::unlimited().with_threads(threads).with_stop(stop.clone());
        assert_unknown(limits.with_progress(move |_| stop.stop()), Cutoff::Stopped);
    }
}

#[test]
fn a_proof_that_needs_too_long_a_line_ends_without_a_limit_and_says_why() {
    let (board, mut solver) = (board("17:6", ""), Solver::new());
    let found = solver.solve(&board);
    assert_eq!((found.value, found.cutoff), (Value::Unknown, Some(Cutoff::Depth)));
    assert_eq!(solver.wins_within(&board, board.to_move(), usize::MAX), None);
}

#[test]
fn an_analysis_cut_short_knows_what_its_moves_prove() {
    let board: Board =
        "......./......./..o..../...x.../......./......./....... x 4".parse().unwrap();
    let mut with_a_win = 0;
    for limit in (500..20_000).step_by(500) {
        let analysis = Solver::with_limits(Limits::unlimited().with_nodes(limit)).analyze(&board);
        if analysis.moves.iter().any(|judged| judged.value == Value::Win) {
            with_a_win += 1;
            assert_eq!(analysis.solution.value, Value::Win, "at {limit} nodes");
        }
    }
    assert!(with_a_win > 0);
}

#[test]
fn with_no_limit_a_value_is_not_held_back_for_a_length_that_may_never_come() {
    let solution = Solver::new().solve(&board("26", "m13 a1 n14 b1"));
    assert_eq!((solution.value, solution.plies), (Value::Win, None));
    assert_eq!(solution.cutoff, Some(ttt_core::Cutoff::Limit));
}
