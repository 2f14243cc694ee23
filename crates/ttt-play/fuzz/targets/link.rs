//! A link to the site, alone and among other words.

#![no_main]

use ttt_fuzz::{assert_game, assert_printable};
use ttt_record::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for link in [text.parse()].into_iter().chain(Link::find(text)) {
        match link.and_then(|link| link.game()) {
            Ok(game) => {
                assert_game(&game);
                let again = Link::find(&format!("See a.org/#{}.", Link::of(&game))).unwrap();
                let again = again.unwrap().game().unwrap();
                assert_eq!((again.board(), again.ending()), (game.board(), game.ending()));
                assert_eq!((again.id, again.seats), (game.id, game.seats));
            }
            Err(fault) => assert_printable(fault),
        }
    }
});
