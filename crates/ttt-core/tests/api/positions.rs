//! Boards to test on: by name, at random, and by play.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ttt_core::{Agent, Board, Easy, Limits, Move, Player, Rules};

use crate::rule_reference::{crowded, variant_rules};

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn cells(names: &str) -> Vec<Move> {
    names.split([' ', ',']).filter(|name| !name.is_empty()).map(|n| n.parse().unwrap()).collect()
}

pub(crate) fn board(rules: &str, moves: &str) -> Board {
    let mut board = Board::new(rules.parse().unwrap());
    cells(moves).into_iter().for_each(|cell| board.play(cell).unwrap());
    board
}

/// Limits that give the same search on every machine.
pub(crate) fn nodes(count: u64) -> Limits {
    Limits::unlimited().with_nodes(count)
}

/// Plays the game out. `agents` are X and O.
pub(crate) fn finish(mut board: Board, mut agents: [impl Agent; 2], limits: &Limits) -> Board {
    while !board.is_over() {
        let cell = agents[board.to_move().index()].choose_move_with(&board, limits).unwrap();
        board.play(cell).unwrap();
    }
    board
}

/// An empty board of any shape, with either starter. Short lines, as people play, come most often.
pub(crate) fn empty_board(sides: RangeInclusive<usize>) -> impl Strategy<Value = Board> {
    let length = prop_oneof![4 => 3..=5_usize, 1 => 2..=Rules::MAX_SIDE];
    let starter = prop_oneof![Just(Player::X), Just(Player::O)];
    (sides.clone(), sides, length, starter).prop_map(|(width, height, length, starter)| {
        let rules = Rules::rectangular(width, height, length.min(width.max(height))).unwrap();
        Board::with_starter(rules, starter)
    })
}

pub(crate) fn finished_game(sides: RangeInclusive<usize>) -> impl Strategy<Value = Board> {
    (empty_board(sides), any::<[u64; 2]>())
        .prop_map(|(board, seeds)| finish(board, seeds.map(Easy::new), &Limits::default()))
}

/// Any position of a random game but the last.
pub(crate) fn game_in_progress(sides: RangeInclusive<usize>) -> impl Strategy<Value = Board> {
    (finished_game(sides), any::<prop::sample::Index>()).prop_map(|(mut board, index)| {
        for _ in 0..=index.index(board.history().len()) {
            board.undo();
        }
        board
    })
}

/// An unfinished game with at most `empty` cells left, few enough for an unpruned search.
pub(crate) fn endgame(sides: RangeInclusive<usize>, empty: usize) -> impl Strategy<Value = Board> {
    (empty_board(sides), any::<u64>()).prop_filter_map("ended early", move |(mut board, seed)| {
        let mut dice = Easy::new(seed);
        while board.empty_count() > empty {
            // Blocks come first and wins never, or most endgames would be won in one move.
            let mover = board.to_move();
            let blocks: Vec<Move> = board.winning_moves(mover.opponent()).collect();
            let at_random = (0..20).map(|_| dice.choose_move(&board).unwrap());
            let mut tries = blocks.into_iter().chain(at_random).map(|c| board.after(c).unwrap());
            board = tries.find(|next| !next.is_over())?;
        }
        Some(board)
    })
}

/// Any point of a game under any rule, from the empty board or from a crowded set-up one.
pub(crate) fn under_any_rule() -> impl Strategy<Value = Board> {
    let start = prop_oneof![
        3 => empty_board(2..=26),
        3 => variant_rules(4..=15).prop_map(Board::new),
        1 => variant_rules(5..=9).prop_map(|rules| Board::with_starter(rules, Player::O)),
        3 => crowded(variant_rules(4..=9), 1..=30),
    ];
    (start, any::<[u64; 2]>(), any::<prop::sample::Index>()).prop_map(|(start, seeds, index)| {
        let game = finish(start, seeds.map(Easy::new), &Limits::default());
        game.rewound(index.index(game.history().len() + 1))
    })
}
