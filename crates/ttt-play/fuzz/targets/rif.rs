//! The federation's XML.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ttt_fuzz::assert_file(&[b"<database>", bytes].concat()));
