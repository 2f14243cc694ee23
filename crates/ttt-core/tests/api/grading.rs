//! Solved positions against a search that prunes nothing, and what grading makes of known agents.

use std::collections::{HashMap, HashSet};

use ttt_core::{
    Agent, AgentError, Board, Easy, GradeError, Limits, Medium, Minimax, Move, Rules,
    SolvedPosition, SolvedPositions, Systematic, Value, grade,
};

use crate::positions::{board, nodes};
use crate::reference::Oracle;
use crate::rule_reference::Plain;

fn positions(rules: &str, seed: u64, count: usize) -> Vec<SolvedPosition> {
    SolvedPositions::new(rules.parse().unwrap(), seed).take(count).collect()
}

fn solved(text: &str) -> SolvedPosition {
    SolvedPosition::new(text.parse().unwrap(), &Limits::unlimited()).unwrap()
}

#[test]
fn every_value_is_the_true_one() {
    for position in positions("3", 1, usize::MAX).into_iter().chain(positions("4x3:3", 2, 100)) {
        let (board, best) = (position.board(), position.best());
        let mut oracle = Oracle::new(board);
        assert_eq!((position.value(), best.plies), oracle.verdict(board), "{board}");
        assert!(position.moves().iter().map(|it| it.cell).eq(board.legal_moves()));
        for judged in position.moves() {
            assert_eq!((judged.value, judged.plies), oracle.verdict_of_move(board, judged.cell));
        }
    }
}

#[test]
fn the_other_rules_are_solved_by_their_own_rule() {
    for position in ["5x2:3:exact", "5x2:3:caro"].into_iter().flat_map(|it| positions(it, 3, 60)) {
        let (board, known) = (position.board(), &mut HashMap::new());
        let verdict = Plain::of(board).verdict(board.to_move(), board.empty_count(), known);
        assert_eq!(position.value(), verdict.0, "{board}");
    }
}

#[test]
fn positions_are_distinct_and_follow_from_the_seed() {
    let some = positions("4x4:4", 5, 200);
    assert_eq!(some.iter().map(|it| it.board().canonical_key()).collect::<HashSet<_>>().len(), 200);
    assert_eq!(some, positions("4x4:4", 5, 200));
    assert_ne!(some, positions("4x4:4", 6, 200));
}

fn keys(positions: SolvedPositions, count: usize) -> HashSet<u128> {
    let images = |it: SolvedPosition| {
        let symmetries = it.board().rules().symmetries();
        symmetries.iter().map(move |&symmetry| it.board().transformed(symmetry).key())
    };
    positions.take(count).flat_map(images).collect()
}

#[test]
fn no_position_for_training_is_graded_in_any_mirror_image() {
    for rules in ["4x4:3", "5x5:4", "4x3:3", "4x4:3:gravity"].map(|it| it.parse().unwrap()) {
        let graded = keys(SolvedPositions::for_grading(rules, 1), 300);
        assert!(graded.len() > 300 && SolvedPositions::holds_out(rules));
        for seed in [0, 1] {
            assert!(graded.is_disjoint(&keys(SolvedPositions::for_training(rules, seed), 300)));
        }
        assert!(!graded.is_disjoint(&keys(SolvedPositions::new(rules, 0), 300)));
    }
}

#[test]
fn a_board_with_too_few_positions_holds_none_out() {
    assert!(!SolvedPositions::holds_out(Rules::CLASSIC));
    for make in [SolvedPositions::for_training, SolvedPositions::for_grading] {
        assert_eq!(make(Rules::CLASSIC, 1).count(), 627);
    }
}

/// Data that was written earlier must stay apart from what is graded now.
#[test]
fn the_same_positions_are_held_out_in_every_release() {
    let graded = SolvedPositions::for_grading("4x3:3".parse().unwrap(), 1).take(1500);
    let graded: HashSet<_> = graded.map(|it| it.board().canonical_key()).collect();
    let is_graded = |moves| graded.contains(&board("4x3:3", moves).canonical_key());
    assert_eq!(["a1", "b1", "a2", "b2"].map(is_graded), [false, true, true, false]);
    assert_eq!(["a1 d1", "a1 d2", "a1 c1", "a1 b2"].map(is_graded), [true, true, false, false]);
}

fn counts(positions: impl Iterator<Item = SolvedPosition>) -> [usize; 3] {
    let values: Vec<_> = positions.map(|it| it.value()).collect();
    [Value::Win, Value::Draw, Value::Loss].map(|of| values.iter().filter(|&&it| it == of).count())
}

#[test]
fn balanced_values_take_turns_until_one_runs_out() {
    let all = || SolvedPositions::new(Rules::CLASSIC, 1);
    let [_, _, losses] = counts(all());
    assert_eq!(counts(all().with_balance(true)), [losses + 1, losses + 1, losses]);
    assert_eq!(counts(all().with_balance(true).with_decisive_only(true).take(100)), [50, 50, 0]);
}

#[test]
fn a_value_that_hardly_occurs_is_given_up_on_and_named() {
    for rules in ["3x3:2", "8x8:3"] {
        let mut positions = SolvedPositions::new(rules.parse().unwrap(), 1).with_balance(true);
        assert_eq!(counts(positions.by_ref().take(6)), [3, 0, 3], "{rules}");
        assert_eq!(positions.rare_values(), [Value::Draw]);
    }
}

#[test]
fn the_decisive_positions_are_those_that_count_in_a_grade() {
    let all = || SolvedPositions::new(Rules::CLASSIC, 1);
    let count = |positions| grade(Easy::new(0), positions, &nodes(1)).unwrap().positions;
    let decisive = all().with_decisive_only(true);
    assert_eq!([decisive.clone().count(), count(decisive)], [count(all()); 2]);
}

#[test]
fn given_values_must_be_those_of_the_legal_moves() {
    let position = solved("xx./oo./... x 3");
    let values = Vec::from_iter(position.moves().iter().map(|it| (it.cell, it.value, it.plies)));
    let with =
        |values: &[_]| SolvedPosition::with_values(position.board().clone(), values.to_vec());
    assert_eq!(with(&values).as_ref(), Some(&position));
    assert_eq!(with(&values[1..]), None);
    assert_eq!(with(&[&[(values[0].0, Value::Unknown, None)], &values[1..]].concat()), None);
}

#[test]
fn what_is_not_solved_is_left_out() {
    assert_eq!(SolvedPosition::new(Board::new(Rules::GOMOKU), &nodes(1000)), None);
    assert_eq!(SolvedPosition::new(board("3", "a1 a2 b1 b2 c1"), &nodes(1000)), None);
    let limits = Limits::unlimited();
    limits.stop_signal().stop();
    assert_eq!(SolvedPositions::new(Rules::CLASSIC, 0).with_limits(limits).next(), None);
}

#[test]
fn a_random_agent_scores_what_chance_does_and_minimax_all() {
    for rules in ["3", "4x4:3", "5x5:4"] {
        let (exam, limits) = (positions(rules, 1, 400), nodes(100_000));
        let shares = (0..20).map(|seed| grade(Easy::new(seed), &exam, &limits).unwrap().share());
        let shares: Vec<f64> = shares.collect();
        let perfect = grade(Minimax::new(0), &exam, &limits).unwrap();
        assert_eq!((perfect.share(), perfect.mistakes.len()), (1.0, 0), "{rules}");
        assert!((shares.iter().sum::<f64>() / 20.0 - perfect.chance).abs() < 0.02, "{rules}");
        assert!(shares.iter().all(|&share| share < 0.5), "{rules}: {shares:?}");
        let medium = grade(Medium::new(0), &exam, &limits).unwrap();
        assert!((perfect.chance + 0.1..0.99).contains(&medium.share()), "{rules}: {medium}");
    }
}

#[test]
fn only_positions_with_a_wrong_move_count_and_the_worst_error_leads() {
    let exam = [
        ".../.../... x 3",
        "x../.../... o 3",
        "..x/.../o.x o 3",
        ".../oo./xx. x 3",
        "..o/.x./... x 3",
        ".xo/.xo/... x 3",
    ];
    let card = grade(Systematic::new(), exam.map(solved), &Limits::default()).unwrap();
    let mistakes: Vec<String> = card.mistakes.iter().map(ToString::to_string).collect();
    assert_eq!(
        mistakes,
        [
            ".../oo./xx. x 3: a1 is a loss, but c3 a win",
            ".xo/.xo/... x 3: a1 is a loss, but b3 a win",
            "x../.../... o 3: b1 is a loss, but b2 a draw",
        ]
    );
    assert_eq!((card.positions, card.kept, card.mistakes[0].best.value), (3, 0, Value::Win));
}

struct Always(Move);

impl Agent for Always {
    fn choose_move_with(&mut self, _: &Board, _: &Limits) -> Result<Move, AgentError> {
        Ok(self.0)
    }
}

#[test]
fn what_cannot_be_graded_is_an_error() {
    let (corner, limits) = ([solved("x../.../... o 3")], Limits::default());
    let illegal = grade(Always(Move::new(0, 0)), &corner, &limits).unwrap_err();
    assert_eq!(illegal.to_string(), "illegal move: a1 is taken");
    let all_draw = [solved(".../.../... x 3")];
    assert_eq!(grade(Easy::new(0), all_draw, &limits), Err(GradeError::NothingToGrade));
    limits.stop_signal().stop();
    assert_eq!(grade(Easy::new(0), &corner, &limits), Err(GradeError::Unfinished));
}
