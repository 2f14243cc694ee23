//! Data folders that the releases' own programs have written, named by their commits.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};
use ttt_core::{Level, Player, Rules};
use ttt_play::{Action, Filter, LibraryError, Session};
use ttt_term::open_library_in;

use crate::{lengths, open};

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy(&from, &to)
        } else {
            fs::copy(from, to).unwrap();
        }
    }
}

fn folder_of(release: &str) -> TempDir {
    let folder = tempdir().unwrap();
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases").join(release),
        folder.path(),
    );
    folder
}

fn sorted(mut lengths: Vec<usize>) -> Vec<usize> {
    lengths.sort();
    lengths
}

#[test]
fn scores_and_games_come_out_the_same_at_every_start() {
    let folder = folder_of("b21d8a9");
    for may_write in [false, true, true] {
        let (library, fault) = open_library_in(folder.path(), may_write);
        let profile = library.profile();
        // One of the losses had no move, and so no file. Two of the wins have the same text.
        assert_eq!((fault.is_none(), profile.points(), profile.results()), (true, 2, [2, 0, 3]));
        assert_eq!(profile.ladder(Rules::SEVEN_BY_SEVEN).level(), Some(Level::Skill2));
        assert_eq!(sorted(lengths(&library)), [1, 2, 2, 3, 5, 5, 5, 8]);
        assert_eq!(folder.path().join("progress.txt").exists(), !may_write);
    }
    assert!(folder.path().join("before-library-1/games/000006.ttt").exists());

    let mut session = Session::new(open(folder.path()));
    let id = session.library().list(&Filter::from_words("bob unfinished"))[0].id;
    session.act(session.library().opening(id).unwrap());
    session.act(Action::Resign);
    assert_eq!(
        [Player::X, Player::O].map(|side| session.series().unwrap().score().wins(side)),
        [2, 0]
    );
    let lines: Vec<_> = session
        .profile()
        .summary()
        .into_iter()
        .flat_map(|part| part.1)
        .map(|it| it.to_string())
        .collect();
    assert!(lines.contains(&"Ann against Bob: 2 won, 0 drawn, 0 lost.".to_owned()), "{lines:?}");
}

#[test]
fn a_start_that_is_killed_before_the_old_files_are_aside_counts_nothing_twice() {
    let folder = folder_of("b21d8a9");
    open(folder.path());
    for put_back in [&["progress.txt", "games", "game-1.ttt"][..], &["games", "game-1.ttt"]] {
        let source = folder_of("b21d8a9");
        put_back.iter().for_each(|name| {
            fs::rename(source.path().join(name), folder.path().join(name)).unwrap()
        });
        let library = open(folder.path());
        assert_eq!((library.profile().results(), lengths(&library).len()), ([2, 0, 3], 8));
    }
}

#[test]
fn what_an_older_reset_took_away_comes_back_when_it_is_moved_back() {
    let folder = folder_of("b21d8a9");
    open(folder.path());
    copy(&folder.path().join("before-reset-1"), folder.path());
    let library = open(folder.path());
    assert_eq!((library.profile().results(), lengths(&library).len()), ([3, 0, 3], 9));
}

#[test]
fn the_first_releases_games_go_on_with_their_score() {
    let folder = folder_of("92f3d23");
    let library = open(folder.path());
    let games =
        library.list(&Filter::default()).into_iter().map(|it| library.series(it.id).unwrap());
    let mut found: Vec<_> =
        games.map(|it| (it.board().mark_count(), it.level(), it.score().games())).collect();
    found.sort_by_key(|game| game.0);
    assert_eq!(found, [(2, Some(Level::Hard), 0), (3, None, 1)]);
}

#[test]
fn long_scores_are_read_and_damaged_ones_are_told_of() {
    let folder = tempdir().unwrap();
    let lines: String =
        (0..40_000).map(|n| format!("score\t3x3:3\t1\t0\t0\tA{n}\tSomeone else\n")).collect();
    fs::write(
        folder.path().join("progress.txt"),
        format!("ttt progress 1\npoints\t7\n{lines}end\n"),
    )
    .unwrap();
    assert!(lines.len() > 1 << 20);
    assert_eq!(open(folder.path()).profile().points(), 7);

    fs::write(folder.path().join("game-1.ttt"), "ttt game 1\nboard: 99").unwrap();
    assert!(matches!(open_library_in(folder.path(), true).1, Some(LibraryError::SetAside(_))));
    assert!(folder.path().join("before-library-2/game-1.ttt").exists());
}
