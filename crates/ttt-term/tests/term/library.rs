//! The library on disk.

use std::fs;
use std::path::Path;

use tempfile::tempdir;
use ttt_core::{Level, Player, Rules};
use ttt_play::{Action, Event, Filter, First, Library, Opponent, Series, Session, Settings, Topic};
use ttt_term::open_library_in;

use crate::{game, lengths, open};

fn play(session: &mut Session, cells: &str) {
    cells.split(' ').for_each(|cell| session.act(Action::Play(cell.parse().unwrap())));
}

fn start(library: Library, rules: Rules, cells: &str) -> Session {
    let mut session = Session::new(library);
    session.act(Action::open(Series::new(Settings::new(rules, Opponent::Human))));
    play(&mut session, cells);
    session
}

fn window(folder: &Path, cells: &str) -> Session {
    start(open(folder), Rules::CLASSIC, cells)
}

fn win(session: &mut Session, seed: usize) {
    session.act(Action::open(game(&format!(
        "ttt game 1\nboard: 3\nlevel: medium\nmoves: a1 a2 b1 b2\nseed: {seed}"
    ))));
    play(session, "c1");
}

fn warnings(session: &mut Session) -> Vec<String> {
    let warning = |event| match event {
        Event::Said(said) if said.topic == Topic::Warning => Some(said.words.to_string()),
        _ => None,
    };
    session.take_events().into_iter().filter_map(warning).collect()
}

#[test]
fn a_game_is_not_offered_while_another_window_has_it() {
    let folder = tempdir().unwrap();
    let (first, second) = (window(folder.path(), "a1 b1 c1"), window(folder.path(), "b2 c3"));
    let [mut third, mut fourth] = [folder.path(); 2].map(open);
    let take = |library: &mut Library| {
        library.take_unfinished().map(|id| library.listing(id).unwrap().moves)
    };
    assert!(third.unfinished().is_none());
    drop(first);
    assert_eq!((take(&mut third), take(&mut fourth)), (Some(3), None));
    drop(second);
    assert_eq!(take(&mut fourth), Some(2));
}

#[test]
fn however_many_games_are_put_aside_none_is_lost() {
    let folder = tempdir().unwrap();
    for cell in Rules::GOMOKU.cells().take(105) {
        start(open(folder.path()), Rules::GOMOKU, &cell.to_string());
    }
    let library = open(folder.path());
    let games =
        library.list(&Filter::default()).into_iter().rev().map(|it| library.game(it.id).unwrap());
    assert!(games.map(|game| game.board().history()[0]).eq(Rules::GOMOKU.cells().take(105)));
}

#[test]
fn a_blank_game_and_a_read_only_library_write_nothing() {
    let folder = tempdir().unwrap();
    let mut settings = Settings::new(Rules::CLASSIC, Opponent::Computer(Level::Easy));
    settings.first = First::Always(Player::X);
    Session::new(open(folder.path())).act(Action::open(Series::new(settings)));
    let mut session = Session::new(open_library_in(folder.path(), false).0);
    win(&mut session, 0);
    assert_eq!((session.profile().points(), fs::read_dir(folder.path()).unwrap().count()), (3, 0));
}

#[test]
fn windows_that_run_at_once_lose_nothing_of_each_others() {
    let folder = tempdir().unwrap();
    std::thread::scope(|scope| {
        for window in 0..4 {
            let mut session = Session::new(open(folder.path()));
            scope.spawn(move || {
                for game in 0..6 {
                    win(&mut session, 10 * window + game);
                    // This writes the file afresh under the others.
                    let ids = Vec::from_iter((game == 2).then(|| session.series().unwrap().id()));
                    session.with_library(|library| library.delete(&ids)).unwrap();
                    assert_eq!(warnings(&mut session), [""; 0]);
                }
            });
        }
    });
    let library = open(folder.path());
    assert_eq!(
        (library.list(&Filter::from_words("won")).len(), library.profile().points()),
        (20, 60)
    );
}

#[test]
fn a_kill_at_any_byte_of_the_winning_move_counts_the_game_once_or_leaves_it_to_finish() {
    let (folder, mut whole) = (tempdir().unwrap(), Vec::new());
    let file = folder.path().join("library.txt");
    win(&mut Session::new(open(folder.path())), 1);
    whole.extend(fs::read(&file).unwrap());
    let last_entry = whole.windows(4).rposition(|bytes| bytes == b"\n#@ ").unwrap();
    for length in (last_entry..=whole.len()).rev() {
        fs::write(&file, &whole[..length]).unwrap();
        let mut session = Session::new(open(folder.path()));
        if let Some(id) = session.with_library(Library::take_unfinished) {
            session.act(session.library().opening(id).unwrap());
            play(&mut session, "c1");
        }
        let library = open(folder.path());
        assert_eq!((lengths(&library), library.profile().points()), (vec![5], 3), "{length}");
    }
}

#[test]
fn the_file_stays_small_and_a_deleted_game_leaves_the_disk() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("library.txt");
    let mut other = window(folder.path(), "b2");
    let mut session = Session::new(open(folder.path()));
    session.act(Action::open(game(&format!(
        "ttt game 3\nboard: 3\nx: Secret\nmoves: a1\ncomment 0: {}",
        "a".repeat(50_000)
    ))));
    for _ in 0..20 {
        play(&mut session, "a2");
        session.act(Action::Undo);
    }
    assert!(fs::metadata(&file).unwrap().len() < 500_000);
    let id = session.series().unwrap().id();
    session.with_library(|library| library.delete(&[id])).unwrap();
    assert!(!fs::read_to_string(&file).unwrap().contains("Secret"));
    play(&mut other, "a1");
    assert_eq!((lengths(other.library()), lengths(&open(folder.path()))), (vec![2], vec![2]));
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning_and_may_recover() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join("data");
    fs::write(&obstacle, "").unwrap();
    let mut session = Session::new(open(&obstacle));
    (0..2).for_each(|seed| win(&mut session, seed));
    assert_eq!((warnings(&mut session).len(), session.profile().points()), (1, 6));
    fs::remove_file(&obstacle).unwrap();
    win(&mut session, 2);
    assert_eq!(open(&obstacle).profile().points(), 9);
}

#[test]
fn damage_costs_only_what_it_hits_and_is_set_aside() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("library.txt");
    for cells in ["a1", "a1 a2", "a1 a2 a3"] {
        window(folder.path(), cells);
    }
    let text = fs::read_to_string(&file).unwrap().replacen("#@end", "#@e\0d", 1);
    fs::write(&file, format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    let mut library = open(folder.path());
    assert_eq!(lengths(&library), [3, 2]);
    library.delete(&[library.list(&Filter::default())[0].id]).unwrap();
    assert!(
        fs::read_to_string(folder.path().join("library-damaged.txt"))
            .unwrap()
            .contains("moves: a1")
    );
    assert_eq!(library.game(library.list(&Filter::default())[0].id).unwrap().move_count(), 2);
}

#[test]
fn a_newer_library_is_left_alone() {
    let (folder, newer) = (tempdir().unwrap(), "# ttt library 2\nnews");
    fs::write(folder.path().join("library.txt"), newer).unwrap();
    let (library, fault) = open_library_in(folder.path(), true);
    assert!(fault.unwrap().to_string().contains("needs a newer release"));
    assert_eq!(warnings(&mut start(library, Rules::CLASSIC, "a1 a2")).len(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("library.txt")).unwrap(), newer);
}
