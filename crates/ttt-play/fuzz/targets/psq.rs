//! What other programs write: `.psq` games, lists of moves and lists of openings.

#![no_main]

use ttt_core::Rules;
use ttt_fuzz::{assert_explained, assert_legal, assert_sound, decoded};
use ttt_play::{Opponent, Series, Settings};
use ttt_record::{read_openings, write_psq};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(text) = decoded(bytes) else { return };
    match Series::from_text(&text, None) {
        Ok(series) => {
            assert_sound(&series);
            if let Ok(written) = write_psq(&series.to_game(), [true, false]) {
                let assumed = Settings::new(series.board().rules(), Opponent::Human);
                let again = Series::from_text(&written, Some(&assumed)).unwrap();
                assert_eq!(again.board().history(), series.board().history());
            }
        }
        Err(error) => assert_explained(&error, &text),
    }
    match read_openings(Rules::GOMOKU, &text) {
        Ok(openings) => {
            assert!(!openings.is_empty());
            for opening in openings {
                assert_legal(&opening);
                assert!(!opening.is_over());
            }
        }
        Err(error) => assert_explained(&error, &text),
    }
});
