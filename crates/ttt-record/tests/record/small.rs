//! RenLib, and the formats that are little more than a list of cells.

use ttt_core::{Outcome, Player, Rule};
use ttt_record::{Format, Loss, Node, Note};

use crate::{moves, names, outline, read, reading, refusal, through};

const HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

#[test]
fn each_format_gives_the_same_game() {
    let files: [(&[u8], usize); 7] = [
        (include_bytes!("../cases/ccgc.txt"), 15),
        (include_bytes!("../cases/game.pos"), 15),
        (include_bytes!("../cases/gomotur.rec"), 20),
        (include_bytes!("../cases/no-semicolon.sgf"), 15),
        (include_bytes!("../cases/playok-link.txt"), 15),
        (include_bytes!("../cases/renlib.lib"), 15),
        (include_bytes!("../cases/yixin.sav"), 15),
    ];
    for (file, side) in files {
        let game = read(file);
        assert_eq!(
            (moves(&game).as_str(), game.rules().width()),
            ("h8 h7 i8 i7 j8 j7 k8 a15 l8", side)
        );
        assert_eq!(game.outcome(), Some(Outcome::Win(Player::X)));
    }
    let contest = read(files[0].0);
    assert_eq!(
        (names(&contest), contest.began.unwrap().to_string()),
        (["甲队", "乙队"], "2020-01-01".into())
    );
}

#[test]
fn a_pass_is_part_of_the_game() {
    let read = reading(include_bytes!("../cases/pass.sgf"));
    assert_eq!(moves(&read.game), "h8 h7 i8 - j8 a15 k8 a13 l8");
    assert_eq!(
        (read.game.outcome(), read.game.rules().rule()),
        (Some(Outcome::Win(Player::X)), Rule::Renju)
    );
    assert_eq!(read.notes, [Note::HistoryAfter(4)]);
    assert_eq!(through(Format::RenLib, &read.game).board(), read.game.board());
    assert!(Format::Psq.write(&read.game).unwrap_err().to_string().contains("pass"));
}

#[test]
fn a_library_keeps_its_variations_comments_labels_and_marks() {
    // h8 with a comment; h7 and below it i8; then i7, labelled and marked, in place of h7.
    let body = b"\x78\x08Title\x08\xba\xda\xb7\xbd\xb1\xd8\xca\xa4\r\n\xcc\xec\xd4\xaa\0\0\x68\x80\x79\x40\x69\x51\0\x01A\0";
    let game = read([HEADER, body].concat());
    let tree = game.tree();
    let first = tree.children(Node::ROOT)[0];
    assert_eq!((moves(&game).as_str(), tree.comment(first)), ("h8 h7 i8", "Title\n黑方必胜\n天元"));
    let other = tree.children(first)[1];
    assert_eq!(
        (tree.cell(other).unwrap().to_string(), tree.properties(other).len()),
        ("i7".into(), 2)
    );
    assert_eq!(through(Format::RenLib, &game).tree(), tree);
    assert_eq!(outline(&through(Format::Sgf, &game)), outline(&game));
}

#[test]
fn a_broken_file_gets_its_cause() {
    for (file, cause) in [
        (&[HEADER, b"\x78\x80\x68\x00"].concat()[..], "cut short"),
        (&[HEADER, b"\x78\x08no end"].concat(), "cut short"),
        (&[HEADER, b"\x78\x00\x10\x40"].concat(), "off the board"),
        (&[HEADER, &[0; 4000]].concat(), "more than 1000 moves long"),
        (b"15\n15\n3\n7 7\n", "cut short"),
        (b"15\n15\n2\n7 7\n7 15\n", "line 5: \"7 15\" is off the board"),
        (b"Ann\nBob\n7,7\n7,7\n", "line 4: move 2: h8 is taken"),
        (b"{[C5][a][b];B(H,8);B(H,9)}", "twice running"),
        (b"{[C5][a][b];B(H,8);W(H,9)", "never closed"),
        (b"https://www.playok.com/p/?g=gm171548", "no moves"),
    ] {
        assert!(refusal(file).contains(cause), "{cause}: {}", refusal(file));
    }
}

#[test]
fn a_format_says_what_it_cannot_hold() {
    use Loss::*;
    let game =
        read("(;RU[exact]PB[A]PW[B]RE[W+R]DT[2020-01-01]EV[Cup];B[hh]C[Hm.](;W[ii])(;W[ih]))");
    for (format, lost) in [
        (Format::Ttt, &[][..]),
        (Format::Sgf, &[]),
        (Format::Psq, &[SideLines, Comments, Tags, Result, Date]),
        (Format::RenLib, &[Rule, Tags, Names, Result, Date]),
        (Format::Pos, &[Rule, SideLines, Comments, Tags, Names, Result, Date]),
        (Format::Sav, &[Rule, SideLines, Comments, Tags, Names, Result, Date]),
    ] {
        assert_eq!(format.losses(&game, &format.write(&game).unwrap()), lost, "{format:?}");
        assert_eq!(moves(&through(format, &game)), "h8 i9");
    }
    let timed = read("ttt game 3\nboard: 20\nclock: 5+3\nx: Ann\nmoves: a1");
    assert_eq!(Format::Rec.losses(&timed, &Format::Rec.write(&timed).unwrap()), [Clock]);
    assert!(Format::RenLib.write(&timed).unwrap_err().to_string().contains("20x20"));
}
