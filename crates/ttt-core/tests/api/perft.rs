//! Published counts of games and positions on n x n boards with n in a line:
//! OEIS A061221, A061526 to A061530 and A317573 to A317575.

use std::collections::{HashMap, HashSet};

use ttt_core::{Board, Move, Outcome, Player, Rules, Solver, Value};

/// Positions that are the same up to symmetry.
struct Class {
    board: Board,
    /// The marks as bits, in each of the eight images.
    images: [u64; 8],
    /// The move orders that lead to any of them.
    games: u64,
}

/// Calls `visit` with the positions of 0 marks, then of 1, and so on up to `most_marks`.
fn walk(size: usize, most_marks: usize, mut visit: impl FnMut(&[Class])) {
    let board = Board::new(Rules::new(size, size).unwrap());
    let mut classes = vec![Class { board, images: [0; 8], games: 1 }];
    visit(&classes);
    for _ in 0..most_marks {
        let mut next = HashMap::new();
        for Class { board, images, games } in &classes {
            for cell in board.legal_moves() {
                let side = 32 * board.to_move().index();
                let images: [u64; 8] =
                    std::array::from_fn(|n| images[n] | 1 << (side + image(cell, n, size)));
                let new = || Class { board: board.after(cell).unwrap(), images, games: 0 };
                next.entry(images.into_iter().min()).or_insert_with(new).games += games;
            }
        }
        classes = next.into_values().collect();
        visit(&classes);
    }
}

fn image(cell: Move, symmetry: usize, size: usize) -> usize {
    let flip = |place, bit| if symmetry & bit == 0 { place } else { size - 1 - place };
    let (column, row) = (flip(cell.column(), 1), flip(cell.row(), 2));
    if symmetry & 4 == 0 { row * size + column } else { column * size + row }
}

fn slot(outcome: Outcome) -> usize {
    outcome.winner().map_or(2, Player::index)
}

/// Positions by number of marks, and the games that X wins, that O wins and that are drawn.
fn census(size: usize, most_marks: usize) -> (Vec<usize>, [u64; 3]) {
    let (mut positions, mut games) = (Vec::new(), [0; 3]);
    walk(size, most_marks, |classes| {
        positions.push(classes.len());
        for class in classes {
            if let Some(outcome) = class.board.outcome() {
                games[slot(outcome)] += class.games;
            }
        }
    });
    (positions, games)
}

/// By number of marks, the positions that are won for X and for O.
fn won_positions(size: usize, most_marks: usize) -> [Vec<usize>; 2] {
    let (mut solver, mut won) = (Solver::new(), [Vec::new(), Vec::new()]);
    walk(size, most_marks, |classes| {
        let mut counts = [0; 2];
        for Class { board, .. } in classes {
            match solver.solve_value(board).value {
                Value::Win => counts[board.to_move().index()] += 1,
                Value::Loss => counts[board.to_move().opponent().index()] += 1,
                value => assert_eq!(value, Value::Draw),
            }
        }
        won.iter_mut().zip(counts).for_each(|(all, count)| all.push(count));
    });
    won
}

/// Visits every line of play, and goes on from a position if `visit` says so.
fn every_game(board: &mut Board, visit: &mut impl FnMut(&Board) -> bool) {
    if visit(board) {
        for cell in board.legal_moves().collect::<Vec<_>>() {
            board.play(cell).unwrap();
            every_game(board, visit);
            board.undo();
        }
    }
}

#[test]
fn games_and_positions_of_3x3() {
    let (mut games, mut won_at_ply, mut positions) = ([0; 3], [0; 9], HashSet::new());
    every_game(&mut Board::default(), &mut |board| {
        positions.insert(board.to_string());
        if let Some(outcome) = board.outcome() {
            games[slot(outcome)] += 1;
            won_at_ply[board.mark_count() - 1] += u32::from(outcome != Outcome::Draw);
        }
        true
    });
    assert_eq!((games, games.iter().sum()), ([131_184, 77_904, 46_080], 255_168));
    assert_eq!(won_at_ply, [0, 0, 0, 0, 1440, 5328, 47_952, 72_576, 81_792]);
    assert_eq!(positions.len(), 5478);
}

#[test]
fn games_of_3x3_without_a_mistake() {
    let (mut solver, mut games) = (Solver::new(), 0);
    every_game(&mut Board::default(), &mut |board| {
        games += u32::from(board.outcome() == Some(Outcome::Draw));
        solver.solve_value(board).value == Value::Draw
    });
    assert_eq!(games, 3584);
}

#[test]
fn positions_of_3x3_up_to_symmetry() {
    let (positions, _) = census(3, 9);
    assert_eq!(positions, [1, 3, 12, 38, 108, 174, 204, 153, 57, 15]);
    assert_eq!(positions.iter().sum::<usize>(), 765);
    let [x, o] = won_positions(3, 9);
    assert_eq!(x, [0, 0, 7, 9, 85, 67, 139, 70, 23, 12]);
    assert_eq!(o, [0, 0, 0, 8, 5, 72, 38, 56, 23, 0]);
}

#[test]
fn first_positions_of_4x4() {
    assert_eq!(census(4, 8).0, [1, 3, 33, 219, 1413, 5514, 20_122, 50_215, 112_379]);
}

#[test]
#[ignore = "walks 1.2 million positions; run with --ignored"]
fn games_and_later_positions_of_4x4() {
    let (positions, games) = census(4, 16);
    assert_eq!(positions[9..], [179_510, 245_690, 245_690, 193_318, 110_452, 41_870, 10_489, 1059]);
    assert_eq!(games, [3_225_291_101_568, 3_106_180_802_304, 8_707_262_054_400]);
}

#[test]
fn won_positions_of_4x4() {
    let [x, o] = won_positions(4, 6);
    assert_eq!(x, [0, 0, 0, 0, 0, 0, 1100]);
    assert_eq!(o, [0; 7]);
}

#[test]
fn first_positions_of_5x5() {
    assert_eq!(census(5, 5).0, [1, 6, 85, 904, 9664, 66_859]);
}
