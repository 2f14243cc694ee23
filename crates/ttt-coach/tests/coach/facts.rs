//! All that the coach says in reviews and hints is put to the checker.

use ttt_coach::{Fact, Flaw, Grade, Merit, Motif, MotifKind, Recommendation, Review};
use ttt_core::{Board, Level, Limits, Move, Player, StopSignal};

use crate::checker::Checker;
use crate::{cell, game, play};

const BOARDS: [&str; 14] = [
    "3",
    "15",
    "7",
    "15:5:renju",
    "4:3",
    "9:5:caro",
    "11:5:exact",
    "5:4",
    "9:5",
    "7:4:caro",
    "10:5:renju",
    "7x6:4:exact",
    "12:6",
    "15:5:caro",
];

fn nodes(nodes: u64) -> Limits {
    Limits::unlimited().with_nodes(nodes)
}

fn usual_review(game: &Board) -> Review {
    Review::new(game, 0, &Review::usual_limits(game, Limits::unlimited()), drop)
}

/// Each fact of a game's review and hints, with its position and its move.
fn statements(game: &Board, limits: &Limits) -> Vec<(Board, Move, Fact)> {
    let (review, mut all) = (Review::new(game, 0, limits, drop), Vec::new());
    let mut note = |board: &Board, cell, facts: Vec<Fact>| {
        all.extend(facts.into_iter().map(|it| (board.clone(), cell, it)))
    };
    let (mut moral, fatal) = review.moral(None);
    let lost = moral.split_off(if fatal.is_some() { 1 } else { moral.len() });
    for (index, &cell) in game.history().iter().enumerate() {
        let (board, number) = (game.rewound(index), index + 1);
        note(&board, cell, review.explain(number));
        note(&board, cell, Vec::from_iter(Fact::of_last_move(&game.rewound(number))));
        note(&board, cell, if fatal == Some(number) { lost.clone() } else { Vec::new() });
        note(&board, cell, if number == game.history().len() { moral.clone() } else { Vec::new() });
        let hint = Recommendation::new(&board, limits).unwrap();
        note(
            &board,
            hint.cell(),
            [hint.what_to_look_for(), vec![hint.where_to_look().0, hint.verdict()]].concat(),
        );
    }
    all
}

/// `GAMES=1000` gives the whole run, and `FIRST` another first seed.
#[test]
fn no_fact_is_false() {
    check_games(&BOARDS, 28, 44);
}

#[test]
fn no_fact_is_false_in_the_family() {
    check_games(
        &["ultimate", "cube", "gravity", "misere", "5x4:3:gravity", "4:3:misere", "5:4:misere"],
        28,
        81,
    );
}

fn check_games(boards: &[&str], games: usize, most_moves: usize) {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (first, checker, mut faults, mut count) =
        (number("FIRST", 0), Checker::default(), Vec::new(), 0);
    for seed in first..first + number("GAMES", games) {
        let levels = [seed / 2 % 7, seed / 3 % 5].map(|index| Level::SKILLS[index]);
        let game = play(boards[seed % boards.len()], levels, seed as u64, most_moves);
        for (board, cell, fact) in statements(&game, &nodes([300, 3_000, 10_000][seed % 3])) {
            count += 1;
            if !checker.holds(&board, cell, &fact) {
                faults.push(format!("seed {seed}, {cell} in {board}: {fact:?}"));
            }
        }
    }
    let (settled, unsettled) = (checker.settled.get(), checker.unsettled.get());
    println!("{count} facts; the solver settled {settled} claims, and not {unsettled}");
    assert!(faults.is_empty(), "{} false facts:\n{}", faults.len(), faults.join("\n"));
    assert!(settled > 3 * unsettled);
}

const OPEN_FOUR: &str = "j7 i8 j9 j8 k8 h8 i10 g8 f8 h11 h10 i9 j10 i7 k10 g10 l10";

#[test]
fn the_checker_catches_a_block_that_stops_nothing_and_a_must_that_is_none() {
    let (game, checker) = (game("15", OPEN_FOUR), Checker::default());
    let (board, block) = (game.rewound(15), cell("g10"));
    let threat = Motif::just_made(&board).unwrap();
    assert_eq!(threat.kind, MotifKind::OpenFour);
    assert!(checker.holds(&board, block, &Fact::Faces { threat: threat.clone() }));
    assert!(!checker.holds(&board, block, &Fact::Blocks { threat }));

    let race = crate::game("15", "c3 h8 d3 i8 e3 j8");
    let threat = Motif::just_made(&race).unwrap();
    assert!(checker.holds(&race, cell("g8"), &Fact::Blocks { threat: threat.clone() }));
    assert!(!checker.holds(&race, cell("g8"), &Fact::MustStop { threat: threat.clone() }));
    let shared = Fact::BetterWas { cell: cell("k8"), merits: vec![Merit::Blocks { threat }] };
    assert!(
        checker.holds(&race, cell("a1"), &shared) && !checker.holds(&race, cell("g8"), &shared)
    );
}

#[test]
fn against_an_open_four_it_is_too_late() {
    let review = Review::new(&game("15", OPEN_FOUR), 0, &nodes(5_000), drop);
    let [Fact::TooLate { threat, .. }] = &review.explain(16)[..] else {
        panic!("{:?}", review.explain(16))
    };
    assert_eq!((threat.kind, &review.cells(16)), (MotifKind::OpenFour, &threat.cells));
}

#[test]
fn nothing_must_be_stopped_by_a_side_that_wins_first() {
    let hint = Recommendation::new(&game("7", "d4 e4 e3 c5 d3 d5"), &nodes(100_000)).unwrap();
    let facts = hint.what_to_look_for();
    assert!(matches!(facts[..], [Fact::CanForceWin { .. }, Fact::LookFor { .. }]), "{facts:?}");
}

#[test]
fn the_story_goes_to_the_move_that_lost_and_is_the_same_every_time() {
    let game = game("15", "f5 e5 f6 e6 e7 e4 f7 f4 f8 f9 d6 g9 g7 e3 e2 d4 h7 d7 i7");
    let review = usual_review(&game);
    let (facts, number) = review.moral(None);
    let [
        Fact::Won { .. },
        Fact::LostAt { is_proven: true, ignores: Some(threat), .. },
        Fact::BetterWas { .. },
    ] = &facts[..]
    else {
        panic!("{facts:?}")
    };
    assert_eq!((number, threat.kind), (Some(16), MotifKind::OpenThree));
    assert_eq!(review.lessons(Some(Player::O))[0].number, 16);
    assert!(review.accuracy(Player::O) < review.accuracy(Player::X));
    assert_eq!(review, usual_review(&game));
}

#[test]
fn a_four_has_four_cells_however_long_its_row() {
    let four = Motif::just_made(&game("15", "c8 b8 d8 a1 e8 a3 h8 a5 g8")).unwrap();
    assert_eq!((four.kind, four.cells.len()), (MotifKind::Four, 4));
}

#[test]
fn a_forced_loss_is_never_a_small_error_and_no_fall_is_too_small_to_see() {
    for seed in 0..6 {
        let review = Review::new(
            &play("15", [Level::Skill6, Level::Skill2], seed, 60),
            0,
            &nodes(3_000),
            drop,
        );
        for error in review.mistakes() {
            let is_first_loss =
                error.after.expected_score() == 0.0 && error.before.expected_score() > 0.0;
            assert!(!is_first_loss || error.grade > Grade::Inaccuracy, "{error:?}");
            if let Fact::Error { flaw: Flaw::ChancesFall { from, to, .. }, .. } =
                review.explain(error.number)[0]
            {
                assert!(from >= 8 && from >= to + 4, "{error:?}");
            }
        }
    }
}

#[test]
fn a_review_that_is_stopped_keeps_what_it_has_found_and_says_so() {
    let (game, stop) = (game("15", OPEN_FOUR), StopSignal::new());
    let limits = nodes(20_000).with_stop(stop.clone());
    let cut = Review::new(&game, 0, &limits, |done| {
        if done == 5 {
            stop.stop()
        }
    });
    let whole = Review::new(&game, 0, &nodes(20_000), drop);
    assert_eq!((cut.caveat(), whole.caveat()), (Some(Fact::Rough { moves: 12 }), None));
    assert_eq!((cut.moves().len(), &cut.moves()[12..]), (17, &whole.moves()[12..]));
}
