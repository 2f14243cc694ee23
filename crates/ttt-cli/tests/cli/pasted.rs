//! Positions and games as people paste them, wherever one is taken.

use serde_json::Value;

use crate::support::{Home, Run, feed, play, run, typed};

fn with_argument(args: &str, argument: &str, input: &str) -> Run {
    feed(Home::new().command(args).arg(argument), input)
}

/// All that `analyze` proves tells one position from any other.
fn analysis(position: &str) -> Value {
    with_argument("analyze --json", position, "").json()["moves"].take()
}

#[test]
fn a_position_is_taken_as_an_argument_on_input_from_a_file_and_to_play_from() {
    let (home, expected) = (Home::new(), analysis("..x/.o./..x o 3"));
    for form in [
        "..x/.o./..x",
        "__X/_O_/__X",
        "--X-O---X",
        "  X O   X",
        " | |X\n-+-+-\n |O| \n-+-+-\n | |X",
        "[['','','X'],['','O',None],['','','X']]",
        "[[0,0,1],[0,-1,0],[0,0,1]]",
        "c1 b2 c3",
    ] {
        std::fs::write(home.file("position"), form).unwrap();
        assert_eq!(analysis(form), expected, "{form}");
        assert_eq!(run("analyze --json -", form).json()["moves"], expected, "{form}");
        assert_eq!(home.run("analyze --json position", "").json()["moves"], expected, "{form}");
        with_argument("--level hard --position", form, "").says(&["Computer (O) plays 6"]);
        run("", format!("1\n5\n{form}\n\nhard\n")).says(&["Computer (O) plays 6"]);
        home.run("--level hard --first x", "load position\n").says(&["Computer (O) plays 6"]);
    }
}

#[test]
fn the_games_own_drawings_read_back() {
    for (args, moves) in [
        ("--size 3", "b2 a1 c3"),
        ("--size 3 --ascii --labels rowcol", "b2 a1"),
        ("--size 3", "a1 a2 b1 b2 c1"),
        ("--size 5x4 --win 3 --labels numbers", "b2 e4"),
        ("--size 7", "d4 a1 g7"),
        ("--size 15", "h8 a1 o15 a15"),
        ("--size 15 --labels rowcol --ascii", "h8 a1 i8 a2 j8 a3 k8 a4 l8"),
        ("--size 12 --labels numbers", "a1 l12"),
        ("--size 26 --labels numbers", "a1 z26 m13"),
        ("--size 26 --labels rowcol", "a1 z26 m13"),
        ("--size 2x12", "a1 b12"),
    ] {
        let shown = play(&format!("--two-players {args}"), moves).out;
        // The last drawing, and the line under it.
        let blocks: Vec<&str> = shown.rsplit_once(" plays ").unwrap().1.split("\n\n").collect();
        let drawing = format!("{}\n\n{}", blocks[1], blocks[2].lines().next().unwrap());
        let rules: ttt_core::Rules = args.split(' ').nth(1).unwrap().parse().unwrap();
        let rules = if args.contains("--win 3") { "5x4:3".parse().unwrap() } else { rules };
        let board = ttt_play::read_moves(ttt_core::Board::new(rules), moves).unwrap();
        let read = ttt_play::read_position(&drawing, None).map(|board| board.to_string());
        assert_eq!(read, Ok(board.to_string()), "{drawing}");
        assert_eq!(run("move --level easy --json -", &drawing).status, 0, "{drawing}");
    }
}

#[test]
fn moves_choose_their_board_as_a_review_does() {
    for moves in ["h8_i9_i7", "1. h8 i9 2. j10 h9 1-0"] {
        with_argument("--two-players --moves", moves, "").says(&["15x15"]);
        assert_eq!(
            with_argument("move --level systematic --json --moves", moves, "").json()["move"],
            "a1"
        );
    }
    play("solve --moves 5+2+1+3+9", "").says(&["X has won"]);
    run("solve --moves 25+8", "").fails(1, "unless the board is given");
    run("solve xo..x.......", "").fails(1, "no square board");
    run("solve --win 4 x.../..../..../....+o+3", "").fails(2, "the position's board is 4x4:3");
}

#[test]
fn full_width_answers_are_understood_at_every_question() {
    let run = play("", "２ １ _ _ ５ ａ１ ０，１ ｒｅｓｉｇｎ ｙ ｑｕｉｔ");
    assert_eq!(run.moves(), ["5", "1", "2"]);
    assert!(!run.says(&["Game 2"]).out.contains("Sorry"));
}

#[test]
fn a_name_that_does_not_show_is_asked_again() {
    run("", typed("2 1 \u{200b} Ann _")).says(&["a name cannot be empty", "Ann (X) starts"]);
}

#[test]
fn a_binary_file_is_told_which_formats_are_read() {
    let home = Home::new();
    std::fs::write(home.file("photo"), b"\xff\xd8\xff\xe0\0\x10JFIF\0").unwrap();
    for args in ["review photo", "--resume photo", "solve photo", "--position photo"] {
        home.run(args, "").fails(1, "a saved game (.ttt), a Gomocup .psq file");
    }
}

#[test]
fn the_person_can_play_o_by_a_flag_or_from_the_menu() {
    let run = play("--play-as o --first x --level systematic", "5 3 7 n");
    run.says(&["Computer (X) plays 1", "Player (O) plays 5", "Player (O) wins"]);
    play("", "1 1 o 1").says(&["You are X", "You are O", "Player (O) to move"]);
}

#[test]
fn a_missing_file_is_not_taken_for_a_position() {
    for command in ["solve", "move", "analyze", "--position"] {
        run(&format!("{command} lost.ttt"), "").fails(1, "lost.ttt: ");
    }
}
