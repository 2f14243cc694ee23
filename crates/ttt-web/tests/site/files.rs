//! Other programs' files.

use serde_json::{Value, json};

use crate::tab::{each, has, text, visit};

/// Two games that name no rule. The first has variations, and the second the number of another game.
const TWO_TREES: &str = "(;GM[1]CA[gb2312]SZ[15];B[hh];W[ig](;B[ii];W[gg])(;B[gj]))\n\
                         (;\nGM[5]FF[4]SZ[15];B[hh];W[hg];B[hj]\n;)";

#[test]
fn a_game_that_names_no_rule_gets_the_one_that_was_chosen() {
    for chosen in ["board=15&rule=renju", "view=analysis&board=15&rule=renju"] {
        for (number, moves) in [(1, "h8 i7 i9 g7"), (2, "h8 h7 h10")] {
            let mut me = visit(chosen);
            assert_eq!(me.attempt(json!({ "paste": TWO_TREES }))["has_several"], true);
            assert_eq!(me.send(json!({ "pick": number })).moves(), moves);
            has(text(&me.picture["rules"]), "renju");
        }
        let mut me = visit(chosen);
        has(text(&me.send(json!({ "paste": "h8 i9 j10" })).picture["rules"]), "renju");
    }
    let mut me = visit("");
    me.open_file(TWO_TREES);
    has(me.send(json!({ "pick": 1 })).notice(), "freestyle is assumed");
}

#[test]
fn any_game_of_a_long_file_is_listed_and_picked_or_all_are_imported() {
    let file: String = (1..=45).map(|it| format!("(;GM[4]PB[No {it}];B[hh])\n")).collect();
    let mut me = visit("board=3&moves=b2");
    assert_eq!(me.open_file(&file)["has_several"], true);
    assert_eq!(me.moves(), "b2");
    let [first, last] = [1, 41].map(|number| me.app.file_page(number).parse::<Value>().unwrap());
    assert_eq!([&first["has_more"], &last["has_more"]], [true, false]);
    has(each(&last["games"], "text")[4], "No 45");
    has(text(&me.attempt(json!({ "pick": 46 }))["error"]), "the last is game 45");
    has(me.send(json!({ "pick": 45 })).score(), "No 45 (X)");
    assert_eq!(me.browser.import(file.as_bytes())["said"], "Added 45 games.");
}

#[test]
fn files_are_read_as_bytes() {
    let source = visit("board=15&moves=h8i9j10");
    for name in ["game.lib", "game.pos"] {
        let mut me = visit("");
        me.open_file(source.app.save(name).unwrap().bytes);
        assert_eq!(me.moves(), "h8 i9 j10");
    }
    let mut me = visit("");
    me.open_file(b"(;GM[4]CA[windows-1251]PB[\xc8\xe2\xe0\xed];B[hh])");
    has(me.score(), "Иван (X)");
}

#[test]
fn a_format_that_cannot_hold_the_board_is_refused() {
    has(visit("board=3&moves=b2").app.save("game.lib").unwrap_err(), "choose .ttt or .sgf");
}
