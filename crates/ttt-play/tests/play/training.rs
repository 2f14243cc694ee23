//! Rated puzzles, those that come back, the course and the pictures of the patterns.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use ttt_coach::{Card, Motif, Problem, Theme};
use ttt_core::{Board, Limits, Move, Player, Rules};
use ttt_play::{
    Action, Branch, Library, Memory, MotifKind, Opponent, Phase, Place, PuzzleKind, PuzzlePlan,
    Series, Session, Settings, Store, diagrams,
};
use ttt_record::GameId;

use crate::table::Table;
use crate::{board, cell};

const MINUTES_A_DAY: i64 = 24 * 60;

/// A store, and a calendar that a test can put on. A clone is another window.
#[derive(Clone, Debug, Default)]
struct Home(Memory, Arc<AtomicI64>);

impl Store for Home {
    fn changes(&mut self, take: &mut dyn FnMut(GameId, Option<&str>)) -> io::Result<()> {
        self.0.changes(take)
    }

    fn read(&self, key: GameId) -> io::Result<String> {
        self.0.read(key)
    }

    fn write(&mut self, changes: &[(GameId, Option<String>)]) -> io::Result<()> {
        self.0.write(changes)
    }

    fn now(&self) -> i64 {
        1_800_000_000_000 + self.1.load(Relaxed)
    }
}

impl Home {
    fn wait(&self, minutes: i64) {
        self.1.fetch_add(minutes * 60_000, Relaxed);
    }

    /// A fresh start of the program.
    fn open(&self, action: Action) -> Table {
        let (mut table, mut library) = (Table::new(Action::Quit), Library::new(self.clone()));
        library.refresh().unwrap();
        table.session = Session::new(library);
        table.act(action);
        table
    }

    fn puzzles(&self, kind: PuzzleKind, rules: Rules, seed: u64) -> Table {
        self.open(Action::OpenPuzzles(PuzzlePlan::suiting(kind, rules, seed)))
    }
}

impl Table {
    fn card(&self) -> Option<Card> {
        self.session.puzzle().map(Problem::card)
    }

    fn solve(&mut self) -> String {
        let (mut problem, mut said) = (self.session.puzzle().unwrap().clone(), String::new());
        while self.view().phase != Phase::PuzzleOver {
            let mut cell = problem.key();
            if let Problem::Win(puzzle) = &mut problem {
                cell = puzzle.answer(&self.limits).ok();
                puzzle.attempt(cell.unwrap(), &self.limits).unwrap();
            }
            said += &self.act(Action::Play(cell.unwrap()));
        }
        said
    }

    fn rating(&self) -> Option<u32> {
        self.session.profile().ratings().next().map(|it| it.1)
    }
}

#[test]
fn puzzles_grow_with_the_player_vary_and_never_repeat() {
    let (home, mut names, mut themes, mut ratings) =
        (Home::default(), HashSet::new(), HashSet::new(), Vec::new());
    for round in 0..30 {
        // The same seed each time, so only the library keeps the puzzles apart.
        let mut table = home.puzzles(PuzzleKind::Mixed, Rules::SEVEN_BY_SEVEN, round % 5);
        let (problem, before) = (table.session.puzzle().unwrap().clone(), table.rating());
        assert!(names.insert(problem.card().name()));
        themes.insert(problem.theme());
        ratings.push(problem.rating().unwrap());
        assert!(table.solve().contains("Your rating goes up to") && table.rating() > before);
    }
    let [first, last] = [&ratings[..5], &ratings[25..]].map(|it| it.iter().sum::<u32>() / 5);
    assert!(last > first + 300 && themes.len() >= 4, "{ratings:?} {themes:?}");
    assert_eq!(home.open(Action::Quit).session.profile().streak(), 30);
}

#[test]
fn a_missed_puzzle_comes_back_at_growing_intervals_until_it_is_learnt() {
    let home = Home::default();
    let next = || home.puzzles(PuzzleKind::Mixed, Rules::SEVEN_BY_SEVEN, 1);
    let mut table = next();
    assert!(table.act(Action::Resign).contains("Your rating goes down to"));
    let (missed, rating) = (table.card(), table.rating());
    for minutes in [10, MINUTES_A_DAY, 4 * MINUTES_A_DAY, 14 * MINUTES_A_DAY] {
        home.wait(minutes - 1);
        assert_ne!(next().card(), missed);
        home.wait(2);
        let mut table = next();
        assert_eq!(table.card(), missed);
        table.solve();
        assert_eq!((table.rating(), table.session.profile().streak()), (rating, 0));
    }
    home.wait(365 * MINUTES_A_DAY);
    assert_ne!(next().card(), missed);
}

#[test]
fn a_hint_costs_no_rating_and_a_second_look_earns_none() {
    let home = Home::default();
    let mut table = home.puzzles(PuzzleKind::Win, Rules::SEVEN_BY_SEVEN, 1);
    table.act(Action::Hint);
    let mut again = home.open(Action::OpenPuzzles(table.session.puzzle_plan().unwrap()));
    assert_eq!(again.card(), table.card());
    again.solve();
    assert_eq!((again.rating(), again.session.profile().streak()), (None, 0));
}

#[test]
fn an_own_error_that_is_solved_stays_away_and_feeds_no_streak() {
    let home = Home::default();
    let mut table =
        home.open(Action::open(Series::new(Settings::new(Rules::CLASSIC, Opponent::Human))));
    table.play("b2 b1 a1 c3 a3 a2 c1");
    let own = || home.puzzles(PuzzleKind::Own, Rules::CLASSIC, 0);
    let mut table = own();
    let error = table.card().unwrap().to_string();
    assert!(error.starts_with("improve b1"));
    table.solve();
    assert_eq!((table.rating(), table.session.profile().streak()), (None, 0));
    assert_eq!(own().view().phase, Phase::NoPuzzle);

    let mut later = home.open(Action::Quit);
    later.session.act(Action::OpenPuzzles(PuzzlePlan::suiting(PuzzleKind::Own, Rules::CLASSIC, 0)));
    assert!(later.session.job().is_none(), "the game is searched again");
    home.wait(MINUTES_A_DAY + 1);
    assert_eq!(own().card().unwrap().to_string(), error);
}

#[test]
fn no_exercise_is_a_choice_between_two_hopeless_moves() {
    let game = board("15", "f5 e5 f6 e6 e7 e4 f7 f4 f8 f9 d6 g9 g7 e3 e2 d4 h7 d7 i7");
    let review = ttt_play::Review::new(&game, 0, &Limits::unlimited().with_nodes(5_000), drop);
    let is_hopeless = |before: ttt_core::Assessment| before.expected_score() < 0.1;
    let hopeless: Vec<_> = review.mistakes().filter(|it| is_hopeless(it.before)).collect();
    assert!(!hopeless.is_empty() && hopeless.iter().all(|it| review.exercise(it.number).is_none()));
}

#[test]
fn a_right_move_is_confirmed_and_the_solution_can_be_stepped_through_and_played_on_from() {
    let mut table =
        Home::default().open(Action::OpenPuzzles(PuzzlePlan::new(Rules::SEVEN_BY_SEVEN, 2)));
    let start = table.view().board.clone();
    assert!(table.act(Action::Follow(Branch::Sequel)).contains("solve the puzzle first"));
    assert!(
        table.act(Action::Play(table.session.puzzle().unwrap().key().unwrap())).contains("Right!")
    );
    table.act(Action::Resign);
    assert_eq!((table.view().board, table.view().line.len()), (&start, 5));

    table.act(Action::Follow(Branch::Sequel));
    table.act(Action::Go(Place::Later));
    let position = table.view().board.clone();
    assert_eq!((table.view().phase, position.mark_count()), (Phase::Line, start.mark_count() + 2));
    table.act(Action::Analyse);
    assert_eq!(
        (table.view().phase, table.view().board, table.view().plies.len()),
        (Phase::Analysis, &position, 5)
    );
    table.act(Action::Back);
    table.act(Action::PlayOn);
    assert!(table.series().is_practice() && *table.series().board() == position);
}

#[test]
fn a_line_of_a_review_is_drawn_and_can_be_played_on_from_without_a_score() {
    let mut table = Table::with("b2 b1 a1 c3 a3 a2 c1");
    table.act(Action::Review);
    let line = table.view().line;
    assert_eq!(
        line.iter().map(|it| it.1).collect::<Vec<_>>(),
        [Player::X, Player::O].repeat(3)[..5]
    );
    assert!(
        table
            .view()
            .comment
            .unwrap()
            .to_string()
            .starts_with("X won by a fork. O lost the game at move 2")
    );
    table.act(Action::Follow(Branch::Sequel));
    table.act(Action::PlayOn);
    assert_eq!(table.series().board().history(), [cell("b2"), cell("b1"), line[0].0]);
    let before = table.session.profile().clone();
    table.act(Action::Resign);
    assert!(table.series().is_practice() && *table.session.profile() == before);
}

#[test]
fn a_review_that_one_comes_back_to_is_not_worked_out_again() {
    let mut table = Table::with("b2 b1 a1 c3 a3 a2 c1");
    table.act(Action::Review);
    let first = table.view().comment;
    table.act(Action::Back);
    table.session.act(Action::Review);
    assert_eq!((table.session.job(), table.view().comment), (None, first));

    table.act(Action::Back);
    table.act(Action::Undo);
    table.session.act(Action::Review);
    assert!(table.session.job().is_some());
}

#[test]
fn a_review_can_be_ended_with_what_is_known() {
    let mut table = Table::with("h8 a1 i8 a15 j8 o1 k8 o15 l8");
    table.session.act(Action::Review);
    let mut answers = Vec::new();
    table.thinker.run(table.session.job().unwrap(), &Limits::unlimited().with_nodes(3_000), |it| {
        answers.push(it)
    });
    answers.into_iter().take(3).for_each(|answer| table.session.answer(answer));
    table.session.act(Action::Finish);
    assert!(table.session.job().is_none() && table.view().review.unwrap().done() == 2);
    assert!(table.view().comment.unwrap().to_string().contains("ended early"));
}

#[test]
fn each_step_of_the_course_teaches_its_idea_and_it_goes_on_where_it_was_left() {
    use Theme::*;
    let home = Home::default();
    let themes = [
        WinInOne,
        Defence,
        Fork,
        Defence,
        WinInOne,
        Defence,
        OpenFour,
        Defence,
        OpenFour,
        Fork,
        FourAndThree,
        Fours,
    ];
    for (theme, step) in themes.into_iter().zip(1..) {
        let mut table = home.puzzles(PuzzleKind::Course, Rules::CLASSIC, 0);
        assert!(
            table.view().title.contains(&format!("step {step} of 12")),
            "{}",
            table.view().title
        );
        assert_eq!(table.session.puzzle().unwrap().theme(), theme, "step {step}");
        if step == 2 {
            assert!(table.act(Action::Hint).contains("O is one mark short"));
        }
        if step == 8 {
            // Either end stops the open three.
            for end in ["c3", "g7"] {
                table.act(Action::Undo);
                table.act(Action::Play(cell(end)));
                assert_eq!(table.view().phase, Phase::PuzzleOver);
            }
        }
        table.solve();
        assert_eq!((table.rating(), table.session.profile().streak()), (None, 0));
        assert_eq!(table.act(Action::Next).contains("the last step"), step == 12);
    }
}

#[test]
fn each_picture_shows_the_pattern_that_it_names() {
    for length in 3..=8 {
        for diagram in diagrams(length) {
            let signs = diagram.rows.iter().enumerate().flat_map(|(row, text)| {
                text.chars().enumerate().map(move |(column, sign)| (Move::new(column, row), sign))
            });
            let marks = signs
                .clone()
                .filter_map(|(cell, sign)| Some((cell, sign.to_string().parse().ok()?)));
            let rules =
                Rules::rectangular(diagram.rows[0].len(), diagram.rows.len().max(2), length)
                    .unwrap();
            let mut board = Board::set_up(rules, marks, Player::X).unwrap();
            let mut made = Vec::new();
            for number in '1'..='5' {
                if let Some((cell, _)) = signs.clone().find(|it| it.1 == number) {
                    board.play(cell).unwrap();
                    made.extend(
                        Motif::just_made(&board)
                            .filter(|it| it.player == Player::X)
                            .map(|it| it.kind),
                    );
                }
            }
            match diagram.kind {
                MotifKind::RunOfFours => assert!(
                    made.len() == 3
                        && made[0] >= MotifKind::Four
                        && made[1] >= MotifKind::Four
                        && made[2] >= MotifKind::Fork,
                    "{length}: {made:?}"
                ),
                kind => assert_eq!(made, [kind], "{length}"),
            }
        }
    }
}
