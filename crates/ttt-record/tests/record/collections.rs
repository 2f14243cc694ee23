//! Files of many games.

use std::io::{self, Read};

use ttt_record::{Assumed, Format, Game, Note, Reader};

use crate::{cell, moves, names, read, refusal};

fn reader(file: &[u8]) -> Reader<&[u8]> {
    Reader::new(file, Assumed::default()).unwrap()
}

fn first_names(file: &[u8]) -> Vec<String> {
    reader(file)
        .map(|read| read.map_or_else(|it| it.to_string(), |it| names(&it.game)[0].to_owned()))
        .collect()
}

#[test]
fn every_game_is_read_across_the_blocks_of_a_large_file() {
    const GAMES: usize = 1500;
    let padding = "é ".repeat(700);
    let players: String =
        (0..GAMES).map(|n| format!("<player id=\"{n}\" name=\"P{n}\"/>\r\n")).collect();
    let formats: [(String, &dyn Fn(usize) -> String); 4] = [
        (String::new(), &|n| format!("(;PB[P{n}]C[{padding}];B[hh])\r\n:-( ")),
        (String::new(), &|n| {
            format!("[Black \"P{n}\"]\r\n[Note \"{padding}\"]\r\n\r\n1. h8 i9\r\n")
        }),
        (String::new(), &|n| {
            format!("ttt game 3\r\nboard: 3\r\nx: P{n}\r\ncomment 0: {padding}\r\n")
        }),
        (format!("<database>{players}"), &|n| {
            format!("<game black=\"{n}\"><move>h8</move><info>{padding}</info></game>\r\n")
        }),
    ];
    for (head, game) in formats {
        let file = head + &(0..GAMES).map(game).collect::<String>();
        assert!(file.len() > 3 << 20);
        assert!(
            first_names(file.as_bytes()).into_iter().eq((0..GAMES).map(|n| format!("P{n}"))),
            "{file:.40}"
        );
        let picked = reader(file.as_bytes()).pick(1200).unwrap();
        assert_eq!(names(&picked.game)[0], "P1199");
        assert!(picked.notes.contains(&Note::OneOf { number: 1200, count: GAMES }));
    }
}

#[test]
fn an_older_encoding_may_first_show_far_into_a_file() {
    let mut file = "(;PB[A];B[hh])\n".repeat(80_000).into_bytes();
    file.extend(b"(;PB[Gr\xf6\xdfe];B[hh])");
    assert_eq!(names(&reader(&file).pick(80_001).unwrap().game)[0], "Größe");
}

#[test]
fn a_bad_game_has_its_line_and_does_not_stop_the_others() {
    let file = b"(;PB[A];B[hh])\n(;B[hh]\n;W[hh])\n(;PB[C])";
    assert_eq!(first_names(file), ["A", "line 3: move 2: h8 is taken", "C"]);
    assert!(reader(file).pick(4).unwrap_err().to_string().contains("the last is game 3"));
}

#[test]
fn input_without_an_end_is_refused() {
    for start in ["", "(;C[", "ttt game 3\n", "<game><move>", "[A \"b\"]\n", "Piskvorky"] {
        let endless = start.as_bytes().chain(io::repeat(b'a'));
        let error = Reader::new(endless, Assumed::default()).unwrap().pick(1).unwrap_err();
        assert!(error.to_string().contains("larger than"), "{start}: {error}");
    }
    assert!(refusal(format!("(;{})", "(;B[aa])".repeat(1_000_001))).contains("more than 1000000"));
}

#[test]
fn a_game_is_saved_into_its_file_and_the_others_stay_as_they_were() {
    let copy = |file: &[u8], game: &Game| {
        let mut copied = Vec::new();
        reader(file).copy_with(game, &mut copied).unwrap();
        String::from_utf8(copied).unwrap()
    };
    let file = b"(;CA[gb2312]PB[A];B[hh])(;CA[gb2312]PB[\xcc\xec]XY[kept];B[aa])(;B[broken])";
    let mut game = read(file);
    for (name, all) in [("i9", "h8 i9"), ("j10", "h8 i9 j10")] {
        game.play(cell(name)).unwrap();
        let saved = copy(copy(file, &read(file)).as_bytes(), &game);
        assert!(
            saved.contains("(;CA[UTF-8]PB[天]XY[kept];B[aa])") && saved.contains("(;B[broken])"),
            "{saved}"
        );
        assert_eq!((moves(&read(&saved)).as_str(), reader(saved.as_bytes()).count()), (all, 3));
    }
    assert_eq!(first_names(copy(file, &read("(;PB[New])")).as_bytes())[3], "New");
}

#[test]
fn what_a_database_says_of_a_game_is_kept() {
    let game = read(
        r#"<database><rule id="2" name="Sakata"/><tournament id="7" name="Cup" start="1999-05-01"/>
        <game rule="2" tournament="7" round="3" swap="R-" bresult="0.5"><move>h8</move><info>A &amp; B</info></game>"#,
    );
    let sgf = String::from_utf8(Format::Sgf.write(&game).unwrap()).unwrap();
    for part in
        ["RU[Sakata]", "EV[Cup]", "DT[1999-05-01]", "RO[3]", "GC[swap: R-]", "RE[0]", "C[A & B]"]
    {
        assert!(sgf.contains(part), "{part} in {sgf}");
    }
}
