//! The ten skills. Their games follow from seeds alone, so every run plays the same.

use std::time::Duration;

use proptest::prelude::*;
use ttt_core::{Board, Level, Limits, Move, Outcome, Player, Rules};

use crate::positions::{board, cells, finish, game_in_progress, nodes, seeded};

/// The percentage that `level` scores, starters alternating.
fn score(level: Level, opponent: Level, rules: Rules, games: u64) -> u64 {
    let halves = (0..games).map(|game| {
        let starter = if game % 2 == 0 { Player::X } else { Player::O };
        let agents = [level.agent(2 * game), opponent.agent(2 * game + 1)];
        let end = finish(Board::with_starter(rules, starter), agents, &nodes(100_000));
        end.outcome()
            .and_then(Outcome::winner)
            .map_or(1, |winner| 2 * u64::from(winner == Player::X))
    });
    50 * halves.sum::<u64>() / games
}

#[test]
fn each_skill_is_a_step_above_the_one_below() {
    for pair in Level::SKILLS.windows(2) {
        assert!(pair[0] < pair[1] && pair[1] < Level::Minimax);
    }
    // Higher up, whoever starts on 7x7 nearly always wins.
    for pair in Level::SKILLS[..5].windows(2) {
        assert!(score(pair[1], pair[0], Rules::SEVEN_BY_SEVEN, 200) >= 60, "{}", pair[1]);
    }
    // Higher up, games take too long for a test; the benchmark has them.
    for pair in Level::SKILLS[..5].windows(2) {
        assert!((60..=92).contains(&score(pair[1], pair[0], Rules::GOMOKU, 100)), "{}", pair[1]);
    }
}

#[test]
fn a_skill_scores_about_alike_against_hard_on_7x7_and_in_gomoku() {
    for &skill in &Level::SKILLS[1..5] {
        let [small, large] = [Rules::SEVEN_BY_SEVEN, Rules::GOMOKU]
            .map(|rules| score(skill, Level::Hard, rules, 150));
        assert!(small.abs_diff(large) <= 12, "{skill}: {small} and {large}");
    }
}

#[test]
fn on_3x3_losses_to_minimax_fall_to_none() {
    let scores: Vec<u64> = Level::SKILLS
        .iter()
        .map(|&skill| score(skill, Level::Minimax, Rules::CLASSIC, 300))
        .collect();
    assert!(scores[..8].is_sorted() && scores[0] < 15 && scores[9] == 50, "{scores:?}");
}

#[test]
fn a_broken_or_diagonal_threat_is_overlooked_before_a_plain_one() {
    let overlooked = |moves, defences| {
        let (position, defences) = (board("15", moves), cells(defences));
        let replies =
            (0..400).map(|seed| Level::Skill2.agent(seed).choose_move(&position).unwrap());
        replies.filter(|reply| !defences.contains(reply)).count()
    };
    let plain = overlooked("h8 h12 i8 d12 j8", "f8 g8 k8 l8");
    let broken = overlooked("h8 h12 i8 d12 k8", "g8 j8 l8");
    let diagonal = overlooked("h8 h12 i7 d12 j6", "f10 g9 k5 l4");
    assert!(0 < plain && plain < diagonal && plain < broken, "{plain} {diagonal} {broken}");
}

#[test]
fn from_skill_3_a_blind_row_seldom_wins() {
    for &skill in &Level::SKILLS[2..7] {
        let wins = (0..100).filter(|&seed| {
            let (mut game, mut agent) = (Board::new(Rules::GOMOKU), skill.agent(seed));
            for column in 4..15 {
                if game.play(Move::new(column, 7)).is_ok() && !game.is_over() {
                    game.play(agent.choose_move(&game).unwrap()).unwrap();
                }
            }
            game.outcome() == Some(Outcome::Win(Player::X))
        });
        assert!(wins.count() <= 5, "{skill}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_skill_plays_near_the_game_and_alike_whatever_the_time_or_threads(
        position in game_in_progress(2..=26),
        skill in prop::sample::select(Level::SKILLS),
        seed in any::<u64>(),
    ) {
        let cell = skill.agent(seed).choose_move(&position).unwrap();
        let hurried = Limits::default().with_time(Duration::ZERO).with_threads(4);
        prop_assert_eq!(skill.agent(seed).choose_move_with(&position, &hurried), Ok(cell));
        prop_assert!(position.after(cell).is_ok());
        let reach = position.rules().win_length().max(3);
        let is_near = |mark: &Move| mark.column().abs_diff(cell.column()).max(mark.row().abs_diff(cell.row())) <= reach;
        prop_assert!(position.mark_count() == 0 || position.history().iter().any(is_near));
    }
}
