//! The coach, the puzzles and the records under the other rules.

use proptest::prelude::*;
use ttt_core::{Board, Limits, Rule, Rules, Solver, Value};
use ttt_play::{
    Action, Hint, Phase, PuzzleKind, PuzzlePlan, Reason, Series, describe_rules, known_value,
    read_position,
};
use ttt_record::Format;

use crate::table::Table;
use crate::{any_club_rules, any_game, board, cell, seeded, written};

const TWO_TWOS: &str = "f8 a1 g8 a15 h6 o1 h7 o15";

fn last_hint(game: Board) -> String {
    let mut table = Table::new(Action::open(Series::from_board(
        ttt_play::Settings::new(game.rules(), ttt_play::Opponent::Human),
        game,
    )));
    table.limits = Limits::unlimited().with_nodes(20_000);
    [(); 3].map(|()| table.act(Action::Hint))[2].clone()
}

#[test]
fn a_forbidden_move_is_refused_with_its_reason() {
    let mut table = Table::with(&format!("ttt game 2\nboard: 15x15:5:renju\nmoves: {TWO_TWOS}"));
    assert!(table.settle().contains("X is Black"));
    let refusal = table.act(Action::Play(cell("h8")));
    assert_eq!(refusal, "cell h8 is forbidden: it makes two open threes at once\n");
}

#[test]
fn the_coach_says_when_black_may_not_block() {
    let hint = last_hint(board("15x15:5:renju", "f8 i9 g8 j10 h6 k11 h7 o15 m13"));
    assert!(hint.contains("the block at h8 is forbidden"), "{hint}");
}

#[test]
fn the_coach_names_no_threat_that_the_rule_does_not_count() {
    // X's only five would be part of a six.
    let moves = "a1 h8 b1 o15 c1 a15 e1 o1 f1";
    assert!(last_hint(board("15", moves)).contains("blocks X's four"));
    assert!(!last_hint(board("15x15:5:exact", moves)).contains("X's four"));

    let shut_in =
        |rule| format!("o.xxx..../........./o.......o x 5 {rule}").parse::<Board>().unwrap();
    let reason =
        |rule| Hint::new(&shut_in(rule), &Limits::unlimited().with_nodes(100_000)).unwrap().reason;
    assert_eq!(reason(Rule::Exact), Reason::TwoThreats);
    assert_ne!(reason(Rule::Caro), Reason::TwoThreats);
    assert!(!last_hint(shut_in(Rule::Caro)).contains("open four"));
}

#[test]
fn puzzles_are_made_and_solved_under_every_rule() {
    for &rule in &Rule::CLUB[1..] {
        for kind in [PuzzleKind::Win, PuzzleKind::Defence] {
            let rules = Rules::new(9, 5).unwrap().with_rule(rule).unwrap();
            let plan = PuzzlePlan::of_kind(kind, rules, 1);
            let mut table = Table::new(Action::OpenPuzzles(plan));
            let said = table.settle();
            assert_eq!(
                (table.view().phase, table.view().board.rules()),
                (Phase::Puzzle, rules),
                "{said}"
            );
            let key = table.session.puzzle().unwrap().key().unwrap();
            assert!(!table.act(Action::Play(key)).contains("Not that one"), "{rule} {kind:?}");
        }
    }
}

#[test]
fn what_is_said_to_be_known_of_a_small_board_is_true() {
    let mut known = 0;
    for &rule in &[Rule::Exact, Rule::Caro] {
        for (width, height, length) in
            [(2, 2, 2), (3, 3, 2), (3, 3, 3), (3, 2, 3), (4, 3, 3), (4, 3, 4), (4, 4, 4)]
        {
            let rules = Rules::from_parts((width, height), Some(length), rule).unwrap();
            if known_value(rules) != Value::Unknown {
                known += 1;
                assert_eq!(known_value(rules), Solver::new().solve_value(&Board::new(rules)).value);
            }
        }
    }
    assert_eq!(known, 10);
}

#[test]
fn a_player_called_caro_names_no_rule() {
    let drawing = "Ann (X) against Caro\nx . .\n. . .\n. . .\nYour move, Caro";
    assert_eq!(read_position(drawing, None).unwrap().rules(), Rules::CLASSIC);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_format_keeps_the_rule(game in any_game(any_club_rules(), 0..70)) {
        let series = Series::from_board(Default::default(), game.clone());
        for text in [Format::Ttt, Format::Sgf, Format::Psq].into_iter().filter_map(|it| written(&series, it)) {
            let read = Series::from_text(&text, None).unwrap();
            prop_assert_eq!((read.board().rules(), read.board().history()), (game.rules(), game.history()));
            prop_assert_eq!(read.outcome().is_some(), game.is_over());
        }
        let position = game.to_string();
        let (rows, _) = position.split_once(' ').unwrap();
        let captioned = format!("{}\n{}\n{} to move", describe_rules(game.rules()), rows.replace('/', "\n"), game.to_move());
        for text in [&position, &captioned] {
            prop_assert_eq!(&read_position(text, None).unwrap().to_string(), &position);
        }
    }
}
