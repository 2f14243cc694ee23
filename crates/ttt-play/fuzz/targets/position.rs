//! A position, and the rules, as text.

#![no_main]

use ttt_core::{Board, Rules};
use ttt_fuzz::assert_printable;

/// Some last move leads here from a game that was still on.
fn has_a_last_move(board: &Board) -> bool {
    let (rules, mover) = (board.rules(), board.to_move().opponent());
    let marks = rules.cells().filter_map(|cell| Some((cell, board.get(cell)?)));
    marks.clone().filter(|&(_, owner)| owner == mover).any(|(last, _)| {
        let before = Board::from_marks(rules, marks.clone().filter(|mark| mark.0 != last), mover);
        before.is_ok_and(|before| before.after(last).is_ok_and(|b| b.outcome() == board.outcome()))
    })
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Board>() {
        Ok(board) => {
            let written = board.to_string();
            assert!(
                written
                    .split(' ')
                    .next()
                    .unwrap()
                    .eq_ignore_ascii_case(text.split_whitespace().next().unwrap())
            );
            assert!(board.mark_count() == 0 || has_a_last_move(&board));
            assert_eq!(written.parse(), Ok(board));
        }
        Err(error) => assert_printable(error),
    }
    match text.parse::<Rules>() {
        Ok(rules) => assert_eq!(rules.to_string().parse(), Ok(rules)),
        Err(error) => assert_printable(error),
    }
});
