//! Variations and comments: changing them, and keeping them in every format that can.

use proptest::prelude::*;
use proptest::sample::Index;
use ttt_core::{Board, Player, Rule, Rules};
use ttt_record::{Format, Game, Node, Note, Step};

use crate::{cell, moves, outline, read, reading, refusal, seeded, through};

const FORKED: &str = "(;RU[0];B[hh](;W[ia]C[Odd.];B[aa])(;W[ii](;B[jj])(;B[kk])))";

fn node(game: &Game, name: &str) -> Node {
    game.tree().nodes().find(|&node| game.tree().cell(node) == Some(cell(name))).unwrap()
}

#[test]
fn a_record_shows_its_side_lines_after_the_game() {
    let text = read(FORKED).to_string();
    assert!(text.contains("moves: h8 i1 a1\n"), "{text}");
    assert!(text.ends_with("comment 2: Odd.\nline 2: i9 j10\nline 3: k11\n"), "{text}");
    for (line, cause) in [
        ("line 5: a2", "line 3: line 5 \"a2\": the moves do not lead to it"),
        ("comment 1: Hm", "do not lead"),
        ("line 1: d4", "off the board"),
        ("line 1: a", "\"a\""),
        ("tag 0: Cup", "write it like"),
    ] {
        assert!(refusal(format!("ttt game 3\nboard: 3\n{line}")).contains(cause), "{line}");
    }
}

#[test]
fn sgf_keeps_its_comments_date_and_event() {
    let sgf =
        Format::Sgf.write(&through(Format::Ttt, &read(include_bytes!("../cases/comments.sgf"))));
    let sgf = String::from_utf8(sgf.unwrap()).unwrap();
    for part in ["DT[2020-01-01]", "EV[Cup]", "PB[A]", ";B[hh]C[my comment];W[ii];B[jj])"] {
        assert!(sgf.contains(part), "{part} in {sgf}");
    }
}

#[test]
fn a_line_is_promoted_and_deleted() {
    let mut game = read(FORKED);
    game.promote(node(&game, "k11"));
    assert_eq!((moves(&game).as_str(), game.tree().nodes().count()), ("h8 i9 k11", 7));
    game.delete(node(&game, "a1"));
    game.delete(node(&game, "i9"));
    assert_eq!((moves(&game).as_str(), game.tree().nodes().count()), ("h8", 3));
    assert_eq!(moves(&read(game.to_string())), "h8");
}

#[test]
fn taking_moves_back_keeps_those_that_have_something_on_them() {
    let mut game = read(FORKED);
    game.rewind(0);
    assert_eq!((game.move_count(), game.tree().nodes().count()), (0, 6));
    ["h8", "i9"].into_iter().for_each(|name| game.play(cell(name)).unwrap());
    assert_eq!(
        (moves(&read(game.to_string())).as_str(), game.tree().nodes().count()),
        ("h8 i9", 6)
    );
}

#[test]
fn lines_that_break_the_rules_are_kept() {
    let game = read("(;RU[0];B[hh](;W[ii])(;W[hh];B[aa])(;B[bb]C[Twice.]))");
    let steps: Vec<_> = game.tree().nodes().map(|it| game.tree().step(it)).collect();
    assert_eq!((steps.len(), steps[5]), (7, Some(&Step::Pass)));
    assert!(game.board_at(node(&game, "a1")).is_err());
    assert_eq!(game.board_at(node(&game, "b2")).unwrap().get(cell("b2")), Some(Player::X));

    let cut = reading("(;RU[0];B[hh](;W[ii];B[ii];W[aa])(;W[bb]))");
    assert!(matches!(cut.notes[..], [Note::MainLineCut(_)]));
    assert_eq!((moves(&cut.game).as_str(), cut.game.tree().nodes().count()), ("h8 i9", 6));
}

#[test]
fn each_problem_of_a_file_may_set_up_its_own_marks() {
    let game = read("(;SZ[5]C[Two.](;AB[aa][bb]C[One.];W[cc])(;AW[ee];B[aa]))");
    assert_eq!(game.board().to_string(), "x..../.x.../..o../...../..... x 4 setup");
    assert_eq!(
        game.board_at(node(&game, "a1")).unwrap().to_string(),
        "x..../...../...../...../....o o 4"
    );
}

#[test]
fn the_rule_can_be_changed_where_the_moves_allow_it() {
    let mut game = read("(;B[fh];W[aa];B[gh];W[ao];B[hf];W[oa];B[hg];W[oo])");
    game.set_rule(Rule::Renju).unwrap();
    assert!(game.play(cell("h8")).is_err());
    game.set_rule(Rule::Freestyle).unwrap();
    game.play(cell("h8")).unwrap();
    assert!(game.set_rule(Rule::Renju).unwrap_err().to_string().contains("h8 is forbidden"));
    assert_eq!(game.rules(), Rules::GOMOKU);
}

fn any_tree() -> impl Strategy<Value = Game> {
    let comment = prop_oneof![
        Just(String::new()),
        "[a\\]\\\\\n\t#:;()\u{1b}\u{202e}é n]{0,8}",
        any::<String>()
    ];
    let changes = prop::collection::vec((0..8_u8, any::<Index>(), any::<Index>(), comment), 0..40);
    changes.prop_map(|changes| {
        let mut game = Game::new(&Board::new(Rules::GOMOKU.with_rule(Rule::Renju).unwrap()));
        for (kind, node, place, comment) in changes {
            let node = *node.get(&game.tree().nodes().collect::<Vec<_>>());
            let cell = game.rules().cell_at(place.index(40)).unwrap();
            match kind {
                0 => game.promote(node),
                1 if place.index(4) == 0 => game.delete(node),
                2 => game.set_comment(node, &comment),
                3 => drop(game.play(cell)),
                _ => drop(game.branch(node, cell)),
            }
        }
        game
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_tree_reads_back_from_a_record_and_from_sgf(mut game in any_tree()) {
        game.id = ttt_record::GameId::of("any");
        prop_assert_eq!(&read(game.to_string()), &game);
        prop_assert_eq!(Ok(game.board().clone()), game.board_at(game.end()));
        let steps = |game: &Game| game.tree().nodes().map(|it| (game.tree().depth(it), game.tree().cell(it))).collect::<Vec<_>>();
        prop_assert_eq!(steps(&through(Format::RenLib, &game)), steps(&game));
    }

    #[test]
    fn a_graft_adds_every_line_once_and_leaves_the_game_as_it_was(game in any_tree(), other in any_tree()) {
        let lines = |game: &Game| -> std::collections::BTreeSet<Vec<_>> {
            game.tree().nodes().map(|it| game.tree().path(it).into_iter().map(|it| game.tree().cell(it)).collect()).collect()
        };
        let mut both = game.clone();
        both.graft(&other);
        prop_assert_eq!(lines(&both), &lines(&game) | &lines(&other));
        prop_assert_eq!((both.tree().nodes().count(), moves(&both)), (lines(&both).len(), moves(&game)));
        let once = outline(&both);
        both.graft(&other);
        both.graft(&game);
        prop_assert_eq!(outline(&both), once);
    }
}
