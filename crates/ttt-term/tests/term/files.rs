//! The files that a player names.

use std::fs;
use std::path::Path;

use tempfile::tempdir;
use ttt_core::{Level, Player, Rules};
use ttt_play::{Action, Opponent, Series, Session, Settings};
use ttt_term::{FileError, game_files, open_typed, read_games};

use crate::game;

fn save(series: &Series, path: impl AsRef<Path>) -> Result<Option<String>, FileError> {
    Ok(ttt_term::save(&series.to_game(), path.as_ref())?.map(|lost| lost.to_string()))
}

fn load(path: impl AsRef<Path>) -> Result<Series, FileError> {
    ttt_term::load(path.as_ref(), Default::default(), 1).map(Series::from)
}

#[test]
fn saving_to_the_same_name_loses_nothing() {
    let folder = tempdir().unwrap();
    let [sgf, database] = ["two.sgf", "two.txt"].map(|name| folder.path().join(name));
    fs::write(&sgf, "(;DT[2020-01-01]EV[Cup];B[hh]C[Hm.](;W[ii])(;W[jj]))\n(;PB[Second];B[aa])")
        .unwrap();
    let series = open_typed(&game("b2"), &format!("{}#2", sgf.display())).unwrap();
    let mut session = Session::default();
    session.act(Action::open(series));
    session.act(Action::Play("b2".parse().unwrap()));
    let series = session.series().unwrap().clone();
    for series in [&load(&sgf).unwrap(), &series, &series] {
        assert_eq!(save(series, &sgf).unwrap(), None);
    }
    let games: Vec<_> = read_games(&sgf, Default::default())
        .unwrap()
        .map(|read| read.unwrap().game.to_string())
        .collect();
    assert!(
        games[0].ends_with("tag 0: DT=2020-01-01\ntag 0: EV=Cup\ncomment 1: Hm.\nline 2: j10\n"),
        "{}",
        games[0]
    );
    assert!(
        games.len() == 2 && games[1].contains("x: Second") && games[1].contains("moves: a1 b2")
    );

    fs::write(&database, "[Black \"A\"]\nh8\n[Black \"B\"]\nh8").unwrap();
    assert!(save(&series, &database).unwrap_err().to_string().contains("other games"));
    assert!(
        save(&series, sgf.with_extension("rif")).unwrap_err().to_string().contains("not written")
    );
    let lost = save(&load(&sgf).unwrap(), sgf.with_extension("psq")).unwrap().unwrap();
    assert!(lost.ends_with("left out: side lines, comments, other tags, the date."), "{lost}");
}

#[test]
fn a_folder_gives_its_games_in_order() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("b")).unwrap();
    let names =
        ["a.SGF", "b/c.psq", "d.rif", ".e.sgf", "results.tsv"].map(|name| folder.path().join(name));
    names.iter().for_each(|name| fs::write(name, "").unwrap());
    assert_eq!(game_files(folder.path()).unwrap(), names[..3]);
}

#[test]
fn a_failed_write_leaves_everything_as_it_was() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("kept.ttt");
    fs::write(&file, "old").unwrap();
    let mut permissions = file.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();

    assert!(save(&game("a1"), &file).unwrap_err().to_string().contains("read-only"));
    assert!(save(&game("a1"), folder.path()).is_err());
    assert!(save(&game("a1"), folder.path().join("n".repeat(300))).is_err());
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_huge_file_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(2 << 20).unwrap();
    assert!(load(file.path()).unwrap_err().to_string().contains("larger than 1 MiB"));
}

#[test]
fn the_ending_of_the_name_picks_the_format() {
    let folder = tempdir().unwrap();
    let psq = folder.path().join("game.PSQ");
    save(&game("h8 i9"), &psq).unwrap();
    assert!(fs::read_to_string(&psq).unwrap().starts_with("Piskvorky 15x15"));

    let unusual = game("ttt game 1\nboard: 15:4");
    assert!(save(&unusual, &psq).unwrap_err().to_string().contains("win length"));
    assert_eq!(open_typed(&unusual, psq.to_str().unwrap()).unwrap().board(), game("h8 i9").board());
}

#[test]
fn a_bare_list_is_loaded_for_the_present_players() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let present =
        Series::new(Settings::new(Rules::SEVEN_BY_SEVEN, Opponent::Computer(Level::Hard)));
    for (moves, rules) in [("a1 b2", Rules::SEVEN_BY_SEVEN), ("h8", Rules::GOMOKU)] {
        fs::write(file.path(), moves).unwrap();
        let loaded = open_typed(&present, file.path().to_str().unwrap()).unwrap();
        assert_eq!((loaded.board().rules(), loaded.level()), (rules, Some(Level::Hard)));
    }
}

#[test]
fn a_psq_refuses_a_set_up_position_and_a_record_keeps_it() {
    let folder = tempdir().unwrap();
    let mut series = game("x../.o./...");
    series.play("c3".parse().unwrap()).unwrap();
    assert!(save(&series, folder.path().join("a.psq")).unwrap_err().to_string().contains("set-up"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    save(&series, folder.path().join("a.ttt")).unwrap();
    assert_eq!(load(folder.path().join("a.ttt")).unwrap().board(), series.board());
}

#[test]
fn a_psq_marks_a_name_as_a_persons_so_that_it_is_never_run() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("game.psq");
    save(&game("ttt game 1\nboard: 15\nx: calc.exe\nmoves: h8"), &file).unwrap();
    let text = fs::read_to_string(&file).unwrap();
    assert!(text.contains("\nhomo-calc.exe\r\nhomo-2\r\n"), "{text}");
    assert_eq!(load(&file).unwrap().name(Player::X).to_string(), "calc.exe");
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
    save(&game("a1"), folder.path().join("game.ttt")).unwrap();
    assert_eq!(names.map(|name| folder.path().join(name).exists()), [false, false, true, true]);
}

#[test]
fn a_game_or_a_position_can_be_typed_in_place_of_a_files_name() {
    let present = Series::new(Settings::default());
    for typed in ["b2 a1", "o../.x./...", "o . .\n. x .\n. . ."] {
        let opened = open_typed(&present, typed).unwrap();
        assert_eq!(
            (opened.board().to_string(), opened.level()),
            ("o../.x./... x 3".into(), present.level())
        );
    }
    let cause = |typed| open_typed(&present, typed).unwrap_err().to_string();
    assert_eq!(cause("b2 b2"), "move 2: b2 is taken");
    assert!(cause("g1.ttt").starts_with("g1.ttt: "));
}

#[test]
fn a_draft_that_is_added_keeps_both_files_if_its_name_is_taken_meanwhile() {
    let folder = tempdir().unwrap();
    let [first, second] = ["proof", "proof.2"].map(|name| folder.path().join(name));
    let drafts = ["one", "two"].map(|text| {
        let mut draft = ttt_term::Draft::new(&first).unwrap();
        std::io::Write::write_all(&mut draft, text.as_bytes()).map(|()| draft).unwrap()
    });
    let others = drafts.map(|draft| draft.add().unwrap().is_some());
    assert_eq!(others, [false, true]);
    assert_eq!([first, second].map(|file| fs::read_to_string(file).unwrap()), ["one", "two"]);
}
