use std::fs;

use tempfile::tempdir;
use ttt_core::{Level, Player, Rules};
use ttt_play::{Autosave, Opponent, Series, Settings};

fn game(moves: &str) -> Series {
    Series::from_text(moves, None).unwrap()
}

fn resume(autosave: &mut Autosave) -> Option<usize> {
    autosave.resume().unwrap().map(|series| series.board().mark_count())
}

#[test]
fn two_games_at_once_keep_apart_and_are_not_offered_while_they_run() {
    let folder = tempdir().unwrap();
    let [mut first, mut second, mut third, mut fourth] =
        [(); 4].map(|()| Autosave::in_folder(folder.path()));
    first.keep(&game("a1")).unwrap();
    second.keep(&game("b2 c3")).unwrap();
    first.keep(&game("a1 b1 c1")).unwrap();
    assert!(third.latest().is_none());

    drop(first);
    assert_eq!((resume(&mut third), resume(&mut fourth)), (Some(3), None));
    drop(second);
    assert_eq!(resume(&mut fourth), Some(2));
}

#[test]
fn a_new_game_does_not_replace_one_put_aside() {
    let folder = tempdir().unwrap();
    let mut autosave = Autosave::in_folder(folder.path());
    autosave.keep(&game("a1")).unwrap();
    assert!(autosave.close(&game("a1")));

    let finished = game("a1 a2 b1 b2 c1");
    autosave.keep(&finished).unwrap();
    assert!(!autosave.close(&finished));
    assert_eq!(resume(&mut autosave), Some(1));
    assert!(Autosave::in_folder(folder.path()).latest().is_none());
}

#[test]
fn however_many_games_are_put_aside_none_is_lost() {
    let folder = tempdir().unwrap();
    for cell in Rules::GOMOKU.cells().take(105) {
        let series = game(&format!("ttt game 1\nboard: 15\nmoves: {cell}"));
        Autosave::in_folder(folder.path()).keep(&series).unwrap();
    }
    // Each is offered once the others are taken up.
    let mut windows: Vec<_> = (0..106).map(|_| Autosave::in_folder(folder.path())).collect();
    let resumed = windows.iter_mut().filter_map(|window| window.resume().unwrap());
    let mut cells: Vec<_> = resumed.map(|series| series.board().history()[0]).collect();
    cells.sort_by_key(|cell| (cell.row(), cell.column()));
    assert!(cells.into_iter().eq(Rules::GOMOKU.cells().take(105)));
}

#[test]
fn a_game_with_no_move_and_no_score_writes_nothing() {
    let folder = tempdir().unwrap();
    Autosave::in_folder(folder.path()).keep(&Series::new(Settings::default())).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning_and_may_recover() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join("data");
    fs::write(&obstacle, "").unwrap();
    let mut autosave = Autosave::in_folder(&obstacle);
    assert!(autosave.keep(&game("a1")).is_err());
    assert!(autosave.keep(&game("a1 b2")).is_ok());

    fs::remove_file(&obstacle).unwrap();
    autosave.keep(&game("a1 b2 c3")).unwrap();
    assert!(autosave.close(&game("a1 b2 c3")));
}

#[test]
fn a_damaged_autosave_is_named_and_does_not_hide_a_good_one() {
    let folder = tempdir().unwrap();
    Autosave::in_folder(folder.path()).keep(&game("a1")).unwrap();
    fs::write(folder.path().join("game-2.ttt"), "ttt game 1\nboard: 99").unwrap();
    let mut autosave = Autosave::in_folder(folder.path());
    assert_eq!(resume(&mut autosave), Some(1));
    let error = Autosave::in_folder(folder.path()).resume().unwrap_err();
    assert!(error.to_string().contains("game-2.ttt: line 2"), "{error}");
}

#[test]
fn a_failed_write_leaves_everything_as_it_was() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("kept.ttt");
    fs::write(&file, "old").unwrap();
    let mut permissions = file.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();

    assert!(game("a1").save(&file).unwrap_err().to_string().contains("read-only"));
    assert!(game("a1").save(folder.path()).is_err());
    assert!(game("a1").save(folder.path().join("n".repeat(300))).is_err());
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_huge_file_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(2 << 20).unwrap();
    assert!(Series::load(file.path(), None).unwrap_err().to_string().contains("larger than 1 MiB"));
}

#[test]
fn the_ending_of_the_name_picks_the_format() {
    let folder = tempdir().unwrap();
    let psq = folder.path().join("game.PSQ");
    game("h8 i9").save(&psq).unwrap();
    assert!(fs::read_to_string(&psq).unwrap().starts_with("Piskvorky 15x15"));

    let unusual = game("ttt game 1\nboard: 15:4");
    assert!(unusual.save(&psq).unwrap_err().to_string().contains("win length"));
    assert_eq!(unusual.load_in_place_of(&psq).unwrap().board(), game("h8 i9").board());
}

#[test]
fn a_bare_list_is_loaded_for_the_present_players() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let present =
        Series::new(Settings::new(Rules::SEVEN_BY_SEVEN, Opponent::Computer(Level::Hard)));
    for (moves, rules) in [("a1 b2", Rules::SEVEN_BY_SEVEN), ("h8", Rules::GOMOKU)] {
        fs::write(file.path(), moves).unwrap();
        let loaded = present.load_in_place_of(file.path()).unwrap();
        assert_eq!((loaded.board().rules(), loaded.level()), (rules, Some(Level::Hard)));
    }
}

#[test]
fn a_psq_refuses_a_set_up_position_and_a_record_keeps_it() {
    let folder = tempdir().unwrap();
    let mut series = game("x../.o./...");
    series.play("c3".parse().unwrap()).unwrap();
    assert!(series.save(folder.path().join("a.psq")).unwrap_err().to_string().contains("set-up"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    series.save(folder.path().join("a.ttt")).unwrap();
    assert_eq!(Series::load(folder.path().join("a.ttt"), None).unwrap().board(), series.board());
}

#[test]
fn a_psq_marks_a_name_as_a_persons_so_that_it_is_never_run() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("game.psq");
    game("ttt game 1\nboard: 15\nx: calc.exe\nmoves: h8").save(&file).unwrap();
    let text = fs::read_to_string(&file).unwrap();
    assert!(text.contains("\nhomo-calc.exe\r\nhomo-Player 2\r\n"), "{text}");
    assert_eq!(Series::load(&file, None).unwrap().name(Player::X).as_str(), "calc.exe");
}

#[test]
fn a_save_clears_the_drafts_of_killed_programs_and_nothing_else() {
    let folder = tempdir().unwrap();
    let names = [".ttt-41.tmp", ".ttt-42-0.tmp", ".ttt-43-0.tmp", ".ttt-notes.tmp"];
    let [first, second, live, _] =
        names.map(|name| fs::File::create(folder.path().join(name)).unwrap());
    // A killed program has no file open. Windows may keep the name of one that is.
    drop((first, second));
    live.try_lock().unwrap();
    game("a1").save(folder.path().join("game.ttt")).unwrap();
    assert_eq!(names.map(|name| folder.path().join(name).exists()), [false, false, true, true]);
}

#[test]
fn a_game_or_a_position_can_be_typed_in_place_of_a_files_name() {
    let present = Series::new(Settings::default());
    for typed in ["b2 a1", "o../.x./...", "o . .\n. x .\n. . ."] {
        let opened = present.open_in_place_of(typed).unwrap();
        assert_eq!(
            (opened.board().to_string(), opened.level()),
            ("o../.x./... x 3".into(), present.level())
        );
    }
    let cause = |typed| present.open_in_place_of(typed).unwrap_err().to_string();
    assert_eq!(cause("b2 b2"), "move 2: b2 is taken");
    assert!(cause("g1.ttt").starts_with("g1.ttt: "));
}

#[test]
fn a_draft_that_is_added_keeps_both_files_if_its_name_is_taken_meanwhile() {
    let folder = tempdir().unwrap();
    let [first, second] = ["proof", "proof.2"].map(|name| folder.path().join(name));
    let drafts = ["one", "two"].map(|text| {
        let mut draft = ttt_play::Draft::new(&first).unwrap();
        std::io::Write::write_all(&mut draft, text.as_bytes()).map(|()| draft).unwrap()
    });
    let others = drafts.map(|draft| draft.add().unwrap().is_some());
    assert_eq!(others, [false, true]);
    assert_eq!([first, second].map(|file| fs::read_to_string(file).unwrap()), ["one", "two"]);
}
