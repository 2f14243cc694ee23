//! RenLib's libraries.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ttt_fuzz::assert_file(
    &[&b"\xffRenLib\xff"[..], &[0xff; 12], bytes].concat()
));
