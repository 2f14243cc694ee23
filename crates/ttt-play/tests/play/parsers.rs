//! Every parser: whatever was written reads back, and nothing makes it panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use ttt_core::{Board, Level, Rules};
use ttt_play::{Command, First, Labels, Name, Notation, Opponent, Series, Settings, read_moves};
use ttt_record::{Game, decode_text, write_psq};

use crate::records::{AGAINST_COMPUTER, FROM_A_POSITION, PSQ, TWO_PLAYERS};
use crate::{any_game, any_rules, seeded};

fn any_notation() -> impl Strategy<Value = (Notation, Rules)> {
    (select(&[Labels::Numbers, Labels::Letters, Labels::RowCol]), any_rules())
        .prop_map(|(labels, rules)| (Notation::new(labels, rules), rules))
}

fn any_text() -> impl Strategy<Value = String> {
    let pieces = &[
        "a",
        "Z",
        "q",
        "0",
        "7",
        "26",
        "99999999999999999999",
        "-",
        " ",
        ",",
        ":",
        ".",
        "(",
        "#",
        "\n",
        "x",
        "é",
        "\x1b",
        "save",
        "\"",
    ];
    let piece = prop_oneof![4 => select(pieces).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..6).prop_map(|pieces| pieces.concat())
}

fn is_safe_to_print(message: &str) -> bool {
    !message.is_empty() && !message.contains(char::is_control)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_cell_reads_back_from_its_label((notation, rules) in any_notation(), pick: Index) {
        let cell = rules.cells().nth(pick.index(rules.cell_count())).unwrap();
        prop_assert_eq!(Command::parse(&notation.name(cell), notation), Ok(Command::Play(cell)));
        prop_assert_eq!(notation.parse(&cell.to_string()), Ok(cell));
    }

    #[test]
    fn a_typed_line_is_a_cell_of_the_board_or_gets_a_safe_message((notation, rules) in any_notation(), line in any_text()) {
        match Command::parse(&line, notation) {
            Ok(Command::Play(cell)) => prop_assert!(rules.contains(cell)),
            Ok(_) => {}
            Err(error) => prop_assert!(is_safe_to_print(&error.to_string())),
        }
    }

    #[test]
    fn a_damaged_file_is_a_sound_game_or_gets_a_safe_message(
        text in select(&[AGAINST_COMPUTER, TWO_PLAYERS, FROM_A_POSITION, PSQ, "1. d4 c3\n2. e4, f5", "X|O| \n-+-+-\n |X| \n-+-+-\n | | ", "[[1,-1,0],[0,1,0],[0,0,0]]"]),
        edits in prop::collection::vec((any::<Index>(), 0..6_usize, any_text()), 1..3),
    ) {
        let mut characters: Vec<char> = text.chars().collect();
        for (place, length, inserted) in edits {
            let start = place.index(characters.len() + 1);
            characters.splice(start..(start + length).min(characters.len()), inserted.chars());
        }
        match Series::from_text(&String::from_iter(characters), None) {
            Ok(series) => {
                let again = Series::from_text(&series.to_record(), None).unwrap();
                prop_assert_eq!(again.to_record(), series.to_record());
            }
            Err(error) => prop_assert!(is_safe_to_print(&error.cause().to_string()), "{error:?}"),
        }
    }

    #[test]
    fn any_bytes_decode_or_get_a_line(bytes in prop::collection::vec(prop_oneof![any::<u8>(), select(&[0, 10, 13, 0xd8, 0xfe, 0xff])], 0..12)) {
        match decode_text(&bytes) {
            Ok(text) => prop_assert!(!text.contains('\r')),
            Err(error) => prop_assert!((1..=bytes.len()).contains(&error.line())),
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_series_reads_back_from_its_record(
        game in any_game(any_rules(), 0..60),
        names: (String, String),
        level in prop::option::of(select(Level::ALL)),
        (seed, resigns, undoes) in any::<(u64, bool, bool)>(),
    ) {
        let mut settings = Settings::new(game.rules(), level.map_or(Opponent::Human, Opponent::Computer));
        (settings.x_name, settings.o_name) = (names.0.parse().ok(), names.1.parse().ok());
        (settings.first, settings.seed) = (First::Always(game.starter()), seed);
        let mut series = Series::new(settings);
        game.history().iter().for_each(|&cell| series.play(cell).unwrap());
        if resigns && !game.is_over() {
            series.resign().unwrap();
        }
        if undoes && series.undo().is_ok_and(|moves| !moves.is_empty()) {
            series.redo().unwrap();
        }
        let text = decode_text(series.to_record().as_bytes()).unwrap();
        let again = Series::from_text(&text, None).unwrap();
        let mut game = series.to_game();
        game.id = again.id();
        prop_assert_eq!((again.to_game(), again.settings(), again.score()), (game, series.settings(), series.score()));
    }

    #[test]
    fn moves_read_back_from_a_psq_and_a_list(game in any_game(any_rules(), 0..60), x in any_text(), o in any_text()) {
        let assumed = Settings::new(game.rules(), Opponent::Human);
        let mut named = Game::new(&game);
        [named.seats[0].name, named.seats[1].name] = [&x, &o].map(|name| Name::salvage(name));
        if let Ok(text) = write_psq(&named, [true, false]) {
            let read = Series::from_text(&text, Some(&assumed)).unwrap();
            prop_assert_eq!(read.board().history(), game.history());
        }

        let list: String = game.history().iter().map(|cell| format!("{cell} ")).collect();
        prop_assert_eq!(read_moves(Board::with_starter(game.rules(), game.starter()), &list), Ok(game));
    }
}
