//! Keys against the text of a position, and symmetries against the game that they must not change.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use ttt_core::{Board, Move, Player, Rules, Symmetry};

use crate::positions::{board, seeded, under_any_rule};

/// Every position that play reaches, by its text.
fn all_positions(board: &mut Board, found: &mut HashMap<String, Board>) {
    if found.insert(board.to_string(), board.clone()).is_none() {
        for cell in board.legal_moves() {
            board.play(cell).unwrap();
            all_positions(board, found);
            board.undo();
        }
    }
}

#[test]
fn keys_give_the_published_counts_of_3x3() {
    let mut found = HashMap::new();
    all_positions(&mut Board::default(), &mut found);
    let distinct = |key: fn(&Board) -> u128| found.values().map(key).collect::<HashSet<_>>().len();
    assert_eq!((found.len(), distinct(Board::key)), (5478, 5478));
    assert_eq!(distinct(Board::canonical_key), 765);
}

#[test]
fn whatever_the_text_tells_apart_the_key_does() {
    let texts = [
        ".../.../... x 3",
        ".../.../... o 3",
        ".../.../... x 2",
        ".../.../... x 3 exact",
        ".../.../... x 3 caro",
        "..../..../.... x 3",
        ".../.../.../... x 3",
        "...../..... x 5 renju",
        "...../..... o 5 renju",
        "...../..... o 5 renju setup",
    ];
    let mut boards = Vec::from(texts.map(|text| text.parse::<Board>().unwrap()));
    // Each mark of the largest board counts, and so does its owner.
    let largest = Rules::new(26, 5).unwrap();
    for mark in largest.cells().flat_map(|cell| [(cell, Player::X), (cell, Player::O)]) {
        boards.push(Board::set_up(largest, [mark], Player::X).unwrap());
    }
    // A table is indexed by a few bits, so each half must do by itself.
    for shift in [0, 64] {
        let halves = boards.iter().map(|board| (board.key() >> shift) as u64);
        assert_eq!(halves.collect::<HashSet<_>>().len(), boards.len());
    }
}

#[test]
fn each_symmetry_does_what_its_name_says() {
    let images = [
        (Symmetry::Identity, "xo./..."),
        (Symmetry::FlipLeftRight, ".ox/..."),
        (Symmetry::FlipTopBottom, ".../xo."),
        (Symmetry::RotateHalf, ".../.ox"),
        (Symmetry::Transpose, "x./o./.."),
        (Symmetry::RotateRight, ".x/.o/.."),
        (Symmetry::RotateLeft, "../o./x."),
        (Symmetry::AntiTranspose, "../.o/.x"),
    ];
    for (symmetry, rows) in images {
        let image = board("3x2:3", "a1 b1").transformed(symmetry);
        assert_eq!(image.to_string(), format!("{rows} x 3"));
    }
}

fn any_symmetry() -> impl Strategy<Value = Symmetry> {
    prop::sample::select(Rules::CLASSIC.symmetries())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_key_follows_the_position_and_not_the_history(board in under_any_rule()) {
        prop_assert_eq!(board.to_string().parse::<Board>()?.key(), board.key());
        let keys = (0..=board.history().len()).map(|moves| board.rewound(moves).key());
        prop_assert_eq!(keys.collect::<HashSet<_>>().len(), board.history().len() + 1);
    }

    #[test]
    fn a_transformed_game_is_the_same_game(board in under_any_rule(), symmetry in any_symmetry()) {
        let (image, moved) = (board.transformed(symmetry), |cell| symmetry.apply(cell, board.rules()));
        prop_assert_eq!(&image.transformed(symmetry.inverse()), &board);
        for cell in board.rules().cells() {
            prop_assert_eq!(image.get(moved(cell)), board.get(cell));
            prop_assert_eq!(image.is_legal(moved(cell)), board.is_legal(cell));
            prop_assert_eq!(image.foul(moved(cell)), board.foul(cell));
        }
        // Played afresh, the moves give the same outcome.
        let mut replayed: Board = image.start().to_string().parse()?;
        board.history().iter().try_for_each(|&cell| replayed.play(moved(cell)))?;
        prop_assert_eq!(replayed, image);
    }

    #[test]
    fn the_canonical_form_is_the_first_image(board in under_any_rule()) {
        let images = board.rules().symmetries().iter().map(|&it| board.transformed(it));
        let order = |image: &Board| [Player::X, Player::O].map(|side| {
            image.rules().cells().map(|cell| image.get(cell) != Some(side)).collect::<Vec<_>>()
        });
        let first = images.clone().min_by_key(order).unwrap();
        for image in images {
            let (canonical, symmetry) = image.canonical();
            prop_assert_eq!(canonical.to_string(), first.to_string());
            prop_assert_eq!(canonical, image.transformed(symmetry));
            prop_assert_eq!(image.canonical_key(), first.key());
        }
    }

    #[test]
    fn cells_off_the_board_have_no_index_and_stay_off(
        board in under_any_rule(),
        symmetry in any_symmetry(),
        far in prop_oneof![0..30_usize, usize::MAX - 60..=usize::MAX - 30],
    ) {
        let rules = board.rules();
        for (index, cell) in rules.cells().enumerate() {
            prop_assert_eq!((rules.index_of(cell), rules.cell_at(index)), (Some(index), Some(cell)));
        }
        prop_assert_eq!(rules.cell_at(rules.cell_count().saturating_add(far)), None);
        for cell in [Move::new(rules.width() + far, 0), Move::new(0, rules.height() + far)] {
            prop_assert_eq!(rules.index_of(cell), None);
            prop_assert!(!board.transformed(symmetry).rules().contains(symmetry.apply(cell, rules)));
        }
    }
}
