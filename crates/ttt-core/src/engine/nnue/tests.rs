//! The network against a plain one, which reads the board and has no tables, vectors or memory.

use proptest::prelude::*;

use super::codebook::{CODE_SCALE, LARGEST_CODE};
use super::weights::{FEATURES, PATTERN_UNITS, SIDE_FEATURES, Weights};
use super::{RANK_PER_LOGIT, Role, SCORE_PER_LOGIT};
use crate::engine::model::Model;
use crate::engine::position::Position;
use crate::engine::shape::TWO;
use crate::engine::tests::{any_rule, any_rules, games, scanned_shape};
use crate::engine::tracks::{cell_at, cell_number};
use crate::lines::DIRECTIONS;
use crate::testing::seeded;
use crate::{Board, Move, Player, Rules};

fn layer<const N: usize>(inputs: &[f32], weights: &[[f32; N]], bias: [f32; N]) -> Vec<f32> {
    let unit = |unit| inputs.iter().zip(weights).fold(bias[unit], |sum, (x, w)| sum + x * w[unit]);
    (0..N).map(unit).collect()
}

fn rectified(numbers: Vec<f32>) -> Vec<f32> {
    numbers.into_iter().map(|number| number.max(0.0)).collect()
}

/// One side's half of a cell's code in one direction.
fn code(weights: &Weights, board: &Board, cell: Move, direction: usize, side: Player) -> Vec<f32> {
    let length = board.rules().win_length() as isize;
    let at = |steps| {
        Some(cell.step(DIRECTIONS[direction], steps)).filter(|&it| board.rules().contains(it))
    };
    let shapes_within = |reach: isize| {
        [side, side.opponent()]
            .map(|it| scanned_shape(board, cell_number(cell), it, direction, reach))
    };
    let shapes @ [own, opposing] = shapes_within(length);
    let [forwards, backwards] = [1, -1].map(|way| {
        let mut traits = [0.0; 64];
        for index in [24 + own, 40 + opposing, 57 + Role::of(side, board) as u8] {
            traits[usize::from(index)] = 1.0;
        }
        if length != 5 || shapes != shapes_within(4) {
            traits[56] = 1.0;
        } else {
            for (place, steps) in [-4, -3, -2, -1, 1, 2, 3, 4].into_iter().enumerate() {
                let between = (1..isize::abs(steps)).filter_map(|it| at(way * it * steps.signum()));
                let owners = Vec::from_iter(between.filter_map(|it| board.get(it)));
                let is_hidden = owners.contains(&Player::X) && owners.contains(&Player::O);
                match at(way * steps).filter(|_| !is_hidden).map(|it| board.get(it)) {
                    None => traits[16 + place] = 1.0,
                    Some(Some(owner)) => traits[place + 8 * usize::from(owner != side)] = 1.0,
                    Some(None) => {}
                }
            }
        }
        rectified(layer(&traits, &*weights.traits, [0.0; PATTERN_UNITS]))
    });
    let units: Vec<f32> = forwards.iter().zip(backwards).map(|(a, b)| a + b).collect();
    let code = layer(&units, &*weights.codes, [0.0; SIDE_FEATURES]);
    let sees_mark = (1 - length..length).filter_map(at).any(|it| board.get(it).is_some());
    let is_idle = if length <= 5 { !sees_mark } else { own.max(opposing) < TWO };
    let largest = f32::from(LARGEST_CODE);
    let whole = code.iter().map(|it| (it * CODE_SCALE).round_ties_even());
    whole.map(|it| it.clamp(-largest, if is_idle { 0.0 } else { largest }) / CODE_SCALE).collect()
}

/// The mover's log-odds, and each empty cell's rank as a move.
fn judge(weights: &Weights, board: &Board, last_moves: [Move; 2]) -> (f32, Vec<(Move, f32)>) {
    let (mover, role) = (board.to_move(), Role::of(board.to_move(), board) as usize);
    let (mut pool, mut cells) = ([0.0; FEATURES], Vec::new());
    for cell in board.rules().cells().filter(|&cell| board.get(cell).is_none()) {
        let codes = [0, 1, 2, 3].map(|direction| {
            [mover, mover.opponent()].map(|it| code(weights, board, cell, direction, it)).concat()
        });
        let sums: [f32; FEATURES] =
            std::array::from_fn(|it| codes.iter().map(|code| code[it]).sum());
        pool.iter_mut().zip(sums).for_each(|(total, sum)| *total += sum.max(0.0));
        let floor = weights.floor[0].map(|it| (it * CODE_SCALE).round_ties_even() / CODE_SCALE);
        cells.push((cell, std::array::from_fn(|it| sums[it].max(floor[it]))));
    }
    let pool = pool.map(|sum: f32| (sum + 1.0).sqrt() - 1.0);
    let first = rectified(layer(&pool, &*weights.first, weights.first_bias[role]));
    let second = rectified(layer(&first, &*weights.second, weights.second_bias[role]));
    let worth = layer(&first, &*weights.policy, weights.policy_bias[role]);
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let rank = |(cell, features): (Move, [f32; FEATURES])| {
        let nearness = last_moves.iter().zip(*weights.nearness).map(|(last, weights)| {
            let apart = [cell.column().abs_diff(last.column()), cell.row().abs_diff(last.row())];
            let (far, near) = (apart[0].max(apart[1]), apart[0].min(apart[1]));
            weights[(far * (far + 1) / 2 + near).min(15)]
        });
        let worth: Vec<f32> = worth.iter().map(|it| it.clamp(-16.0, 16.0)).collect();
        (cell, dot(&features, &worth) + nearness.sum::<f32>())
    };
    (dot(&second, &weights.value[0]).clamp(-30.0, 30.0), cells.into_iter().map(rank).collect())
}

fn five_in_a_line() -> impl Strategy<Value = Rules> {
    (5..=16_usize, 5..=16_usize, any_rule()).prop_map(|(width, height, rule)| {
        Rules::from_parts((width, height), Some(5), rule).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn estimates_and_ranks_are_those_of_the_plain_network(
        board in games(prop_oneof![3 => five_in_a_line(), 1 => any_rules()]),
        detours in prop::collection::vec(any::<prop::sample::Index>(), 0..6),
    ) {
        let (model, weights) = (Model::built_in(), Weights::built_in());
        let mut position = Position::new(&board, &model);
        // Moves that are taken back must leave no trace.
        let detours = &detours[..detours.len().min(board.empty_count())];
        for index in detours {
            position.play(*index.get(&Vec::from_iter(position.empty)));
        }
        detours.iter().for_each(|_| position.undo());

        let last_moves = position.last_moves().map(cell_at);
        let (log_odds, ranks) = judge(&weights, &board, last_moves);
        let found = position.estimate() as f32 / SCORE_PER_LOGIT;
        prop_assert!((found - log_odds).abs() < 0.02, "{found} is not {log_odds}");
        let ranker = position.ranker();
        for (cell, rank) in ranks {
            let found = position.rank(&ranker, cell_number(cell)) as f32 / RANK_PER_LOGIT;
            prop_assert!((found - rank).abs() < 0.1, "{cell}: {found} is not {rank}");
        }
    }
}

#[test]
fn weights_that_are_short_long_or_misnamed_are_refused() {
    let text = include_str!("weights.txt");
    assert!(Weights::parse(text).is_some());
    for bad in [&text[..text.len() / 2], &format!("{text} 1"), &text.replace("codes", "odes")] {
        assert_eq!(Weights::parse(bad), None);
    }
}
