//! What the unit tests share.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Agent, Board, Easy, Rules};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Boards filled at random until so many cells are empty, on which nobody can win in one move.
/// One that gets stuck sooner is left out.
pub(crate) fn quiet_boards(
    sides: RangeInclusive<usize>,
    win_lengths: RangeInclusive<usize>,
    empty: RangeInclusive<usize>,
) -> impl Strategy<Value = Board> {
    let choices = (sides.clone(), sides, win_lengths, empty, any::<u64>());
    choices.prop_filter_map("no such board", |(width, height, win_length, empty, seed)| {
        let mut board = Board::new(Rules::rectangular(width, height, win_length).ok()?);
        let mut agent = Easy::new(seed);
        while board.empty_count() > empty {
            let is_quiet = |next: &Board| next.winning_moves(board.to_move()).next().is_none();
            let mut tries =
                (0..20).filter_map(|_| board.after(agent.choose_move(&board).ok()?).ok());
            board = tries.find(is_quiet)?;
        }
        board.can_be_won().then_some(board)
    })
}
