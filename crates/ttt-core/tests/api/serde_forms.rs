//! What serde writes, that it reads that back, and what it refuses.

use std::fmt::Debug;

use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{from_str, json, to_string, to_value};
use ttt_core::{
    Analysis, Assessment, Board, Level, Minimax, Move, MoveValue, Outcome, Player, Rules, Solution,
    Solver, Value,
};

use crate::positions::{board, nodes, seeded, under_any_rule};

/// Through JSON, and through a binary format that does not describe itself.
fn comes_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(item: &T) {
    assert_eq!(&serde_json::from_value::<T>(to_value(item).unwrap()).unwrap(), item);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(item).unwrap()).unwrap(), item);
}

fn is_refused<T: DeserializeOwned + Debug>(text: &str, cause: &str) {
    let error = from_str::<T>(text).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn the_stored_sample_is_read_and_written_alike() {
    type Sample = (Board, Rules, Move, Player, Outcome, Level, Value, Assessment, Analysis);
    let text = include_str!("fixtures/serde.v1.json");
    let sample: Sample = from_str(text).unwrap();
    assert_eq!(sample.0, board("3", "a1 b2"));
    assert_eq!(to_value(&sample).unwrap(), from_str::<serde_json::Value>(text).unwrap());
    comes_back(&sample);
}

#[test]
fn a_position_by_itself_is_a_board() {
    assert_eq!(from_str::<Board>(r#""x../.../... o 3""#).unwrap().to_string(), "x../.../... o 3");
}

#[test]
fn what_cannot_be_is_refused() {
    is_refused::<Board>(r#"{"start":".../.../... x 3","moves":["a1","a1"]}"#, "a1 is taken");
    is_refused::<Board>(r#""xx./.../... x 3""#, "cannot be to move");
    is_refused::<Board>("7", "a position, or a start and moves");
    is_refused::<Rules>(r#""3x3:4""#, "win length");
    is_refused::<Move>(r#""a0""#, "rows are numbered");
    is_refused::<Value>(r#""won""#, "a value is");
    is_refused::<Assessment>(r#"{"proven":{"value":"unknown"}}"#, "a proven value");
    is_refused::<Assessment>(r#"{"estimated":{"expected_score":1.5}}"#, "0 to 1");
    for (value, plies) in [("draw", 3), ("draw", 4)] {
        let fields = json!({ "cell": "a1", "value": value, "plies": plies, "nodes": 0 });
        is_refused::<MoveValue>(&fields.to_string(), "plies");
        is_refused::<Solution>(&fields.to_string(), "plies");
        is_refused::<Assessment>(&json!({ "proven": fields }).to_string(), "plies");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn boards_and_what_is_found_in_them_come_back(board in under_any_rule()) {
        prop_assert_eq!(&from_str::<Board>(&to_string(&board)?)?, &board);
        comes_back(&(board.clone(), board.rules(), board.rules().rule(), board.to_move()));
        comes_back(&(board.outcome(), board.forbidden_cells().collect::<Vec<_>>()));
        comes_back(&Solver::with_limits(nodes(300)).analyze(&board));
        comes_back(&Minimax::new(0).survey(&board, 2, &nodes(300), drop));
    }
}
