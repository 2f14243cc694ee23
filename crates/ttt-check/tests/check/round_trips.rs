//! What the solver writes, the checker accepts.

use ttt_check::Value;
use ttt_core::{Board, Limits, Proof, Solver};

use crate::support::{Truth, board, certificate, quiet_board, verify};

#[track_caller]
fn assert_proves(board: &Board, value: &str) {
    let claim = verify(certificate(board)).unwrap_or_else(|error| panic!("{board}: {error}"));
    assert_eq!((claim.position, claim.value.to_string()), (board.to_string(), value.to_owned()));
}

#[test]
fn empty_boards_have_certificates_of_their_published_values() {
    let draws = ["3x3:3", "4x4:4", "5x5:4", "6x4:4", "6x6:5", "7x7:5", "26x2:4", "26:9", "26:13"];
    draws.iter().for_each(|rules| assert_proves(&board(rules, ""), "draw"));
    ["2:2", "4x3:3", "6x5:4", "7x7:4"]
        .iter()
        .for_each(|rules| assert_proves(&board(rules, ""), "win"));
}

#[test]
fn eight_in_a_line_is_a_draw_however_large_the_board() {
    for rules in ["15:8", "19:8", "26x17:8", "26:8"] {
        assert_proves(&board(rules, ""), "draw");
    }
    assert_proves(&board("21:8", "b3 b9"), "draw");
}

#[test]
fn endgames_and_finished_games_have_certificates_of_their_true_values() {
    let (mut truth, mut values) = (Truth::default(), Vec::new());
    for (rules, seed) in
        ["3:3", "4:3", "5x4:4", "5:4", "6x5:4", "7:5"].into_iter().cycle().zip(0..120)
    {
        if let Some(board) = quiet_board(rules, 4 + seed as usize % 7, seed) {
            values.push(truth.of(&board));
            assert_proves(&board, &truth.of(&board).to_string());
        }
    }
    assert!([Value::Win, Value::Draw, Value::Loss].iter().all(|value| values.contains(value)));
    assert_proves(&board("3", "a1 b1 a2 b2 a3"), "loss");
    assert_proves(&board("3", "a1 b2 c1 b1 b3 a2 c2 c3 a3"), "draw");
}

#[test]
fn middle_games_have_certificates_of_the_solvers_values() {
    let kinds = [("6x5:4", 24), ("7:4", 35), ("7:5", 40), ("9:5", 45), ("10:6", 60), ("12:5", 70)];
    for ((rules, empty), seed) in kinds.into_iter().cycle().zip(0..48) {
        if let Some(board) = quiet_board(rules, empty, seed) {
            assert_proves(&board, &Solver::new().solve_value(&board).value.to_string());
        }
    }
}

/// Too long for the search alone, so the engine chooses the moves.
#[test]
fn long_wins_at_gomoku_have_certificates() {
    assert_proves(&board("15:5", "h8 g7 h9 h6"), "win");
    assert_proves(&board("15:5", "h8 a1 i9 o1 g9"), "loss");
    assert_proves(&board("19:5", "j10 i9 j11 j8"), "win");
}

#[test]
fn a_certificate_can_be_written_after_a_checkpoint_or_the_parts_have_given_the_value() {
    let starts = [(board("15:5", "h8 g7 h9 g8"), Value::Win), (board("7x4:4", ""), Value::Draw)];
    for ((start, value), in_parts) in starts.iter().flat_map(|it| [(it, false), (it, true)]) {
        let (folder, mut text) = (tempfile::tempdir().unwrap(), Vec::new());
        let proof = Proof::new(start.clone(), Limits::unlimited()).unwrap();
        let proof = proof.with_checkpoint(folder.path(), |error| panic!("{error}"));
        let proof = proof.with_checker(|file, bytes| ttt_check::verify_within(file, bytes));
        if in_parts {
            proof.solve_part("x").unwrap();
        } else {
            proof.solve_value().unwrap();
        }
        proof.certify(&mut text).unwrap();
        assert_eq!(ttt_check::verify(&text[..]).unwrap().value, *value, "{start}");
    }
}

#[test]
fn threads_with_little_memory_share_lemmas() {
    let starts = [
        ("8x7:5", "", Value::Draw),
        ("7x4:4", "", Value::Draw),
        ("15:5", "h8 g7 h9 g8", Value::Win),
    ];
    for (rules, moves, value) in starts {
        let (limits, mut bytes) =
            (Limits::unlimited().with_threads(3).with_memory(16 << 20), Vec::new());
        Proof::new(board(rules, moves), limits).unwrap().certify(&mut bytes).unwrap();
        assert_eq!(verify(bytes).unwrap().value, value, "{rules}");
    }
}

#[test]
fn stored_certificates_of_each_format_are_still_accepted() {
    let claim = verify(include_str!("5x4-4.v1.proof")).unwrap();
    assert_eq!(
        (claim.position.as_str(), claim.value),
        ("...../...../...../..... x 4", Value::Draw)
    );
    assert_eq!(verify(include_str!("gomoku.v1.proof")).unwrap().value, Value::Win);
    assert_eq!(verify(include_bytes!("7x7-5.v2.proof")).unwrap().value, Value::Draw);
    assert_eq!(verify(include_bytes!("gomoku.v2.proof")).unwrap().value, Value::Win);
}

#[test]
fn the_cube_has_certificates_that_hold_for_no_flat_board() {
    // Wins by a run of fours, by quiet moves too, and late positions of every value.
    let late = (0..30).filter_map(|seed| quiet_board("cube", 12 + seed as usize % 8, seed));
    for board in late.chain(["a1 b1 h8 c1", "a1 b2 d4 c3"].map(|moves| board("cube", moves))) {
        assert_proves(&board, &Solver::new().solve_value(&board).value.to_string());
    }
    let mut bytes = certificate(&board("cube", "a1 b1 f2 c1 c7 e8"));
    assert!(verify(&bytes).is_ok());
    let place = bytes.windows(5).position(|word| word == b" cube").unwrap();
    bytes.drain(place..place + 5);
    assert!(verify(&bytes).is_err());
}
