//! Node counts that any change to either search alters. If the change is meant, put the new
//! counts here in the same commit; if it is a refactoring, it has gone wrong.

use std::sync::{Arc, Mutex};

use ttt_core::{Assessment, Minimax, Solver};

use crate::positions::{board, nodes};

#[test]
fn the_solvers_signature() {
    // Draws and wins, with and without blockades, in each width of set.
    let positions = [
        ("5x5:4", ""),
        ("7x4:4", ""),
        ("7x7:5", ""),
        ("7x7:4", "d1"),
        ("9x9:4", "e5 d4"),
        ("15x15:5", "h8 a1 i9 a15 g9 o1"),
        ("20x20:5", "h8 a1 i9 a15 g9 o1"),
    ];
    let counts = positions.map(|(rules, moves)| Solver::new().solve(&board(rules, moves)).nodes);
    assert_eq!(counts, [3864, 109_034, 2968, 31_481, 213, 4137, 4446]);
}

#[test]
fn the_pursuits_signature() {
    let solution = Solver::new().solve_value(&board("15x15:5", "h8 g7 h9 h6"));
    assert_eq!(solution.nodes, 180_637);
}

#[test]
fn the_engines_signature() {
    const DEPTH: usize = 10;
    let positions = [
        ("15x15:5", "b5 f3 c6"),
        ("15x15:5", "o9 n8 i10 l10 j9"),
        ("15x15:5", "i9 i11 j5 k10 m11 i5"),
        ("26x26:5", "f6 g7 t19 s20"),
        ("19x19:6", "j10 k11"),
        ("15x15:5:exact", "o9 n8 i10 l10 j9"),
        ("15x15:5:renju", "o9 n8 i10 l10 j9"),
        ("15x15:5:caro", "o9 n8 i10 l10 j9"),
    ];
    let counts = positions.map(|(rules, moves)| {
        let reached = Arc::new(Mutex::new(None));
        let seen = Arc::clone(&reached);
        let limits = nodes(400_000).with_progress(move |progress| {
            let is_estimate = matches!(progress.assessment, Some(Assessment::Estimated { .. }));
            if is_estimate && progress.depth == DEPTH {
                seen.lock().unwrap().get_or_insert(progress.nodes);
            }
        });
        Minimax::new(1).decide(&board(rules, moves), &limits).unwrap();
        reached.lock().unwrap().expect("the depth is reached")
    });
    assert_eq!(counts, [1762, 1319, 1637, 2256, 4049, 1792, 1152, 1792]);
}
