//! `.pos`, `.sav`, `.rec` and the contest's format.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let beginnings: [&[u8]; 4] = [&[bytes.len() as u8], b"15\n15\n", b"Ann\nBob\n", b"{[C5]"];
    beginnings.into_iter().for_each(|start| ttt_fuzz::assert_file(&[start, bytes].concat()));
});
