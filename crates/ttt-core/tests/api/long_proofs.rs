//! Checkpoints, and proofs in parts.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use tempfile::TempDir;
use ttt_core::{Board, Cutoff, Limits, Proof, ProofError, Solver, StopSignal, Value};

use crate::positions::{board, nodes};

fn proof(board: &Board, limits: Limits, folder: &Path) -> Proof {
    let proof = Proof::new(board.clone(), limits).unwrap();
    (proof.with_checkpoint(folder, |error| panic!("{error}")))
        .with_checker(|file, bytes| ttt_check::verify_within(file, bytes))
}

fn open_parts(proof: &Proof, count: usize) -> Vec<String> {
    proof.open_parts(count).unwrap().iter().map(ToString::to_string).collect()
}

#[test]
fn runs_that_are_each_too_short_finish_a_proof_together() {
    for (start, value, most) in [
        (board("8x4:4", ""), Value::Draw, 300_000),
        (board("8x7:5", ""), Value::Draw, 20_000),
        (board("15:5", "h8 g7 h9 g8"), Value::Win, 100_000),
    ] {
        let folder = TempDir::new().unwrap();
        let run = || proof(&start, nodes(most), folder.path()).solve_value().unwrap().value;
        assert_eq!(run(), Value::Unknown, "{start}");
        assert_eq!((0..12).map(|_| run()).find(|&it| it != Value::Unknown), Some(value), "{start}");
        assert!(proof(&start, nodes(1), folder.path()).cost().unwrap().nodes > most, "{start}");
    }
}

#[test]
fn a_checkpoint_of_the_first_format_still_spares_the_work() {
    let (folder, start) = (TempDir::new().unwrap(), board("5x5:4", ""));
    let whole = include_bytes!("fixtures/5x5-4.v1.checkpoint");
    fs::write(folder.path().join("whole.checkpoint"), whole).unwrap();
    let resumed = proof(&start, Limits::unlimited(), folder.path()).solve_value().unwrap();
    assert_eq!(resumed.value, Value::Draw);
    assert!(resumed.nodes < Solver::new().solve_value(&start).nodes / 4, "{}", resumed.nodes);
}

#[test]
fn a_part_with_no_good_certificate_is_read_and_solved_again() {
    let start = board("7x4:4", "");
    let forge = |folder: &Path| {
        let text = format!("ttt part 1\nposition {start}\nx-d2 wins\n");
        fs::write(folder.join("x-d2.part"), text).unwrap();
    };
    // A certificate of the opposite, with and without the claim changed, and none at all.
    for claim in [Some("win or draw"), Some("loss"), None] {
        let (folder, warnings) = (TempDir::new().unwrap(), Arc::new(AtomicUsize::new(0)));
        if let Some(claim) = claim {
            proof(&start, Limits::unlimited(), folder.path()).solve_part("x-d2").unwrap();
            let file = folder.path().join("x-d2.proof");
            let old = fs::read(&file).unwrap();
            let mut lines = Vec::from_iter(old.splitn(4, |&byte| byte == b'\n'));
            let claim = format!("value {claim}");
            lines[2] = claim.as_bytes();
            fs::write(file, lines.join(&b'\n')).unwrap();
        }
        forge(folder.path());
        let warned = Arc::clone(&warnings);
        let unchecked = Proof::new(start.clone(), Limits::unlimited()).unwrap();
        let unchecked = unchecked.with_checkpoint(folder.path(), move |error| {
            assert!(matches!(error, ProofError::Unproven { count: 1, .. }), "{error}");
            warned.fetch_add(1, Relaxed);
        });
        assert_eq!(unchecked.solve_value().unwrap().value, Value::Draw);
        let checked = unchecked.with_checker(|file, bytes| ttt_check::verify_within(file, bytes));
        assert_eq!(checked.solve_value().unwrap().value, Value::Draw);
        assert_eq!(warnings.load(Relaxed), 1);
        assert_eq!(checked.solve_part("x-d2").unwrap(), Some(false));
    }
}

#[test]
fn a_damaged_or_foreign_checkpoint_is_refused_and_left_alone() {
    let (folder, start) = (TempDir::new().unwrap(), board("5x5:4", ""));
    let solve = |board: &Board| proof(board, Limits::unlimited(), folder.path()).solve_value();
    solve(&start).unwrap();
    let file = folder.path().join("whole.checkpoint");
    let whole = fs::read(&file).unwrap();
    let error = solve(&board("5x5:4", "c3")).unwrap_err().to_string();
    assert!(error.contains("another position: ...../"), "{error}");
    for place in (0..whole.len()).step_by(whole.len() / 40).chain([whole.len() - 1]) {
        let mut flipped = whole.clone();
        flipped[place] ^= 4;
        for bytes in [&flipped, &whole[..place]] {
            fs::write(&file, bytes).unwrap();
            assert!(matches!(solve(&start), Err(ProofError::Checkpoint { .. })), "{place}");
            assert_eq!(fs::read(&file).unwrap(), bytes);
        }
    }
}

#[test]
fn a_folder_is_for_one_position_whichever_kind_of_work_came_first() {
    let (own, other) = (board("8x4:4", ""), board("8x4:4", "a1 b1"));
    type Work = fn(&Board, &Path) -> Result<(), ProofError>;
    let works: [Work; 3] = [
        |board, folder| proof(board, nodes(100), folder).solve_value().map(drop),
        |board, folder| proof(board, nodes(100), folder).solve_part("x-d2").map(drop),
        |board, folder| proof(board, Limits::unlimited(), folder).solve_part("o-d3-d2").map(drop),
    ];
    for first in works {
        let folder = TempDir::new().unwrap();
        first(&own, folder.path()).unwrap();
        for second in works {
            let error = second(&other, folder.path()).unwrap_err().to_string();
            assert!(error.contains("another position"), "{error}");
        }
        assert!(proof(&other, nodes(100), folder.path()).open_parts(1).is_err());
        works.iter().for_each(|work| work(&own, folder.path()).unwrap());
    }
}

#[test]
fn a_second_run_is_refused_what_the_first_is_working_on_and_nothing_else() {
    let (folder, start) = (TempDir::new().unwrap(), board("9:5", ""));
    let (second, stop) = (proof(&start, nodes(100), folder.path()), StopSignal::new());
    let limits = Limits::unlimited().with_stop(stop.clone()).with_progress(move |_| {
        let error = second.solve_value().unwrap_err().to_string();
        assert!(error.contains("another run"), "{error}");
        assert_eq!(second.solve_part("x-e5").unwrap(), None);
        stop.stop();
    });
    let first = proof(&start, limits, folder.path()).solve_value().unwrap();
    assert_eq!(first.cutoff, Some(Cutoff::Stopped));
    proof(&start, nodes(100), folder.path()).solve_value().unwrap();
}

#[test]
fn parts_give_the_value_of_the_whole_though_one_is_lost_and_one_solved_twice() {
    // In the last, the defender is expected to hold and does not.
    for (start, count) in
        [(board("8x4:4", ""), 30), (board("8x4:4", "d2"), 1), (board("9x4:4", "e2 e3"), 40)]
    {
        let (folder, truth) = (TempDir::new().unwrap(), Solver::new().solve_value(&start).value);
        let proof = proof(&start, Limits::unlimited(), folder.path());
        let parts = open_parts(&proof, count);
        assert!(parts.len() >= count.max(2), "{start}: {parts:?}");
        for part in parts[1..].iter().chain(parts.last()) {
            assert!(proof.solve_part(part).unwrap().is_some());
        }
        assert!(open_parts(&proof, 1).iter().all(|part| !parts[1..].contains(part)));
        let mut whole = Vec::new();
        let solution = proof.certify(&mut whole).unwrap();
        assert_eq!(solution.value, truth, "{start}");
        assert_eq!(ttt_check::verify(&whole[..]).unwrap().value.to_string(), truth.to_string());
        let next = start.after(solution.best_move.unwrap()).unwrap();
        assert_eq!(Solver::new().solve_value(&next).value, truth.for_opponent(), "{start}");
    }
}

#[test]
fn once_no_part_is_open_the_value_and_its_certificate_take_no_search() {
    let (folder, start) = (TempDir::new().unwrap(), board("8x4:4", ""));
    let proof = proof(&start, Limits::unlimited(), folder.path());
    let mut parts = open_parts(&proof, 20);
    while !parts.is_empty() {
        parts.iter().for_each(|part| assert!(proof.solve_part(part).unwrap().is_some()));
        parts = open_parts(&proof, 1);
    }
    let solution = proof.solve_value().unwrap();
    assert_eq!((solution.value, solution.nodes), (Value::Draw, 0));
    let mut whole = Vec::new();
    assert_eq!(proof.certify(&mut whole).unwrap().nodes, 0);
    assert_eq!(ttt_check::verify(&whole[..]).unwrap().value, ttt_check::Value::Draw);
}

#[test]
fn an_attack_that_fails_since_the_defender_wins_is_certified_by_that_win() {
    let folder = tempfile::tempdir().unwrap();
    let proof = proof(&board("9x9:5", ""), nodes(1_000_000), folder.path());
    assert_eq!(proof.solve_part("x-d3-e5-a7-f5-h1").unwrap(), Some(false));
    let written = fs::read(folder.path().join("x-d3-e5-a7-f5-h1.proof")).unwrap();
    let bounds = ttt_check::verify_within(&written[..], usize::MAX).unwrap();
    assert_eq!(bounds.to_string(), "a win or a draw");
}

#[test]
fn other_rules_and_names_that_are_no_parts_are_refused() {
    let renju = "..../..../..../.... x 4 exact".parse().unwrap();
    assert!(matches!(Proof::new(renju, Limits::unlimited()), Err(ProofError::Rule(_))));
    let proof = Proof::new(board("3", "b2"), Limits::unlimited()).unwrap();
    for name in ["", "a1", "x-", "x-b2", "x-a1-a1", "x-d1", "x-../a1"] {
        assert!(matches!(proof.solve_part(name), Err(ProofError::Part(_))), "{name}");
    }
}
