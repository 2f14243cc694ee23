//! A saved game, from its bytes.

#![no_main]

use ttt_fuzz::{assert_explained, assert_game, assert_sound, decoded};
use ttt_play::Series;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(text) = decoded(bytes) else { return };
    match Series::from_text(&text, None) {
        Ok(mut series) => {
            assert_sound(&series);
            assert_game(&series.to_game());
            // Whatever score the file claimed, play can go on from it.
            if series.outcome().is_none() {
                series.resign().unwrap();
                assert_sound(&series);
            }
            series.rematch();
            assert_sound(&series);
        }
        Err(error) => assert_explained(&error, &text),
    }
});
