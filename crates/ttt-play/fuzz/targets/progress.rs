//! A player's stored scores.

#![no_main]

use ttt_fuzz::{assert_printable, decoded};
use ttt_play::{Deed, Profile};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(text) = decoded(bytes) else { return };
    match text.parse::<Profile>() {
        Ok(mut profile) => {
            profile.add(&Deed::PuzzleSolved);
            assert_eq!(profile.to_string().parse(), Ok(profile));
        }
        Err(error) => assert_printable(error),
    }
});
