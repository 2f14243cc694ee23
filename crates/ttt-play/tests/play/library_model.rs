//! Two people with a library each, and two windows on the first, do anything in any order. A plain
//! account of what they were shown is held against the libraries after every step.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use ttt_core::{Level, Limits, Move, Outcome, Player, Rules};
use ttt_play::{
    Action, Filter, Library, Memory, Opponent, Place, Points, Series, Session, Settings, Store,
    Thinker,
};
use ttt_record::{Game, GameId, Link, Origin};

use crate::library::{export, import, library};
use crate::seeded;

/// The library of each window.
const HOMES: [usize; 3] = [0, 0, 1];

/// A store whose program is killed once it has made so many more writes.
#[derive(Debug)]
struct Mortal {
    store: Memory,
    writes_left: Arc<AtomicI64>,
    number: u64,
}

impl Store for Mortal {
    fn changes(&mut self, take: &mut dyn FnMut(GameId, Option<&str>)) -> io::Result<()> {
        self.store.changes(take)
    }

    fn read(&self, key: GameId) -> io::Result<String> {
        self.store.read(key)
    }

    fn write(&mut self, changes: &[(GameId, Option<String>)]) -> io::Result<()> {
        changes.chunks(1).try_for_each(|change| match self.writes_left.fetch_sub(1, Relaxed) {
            1.. => self.store.write(change),
            _ => Err(io::Error::other("killed")),
        })
    }

    fn now(&self) -> i64 {
        0
    }

    fn random(&self) -> u64 {
        self.number
    }
}

#[derive(Clone, Debug)]
enum Step {
    Act(Action),
    Start(Opponent, Player, u64),
    OpenListed(Index),
    Save,
    Load(Index),
    Share,
    Follow(Index),
    CatchUp,
    Reload,
    Export,
    Import(Index),
    Delete(Index),
    Reset,
    UndoReset,
}

fn any_step() -> impl Strategy<Value = Step> {
    use Action::*;
    let actions = vec![
        Undo,
        Resign,
        Next,
        Next,
        Next,
        Review,
        Analyse,
        Go(Place::Earlier),
        PlayOn,
        Promote,
        Continue,
        Continue,
    ];
    let opponents = vec![
        Opponent::Human,
        Opponent::Human,
        Opponent::Computer(Level::Easy),
        Opponent::Ladder(Level::Skill3),
    ];
    let rare =
        vec![Step::Save, Step::CatchUp, Step::Reload, Step::Export, Step::Reset, Step::UndoReset];
    prop_oneof![
        50 => (0..3_usize, 0..3_usize).prop_map(|(column, row)| Step::Act(Play(Move::new(column, row)))),
        16 => select(actions).prop_map(Step::Act),
        4 => (select(opponents), select(vec![Player::X, Player::O]), any::<u64>()).prop_map(|(a, b, c)| Step::Start(a, b, c)),
        9 => select(rare),
        5 => Just(Step::Share),
        6 => any::<Index>().prop_map(Step::Follow),
        4 => any::<Index>().prop_map(Step::OpenListed),
        2 => any::<Index>().prop_map(Step::Load),
        2 => any::<Index>().prop_map(Step::Import),
        1 => any::<Index>().prop_map(Step::Delete),
    ]
}

struct Window {
    session: Session,
    writes_left: Arc<AtomicI64>,
}

type Ending = Option<(Outcome, Vec<Move>)>;

#[derive(Default)]
struct World {
    stores: [Memory; 2],
    links: Vec<String>,
    files: Vec<String>,
    exports: Vec<Vec<u8>>,
    /// For each library, the games that it must have, and how those ended that did.
    seen: [BTreeMap<GameId, Ending>; 2],
    deleted: [BTreeSet<GameId>; 2],
    windows_opened: u64,
}

fn ending(game: &Game) -> Ending {
    Some((game.outcome()?, game.board().history().to_vec()))
}

impl World {
    fn window(&mut self, home: usize) -> Window {
        let writes_left = Arc::new(AtomicI64::new(i64::MAX));
        self.windows_opened += 1;
        let mut library = Library::new(Mortal {
            store: self.stores[home].clone(),
            writes_left: Arc::clone(&writes_left),
            number: self.windows_opened,
        });
        library.refresh().unwrap();
        let unfinished = library.take_unfinished().map(|id| library.opening(id).unwrap());
        let mut session = Session::new(library);
        unfinished.into_iter().for_each(|action| session.act(action));
        Window { session, writes_left }
    }

    fn take(&mut self, step: &Step, session: &mut Session, home: usize) {
        let listed: Vec<_> =
            session.library().list(&Filter::default()).iter().map(|it| it.id).collect();
        match step {
            Step::Act(action) => session.act(action.clone()),
            &Step::Start(opponent, side, seed) => {
                let usual = Settings::new(Rules::CLASSIC, Opponent::Human);
                let mut settings = session.series().map_or(usual, |it| it.settings().clone());
                if settings.opponent == Opponent::Human {
                    [settings.x_name, settings.o_name] =
                        ["Ann", "Bob"].map(|name| name.parse().ok());
                }
                settings.set_players(opponent, side);
                settings.seed = seed;
                session.act(Action::open(Series::new(settings)));
            }
            Step::OpenListed(pick) if !listed.is_empty() => {
                session
                    .library()
                    .opening(*pick.get(&listed))
                    .into_iter()
                    .for_each(|it| session.act(it));
            }
            Step::Save => self.files.extend(session.series().map(Series::to_record)),
            Step::Load(pick) if !self.files.is_empty() => {
                session.act(Action::open(
                    Series::from_text(pick.get::<String>(&self.files), None).unwrap(),
                ));
            }
            Step::Share if session.on_show().is_some_and(|it| it.level().is_none()) => {
                self.links.extend(session.share().map(|link| link.to_string()));
            }
            Step::Follow(pick) if !self.links.is_empty() => {
                let link: Link = pick.get(&self.links).parse().unwrap();
                session.act(Action::OpenLink(Box::new(link.game().unwrap())));
            }
            Step::CatchUp => session.with_library(Library::refresh).unwrap(),
            Step::Export => self.exports.push(export(&library(&self.stores[home]))),
            Step::Import(pick) if !self.exports.is_empty() => {
                let file = &pick.get(&self.exports)[..];
                let _ = session.with_library(|it| {
                    it.import(file, Default::default(), &mut Default::default(), |_| ())
                });
            }
            Step::Delete(pick) if !listed.is_empty() => {
                let id = *pick.get(&listed);
                let deleted =
                    session.with_library(|library| library.delete(&[id])).ok().map(|()| id);
                self.seen[home].retain(|&id, _| Some(id) != deleted);
                self.deleted[home].extend(deleted);
            }
            Step::Reset => drop(session.with_library(Library::reset)),
            Step::UndoReset => drop(session.with_library(Library::undo_reset)),
            _ => {}
        }
    }

    /// `brought` says that games may have come which no window has shown.
    fn check(&mut self, home: usize, shown: &[Game], brought: bool) {
        let library = library(&self.stores[home]);
        let seen = &mut self.seen[home];
        for game in shown {
            // What is only looked at is not kept, but every move of the player's is.
            let is_own = matches!(game.origin, Origin::Played | Origin::Practice(_));
            if library.listing(game.id).is_some() {
                let known = seen.entry(game.id).or_default();
                *known = known.take().or(ending(game).filter(|_| game.origin == Origin::Played));
            } else {
                // A window may still show a game that another has deleted.
                let is_deleted = self.deleted[home].contains(&game.id);
                assert!(!is_own || is_deleted || game.move_count() == 0, "not kept:\n{game}");
            }
        }
        let games: Vec<Game> = library
            .list(&Filter::default())
            .iter()
            .map(|it| library.game(it.id).unwrap())
            .collect();
        for game in &games {
            assert!(seen.contains_key(&game.id) || brought, "from nowhere:\n{game}");
            seen.entry(game.id).or_default();
            for seat in &game.seats {
                let name = seat.name.as_ref().map(|name| name.as_str());
                let is_against_computer = game.seats.iter().any(|seat| seat.level.is_some());
                match (seat.level, is_against_computer) {
                    (Some(_), _) => assert_eq!(name, None, "{game}"),
                    (None, true) => assert_eq!(name, Some("Ann"), "{game}"),
                    (None, false) if seat == &game.seats[0] => {
                        assert_eq!(name, Some("Ann"), "{game}")
                    }
                    (None, false) => assert!(matches!(name, Some("Bob") | None), "{game}"),
                }
            }
        }
        for (&id, ended) in &*seen {
            let game = library.game(id).expect("a game is lost");
            assert!(ended.is_none() || *ended == ending(&game), "{ended:?} has changed to\n{game}");
        }

        let (mut results, mut points) = ([0; 3], 0);
        for game in games.iter().filter(|game| game.origin == Origin::Played) {
            let level =
                |side: Player| game.seats[side.opponent().index()].level.map(|level| (side, level));
            let (Some((person, level)), Some(outcome)) =
                (level(Player::X).or(level(Player::O)), game.outcome())
            else {
                continue;
            };
            let place = outcome.winner().map_or(1, |winner| if winner == person { 0 } else { 2 });
            results[place] += 1;
            points += [Points::against(level).win, Points::against(level).draw, 0][place]
                * u32::from(!game.assisted);
        }
        assert_eq!((library.profile().results(), library.profile().points()), (results, points));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn scores_follow_the_games_and_none_is_lost_or_doubled(
        steps in prop::collection::vec((0..HOMES.len(), prop::collection::vec((any_step(), prop::option::weighted(0.04, 0..3_i64)), 1..12)), 25),
    ) {
        let (mut world, mut thinker) = (World::default(), Thinker::default());
        let limits = Limits::unlimited().with_nodes(2_000).with_memory(1 << 20);
        let mut windows = HOMES.map(|home| world.window(home));
        for (place, (step, kill_after)) in steps.into_iter().flat_map(|(place, run)| run.into_iter().map(move |it| (place, it))) {
            let (Window { session, writes_left }, home) = (&mut windows[place], HOMES[place]);
            writes_left.store(kill_after.unwrap_or(i64::MAX), Relaxed);
            let on_show = |session: &Session| session.on_show().into_iter().chain(session.series()).map(Series::to_game).collect::<Vec<_>>();
            world.take(&step, session, home);
            while let Some(job) = session.job() {
                session.answer(thinker.run(job, &limits, drop));
            }
            let is_killed = writes_left.load(Relaxed) < 0;
            let shown = if is_killed { Vec::new() } else { on_show(session) };
            world.check(home, &shown, is_killed || matches!(step, Step::Import(_) | Step::UndoReset));
            if is_killed || matches!(step, Step::Reload) {
                windows[place] = world.window(home);
            }
        }

        // Each takes in the other's games, and then taking them in again adds nothing.
        let files = world.stores.each_ref().map(|store| export(&library(store)));
        let all = world.stores.each_ref().map(|store| {
            let mut session = Session::new(library(store));
            files.iter().for_each(|file| assert_eq!(import(&mut session, file).failed, 0));
            files.iter().for_each(|file| assert_eq!(import(&mut session, file).added, 0));
            world.seen.iter().flat_map(BTreeMap::keys).filter(|&&id| session.library().listing(id).is_some()).collect::<BTreeSet<_>>().len()
        });
        prop_assert_eq!(all, [world.seen.iter().flat_map(BTreeMap::keys).collect::<BTreeSet<_>>().len(); 2]);
    }
}
