//! Lists of moves, and games at random.

use std::collections::HashMap;

use proptest::prelude::*;
use ttt_core::{Board, Move, Outcome, PlayError, Player, Rules, Value};

use crate::positions::{board, cells, seeded, under_any_rule};

#[test]
fn a_board_is_made_from_its_moves() {
    assert_eq!(Board::from_moves(Rules::CLASSIC, cells("a1 b2")), Ok(board("3", "a1 b2")));
    let twice = Board::from_moves(Rules::CLASSIC, cells("a1 b2 a1"));
    assert_eq!(twice, Err(PlayError::Taken(Move::new(0, 0))));
}

#[test]
fn outcomes_and_values_parse_back() {
    for outcome in [Outcome::Win(Player::X), Outcome::Win(Player::O), Outcome::Draw] {
        assert_eq!(format!(" {outcome} ").to_uppercase().parse(), Ok(outcome));
    }
    for value in [Value::Win, Value::Draw, Value::Loss, Value::Unknown] {
        assert_eq!(format!(" {value} ").to_uppercase().parse(), Ok(value));
    }
    assert!("won".parse::<Value>().is_err() && "wins".parse::<Outcome>().is_err());
}

#[test]
fn playouts_end_as_often_as_they_should() {
    const GAMES: u64 = 63_000;
    let mut counts = HashMap::new();
    (0..GAMES)
        .for_each(|seed| *counts.entry(Board::default().play_out(seed)).or_insert(0_u64) += 1);
    // The exact chances of random play on 3x3, in 1,260ths.
    for (outcome, chance) in
        [(Outcome::Win(Player::X), 737), (Outcome::Win(Player::O), 363), (Outcome::Draw, 160)]
    {
        assert!(counts[&outcome].abs_diff(GAMES * chance / 1260) < 400, "{counts:?}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_list_skips_and_counts_as_a_vector_does(
        board in under_any_rule(),
        skips in prop::collection::vec(prop_oneof![0..4_usize, 0..90_usize, Just(usize::MAX)], 8),
    ) {
        let plain: Vec<Move> = board.rules().cells().filter(|&cell| board.is_legal(cell)).collect();
        let (mut moves, mut plain) = (board.legal_moves(), plain.into_iter());
        for skip in skips {
            prop_assert_eq!((moves.len(), moves.clone().count()), (plain.len(), plain.len()));
            prop_assert_eq!(moves.clone().collect::<Vec<_>>(), plain.as_slice());
            prop_assert_eq!(moves.nth(skip), plain.nth(skip));
        }
    }

    #[test]
    fn a_playout_is_a_legal_game_that_follows_from_its_seed(board in under_any_rule(), seed: u64) {
        let (mut game, mut again, mut replayed) = (board.clone(), board.clone(), board.start());
        let outcome = game.play_out(seed);
        again.play_out(seed);
        game.history().iter().try_for_each(|&cell| replayed.play(cell))?;
        prop_assert_eq!(replayed.outcome(), Some(outcome));
        prop_assert_eq!(game.rewound(board.history().len()), board);
        prop_assert_eq!((&again, &replayed), (&game, &game));
    }
}
