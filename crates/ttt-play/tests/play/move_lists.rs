//! Lists of moves as people post them.

use ttt_core::{Board, Player, Rules};
use ttt_play::{Command, Labels, Name, Notation, Series, read_moves};
use ttt_record::{NameError, decode_text};

use crate::{board, cell};

fn read(text: &str) -> Board {
    Series::from_text(text, None).unwrap_or_else(|error| panic!("{text}: {error}")).board().clone()
}

#[test]
fn signs_numbers_and_results_round_the_moves_are_passed_over() {
    for text in [
        "h8_i9_j10_h9",
        "1. h8 i9 2. j10 h9 1-0",
        "1.h8 i9\n2.j10 h9 1/2-1/2",
        "1. h8 2. i9 3. j10 4. h9 *",
        "1. h8 1... i9 2. j10! h9?? 0-1",
        "1) H8, I9; 2) J10, H9",
        "1 h8 i9 2 j10 h9",
        "h8-i9-j10-h9",
        "h8 -> i9 -> j10 -> h9",
        "[\"h8\", \"i9\", \"j10\", \"h9\"]",
        "X: h8, O: i9, X: j10, O: h9",
        "ｈ８　ｉ９，ｊ１０ ｈ９",
        "(7,7) (8,8) (9,9) (8,7)",
    ] {
        assert_eq!(read(text), board("15", "h8 i9 j10 h9"), "{text}");
    }
}

#[test]
fn numbers_are_the_games_own() {
    for text in
        ["5 2 1 3 9", "5,2,1,3,9", "52139", "5-2-1-3-9", "[5, 2, 1, 3, 9]", "1. 5 2 2. 1 3 3. 9"]
    {
        assert_eq!(read(text), board("3", "b2 b1 a1 c1 c3"), "{text}");
    }
    let large = read_moves(Board::new(Rules::SEVEN_BY_SEVEN), "25 8").unwrap();
    assert_eq!(large, board("7", "d4 a2"));
    assert_eq!(read("O: b2, X: a1").starter(), Player::O);
}

#[test]
fn a_doubt_is_named() {
    for (text, doubt) in [
        ("25 8", "unless the board is given"),
        ("1,2", "may each be a cell, or be rows and columns"),
        ("b2 5 a1", "may be a cell or the number of a move"),
        ("4 0 8", "numbered from 1"),
        ("X: b2, X: a1", "it is not X's turn"),
    ] {
        let error = Series::from_text(text, None).unwrap_err();
        assert!(error.cause().to_string().contains(doubt), "{text}: {error}");
    }
}

#[test]
fn an_unknown_file_is_told_which_formats_are_read() {
    let files: [&[u8]; 7] = [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\x7fELF\x02\x01\x01\0\0\0",
        b"PK\x03\x04\x14\0\0\0\x08\0\xa1",
        b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1 0 obj",
        &[0; 64],
        b"Dear diary,\ntoday I won.",
        b"<html><h1>Hello</h1></html>",
    ];
    for bytes in files {
        let error = decode_text(bytes).and_then(|text| Series::from_text(&text, None)).unwrap_err();
        assert!(
            error.cause().to_string().contains("a saved game (.ttt), a Gomocup .psq file"),
            "{bytes:?}: {error}"
        );
    }
}

#[test]
fn full_width_forms_are_as_good_as_plain_ones() {
    let notation = Notation::new(Labels::Numbers, Rules::CLASSIC);
    for typed in ["５", "ｂ２", "Ｂ2", "1，1", "（１、１）", "1\u{3000}1", "\u{200b}5", "٥"]
    {
        assert_eq!(Command::parse(typed, notation), Ok(Command::Play(cell("b2"))), "{typed}");
    }
    assert_eq!(Command::parse("ｕｎｄｏ", notation), Ok(Command::Undo));
}

#[test]
fn a_name_must_show() {
    for text in ["\u{200b}", "\u{200d} \u{2060}", "\u{3164}", "\u{2800}", "\u{fe0f}"] {
        assert_eq!(text.parse::<Name>(), Err(NameError::Empty), "{text:?}");
    }
    assert!("👩\u{200d}🚀".parse::<Name>().is_ok());
    let saved = Series::from_text("ttt game 1\nboard: 3\nx: \u{200b}\nmoves: b2", None).unwrap();
    assert_eq!(
        (saved.name(Player::X).to_string().as_str(), saved.board().mark_count()),
        ("Player 1", 1)
    );
}
