//! Surveys and lines, against the solver.

use proptest::prelude::*;
use ttt_core::{Assessment, Board, Limits, Minimax, Outcome, Solver, Survey, Value, Variation};

use crate::positions::{board, cells, endgame, game_in_progress, nodes, seeded};

/// Its line can be played, and ends as its assessment says if it ends at all.
fn assert_sound(variation: &Variation, board: &Board) {
    assert_eq!(variation.line[0], variation.cell);
    let end = variation.line.iter().fold(board.clone(), |board, &cell| board.after(cell).unwrap());
    if let Some(Outcome::Win(winner)) = end.outcome() {
        assert_eq!(
            winner == board.to_move(),
            variation.assessment.expected_score() > 0.5,
            "{board}"
        );
    }
    if let Assessment::Estimated { expected_score } = variation.assessment {
        assert!(0.0 < expected_score && expected_score < 1.0);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn given_time_a_survey_is_the_solvers_analysis(position in endgame(3..=6, 12)) {
        let survey = Minimax::new(0).survey(&position, 3, &Limits::unlimited(), |_| {});
        let truth = Solver::new().analyze(&position);
        prop_assert_eq!(&survey.proven.moves, &truth.moves);
        let best = Assessment::Proven { value: truth.solution.value, plies: truth.solution.plies };
        let foreseen = Minimax::new(0).foresee(&position, &Limits::unlimited()).unwrap();
        prop_assert_eq!((survey.top[0].assessment, foreseen.assessment), (best, best));
        for variation in survey.top.iter().chain([&foreseen]) {
            assert_sound(variation, &position);
            prop_assert!(variation.plies.is_none_or(|plies| plies == variation.line.len()));
        }
    }

    #[test]
    fn shares_join_to_the_whole_survey(position in endgame(3..=6, 12), shares in 2..=4_usize) {
        let unlimited = &Limits::unlimited();
        let whole = Minimax::new(0).survey(&position, 3, unlimited, |_| {});
        let share = |it| Minimax::new(0).survey_share(&position, 3, (it, shares), unlimited, |_| {});
        let joined = (0..shares).map(share).reduce(|all, next| all.join(next, 3)).unwrap();
        prop_assert_eq!(&joined.proven.moves, &whole.proven.moves);
        prop_assert_eq!(joined.proven.solution.value, whole.proven.solution.value);
        let worths = |survey: &Survey| Vec::from_iter(survey.moves.iter().map(|it| it.1));
        prop_assert_eq!((worths(&joined), joined.top.len()), (worths(&whole), whole.top.len()));
        prop_assert!(joined.top.iter().zip(&joined.moves).all(|(top, listed)| top.cell == listed.0));
    }

    #[test]
    fn a_share_claims_nothing_false_of_the_whole(position in endgame(3..=6, 12), limit in 1..300_u64) {
        let truth = Solver::new().solve_value(&position).value;
        for share in 0..4 {
            let survey = Minimax::new(0).survey_share(&position, 1, (share, 4), &nodes(limit), |_| {});
            prop_assert!([truth, Value::Unknown].contains(&survey.proven.solution.value));
        }
    }

    #[test]
    fn at_any_limit_every_move_has_a_worth(position in game_in_progress(2..=16), limit in 1..5_000_u64) {
        let survey = Minimax::new(0).survey(&position, 3, &nodes(limit), |_| {});
        prop_assert_eq!(survey.moves.len(), position.empty_count());
        prop_assert!(position.legal_moves().all(|cell| survey.worth(cell).is_some()));
        prop_assert!(survey.moves.is_sorted_by_key(|(_, worth)| -worth.expected_score()));
        survey.top.iter().for_each(|variation| assert_sound(variation, &position));
    }
}

#[test]
fn against_an_open_three_the_blocks_come_first_and_the_rest_are_proven_to_lose() {
    let (position, mut reports) = (board("15", "h8 i9 i8 g7 j8"), 0);
    let survey = Minimax::new(0).survey(&position, 2, &nodes(400_000), |_| reports += 1);
    assert!(survey.top.iter().all(|it| cells("g8 k8").contains(&it.cell)) && reports >= 2);
    assert!(matches!(
        survey.worth(cells("a1")[0]),
        Some(Assessment::Proven { plies: Some(4), .. })
    ));
}
