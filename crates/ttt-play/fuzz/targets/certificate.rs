//! A certificate.

#![no_main]

use ttt_core::{Board, Limits, Solver, Value};
use ttt_fuzz::assert_printable;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match ttt_check::verify_within(bytes, 64 << 20) {
        Ok(claim) => {
            let Ok(board) = claim.position.parse::<Board>() else { return };
            let value = Solver::with_limits(Limits::unlimited().with_nodes(50_000))
                .solve_value(&board)
                .value;
            assert!(value == Value::Unknown || claim.to_string().contains(&value.to_string()));
        }
        Err(error) => assert_printable(error),
    }
});
