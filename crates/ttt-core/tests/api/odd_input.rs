//! Odd input gets an error or a sensible answer, never a panic.

use std::time::Duration;

use proptest::prelude::*;
use ttt_core::{Agent, AgentError, Board, Level, Limits, Minimax, Move, PlayError, Player, Rules};
use ttt_core::{GradeError, Solver, Value, shortest_defeat};

use crate::positions::{board, nodes, seeded};

fn odd_number() -> impl Strategy<Value = usize> {
    prop_oneof![4 => 0..30_usize, 1 => 250..290_usize, 1 => usize::MAX - 2..=usize::MAX]
}

fn odd_text() -> impl Strategy<Value = String> {
    prop_oneof![
        "\\PC{0,12}",
        "[a-zé]?-?[0-9]{0,22}",
        "[0-9]{0,3}([x×:][0-9]{0,21}){0,3}",
        "([xo.]{3}/){1,3}[xo.]{3} [xo] [0-4]",
        "[xo./]{0,40} [xo]( [0-9]{1,21})?",
    ]
}

/// Whatever parses must print as something that parses to the same.
fn survives_printing<T: std::str::FromStr + ToString + PartialEq>(text: &str) -> bool {
    text.parse().ok().is_none_or(|parsed: T| parsed.to_string().parse().ok() == Some(parsed))
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_parsed_or_refused(text in odd_text()) {
        prop_assert!(survives_printing::<Board>(&text));
        prop_assert!(survives_printing::<Rules>(&text));
        prop_assert!(survives_printing::<Move>(&text));
        prop_assert!(survives_printing::<Player>(&text));
        prop_assert!(survives_printing::<Level>(&text));
    }

    #[test]
    fn rules_are_accepted_only_in_range(width in odd_number(), height in odd_number(), k in odd_number()) {
        let sides_fit = (2..=26).contains(&width) && (2..=26).contains(&height);
        let legal = sides_fit && (2..=width.max(height)).contains(&k);
        prop_assert_eq!(Rules::rectangular(width, height, k).is_ok(), legal);
        prop_assert!(Rules::usual_win_length(width, height) <= 5);
    }

    #[test]
    fn any_cell_is_played_or_refused(column in odd_number(), row in odd_number()) {
        let (cell, empty) = (Move::new(column, row), Board::new(Rules::GOMOKU));
        let on_board = column < 15 && row < 15;
        prop_assert_eq!(empty.get(cell), None);
        prop_assert_eq!(empty.after(cell).is_ok(), on_board);
        prop_assert_eq!(Board::from_marks(Rules::GOMOKU, [(cell, Player::X)], Player::O).is_ok(), on_board);
        prop_assert!(PlayError::OffBoard(cell).to_string().ends_with("is off the board"));
    }
}

#[test]
fn endless_marks_are_refused() {
    let marks = std::iter::repeat((Move::new(0, 0), Player::X));
    assert!(Board::from_marks(Rules::CLASSIC, marks, Player::O).is_err());
}

#[test]
fn extreme_limits_still_give_a_move() {
    let extremes = [
        nodes(500).with_time(Duration::MAX).with_memory(usize::MAX).with_threads(usize::MAX),
        nodes(500).with_memory(0).with_threads(0),
        nodes(u64::MAX).with_time(Duration::ZERO),
    ];
    // One agent for them all: it must cope when the board changes under it.
    let mut agent = Minimax::new(u64::MAX);
    for limits in extremes {
        for rules in ["2x2:2", "26x2:26", "2x26:2", "26x26:26", "26x26:2", "8x8:8", "15x15:5"] {
            let board = board(rules, "a1");
            let cell = agent.choose_move_with(&board, &limits).unwrap();
            assert!(board.after(cell).is_ok(), "{rules}");
            // Each of these is a draw, a win for the starter, or too large for such limits.
            assert_ne!(
                Solver::with_limits(limits.clone()).solve(&board).value,
                Value::Win,
                "{rules}"
            );
        }
    }
}

#[test]
fn grading_reports_an_illegal_move_and_a_board_too_large() {
    struct Astray;
    impl Agent for Astray {
        fn choose_move_with(&mut self, _: &Board, _: &Limits) -> Result<Move, AgentError> {
            Ok(Move::new(usize::MAX, 0))
        }
    }
    let limits = Limits::unlimited().with_memory(0);
    let graded = shortest_defeat(Astray, Player::O, &Board::default(), &limits);
    assert!(matches!(graded, Err(GradeError::Agent(AgentError::Illegal(_)))));
    let graded = shortest_defeat(Level::Easy.agent(1), Player::O, &board("15", ""), &limits);
    assert_eq!(graded, Err(GradeError::Unfinished));
}
