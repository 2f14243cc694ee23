//! Any file at all, and so games from playok and gomocalc too.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ttt_fuzz::assert_file(bytes));
