use ttt_core::{Level, Outcome, Player, Rules};
use ttt_play::{Labels, Opponent, Series, Settings};
use ttt_record::{Assumed, Game, Name, decode_text, write_psq};

use crate::board;

pub(crate) const AGAINST_COMPUTER: &str = include_str!("../fixtures/v1/against-computer.ttt");
pub(crate) const TWO_PLAYERS: &str = include_str!("../fixtures/v1/two-players.ttt");
pub(crate) const FROM_A_POSITION: &str = include_str!("../fixtures/v2/from-a-position.ttt");
const CLUB: &str = include_str!("../fixtures/v2/club.ttt");
const REPLAY: &str = include_str!("../fixtures/v1/replay.ttt");
pub(crate) const PSQ: &str = "Piskvorky 20x15, 11:11, 0\n1,1,0\n20,15,40\n2,1,7\n20,14,9\n3,1\n20,13,9\n\
    4,1,2\n20,12,9\n5,1,1\nfirst.zip\nsecond.zip\n-1\n2,Freestyle1\n";

fn read(text: &str) -> Series {
    Series::from_text(text, None).unwrap()
}

#[test]
fn version_1_files_still_read() {
    let series = read(AGAINST_COMPUTER);
    assert_eq!(
        series.board().to_string(),
        "......./......./..x..../..xoo../..o..../......./....... x 4"
    );
    assert_eq!(
        (series.level(), series.name(Player::X).to_string().as_str()),
        (Some(Level::Hard), "Zoë")
    );
    assert_eq!(
        (series.score().points(), series.game_number(), series.is_assisted()),
        (12, 5, true)
    );

    let series = read(TWO_PLAYERS);
    assert_eq!(
        (series.board().mark_count(), series.defeat().map(|(loser, _)| loser)),
        (18, Some(Player::X))
    );
    assert_eq!((series.level(), series.notation().labels()), (None, Labels::RowCol));

    let series = read(REPLAY);
    assert_eq!((series.outcome(), series.is_practice()), (Some(Outcome::Win(Player::X)), true));
    assert_eq!(series.score().wins(Player::X), 0);
}

#[test]
fn an_older_version_is_written_as_the_newest_with_nothing_lost() {
    for text in [AGAINST_COMPUTER, TWO_PLAYERS, REPLAY, FROM_A_POSITION, CLUB] {
        let written = read(text).to_record();
        assert_eq!(read(&written), read(text));
        let is_default = |line: &&str| {
            ["ttt game", "replay:", "x: Player", "o: Player", "x: Computer", "o: Computer"]
                .iter()
                .any(|it| line.starts_with(it))
                || [": no", ": none", ": 0", "x 0, o 0, drawn 0"]
                    .iter()
                    .any(|it| line.ends_with(it))
        };
        text.lines()
            .filter(|line| !is_default(line))
            .for_each(|line| assert!(written.contains(line), "{line} in {written}"));
    }
}

#[test]
fn version_2_holds_the_computers_mark_and_the_start() {
    let series = read(FROM_A_POSITION);
    assert_eq!(series.board().to_string(), "xxo./.o../..../.... x 3");
    assert_eq!((series.is_computer(Player::X), series.board().history().len()), (true, 2));
}

#[test]
fn version_2_holds_a_club_game_in_the_middle_of_swap2() {
    let series = read(CLUB);
    assert_eq!(series.board().rules().to_string(), "9x9:5:renju");
    assert_eq!((series.level(), series.choices().len()), (Some(Level::Skill4), 3));
    assert_eq!(series.time_left(Player::X).map(|left| left.as_millis()), Some(280_500));
}

#[test]
fn untidy_files_read_as_clean_ones() {
    for clean in [TWO_PLAYERS, PSQ, "d4 c3\ne4\n"] {
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let marked = format!("\u{feff}{clean}");
        let variants: [Vec<u8>; 10] = [
            marked.clone().into(),
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            format!("\n {}", clean.replace('\n', " \t\n\n  ").replace(' ', "  ")).into(),
            format!("# a note\n{}", clean.trim_end()).into(),
            clean
                .to_uppercase()
                .replace("FIRST.ZIP", "first.zip")
                .replace("SECOND.ZIP", "second.zip")
                .into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(clean, u16::to_le_bytes),
            utf16(clean, u16::to_be_bytes),
        ];
        for (number, bytes) in variants.iter().enumerate() {
            let [mut game, clean] =
                [bytes, clean.as_bytes()].map(|it| Assumed::default().read_game(it).unwrap().game);
            assert!(
                game.id == clean.id || (3..=5).contains(&number),
                "variant {number} of {clean}"
            );
            game.id = clean.id;
            assert_eq!(game, clean, "variant {number}");
        }
    }
}

#[test]
fn text_in_another_encoding_is_refused_with_its_line() {
    assert_eq!(decode_text(b"ttt game 1\r\nx: Jos\xe9\r\n").unwrap_err().line(), 2);
    assert_eq!(decode_text(b"\xff\xfea\0\n\0\x00\xd8").unwrap_err().line(), 2);
}

#[test]
fn a_broken_file_gets_its_line_and_cause() {
    let edit = |from, to| AGAINST_COMPUTER.replace(from, to);
    let cases = [
        (String::new(), 1, "no game"),
        (edit("game 1", "game 99"), 1, "newer release"),
        (edit("ttt game 1", ""), 2, "begins with"),
        (edit("board: 7x7:4", ""), 1, "board: 7x7:4"),
        (edit("7x7:4", "7x7:9"), 2, "2 to 7"),
        (edit("Zoë", "\x1b[2J"), 3, "control codes"),
        (edit("hard", "tough"), 5, "the levels are"),
        (edit("started", "begun"), 6, "not one of the keys"),
        (edit("c5", "d4"), 7, "move 5: d4 is taken"),
        (edit("c5", "h1"), 7, "off the board"),
        (edit("c5", "five"), 7, "\"five\""),
        (edit("unfinished", "x wins"), 8, "the moves give \"unfinished\""),
        (edit("x 2,", "x -2,"), 10, "write it like"),
        (edit("seed", "points"), 12, "twice"),
        (PSQ.replace("20x15", "40x40"), 1, "2 to 26"),
        (PSQ.replace("2,1,7", "0,1,7"), 4, "count from 1"),
        (PSQ.replace("2,1,7", "1,1,7"), 4, "taken"),
        (PSQ.replace("2,1,7", "2,l,7"), 4, "not a move"),
        (PSQ.replace("2,1,7", "oops"), 4, "not a move"),
        ("d4\nc3 d4".to_owned(), 2, "taken"),
    ];
    for (text, line, cause) in cases {
        let error = Series::from_text(&text, None).unwrap_err();
        assert!(
            error.line() == line && error.cause().to_string().contains(cause),
            "{error} for {text}"
        );
    }
}

#[test]
fn a_record_needs_only_its_board() {
    let series = read("ttt game 1\nboard: 3\nmoves: a1 a2 b1\n b2 c1");
    assert_eq!(series.score().wins(Player::X), 1);
}

#[test]
fn a_psq_winner_comes_from_the_moves_not_the_trailer() {
    let series = read(PSQ);
    assert_eq!(series.board(), &board("20x15:5", "a1 t15 b1 t14 c1 t13 d1 t12 e1"));
    assert_eq!(series.outcome(), Some(Outcome::Win(Player::X)));
    assert_eq!(series.name(Player::X).to_string().as_str(), "first.zip");
    assert_eq!(
        read(&PSQ.replace("11:11, 0", "11:11, 1")).name(Player::X).to_string().as_str(),
        "second.zip"
    );
}

#[test]
fn a_psq_may_end_with_the_illegal_move_that_lost_it() {
    let series = read(&PSQ.replace("5,1,1", "1,1,1"));
    assert_eq!((series.board().mark_count(), series.outcome()), (8, None));
}

#[test]
fn a_name_cannot_add_a_move_to_a_psq() {
    let game = board("15", "h8 i9");
    let mut named = Game::new(&game);
    [named.seats[0].name, named.seats[1].name] = ["3,3,0", "Bob\n4,4"].map(Name::salvage);
    let text = write_psq(&named, [true; 2]).unwrap();
    assert_eq!(text, "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,9,0\r\n\"3,3,0\"\r\nBob4,4\r\n0\r\n");
    assert_eq!(read(&text).board(), &game);
}

#[test]
fn a_bare_list_gets_the_smallest_usual_board_or_the_one_assumed() {
    for (text, rules) in
        [("b2 a1", "3"), ("1. d4 c3 2.e4", "7"), ("h8i9j10", "15"), ("a1, t20", "20"), ("z1", "26")]
    {
        assert_eq!(read(text).board().rules(), rules.parse().unwrap(), "{text}");
    }
    let assumed = Settings::new(Rules::SEVEN_BY_SEVEN, Opponent::Computer(Level::Minimax));
    let won = Series::from_text("a1 a2 b1 b2 c1 c2 d1", Some(&assumed)).unwrap();
    assert_eq!((won.score().wins(Player::X), won.score().points()), (1, 0));
    assert!(Series::from_text("h8", Some(&assumed)).is_err());
}
