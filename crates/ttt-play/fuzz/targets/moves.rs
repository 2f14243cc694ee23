//! A list of moves, on a board of any size.

#![no_main]

use ttt_core::{Board, Rules};
use ttt_fuzz::{assert_explained, assert_legal};
use ttt_play::read_moves;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for rules in [Rules::CLASSIC, Rules::rectangular(26, 9, 4).unwrap(), Rules::GOMOKU] {
        match read_moves(Board::new(rules), text) {
            Ok(board) => {
                assert_legal(&board);
                let plain: String = board.history().iter().map(|cell| format!("{cell} ")).collect();
                assert_eq!(
                    read_moves(Board::with_starter(rules, board.starter()), &plain),
                    Ok(board)
                );
            }
            Err(error) => assert_explained(&error, text),
        }
    }
});
