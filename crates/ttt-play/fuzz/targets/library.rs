//! An export, the library on disk, and the scores of an older release.

#![no_main]

use ttt_fuzz::assert_printable;
use ttt_play::{Filter, Imported, Library};

fn import(library: &mut Library, file: &[u8]) -> Imported {
    let mut done = Imported::default();
    let fault = library.import(file, Default::default(), &mut done, |_| ()).err();
    done.faults.iter().chain(&fault).for_each(assert_printable);
    done
}

fn look_through(library: &Library, words: &str) {
    library.profile().summary().iter().flat_map(|part| &part.1).for_each(assert_printable);
    for game in
        library.list(&Filter::default()).into_iter().chain(library.list(&Filter::from_words(words)))
    {
        assert_printable(game.summary());
        library.series(game.id).err().into_iter().for_each(assert_printable);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (file, text) = ([b"# ttt library 1\n", bytes].concat(), String::from_utf8_lossy(bytes));
    let mut library = Library::default();
    import(&mut library, &file);
    library.adopt(Some(&text), &[]).unwrap();
    look_through(&library, text.lines().next().unwrap_or_default());

    let (mut exported, mut other) = (Vec::new(), Library::default());
    let games = library.export(&mut exported).unwrap();
    let done = import(&mut other, &exported);
    assert_eq!((done.added, done.failed, other.profile()), (games, 0, library.profile()));

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("library.txt"), file).unwrap();
    look_through(&ttt_term::open_library_in(folder.path(), false).0, "");
});
