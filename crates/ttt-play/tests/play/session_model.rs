//! Random actions, with answers that come at once, late, twice or never.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use ttt_core::{Level, Limits, Move, Player, Rules};
use ttt_play::{
    Action, Branch, Event, Job, JobResult, Library, Opponent, Phase, Place, PuzzleKind, PuzzlePlan,
    Series, Session, Settings, Thinker, Topic,
};

use crate::{any_game, seeded};

#[derive(Clone, Debug)]
enum Step {
    Act(Action),
    /// Runs the present job, and hands its answer over at once.
    Answer,
    /// Runs it, and holds the answer back.
    Think,
    /// Hands over an answer from any time so far.
    Deliver(Index),
}

fn small_rules() -> impl Strategy<Value = Rules> {
    select(&["3", "3", "4x3:3", "2"]).prop_map(|rules| rules.parse().unwrap())
}

fn any_series() -> impl Strategy<Value = Series> {
    let level = prop::option::weighted(0.8, select(Level::ALL));
    (any_game(small_rules(), 0..6), level, any::<(bool, bool, bool, u64)>()).prop_map(
        |(game, level, (plays_o, is_new, is_set_up, seed))| {
            let mut settings =
                Settings::new(game.rules(), level.map_or(Opponent::Human, Opponent::Computer));
            (settings.seed, settings.play_as) = (seed, if plays_o { Player::O } else { Player::X });
            match (is_new, is_set_up) {
                (true, _) => Series::new(settings),
                (_, true) => Series::from_board(settings, game.to_string().parse().unwrap()),
                _ => Series::from_board(settings, game),
            }
        },
    )
}

fn any_step() -> impl Strategy<Value = Step> {
    use Action::*;
    let plain = vec![
        Hint,
        ToggleValues,
        Undo,
        Undo,
        Redo,
        Redo,
        Resign,
        Look,
        Next,
        Next,
        NextAgainst(Opponent::Computer(Level::Minimax)),
        NextAgainst(Opponent::Ladder(Level::Skill2)),
        Analyse,
        Edit(ttt_play::Edit::Begin),
        Edit(ttt_play::Edit::Done),
        Promote,
        DeleteLine,
        Go(Place::LaterLine),
        Go(Place::EarlierLine),
        Comment("Hm.".into()),
        Practise,
        Follow(Branch::Sequel),
        Follow(Branch::Better),
        Review,
        Back,
        Review,
        PlayOn,
        Back,
        Continue,
        Continue,
        Continue,
        Go(Place::Earlier),
        Go(Place::Later),
        Go(Place::After(2)),
        Go(Place::LaterMistake),
        Go(Place::EarlierMistake),
    ];
    let action = prop_oneof![
        60 => (0..4_usize, 0..3_usize).prop_map(|(column, row)| Play(Move::new(column, row))),
        40 => select(plain),
        2 => any_series().prop_map(Action::open),
        1 => any_series().prop_map(|series| OpenReview(Box::new(series))),
        1 => (small_rules(), 0..9_u64).prop_map(|(rules, seed)| OpenPuzzles(PuzzlePlan::of_kind(PuzzleKind::Mixed, rules, seed))),
        1 => proptest::sample::select(vec![PuzzleKind::Own, PuzzleKind::Course, PuzzleKind::Mixed]).prop_map(|kind| OpenPuzzles(PuzzlePlan::suiting(kind, Rules::CLASSIC, 1))),
        1 => any_game(small_rules(), 0..6).prop_map(crate::analysis),
        1 => Just(Quit),
    ];
    prop_oneof![
        6 => action.prop_map(Step::Act),
        3 => Just(Step::Answer),
        2 => Just(Step::Think),
        2 => any::<Index>().prop_map(Step::Deliver),
    ]
}

/// All that a front end can see.
fn picture(session: &Session) -> String {
    format!("{:?} {:?} {:?}", session.view(), session.series(), session.job())
}

/// What holds between any two steps.
fn check_state(session: &Session) {
    let Some(view) = session.view() else { return assert!(session.job().is_none()) };
    if matches!(view.phase, Phase::ToMove | Phase::Thinking | Phase::Over) {
        let series = session.series().unwrap();
        assert_eq!(view.board, series.board());
        assert_eq!(view.phase == Phase::Over, series.outcome().is_some());
        assert_eq!(view.phase == Phase::Thinking, series.computer_turn().is_some());
        assert!(view.phase != Phase::Thinking || session.job().is_some(), "the computer is stuck");
        let shows_help = view.advice.is_some()
            || !view.highlights.is_empty()
            || view.values.as_ref().is_some_and(|values| !values.is_empty());
        assert!(!shows_help || series.is_assisted(), "help came free");
        let advised = view
            .advice
            .into_iter()
            .chain(view.values.into_iter().flatten().map(|worth| worth.cell));
        assert!(advised.into_iter().all(|cell| view.board.after(cell).is_ok()));
    }
}

/// What holds of one change to a series.
fn check_change(before: &Series, after: &Series, library: &Library) {
    let kept = library.series(after.id()).ok();
    assert!(kept.is_none_or(|it| it.board() == after.board()), "told before it is kept");
    let saved = Series::from_text(&after.to_record(), None).unwrap();
    assert_eq!(
        (saved.board(), saved.score(), saved.is_assisted()),
        (after.board(), after.score(), after.is_assisted())
    );
    let has_just_ended =
        before.outcome().is_none() && after.outcome().is_some() && !after.is_practice();
    assert_eq!(after.score().games(), before.score().games() + u32::from(has_just_ended));
    if !has_just_ended || before.is_assisted() {
        assert_eq!(after.score().points(), before.score().points());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_session_stays_sound_whatever_comes_and_whenever(first in any_series(), steps in prop::collection::vec(any_step(), 120)) {
        let (mut session, mut thinker) = (Session::default(), Thinker::default());
        let limits = Limits::unlimited().with_nodes(100_000).with_memory(1 << 20);
        let mut answers: Vec<(Job, JobResult)> = Vec::new();
        // Jobs that the session has given up or had answered, and must never want again.
        let mut past: Vec<Job> = Vec::new();
        session.act(Action::open(first));
        session.take_events();
        for step in steps {
            let (seen, series, job) = (picture(&session), session.series().cloned(), session.job().cloned());
            if let (Step::Answer | Step::Think, Some(job)) = (&step, &job) {
                let last = thinker.run(job, &limits, |so_far| answers.push((job.clone(), so_far)));
                answers.push((job.clone(), last));
            }
            let delivered = match &step {
                Step::Answer => answers.last(),
                Step::Deliver(index) if !answers.is_empty() => Some(index.get(&answers)),
                _ => None,
            };
            let is_open = match &step {
                Step::Act(Action::Play(_)) => None,
                Step::Act(action) => session.view().map(|view| view.allows(action)),
                _ => None,
            };
            match (&step, delivered) {
                (Step::Act(action), _) => session.act(action.clone()),
                (_, Some((_, answer))) => session.answer(answer.clone()),
                _ => {}
            }

            let events = session.take_events();
            let is_refused = events.iter().any(|event| matches!(event, Event::Said(said) if said.topic == Topic::Refusal));
            let is_stale = delivered.is_some_and(|(answered, _)| Some(answered) != job.as_ref());
            match is_open {
                Some(true) => prop_assert!(!is_refused || matches!(step, Step::Act(Action::NextAgainst(_))), "{step:?} is open, but refused"),
                Some(false) => prop_assert_eq!(&picture(&session), &seen, "{:?} is closed, but works", step),
                None => {}
            }
            if is_refused || is_stale {
                prop_assert_eq!(picture(&session), seen);
                prop_assert_eq!(events.len(), usize::from(!is_stale));
            }
            if matches!(step, Step::Answer) && job.is_some() {
                prop_assert_ne!(session.job(), job.as_ref());
            }
            past.extend(job.filter(|job| session.job() != Some(job)));
            prop_assert!(session.job().is_none_or(|job| !past.contains(job)));
            check_state(&session);
            if let Some((before, after)) = series.as_ref().zip(session.series()).filter(|(before, after)| before.id() == after.id()) {
                check_change(before, after, session.library());
            }
        }
    }
}
