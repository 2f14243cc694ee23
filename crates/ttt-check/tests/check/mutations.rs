//! However a certificate is changed, what the checker accepts is true.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use ttt_check::verify_within;
use ttt_core::{Board, Limits, Proof};

use crate::support::{CLAIMS, Truth, quiet_board, with_steps};

fn below(dice: &mut TestRng, count: usize) -> usize {
    dice.next_u32() as usize % count
}

/// The claims about each side's attack, with the steps that the solver writes for them.
fn proofs(board: &Board) -> Vec<(&'static str, Vec<u8>)> {
    let folder = tempfile::tempdir().unwrap();
    let proof = Proof::new(board.clone(), Limits::unlimited()).unwrap();
    let proof = proof.with_checkpoint(folder.path(), |error| panic!("{error}"));
    let read = |name| {
        proof.solve_part(name).unwrap();
        let bytes = std::fs::read(folder.path().join(format!("{name}.proof"))).unwrap();
        CLAIMS.into_iter().find_map(|claim| {
            let start = with_steps(board, claim, &[]);
            let steps = bytes.strip_prefix(start.strip_suffix(&[0])?)?.strip_suffix(&[0])?;
            Some((claim, steps.to_vec()))
        })
    };
    ["x", "o"].into_iter().filter_map(read).collect()
}

/// Changes a number, takes out some, or puts in one rule more.
fn change_a_step(steps: &mut Vec<u8>, board: &Board, dice: &mut TestRng) {
    let (place, cells) = (below(dice, steps.len()), board.rules().cell_count());
    let [a, b] = [(); 2].map(|()| below(dice, cells) as u8);
    let rules: [&[u8]; 7] =
        [&[15 + a], &[3], &[10, 0], &[11, 1, a, b, 2 + b], &[5, 1, a, b], &[7, a % 4], &[8]];
    match below(dice, 6) {
        0 => steps[place] = below(dice, 15) as u8,
        1 => steps[place] = a + [0, 2, 15, 15 + cells as u8][below(dice, 4)],
        2 => drop(steps.drain(place..steps.len().min(place + 1 + below(dice, 4)))),
        _ => drop(steps.splice(place..place, rules[below(dice, rules.len())].to_vec())),
    }
}

/// The same position with one mark on another cell.
fn nudged(board: &Board, dice: &mut TestRng) -> Option<Board> {
    let mut marks: Vec<_> =
        board.rules().cells().filter_map(|cell| Some((cell, board.get(cell)?))).collect();
    let place = below(dice, marks.len());
    marks[place].0 = board.legal_moves().nth(below(dice, board.empty_count()))?;
    Board::from_marks(board.rules(), marks, board.to_move()).ok()
}

#[test]
fn no_change_to_a_single_step_proves_a_false_claim() {
    let (mut dice, mut truth) =
        (TestRng::from_seed(RngAlgorithm::ChaCha, &[1; 32]), Truth::default());
    let (mut false_claims, mut accepted) = (0, 0);
    for (rules, seed) in
        ["3:3", "4:3", "4:4", "5x4:4", "5:4", "6x4:4"].into_iter().cycle().zip(0..90)
    {
        let Some(board) = quiet_board(rules, 8, seed) else { continue };
        for (claim, original) in proofs(&board) {
            assert!(verify_within(&with_steps(&board, claim, &original)[..], usize::MAX).is_ok());
            for round in 0..16 {
                // A proof that is nearly right for a position that is nearly the same is the hard case.
                let other = nudged(&board, &mut dice).filter(|_| round % 4 != 0);
                let other = other.unwrap_or(board.clone());
                let claim = if round % 8 == 4 { CLAIMS[below(&mut dice, 4)] } else { claim };
                let is_true = claim.contains(&truth.of(&other).to_string());
                for tries in 0..40 {
                    let mut steps = original.clone();
                    if tries > 0 {
                        change_a_step(&mut steps, &other, &mut dice);
                    }
                    let bytes = with_steps(&other, claim, &steps);
                    let is_accepted = verify_within(&bytes[..], usize::MAX).is_ok();
                    assert!(!is_accepted || is_true, "{other}: {claim} by {steps:?}");
                    false_claims += usize::from(!is_true);
                    accepted += usize::from(is_accepted && tries > 0);
                }
            }
        }
    }
    assert!(
        false_claims > 5000 && accepted > 500,
        "{false_claims} false claims, {accepted} accepted"
    );
}
