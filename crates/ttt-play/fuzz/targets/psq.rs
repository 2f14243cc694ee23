//! What other programs write: `.psq` games, lists of moves and lists of openings.

#![no_main]

use ttt_core::{Player, Rules};
use ttt_fuzz::{assert_explained, assert_legal, assert_sound, decoded};
use ttt_play::{Opponent, Series, Settings, read_openings, write_psq};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(text) = decoded(bytes) else { return };
    match Series::from_text(&text, None) {
        Ok(series) => {
            assert_sound(&series);
            if series.board().start().is_set_up() {
                return;
            }
            let [x, o] = [Player::X, Player::O].map(|side| series.name(side));
            let written = write_psq(series.board(), x.as_str(), o.as_str());
            let assumed = Settings::new(series.board().rules(), Opponent::Human);
            let again = Series::from_text(&written, Some(&assumed)).unwrap();
            assert!(again.board().history().ends_with(series.board().history()));
            assert_eq!(again.board().mark_count(), series.board().mark_count());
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
