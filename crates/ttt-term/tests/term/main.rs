//! Tests of the public API, in one binary so that it links once.

mod files;
mod library;
mod releases;

use std::path::Path;

use ttt_play::{Filter, Library, Series};

fn game(moves: &str) -> Series {
    Series::from_text(moves, None).unwrap()
}

fn open(folder: &Path) -> Library {
    let (library, fault) = ttt_term::open_library_in(folder, true);
    assert!(fault.is_none(), "{fault:?}");
    library
}

/// How many moves each game has, newest first.
fn lengths(library: &Library) -> Vec<usize> {
    library.list(&Filter::default()).iter().map(|game| game.moves).collect()
}
