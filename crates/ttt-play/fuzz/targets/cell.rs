//! A cell, by its plain name and as a player types it.

#![no_main]

use ttt_core::Move;
use ttt_fuzz::{assert_printable, notation};

libfuzzer_sys::fuzz_target!(|input: ([u8; 3], &str)| {
    let ((notation, rules), text) = (notation(input.0), input.1);
    let typed = notation.parse(text);
    match &typed {
        Ok(cell) => {
            assert!(rules.contains(*cell));
            assert_eq!(notation.parse(&notation.name(*cell)), typed);
        }
        Err(error) => assert_printable(error),
    }
    match text.parse::<Move>() {
        Ok(cell) => {
            assert_eq!(cell.to_string().parse(), Ok(cell));
            assert_eq!(typed.ok(), rules.contains(cell).then_some(cell));
        }
        Err(error) => assert_printable(error),
    }
});
