//! Kinds of fault that other games of this sort have had.

use std::io::{BufRead, BufReader, Write};

use crate::support::{Home, play, run, typed};

fn chosen(args: &str) -> String {
    run(&format!("move --json {args}"), "").json()["move"].as_str().unwrap().to_owned()
}

#[test]
fn minimax_sees_the_fork_hurries_to_win_and_blocks_when_lost() {
    let cases: [(&str, &[&str]); 4] = [
        ("c3+b2+a1", &["b1", "a2", "c2", "b3"]),
        ("a1+a2+b2+a3", &["c3"]),
        ("a1+b1+b2", &["c3"]),
        ("c1+b1+c2", &["c3"]),
    ];
    for (moves, right) in cases {
        for seed in 0..4 {
            let cell = chosen(&format!("--seed {seed} --time 60 --moves {moves}"));
            assert!(right.contains(&cell.as_str()), "{cell} after {moves}");
        }
    }
}

#[test]
fn every_win_is_seen() {
    let cases = [
        ("3", "a1 b1 c1 a2 b2 c2 b3 a3 c3"),
        ("7x6", "d3 a1 e4 c1 f5 e1 g6"),
        ("7x6", "g1 a1 f2 c1 e3 e1 d4"),
    ];
    for (size, moves) in cases {
        play(&format!("--two-players --size {size}"), moves).says(&["(X) wins"]);
    }
}

#[test]
fn a_longer_line_is_marked_in_full() {
    let run = play("--two-players --size 7", "a1 a7 b1 c7 d1 e7 e1 g7 c1");
    run.says(&["│[X]│[X]│[X]│[X]│[X]│ · │", "(X) wins"]);
}

#[test]
fn a_line_does_not_wrap_round_the_edge() {
    let run = play("--two-players --size 7", "f1 a7 g1 c7 a2 e7 b2");
    run.says(&["plays b2", "(O) to move"]);
    assert!(!run.out.contains("Score"));
}

#[test]
fn the_first_move_comes_on_any_board() {
    for size in [4, 7, 26] {
        let run = play(&format!("--size {size} --level minimax --first o --time 0.05"), "");
        assert_eq!(run.moves().len(), 1);
    }
}

#[test]
fn every_level_makes_the_only_move_left() {
    for level in
        ["systematic", "easy", "random", "medium", "strategic", "hard", "minimax", "impossible"]
    {
        assert_eq!(chosen(&format!("--level {level} --moves a1+b2+c1+b1+b3+a2+c2+c3")), "a3");
    }
}

#[test]
fn undo_takes_back_the_players_move_too() {
    let run = play("--level systematic --first x", "b2 undo redo");
    run.says(&["Taken back: 5 and 1", "│ 1 │ 2 │ 3 │", "│ 4 │ 5 │ 6 │", "(X) to move"]);
    assert_eq!(run.moves(), ["5", "1", "5", "1"]);
}

#[test]
fn undo_does_not_swap_sides() {
    play("--first o", "undo").says(&["nothing to undo", "Player, your move"]);
}

#[test]
fn rows_and_columns_are_not_swapped() {
    for cell in ["0+2", "c1", "3"] {
        play("--two-players", cell).says(&["plays 3", "│ 1 │ 2 │(X)│"]);
    }
    assert_eq!(play("--two-players --labels rowcol", "c1").moves(), ["0,2"]);
}

#[test]
fn a_bad_cell_gets_its_cause_and_the_same_player_again() {
    let long = "1".repeat(5000);
    let cases: [(&[u8], &str); 9] = [
        (b"10", "off the board"),
        (b"0", "off the board"),
        (b"-1", "off the board"),
        (b"", "empty"),
        ("é".as_bytes(), "not a cell"),
        (b"12345678901234567890", "off the board"),
        (b"5", "already taken"),
        (b"\xff\xfe", "not UTF-8"),
        (long.as_bytes(), "longer than"),
    ];
    for (line, cause) in cases {
        let run = run("--two-players", [b"5\n", line, b"\r\n1\r\n"].concat());
        run.says(&[cause, "Player 2, your move", "(O) plays 1"]);
    }
}

#[test]
fn the_end_of_input_says_goodbye_at_every_question() {
    let paths = ["1 4 3 _ 1 resign r y 2 save _ save _ y load _", "2 1 Ann Bob 1 2 4 3 7 r n y"];
    for words in paths.map(|path| path.split(' ').collect::<Vec<_>>()) {
        for length in 0..=words.len() {
            assert!(play("", &words[..length].join(" ")).out.ends_with("thanks for playing!\n"));
        }
    }
    play("puzzle", "").says(&["Goodbye"]);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for (args, line) in [("--two-players", "board"), ("solve --json -", "x../.../... o 3")] {
        let home = Home::new();
        let mut child = home.command(args).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        writeln!(stdin, "{line}").unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        while writeln!(stdin, "{line}").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{args}");
    }
}

#[test]
fn the_win_length_stays_in_sight() {
    play("--two-players --size 4 --win 3", "a1").says(&["3 in a row", "plays a1", "3 in a row"]);
}

#[test]
fn unwinnable_rules_are_refused_with_the_range() {
    run("--size 3 --win 5", "").fails(2, "2 to 3");
}

#[test]
fn a_pipe_gets_words_and_no_escape_codes() {
    let run = run("--level systematic --first x", typed("5 hint \x1b[2J 9 8 r"));
    run.says(&["(X) plays 5", "(O) plays 1", "(X) plays 9", "(O) plays 2", "(O) wins"]);
    assert!(!run.out.contains(|c: char| c.is_control() && c != '\n'));
}
