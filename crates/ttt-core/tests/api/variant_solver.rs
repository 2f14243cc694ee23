//! The solver under exact, caro and renju, against a search with no pruning.

use proptest::prelude::*;
use ttt_core::{Board, Minimax, Player, Rule, Rules, Solver, Value};

use crate::positions::{board, nodes, seeded};
use crate::rule_reference::{Known, Plain, crowded, variant_rules};

/// Every win by either side within so many plies, by the board's own moves and nothing else.
fn wins_within(board: &mut Board, side: Player, plies: usize) -> bool {
    if board.is_over() || plies == 0 {
        return board.outcome().and_then(|it| it.winner()) == Some(side);
    }
    let (moves, is_own_turn): (Vec<_>, _) =
        (board.legal_moves().collect(), board.to_move() == side);
    let succeeds = moves.into_iter().any(|cell| {
        board.play(cell).unwrap();
        let wins = wins_within(board, side, plies - 1);
        board.undo();
        wins == is_own_turn
    });
    succeeds == is_own_turn
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn every_move_has_the_value_and_length_of_an_unpruned_search(
        board in crowded(variant_rules(3..=8), 2..=9),
    ) {
        let (mut known, mover) = (Known::new(), board.to_move());
        let truth = Plain::of(&board).verdict(mover, usize::MAX, &mut known);
        let analysis = Solver::new().analyze(&board);
        prop_assert_eq!((analysis.solution.value, analysis.solution.plies), truth);
        for judged in &analysis.moves {
            let next = board.after(judged.cell).unwrap();
            let (value, plies) = match next.winning_line().is_empty() {
                true => Plain::of(&next).verdict(mover.opponent(), usize::MAX, &mut known),
                false => (Value::Loss, Some(0)),
            };
            prop_assert_eq!((judged.value, judged.plies), (value.for_opponent(), plies.map(|it| it + 1)));
        }
        let played = Minimax::new(1).decide(&board, &nodes(10_000_000)).unwrap().best_move;
        for cell in [analysis.solution.best_move.unwrap(), played] {
            let judged = analysis.moves.iter().find(|it| it.cell == cell).unwrap();
            prop_assert_eq!((judged.value, judged.plies), truth);
        }
        prop_assert!(truth.0 == Value::Draw || board.can_be_won());
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn short_wins_on_roomy_boards_are_those_of_an_unpruned_search(
        board in crowded(variant_rules(6..=8), 14..=40),
    ) {
        let most = if board.empty_count() <= 16 { 6 } else { 5 };
        for plies in 2..=most {
            let side = if plies % 2 == 1 { board.to_move() } else { board.to_move().opponent() };
            let truth = wins_within(&mut board.clone(), side, plies);
            prop_assert_eq!(Solver::new().wins_within(&board, side, plies), Some(truth), "{} plies", plies);
        }
    }
}

#[test]
fn empty_boards_have_the_values_of_an_unpruned_search() {
    for rule in [Rule::Exact, Rule::Caro] {
        for (size, length) in [((3, 3), 3), ((4, 2), 2), ((5, 2), 3), ((3, 3), 2)] {
            let board = Board::new(Rules::from_parts(size, Some(length), rule).unwrap());
            let solution = Solver::new().solve(&board);
            let truth = Plain::of(&board).verdict(Player::X, usize::MAX, &mut Known::new());
            assert_eq!((solution.value, solution.plies), truth, "{}", board.rules());
        }
    }
}

#[test]
fn white_wins_by_a_four_whose_block_is_forbidden() {
    let moves = "f8 g7 g8 f6 h6 e5 h7 a1 d4 a3 o1";
    let plies = |rules| {
        let solution = Solver::with_limits(nodes(20_000)).solve(&board(rules, moves));
        solution.plies.filter(|_| solution.value == Value::Win)
    };
    assert_eq!((plies("15:renju"), plies("15:exact")), (Some(3), None));
}

#[test]
fn a_long_win_by_threats_is_proven_on_a_large_board() {
    for rules in ["15:exact", "15:renju"] {
        let board = board(rules, "h8 a1 i9 a15 g9 o1 h10 o15");
        assert_eq!(
            Solver::with_limits(nodes(200_000)).solve_value(&board).value,
            Value::Win,
            "{rules}"
        );
    }
}

#[test]
fn a_long_win_by_fours_is_proven_at_once() {
    let text = ".............../.............../.............../.............../.....oo..o...../\
                ..........o..../...x...x...o.../.......x..xx.../...........x.../......x....x.../\
                .....o.x...o.../.............../.............../.............../............... x 5 renju setup";
    let board: Board = text.parse().unwrap();
    assert_eq!(Solver::with_limits(nodes(2000)).solve_value(&board).value, Value::Win);
}

#[test]
fn quiet_wins_and_draws_are_proven_about_as_soon_as_in_freestyle() {
    for (rules, moves, value) in [
        ("15:exact", "h8 g7 h9 h6", Value::Win),
        ("15:renju", "h8 a1 i9 a15", Value::Win),
        ("15:caro", "h8 a1 i9 a15 g9 o1", Value::Win),
        ("7x7:5:exact", "", Value::Draw),
        ("7x7:5:caro", "", Value::Draw),
    ] {
        assert_eq!(
            Solver::with_limits(nodes(1_000_000)).solve_value(&board(rules, moves)).value,
            value,
            "{rules}"
        );
    }
}

#[test]
fn threads_give_the_same_values_and_lengths() {
    for (rules, moves) in
        [("5x4:4:exact", "c2 c3"), ("5x5:4:caro", "c3 a1 b2"), ("6x5:4:exact", "c3 d3")]
    {
        let solve = |threads| {
            let solution = Solver::with_limits(nodes(u64::MAX).with_threads(threads))
                .solve(&board(rules, moves));
            (solution.value, solution.plies)
        };
        assert_eq!(solve(3), solve(1), "{rules}");
    }
}
