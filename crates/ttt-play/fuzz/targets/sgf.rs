//! SGF, with its variations and its further games.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ttt_fuzz::assert_file(&[b"(;", bytes].concat()));
