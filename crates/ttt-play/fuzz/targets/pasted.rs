//! A position in any form, alone and in a stream.

#![no_main]

use ttt_core::Board;
use ttt_fuzz::{assert_explained, assert_legal};
use ttt_record::{PositionStream, read_position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let read = read_position(text, None);
    match &read {
        Ok(board) => {
            assert_legal(board);
            assert_eq!(read_position(&board.to_string(), None).as_ref(), Ok(board));
        }
        Err(error) => assert_explained(error, text),
    }
    if let Ok(strict) = text.parse::<Board>() {
        assert_eq!(read, Ok(strict));
    }
    for more_is_waiting in [false, true] {
        let mut stream = PositionStream::default();
        let mut all: Vec<_> =
            text.lines().flat_map(|line| stream.push(line, more_is_waiting)).collect();
        all.extend(stream.finish());
        assert!(all.len() <= text.lines().count());
        for read in all {
            read.map_or_else(|error| assert_explained(&error, text), |board| assert_legal(&board));
        }
    }
});
