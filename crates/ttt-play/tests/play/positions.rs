//! Positions as people post them.

use proptest::prelude::*;
use ttt_core::{Board, Move, Player, Rules};
use ttt_play::{Series, read_position};
use ttt_record::PositionStream;

use crate::{any_game, any_rules, seeded};

const POSITION: &str = "xo./.x./... o 3";

const ONE_LINE: &[&str] = &[
    "xo./.x./...",
    "XO_/_X_/___",
    "xo..x....",
    "XO--X----",
    "XO  X    ",
    "xo. .x. ...",
    "x o . . x . . . .",
    "x,o,,,x,,,,",
    "XO.|.X.|...",
    "xo./.x./... O",
    "xo..x.... o 3",
    "xo./.x./... (O to move)",
    "\"xo./.x./...\"",
    "xo.\\n.x.\\n...",
    "ｘｏ．／．ｘ．／．．．",
    "ХО./.Х./...",
    "XO34X6789",
    "[['X','O',''],['','X',None],['','','']]",
    "[[\"X\", \"O\", \"\"], [\"\", \"X\", null], [\"\", \"\", \"\"]]",
    "[[1,-1,0],[0,1,0],[0,0,0]]",
    "[[1,2,0],[0,1,0],[0,0,0]]",
    "[1, -1, 0, 0, 1, 0, 0, 0, 0]",
    "['X','O',' ',' ','X',' ',' ',' ',' ']",
    "[\"XO.\", \".X.\", \"...\"]",
    "{\"board\": [[\"x\",\"o\",null],[null,\"x\",null],[null,null,null]]}",
    "board = (('X','O','-'),('-','X','-'),('-','-','-'))",
    "{{'X','O',' '},{' ','X',' '},{' ',' ',' '}};",
    "[[‘X’,‘O’,‘’],[‘’,‘X’,‘’],[‘’,‘’,‘’]]",
];

const DRAWN: &[&str] = &[
    "xo.\n.x.\n...",
    "xo.\r\n.x.\r\n...\r\n",
    "X O .\n. X .\n. . .",
    "X O -\n- X -\n- - -",
    "XO-\n-X-\n---",
    "X|O|\n |X|\n | |",
    " X | O |   \n---+---+---\n   | X |   \n---+---+---\n   |   |   ",
    "X | O |\n---------\n  | X |\n---------\n  |   |",
    " X | O | 3\n-----------\n 4 | X | 6\n-----------\n 7 | 8 | 9",
    "+---+---+---+\n| X | O |   |\n+---+---+---+\n|   | X |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+",
    "---------\n| X O _ |\n| _ X _ |\n| _ _ _ |\n---------",
    "_X_|_O_|___\n___|_X_|___\n   |   |   ",
    "|X|O| |\n| |X| |\n| | | |",
    "| X | O |   |\n|---|---|---|\n|   | X |   |\n|   |   |   |",
    "[X][O][ ]\n[ ][X][ ]\n[ ][ ][ ]",
    "  a b c\n1 X O .\n2 . X .\n3 . . .",
    "3 . . .\n2 . X .\n1 X O .\n  a b c",
    "  0 1 2\n0 X O .\n1 . X .\n2 . . .",
    "   |   |\n X | O |\n___|___|___\n   |   |\n   | X |\n___|___|___\n   |   |\n   |   |\n   |   |",
    "X\tO\t\n\tX\t\n\t\t",
    "X,O,\n,X,\n,,",
    "❌⭕⬜\n⬜❌⬜\n⬜⬜⬜",
    "1 -1 0\n0 1 0\n0 0 0",
    "[[ 1 -1  0]\n [ 0  1  0]\n [ 0  0  0]]",
    "array([[ 1., -1.,  0.],\n       [ 0.,  1.,  0.],\n       [ 0.,  0.,  0.]])",
    "[\n  [\"X\", \"O\", \"\"],\n  [\"\", \"X\", \"\"],\n  [\"\", \"\", \"\"],\n]",
    "['X', 'O', ' ']\n[' ', 'X', ' ']\n[' ', ' ', ' ']",
    "```\nX O .\n. X .\n. . .\n```",
    "What should I play?\n\nX O .\n. X .\n. . .\n\nO to move",
];

fn stream(text: &str) -> Vec<Result<String, usize>> {
    let mut stream = PositionStream::default();
    let mut read: Vec<_> = text.lines().flat_map(|line| stream.push(line, true)).collect();
    read.extend(stream.finish());
    read.into_iter()
        .map(|read| read.map(|board| board.to_string()).map_err(|error| error.line()))
        .collect()
}

#[test]
fn every_usual_form_is_the_same_position_alone_as_a_game_and_in_a_stream() {
    let mut misread = Vec::new();
    for text in ONE_LINE.iter().chain(DRAWN) {
        let alone = read_position(text, None).map(|board| board.to_string());
        let as_game = Series::from_text(text, None).map(|series| series.board().to_string());
        let twice = stream(&format!("{text}\n\n{text}"));
        let expected = POSITION.to_owned();
        if [&alone, &as_game] != [&Ok(expected.clone()); 2] || twice != vec![Ok(expected); 2] {
            misread.push(format!("{text}\n{alone:?} {as_game:?} {twice:?}"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

#[test]
fn the_side_follows_from_the_counts_and_the_win_length_from_the_size() {
    for (text, win_length, position) in [
        ("x../.o./...", None, "x../.o./... x 3"),
        ("o../.../...", None, "o../.../... x 3"),
        ("xxx/oo./..o", None, "xxx/oo./..o o 3"),
        ("x...............", None, "x.../..../..../.... o 4"),
        ("x...............", Some(3), "x.../..../..../.... o 3"),
        ("x.../..../.... o 4", Some(3), "x.../..../.... o 4"),
        ("x...\n....\n....\n....\n3 in a row", None, "x.../..../..../.... o 3"),
    ] {
        assert_eq!(read_position(text, win_length).unwrap().to_string(), position, "{text}");
    }
}

#[test]
fn a_doubt_or_a_fault_is_named() {
    for (text, cause) in [
        ("xo..x.......", "12 cells make no square board"),
        ("x00/0x0/000", "0 may be an O or an empty cell"),
        ("[[1,2,-1],[0,0,0],[0,0,0]]", "the meaning of 2 is in doubt"),
        ("xxx/.../...", "no game leads to 3 X and 0 O"),
        ("xo./.x/...", "row 2"),
        ("xo./.z./...", "\"z\""),
        ("[['X','O'],['','']", "brackets"),
        (&"[".repeat(10_000), "nested"),
        (&"[".repeat(100_000), "at most 64 KiB"),
    ] {
        let error = Series::from_text(text, None).unwrap_err();
        assert!(error.cause().to_string().contains(cause), "{error}, not {cause}");
    }
}

#[test]
fn a_stream_keeps_its_positions_apart_and_counts_its_lines() {
    let read =
        stream("xo..x....\nx........\n# a note\nxo./.x./..\nxo.\n.x.\n...\nx../.../...\nb2 a1");
    let [first, second] = [POSITION, "x../.../... o 3"].map(|text| Ok(text.to_owned()));
    assert_eq!(
        read,
        [first.clone(), second.clone(), Err(4), first, second, Ok("o../.x./... x 3".into())]
    );
}

/// The board row by row, with these words for an empty cell, X and O.
fn rows(board: &Board, [empty, x, o]: [&str; 3], between: &str) -> Vec<String> {
    let word = |cell| board.get(cell).map_or(empty, |player| [x, o][player.index()]);
    let row = |row| {
        (0..board.rules().width())
            .map(|column| word(Move::new(column, row)))
            .collect::<Vec<_>>()
            .join(between)
    };
    (0..board.rules().height()).map(row).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_board_reads_back_from_each_kind_of_form(game in any_game(any_rules(), 1..60)) {
        let (strict, rules) = (game.to_string(), game.rules());
        prop_assert_eq!(read_position(&strict, None).unwrap().to_string(), strict.clone());
        let rule = format!("\n{}\n", vec!["---"; rules.width()].join("+"));
        for form in [
            rows(&game, ["_", "X", "O"], "").join("/"),
            rows(&game, ["-", "X", "O"], "").join("\n"),
            rows(&game, [".", "x", "o"], " ").join("\n"),
            rows(&game, ["   ", " X ", " O "], "|").join(&rule),
            format!("[[{}]]", rows(&game, ["None", "'X'", "'O'"], ", ").join("], [")),
            format!("[[{}]]", rows(&game, ["0", "1", "-1"], ",").join("],\n [")),
        ] {
            let read = read_position(&form, Some(rules.win_length()));
            let same_marks = |board: &Board| board.rules() == rules && rules.cells().all(|cell| board.get(cell) == game.get(cell));
            prop_assert!(read.as_ref().is_ok_and(same_marks), "{form}\n{read:?}");
        }
    }
}

#[test]
fn the_text_of_every_empty_board_is_a_position_and_not_a_move() {
    for (width, height, length) in
        (2..=26).flat_map(|side| [(side, 2, 2), (side, side, side), (3, side, 3)])
    {
        for starter in [Player::X, Player::O] {
            let board =
                Board::with_starter(Rules::rectangular(width, height, length).unwrap(), starter);
            let read = Series::from_text(&board.to_string(), None).unwrap();
            assert_eq!(read.board(), &board);
        }
    }
}
