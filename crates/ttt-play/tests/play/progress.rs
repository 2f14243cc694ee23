//! Scores, the ladder and past games, from run to run and between windows.

use std::fs;
use std::path::Path;

use ttt_core::{Level, Rules};
use ttt_play::{Action, Autosave, Event, Opponent, Profile, ProfileError, Series, Session, Store};

use crate::cell;

const SAMPLE: &str = include_str!("../fixtures/progress-1.txt");
const WON_AT_C1: &str = "ttt game 2\nboard: 3\nlevel: skill-3\nladder: yes\nmoves: a1 a2 b1 b2";

/// One running program.
struct Window(Session, Store);

impl Window {
    fn open(folder: &Path) -> Self {
        let (mut session, store) = (Session::default(), Store::new(Autosave::in_folder(folder)));
        store.refresh(&mut session);
        Self(session, store)
    }

    fn act(&mut self, actions: impl IntoIterator<Item = Action>) -> String {
        actions.into_iter().for_each(|action| self.0.act(action));
        let words = |event| match event {
            Event::Said(message) => Some(format!("{}\n", message.words)),
            _ => None,
        };
        self.1.attend(&mut self.0).into_iter().filter_map(words).collect()
    }

    fn finish(&mut self, record: &str, last: Action) -> String {
        self.act([Action::open(Series::from_text(record, None).unwrap()), last])
    }

    fn win(&mut self) -> String {
        self.finish(WON_AT_C1, Action::Play(cell("c1")))
    }
}

#[test]
fn the_ladder_rises_with_a_win_of_ones_own_and_falls_with_a_loss() {
    let win = Action::Play(cell("c1"));
    for (step, extra, last, next) in [
        ("skill-3", "", &win, Level::Skill4),
        ("skill-3", "\nassisted: yes", &win, Level::Skill3),
        ("skill-3", "", &Action::Resign, Level::Skill2),
        ("skill-1", "", &Action::Resign, Level::Skill1),
        ("skill-10", "", &win, Level::Skill10),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut window = Window::open(folder.path());
        let said = window.finish(&(WON_AT_C1.replace("skill-3", step) + extra), last.clone());
        assert!(said.contains(&format!(" {next}.")), "{said}");
        window.act([Action::Next]);
        let series = window.0.series().unwrap();
        assert_eq!(series.settings().opponent, Opponent::Ladder(next));
        assert_eq!(
            Series::from_text(&series.to_record(), None).unwrap().settings().opponent,
            Opponent::Ladder(next)
        );

        let later = Window::open(folder.path());
        assert_eq!(later.0.profile().ladder(Rules::CLASSIC), Opponent::Ladder(next));
        assert_eq!(later.0.profile().ladder(Rules::GOMOKU), Opponent::Ladder(Level::Skill3));
    }
}

#[test]
fn a_game_counts_once_however_often_it_is_replayed_or_opened() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(folder.path());
    window.win();
    window.act([Action::Undo, Action::Play(cell("c1"))]);
    let past = window.1.past_games().remove(0);
    assert_eq!(past.summary(), "Just now: Player beat skill-3 on 3x3, 5 moves");
    window.act([Action::open(past.series.clone()), Action::OpenReview(Box::new(past.series))]);
    assert_eq!((window.1.past_games().len(), window.1.profile().unwrap().points()), (1, 3));
}

#[test]
fn windows_that_run_at_once_lose_nothing_of_each_others() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for mut window in [(); 4].map(|()| Window::open(folder.path())) {
            scope.spawn(move || (0..5).for_each(|_| drop(window.win())));
        }
    });
    let store = Window::open(folder.path()).1;
    assert_eq!((store.past_games().len(), store.profile().unwrap().points()), (20, 60));
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
    let cut = &SAMPLE.as_bytes()[..SAMPLE.len() - 4];
    for damaged in [b"", b"\xff\0\x01".as_slice(), cut, SAMPLE.replace("skill", "skull").as_bytes()]
    {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("progress.txt"), damaged).unwrap();
        let mut window = Window::open(folder.path());
        assert!(window.win().contains("progress-damaged-1.txt"));
        assert_eq!(fs::read(folder.path().join("progress-damaged-1.txt")).unwrap(), damaged);
        assert_eq!(window.1.profile().unwrap().points(), 3);
    }
    let (folder, newer) = (tempfile::tempdir().unwrap(), "ttt progress 2\nnews");
    fs::write(folder.path().join("progress.txt"), newer).unwrap();
    let mut window = Window::open(folder.path());
    assert!(window.win().contains("needs a newer release") && !window.win().contains("newer"));
    assert_eq!(fs::read_to_string(folder.path().join("progress.txt")).unwrap(), newer);
    assert_eq!(window.0.profile().points(), 6);
}

#[test]
fn a_reset_starts_afresh_and_destroys_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(folder.path());
    window.win();
    assert!(window.1.reset().unwrap().contains("before-reset-1"));
    assert_eq!((window.1.profile().unwrap(), window.1.past_games().len()), (Profile::default(), 0));
    assert_eq!(Window::open(&folder.path().join("before-reset-1")).1.past_games().len(), 1);
}

#[test]
fn the_first_version_of_the_format_reads_and_writes_back() {
    let profile: Profile = SAMPLE.parse().unwrap();
    assert_eq!((profile.points(), profile.streak()), (42, 3));
    assert_eq!(profile.ladder(Rules::GOMOKU), Opponent::Ladder(Level::Skill5));
    assert_eq!(profile.to_string(), SAMPLE);
    assert_eq!(format!("\u{feff}{}\r\n", SAMPLE.replace('\n', "\r\n")).parse(), Ok(profile));
    assert_eq!(SAMPLE.replace("42", "-1").parse::<Profile>(), Err(ProfileError::Damaged(2)));
}
