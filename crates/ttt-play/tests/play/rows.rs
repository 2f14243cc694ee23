//! Rows that count from the bottom.

use proptest::prelude::*;
use ttt_core::{Move, Rules};
use ttt_play::{Action, Assumed, Labels, Notation, PuzzlePlan, Rows, Series};
use ttt_record::Format;

use crate::table::Table;
use crate::{any_game, any_rules, cell, seeded, written};

fn upwards() -> Assumed {
    let mut assumed = Assumed::default();
    assumed.rows = Rows::Up;
    assumed
}

#[test]
fn row_one_is_at_the_bottom_in_every_kind_of_label() {
    for (labels, name, row) in [
        (Labels::Letters, "a1", Some("1")),
        (Labels::RowCol, "0,0", Some("0")),
        (Labels::Numbers, "1", None),
    ] {
        let notation = Notation::new(labels, Rules::CLASSIC).with_rows(Rows::Up);
        assert_eq!(notation.name(Move::new(0, 2)), name);
        assert_eq!(notation.row_label(2).as_deref(), row);
    }
}

#[test]
fn lists_and_their_errors_count_up_but_positions_are_as_they_look() {
    let read = |text| upwards().read_game(text).map(|read| read.game.board().to_string());
    for text in ["a1 c3", "1 9", "..o/.../x.. x", "3 ..o\n2 ...\n1 x..", "7 8 o\n4 5 6\nx 2 3"] {
        assert_eq!(read(text).as_deref(), Ok("..o/.../x.. x 3"), "{text}");
    }
    assert!(read("a1 b2 a1").unwrap_err().cause().to_string().contains("a1 is taken"));
    let openings = upwards().read_openings(Rules::GOMOKU, "h9\n0,1").unwrap();
    assert_eq!([0, 1].map(|line| openings[line].last_move().unwrap()), [cell("h7"), cell("h9")]);
}

#[test]
fn a_session_counts_up_in_games_and_puzzles() {
    let mut table = Table::with("ttt game 1\nboard: 7");
    table.session.set_rows(Rows::Up);
    assert!(table.act(Action::Play(cell("a7"))).contains("plays a1"));
    table.act(Action::OpenPuzzles(PuzzlePlan::new(Rules::SEVEN_BY_SEVEN, 1)));
    assert_eq!(table.view().notation.name(cell("a7")), "a1");
    table.act(Action::open(Series::from_text("d4", None).unwrap()));
    assert_eq!(table.view().notation.name(cell("a7")), "a1");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_saved_game_is_the_same_either_way(game in any_game(any_rules(), 0..20)) {
        let mut series = Series::from_board(Default::default(), game);
        let texts = [series.to_record(), written(&series, Format::Sgf).unwrap()];
        series.set_rows(Rows::Up);
        prop_assert_eq!(&[series.to_record(), written(&series, Format::Sgf).unwrap()], &texts);
        for text in texts {
            let read = upwards().read_game(&text).unwrap().game;
            prop_assert_eq!(read.board(), series.board());
        }
        let notation = series.notation();
        for cell in series.board().rules().cells() {
            prop_assert_eq!(notation.parse(&notation.name(cell)), Ok(cell));
        }
    }
}
