use proptest::prelude::*;
use proptest::sample::select;
use ttt_coach::Recommendation;
use ttt_core::{Assessment, Board, Limits, Move, Outcome, Rules, Solver, Value};
use ttt_play::{Grade, Hint, Reason, Review, Series};

use crate::{any_game, board, cell, said, seeded};

fn small_rules() -> impl Strategy<Value = Rules> {
    select(&["3", "4x3:3", "4:3", "4:4", "5x4:4", "5:4", "6x2:3"])
        .prop_map(|text| text.parse().unwrap())
}

/// Few enough nodes that some answers are only estimates.
fn any_limits() -> impl Strategy<Value = Limits> {
    select(&[1, 100, 20_000]).prop_map(|nodes| Limits::unlimited().with_nodes(nodes))
}

/// The value and length of a move, for its maker.
fn worth(board: &Board, cell: Move) -> (Value, Option<usize>) {
    let reply = Solver::new().solve(&board.after(cell).unwrap());
    (reply.value.for_opponent(), reply.plies.map(|plies| plies + 1))
}

fn assert_agrees(claim: Assessment, truth: (Value, Option<usize>)) {
    if let Assessment::Proven { value, plies } = claim {
        assert_eq!((value, plies.or(truth.1)), truth);
    }
}

fn assert_true(hint: &Hint, board: &Board) {
    let (mover, opponent) = (board.to_move(), board.to_move().opponent());
    let after = board.after(hint.cell).unwrap();
    let best = Solver::new().solve(board);
    assert_agrees(hint.assessment, (best.value, best.plies));
    assert_agrees(hint.assessment, worth(board, hint.cell));

    let value = worth(board, hint.cell).0;
    let is_true = match hint.reason {
        Reason::WinsNow => after.outcome() == Some(Outcome::Win(mover)),
        Reason::TwoThreats => after.winning_moves(mover).count() >= 2 && value == Value::Win,
        Reason::Blocks => board.winning_moves(opponent).any(|threat| threat == hint.cell),
        Reason::ForcesWin => value == Value::Win,
        Reason::OnlyDraw => {
            let mut others = board.legal_moves().filter(|&other| other != hint.cell);
            value == Value::Draw && others.all(|other| worth(board, other).0 == Value::Loss)
        }
        Reason::HoldsDraw => (value, best.value) == (Value::Draw, Value::Draw),
        Reason::Resists => best.value == Value::Loss,
        _ => {
            matches!(hint.assessment, Assessment::Estimated { .. })
        }
    };
    assert!(is_true && hint.player == mover, "{hint:?} in {board}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_hint_is_true(board in any_game(small_rules(), 2..12), limits in any_limits()) {
        match Hint::new(&board, &limits) {
            Some(hint) => assert_true(&hint, &board),
            None => prop_assert!(board.is_over()),
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_review_is_true(game in any_game(small_rules(), 0..16), limits in any_limits()) {
        let review = Review::new(&game, 0, &limits, |_| {});
        prop_assert_eq!(review.moves().len(), game.history().len());
        let mut board = Board::with_starter(game.rules(), game.starter());
        for reviewed in review.moves() {
            let (best, played) = (Solver::new().solve(&board), worth(&board, reviewed.cell));
            assert_agrees(reviewed.before, (best.value, best.plies));
            assert_agrees(reviewed.after, played);
            prop_assert_eq!(reviewed.better.is_some(), reviewed.grade.is_error());
            prop_assert!(!reviewed.is_proven() || played.0 == best.value || reviewed.better.is_some());
            reviewed.better.iter().for_each(|hint| assert_true(hint, &board));
            board.play(reviewed.cell).unwrap();
        }
    }
}

#[test]
fn each_reason_has_a_players_words() {
    let cases = [
        ("3", "a1 a2 b2 a3", "c3: it completes a line."),
        ("3", "b2 a1 c1", "a3: it blocks X's threat and makes a threat and holds the draw."),
        ("3", "a1 b1 b2", "c3: it blocks X's threat, though with best play X wins in 2 moves."),
        ("3", "a1 b1 b2 c3", "and wins by force in 2 moves."),
        ("3", "a1", "b2: it is the only move that holds the draw."),
        ("3", "b2", ": it holds the draw, and no move forces a win."),
        ("3", "a1 b1", "wins by force in 3 moves, by a fork"),
        ("4:3", "b2", "holds out longest, but with best play X wins in 2 moves."),
    ];
    for (rules, moves, reason) in cases {
        let board = board(rules, moves);
        let words = said(Recommendation::new(&board, &Limits::unlimited()).unwrap().verdict());
        assert!(words.contains(reason), "{moves}: {words}");
    }
}

#[test]
fn a_hint_without_a_proof_says_so() {
    let hint =
        Recommendation::new(&board("15", "h8 i9"), &Limits::unlimited().with_nodes(500)).unwrap();
    assert!(said(hint.verdict()).contains("at an estimated"), "{hint:?}");
}

#[test]
fn a_review_finds_each_place_where_the_result_changed_hands() {
    let game = board("3", "a1 b1 c1 b2 a2 b3");
    let mut reports = Vec::new();
    let review = Review::new(&game, 0, &Limits::unlimited(), |done| reports.push(done));
    assert_eq!(reports, [1, 2, 3, 4, 5, 6]);
    assert_eq!(review.mistakes().map(|mistake| mistake.number).collect::<Vec<_>>(), [2, 3, 5]);
    let scores: Vec<f64> = review.moves().iter().map(|reviewed| reviewed.score_for_x()).collect();
    assert_eq!(scores, [0.5, 1.0, 0.5, 0.5, 0.0, 0.0]);

    let last = review.mistakes().next_back().unwrap();
    assert_eq!(last.better.unwrap().cell, cell("b3"));
    let words = said(review.explain(last.number));
    assert!(
        words.starts_with("X at a2 is a blunder") && words.contains("Better was b3: it blocks O's"),
        "{words}"
    );
    assert_eq!(review.all_clear(), None);
    assert_eq!(said(review.explain(6)), "O at b3 completes a line.");
}

#[test]
fn the_lesson_is_the_losers_last_mistake_and_never_the_computers() {
    let lesson = |rest: &str| {
        let series = Series::from_text(&format!("ttt game 1\nboard: 3\n{rest}"), None).unwrap();
        let review = Review::new(series.board(), 0, &Limits::unlimited(), |_| {});
        series.lesson(&review).map(|mistake| mistake.number)
    };
    assert_eq!(lesson("moves: a1 b1 c1"), Some(3));
    assert_eq!(lesson("moves: a1 b1 c1\nresult: o resigned"), Some(2));
    assert_eq!(lesson("moves: a1 b1 c1\nresult: o resigned\nlevel: easy"), Some(3));
    assert_eq!(lesson("moves: a1 b1\nlevel: easy"), None);
}

#[test]
fn a_gomoku_review_passes_a_sound_opening_and_questions_a_wasted_move() {
    let questioned = |moves, nodes| {
        let limits = Limits::unlimited().with_nodes(nodes);
        let review = Review::new(&board("15", moves), 0, &limits, |_| {});
        let grave = review.mistakes().filter(|mistake| mistake.grade >= Grade::Mistake);
        grave.map(|mistake| mistake.number).collect::<Vec<_>>()
    };
    for nodes in [100, 1_000, 5_000] {
        assert_eq!(questioned("h8 i9 g9 i7", nodes), [], "{nodes} nodes");
        assert_eq!(questioned("h8 i9 g9 i7 a1", nodes), [5], "{nodes} nodes");
    }
}

#[test]
fn a_game_that_was_won_from_the_start_has_no_mistake_to_blame() {
    let review = Review::new(&board("4:3", "b2 a1 c2 a2 d2"), 0, &Limits::unlimited(), |_| {});
    assert!(said(review.all_clear().unwrap()).contains("won game from the first move"));
}
