//! Games, scores and links, from run to run and between windows.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use ttt_core::{Level, Outcome, Player, Rules};
use ttt_play::{
    Action, Assumed, Filter, Imported, Library, Memory, OldGame, Opponent, Place, Series, Session,
    Settings,
};
use ttt_record::{Link, Origin};

use crate::cell;
use crate::table::Table;

const TOTALS: &str = include_str!("../fixtures/progress-1.txt");
const WON_AT_C1: &str = "ttt game 2\nboard: 3\nlevel: skill-3\nladder: yes\nmoves: a1 a2 b1 b2";

pub(crate) fn library(store: &Memory) -> Library {
    let mut library = Library::new(store.clone());
    library.refresh().unwrap();
    library
}

pub(crate) fn window(store: &Memory) -> Table {
    let mut table = Table::new(Action::Quit);
    table.session = Session::new(library(store));
    table
}

pub(crate) fn import(session: &mut Session, file: &[u8]) -> Imported {
    let mut done = Imported::default();
    session.with_library(|it| it.import(file, Assumed::default(), &mut done, |_| ())).unwrap();
    done
}

pub(crate) fn export(library: &Library) -> Vec<u8> {
    let mut file = Vec::new();
    library.export(&mut file).unwrap();
    file
}

fn listed(store: &Memory, words: &str) -> Vec<String> {
    library(store)
        .list(&Filter::from_words(words))
        .iter()
        .map(|it| it.summary().to_string())
        .collect()
}

impl Table {
    pub(crate) fn open(&mut self, record: &str) -> String {
        self.act(Action::open(Series::from_text(record, None).unwrap()))
    }

    pub(crate) fn play(&mut self, cells: &str) -> String {
        cells.split(' ').map(|name| self.act(Action::Play(cell(name)))).collect()
    }

    /// Wins a game that no other has been.
    fn win(&mut self) -> String {
        static GAMES: AtomicU64 = AtomicU64::new(0);
        self.open(&format!("{WON_AT_C1}\nseed: {}", GAMES.fetch_add(1, Relaxed)));
        self.play("c1")
    }

    fn friends(&mut self, rules: &str, names: [&str; 2]) {
        let mut settings = Settings::new(rules.parse().unwrap(), Opponent::Human);
        [settings.x_name, settings.o_name] = names.map(|name| name.parse().ok());
        self.act(Action::open(Series::new(settings)));
    }

    fn link(&mut self) -> String {
        self.session.share().unwrap().to_string()
    }

    fn follow(&mut self, link: &str) -> String {
        self.act(Action::OpenLink(Box::new(link.parse::<Link>().unwrap().game().unwrap())))
    }

    fn step(&self) -> Option<Level> {
        self.session.profile().ladder(Rules::CLASSIC).level()
    }

    fn wins(&self) -> [u32; 2] {
        [Player::X, Player::O].map(|side| self.series().score().wins(side))
    }
}

#[test]
fn the_ladder_moves_one_step_from_where_it_stands() {
    let store = &Memory::default();
    let mut table = window(store);
    table.open(&WON_AT_C1.replace("skill-3", "skill-1"));
    let old = table.series().id();
    assert!([(); 8].map(|()| table.win())[7].contains("The ladder stays at skill-10."));

    table.act(table.session.library().opening(old).unwrap());
    assert!(table.act(Action::Resign).contains("The ladder goes down to skill-9."));
    table.open(&format!("{WON_AT_C1}\nassisted: yes"));
    assert!(table.play("c1").contains("The ladder stays at skill-9."));
    table.act(Action::Next);
    assert_eq!(table.series().settings().opponent, Opponent::Ladder(Level::Skill9));
    assert_eq!(library(store).profile().ladder(Rules::GOMOKU), Opponent::Ladder(Level::Skill3));
}

#[test]
fn practice_is_a_new_game_that_changes_no_score() {
    let store = &Memory::default();
    let mut table = window(store);
    table.win();
    let (id, before) = (table.series().id(), table.session.profile().clone());
    for way_back in
        [&[Action::Undo][..], &[Action::Review, Action::Go(Place::After(5)), Action::PlayOn]]
    {
        table.act(Action::open(table.session.library().series(id).unwrap()));
        way_back.iter().for_each(|action| drop(table.act(action.clone())));
        assert!(table.play("c1").contains("That was practice"));
        assert_eq!(table.series().to_game().origin, Origin::Practice(Some(id)));
    }
    assert_eq!((library(store).profile(), table.wins()), (&before, [1, 0]));
    assert_eq!(listed(store, "practice").len(), 2);
}

#[test]
fn a_game_counts_once_in_two_windows_and_from_a_file() {
    let store = &Memory::default();
    let [mut first, mut second] = [store; 2].map(window);
    first.open(WON_AT_C1);
    second.act(library(store).opening(first.series().id()).unwrap());
    first.play("c1");
    second.play("c1");
    assert_eq!(listed(store, ""), ["Player beat skill-3 on 3x3, 5 moves"]);
    second.open(WON_AT_C1);
    assert!(second.play("c1").contains("practice"));
    assert_eq!(
        (library(store).profile().results(), library(store).profile().points()),
        ([1, 0, 0], 3)
    );
}

#[test]
fn a_look_at_an_earlier_copy_does_not_set_the_game_back() {
    let store = &Memory::default();
    let mut table = window(store);
    table.friends("3", ["", ""]);
    table.play("b2");
    let saved = Box::new(Series::from_text(&table.series().to_record(), None).unwrap());
    table.play("a1 c3");
    for look in [Action::OpenReview(saved.clone()), Action::OpenAnalysis(saved)] {
        window(store).act(look);
        assert_eq!(listed(store, ""), ["Player 1 is playing Player 2 on 3x3, 3 moves"]);
    }
}

#[test]
fn windows_that_go_different_ways_lose_no_move() {
    let store = &Memory::default();
    let [mut first, mut second] = [store; 2].map(window);
    first.friends("3", ["", ""]);
    first.play("b2");
    second.act(Action::open(library(store).series(first.series().id()).unwrap()));
    first.play("a1");
    second.play("c3");
    first.session.with_library(Library::refresh).unwrap();
    assert!(first.series().to_record().ends_with("line 2: a1\n"));
    assert_eq!(first.series().board().last_move(), Some(cell("c3")));

    second.act(Action::Resign);
    assert!(first.play("a3").contains("ended in another window"));
    assert_eq!(listed(store, "").len(), 2);
}

#[test]
fn a_name_belongs_to_its_seat_and_a_default_is_never_stored() {
    let mut settings =
        Series::from_text("ttt game 1\nboard: 3\nx: Player\no: Computer\nlevel: hard", None)
            .unwrap()
            .settings()
            .clone();
    settings.set_players(settings.opponent, Player::O);
    assert_eq!(
        [Player::X, Player::O].map(|side| settings.name(side).to_string()),
        ["Computer", "Player"]
    );
    assert!(!Series::new(settings).to_record().contains("Player"));

    let mut settings =
        Series::from_text("ttt game 1\nboard: 3\nx: Ann\no: Bob", None).unwrap().settings().clone();
    settings.set_players(Opponent::Computer(Level::Hard), Player::O);
    assert_eq!(
        [Player::X, Player::O].map(|side| settings.name(side).to_string()),
        ["Computer", "Ann"]
    );
}

#[test]
fn a_series_is_there_after_a_look_at_a_past_game_and_a_reload() {
    let store = &Memory::default();
    let mut table = window(store);
    table.friends("3", ["Ann", "Bob"]);
    let first = table.series().id();
    for _ in 0..4 {
        table.play("b2");
        table.act(Action::Resign);
        table.act(Action::Next);
    }
    let id = table.series().id();
    table.act(table.session.library().opening(first).unwrap());
    assert_eq!(table.series().result().to_string(), "Bob (O) resigns. Ann (X) wins!");
    assert_eq!((table.session.id_in_hand(), table.wins()), (Some(id), [1, 0]));
    table.act(Action::Back);
    assert_eq!((table.series().id(), table.wins()), (id, [2, 2]));
    assert_eq!(library(store).series(id).unwrap().score(), table.series().score());
}

#[test]
fn a_reset_holds_for_the_game_in_hand_and_can_be_undone() {
    let mut table = window(&Memory::default());
    table.win();
    table.win();
    table.open(&format!(
        "{}\nscore: x 4, o 0, drawn 0\npoints: 20",
        WON_AT_C1.replace("skill-3", "skill-5")
    ));
    assert!(table.session.with_library(Library::reset).unwrap());
    table.play("c1");
    assert_eq!((table.step(), table.session.profile().points()), (Some(Level::Skill4), 5));
    assert_eq!((table.wins(), table.series().score().points()), ([1, 0], 5));

    assert!(table.session.with_library(Library::undo_reset).unwrap());
    assert_eq!(
        (table.step(), table.session.profile().points(), table.wins()),
        (Some(Level::Skill6), 11, [5, 0])
    );
    assert!(!table.session.with_library(Library::undo_reset).unwrap());
}

#[test]
fn links_go_each_to_its_own_game_and_count_once() {
    let [home, away] = [(); 2].map(|()| Memory::default());
    let (mut ann, mut friend) = (window(&home), window(&away));
    let replies = [("Bob", "a1"), ("Cy", "c3")].map(|(name, reply)| {
        ann.friends("3", ["Ann", name]);
        ann.play("b2");
        friend.follow(&ann.link());
        friend.play(reply);
        friend.link()
    });
    for (link, name) in replies.iter().zip(["Bob", "Cy"]) {
        ann.follow(link);
        assert_eq!(ann.series().name(Player::O).to_string(), name);
    }
    ann.play("b1");
    friend.follow(&ann.link());
    friend.act(Action::Resign);
    let last = friend.link();
    for link in [&last, &replies[1], &last] {
        ann.follow(link);
        assert_eq!((ann.series().outcome(), ann.wins()), (Some(Outcome::Win(Player::X)), [1, 0]));
    }
    assert_eq!(
        listed(&home, ""),
        ["Ann beat Cy on 3x3, 3 moves", "Ann is playing Bob on 3x3, 2 moves"]
    );
    assert_eq!(library(&home).profile(), library(&away).profile());

    ann.act(Action::Next);
    friend.follow(&ann.link());
    assert_eq!((friend.wins(), friend.series().game_number()), ([1, 0], 2));

    let stranger = Memory::default();
    window(&stranger).follow(&last);
    assert_eq!(listed(&stranger, "").len(), 0);
}

#[test]
fn a_link_says_that_it_takes_moves_back_and_the_older_one_does_not_bring_them_again() {
    let [mut ann, mut bob] = [(); 2].map(|()| window(&Memory::default()));
    ann.friends("3", ["Ann", "Bob"]);
    ann.play("a1");
    bob.follow(&ann.link());
    bob.play("a2");
    let first = bob.link();
    bob.act(Action::Undo);
    bob.play("b2");
    assert!(!ann.follow(&first).contains("takes back"));
    ann.play("b1");
    assert!(ann.follow(&bob.link()).contains("takes back"));
    ann.play("c3");
    assert!(!ann.follow(&first).contains("takes back"));
    assert_eq!(ann.series().board().history(), ["a1", "b2", "c3"].map(cell));
}

#[test]
fn a_link_carries_a_swap_and_no_clock_runs_while_it_travels() {
    let [mut ann, mut bob] = [(); 2].map(|()| window(&Memory::default()));
    ann.open("ttt game 3\nboard: 15\nstart: swap2\nstage: placing\nclock: 1+0");
    ann.play("h8 h9 j10");
    let sent = ann.link();
    ann.session.pass_time(Duration::from_secs(100));
    bob.follow(&sent);
    bob.session.pass_time(Duration::from_secs(20));
    bob.act(Action::Choose(ttt_play::Choice::Swap));
    bob.session.pass_time(Duration::from_secs(100));

    for link in [bob.link(), sent] {
        ann.follow(&link);
        assert_eq!((ann.series().board(), ann.series().outcome()), (bob.series().board(), None));
        assert_eq!(ann.view().clocks, Some([60, 40].map(Duration::from_secs)));
    }
    assert_eq!(ann.series().on_the_clock(), Some(Player::X));
}

#[test]
fn an_export_merges_as_a_union_however_often_and_however_it_was_saved() {
    let [home, away] = [(); 2].map(|()| Memory::default());
    let (mut first, mut second) = (window(&home), window(&away));
    first.win();
    first.session.with_library(|it| it.adopt(Some(TOTALS), &[])).unwrap();
    second.win();
    second.session.with_library(Library::reset).unwrap();
    second.win();
    second.win();

    let text = String::from_utf8(export(&library(&home))).unwrap();
    let utf16: Vec<u8> = format!("\u{feff}{}", text.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let counts = [&utf16[..], text.as_bytes()]
        .map(|file| import(&mut second.session, file))
        .map(|it| (it.added, it.known, it.failed));
    assert_eq!(counts, [(1, 0, 0), (0, 1, 0)]);
    import(&mut first.session, &export(&library(&away)));
    assert_eq!(
        (first.session.profile().points(), first.session.profile().results()),
        (51, [6, 0, 2])
    );
    assert_eq!(second.session.profile().results(), [6, 0, 2]);
    assert_eq!(import(&mut first.session, &text.as_bytes()[..text.len() - 9]).failed, 1);
}

#[test]
fn loose_games_are_listed_filtered_and_deleted_but_never_scored() {
    let store = &Memory::default();
    let mut table = window(store);
    table.win();
    let game = |n: usize| {
        format!("(;PB[P{n}]PW[Sato]RE[{}+R]DT[1999-01-{:02}];B[hh])", ["B", "W"][n % 2], n % 28 + 1)
    };
    let file: String = (0..250).map(game).collect();
    assert_eq!(import(&mut table.session, file.as_bytes()).added, 250);
    assert_eq!(
        import(&mut table.session, format!("{file}(;B[!])").as_bytes()).summary().to_string(),
        "Added 0 games. 250 were here already. 1 could not be read."
    );
    assert_eq!(table.session.profile().results(), [1, 0, 0]);
    for (words, count) in [
        ("", 251),
        ("skill-3", 1),
        ("ladder won", 1),
        ("hard", 0),
        ("3x3", 1),
        ("15x15:5:freestyle", 250),
        ("renju", 0),
        ("SATO o", 125),
        ("p249 lost", 0),
        ("p249 won", 1),
        ("1999-01-01", 9),
        ("1999-01-27..", 16),
        ("..1999-01-02 x", 9),
    ] {
        assert_eq!(listed(store, words).len(), count, "{words}");
    }
    let own = table.series().id();
    table.session.with_library(|library| library.delete(&[own])).unwrap();
    assert_eq!((library(store).profile().points(), listed(store, "").len()), (0, 250));
    assert_ne!(table.series().id(), own);
}

#[test]
fn older_totals_count_once_and_their_games_are_counted_only_if_the_totals_are_damaged() {
    let game = OldGame { text: format!("{WON_AT_C1} c1"), time: 5, is_past: true };
    let games = [game.clone(), game.clone(), OldGame { is_past: false, ..game }];
    let untidy = format!("\u{feff}{}\r\n", TOTALS.replace('\n', "\r\n"));
    for (totals, points, step) in [
        (TOTALS, 42, Level::Skill5),
        (&untidy, 42, Level::Skill5),
        (&TOTALS[..50], 6, Level::Skill3),
    ] {
        let mut library = Library::default();
        (0..2).for_each(|_| drop(library.adopt(Some(totals), &games).unwrap()));
        let (profile, count) = (library.profile(), library.list(&Filter::default()).len());
        assert_eq!(
            (profile.points(), profile.ladder(Rules::GOMOKU).level(), count),
            (points, Some(step), 2)
        );
    }
}

#[test]
fn copies_of_an_older_folder_count_their_shared_games_once() {
    let folder = |wins: u64| {
        let game = |seed| format!("{WON_AT_C1} c1\nseed: {seed}");
        let games: Vec<_> =
            (0..wins).map(|seed| OldGame { text: game(seed), time: 5, is_past: true }).collect();
        // One more win was counted than was kept.
        let (points, wins) = (3 * wins + 3, wins + 1);
        let totals = format!(
            "ttt progress 1\npoints\t{points}\nladder\t3\tskill-7\nscore\t3\t{wins}\t0\t0\tskill-3\nend"
        );
        let mut table = window(&Memory::default());
        let ids = table.session.with_library(|it| it.adopt(Some(&totals), &games)).unwrap();
        (table, ids[0].unwrap())
    };
    let ((mut old, id), (new, _)) = (folder(2), folder(3));
    let scores = |it: &Table| (it.session.profile().results(), it.session.profile().points());
    assert_eq!((scores(&old), old.step()), (([3, 0, 0], 9), Some(Level::Skill7)));
    assert_eq!(import(&mut old.session, &export(new.session.library())).added, 1);
    assert_eq!((scores(&old), old.step()), (([4, 0, 0], 12), Some(Level::Skill7)));
    old.session.with_library(|it| it.delete(&[id])).unwrap();
    assert_eq!(scores(&old), ([3, 0, 0], 9));
}

#[test]
fn an_import_brings_back_what_was_reset_here_and_its_own_reset_takes_nothing() {
    let (mut home, mut away) = (window(&Memory::default()), window(&Memory::default()));
    home.win();
    let backup = export(home.session.library());
    import(&mut away.session, &backup);
    home.win();
    home.session.with_library(Library::reset).unwrap();
    import(&mut away.session, &export(home.session.library()));
    assert_eq!(away.session.profile().results(), [1, 0, 0]);

    assert_eq!([(); 2].map(|()| import(&mut home.session, &backup).added), [1, 0]);
    assert_eq!(home.session.profile().results(), [1, 0, 0]);
    home.session.with_library(Library::undo_reset).unwrap();
    assert_eq!(home.session.profile().results(), [2, 0, 0]);
}

#[test]
fn a_record_that_was_written_over_is_another_game_and_a_corrected_name_is_taken() {
    let store = &Memory::default();
    let mut table = window(store);
    let counts = [
        ("3", "An", "a1 b2"),
        ("3", "Ann", "a1 b2"),
        ("3", "Cy", "c3"),
        ("3", "Cy", "c3"),
        ("4", "Ann", "a1 b2"),
        ("4", "Ann", "a1 b2"),
    ]
    .map(|(board, x, moves)| {
        let text =
            format!("ttt game 3\nid: 5f0c9a1be2d47386\nboard: {board}\nx: {x}\nmoves: {moves}");
        let done = import(&mut table.session, text.as_bytes());
        (done.added, done.updated)
    });
    assert_eq!(counts, [(1, 0), (0, 1), (1, 0), (0, 0), (1, 0), (0, 0)]);
    assert_eq!(listed(store, "ann").len(), 2);
}
