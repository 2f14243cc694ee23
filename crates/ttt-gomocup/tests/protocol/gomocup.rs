//! The Gomocup protocol itself.

use std::io::Write;
use std::process::Command;
use std::thread;

use ttt_core::{Agent, Board, Medium, Move, Outcome, Player, Rule, Rules};

use crate::engine::{Engine, OWN_FOUR, SCATTERED_OPPONENT, stones, text};

/// The engine starts, as X, against `medium`. `request` words each of its turns.
fn play(engine: &mut Engine, rules: Rules, request: impl Fn(&Board) -> String) -> Board {
    let (mut board, mut opponent) = (Board::new(rules), Medium::new(1));
    while !board.is_over() {
        let cell = match board.to_move() {
            Player::X => engine.ask_move(&request(&board)),
            Player::O => opponent.choose_move(&board).unwrap(),
        };
        board.play(cell).unwrap();
    }
    board
}

fn by_turn(board: &Board) -> String {
    board.last_move().map_or("BEGIN\r".to_owned(), |cell| format!("TURN {}\r", text(cell)))
}

fn by_board(board: &Board) -> String {
    let stone = |cell| Some(format!("{},{}\n", text(cell), board.get(cell)?.index() + 1));
    format!("BOARD\n{}DONE", board.rules().cells().filter_map(stone).collect::<String>())
}

#[test]
fn plays_by_turns_with_restart_between_games() {
    let mut engine = Engine::launch();
    assert_eq!(engine.ask("RECTSTART 20,9\r"), "OK");
    engine.send("INFO max_node 2000\r\nINFO timeout_turn 50\r\nINFO folder C:\\My Games\r");
    for _ in 0..2 {
        let game = play(&mut engine, Rules::rectangular(20, 9, 5).unwrap(), by_turn);
        assert_eq!(game.outcome(), Some(Outcome::Win(Player::X)));
        assert_eq!(engine.ask("RESTART\r"), "OK");
    }
}

#[test]
fn plays_by_boards_with_start_between_games() {
    let mut engine = Engine::launch();
    assert!(engine.ask("ABOUT").starts_with(r#"name="ttt", version=""#));
    for size in [15, 20] {
        assert_eq!(engine.ask(format!("START {size}")), "OK");
        engine.send("INFO rule 0\nINFO thread_num 2\nINFO max_memory 83886080\nINFO max_node 2000");
        engine.send("INFO timeout_turn 50\nINFO timeout_match 0\nINFO time_left 2147483647");
        let game = play(&mut engine, Rules::new(size, 5).unwrap(), by_board);
        assert_eq!(game.outcome(), Some(Outcome::Win(Player::X)));
    }
    engine.send("END");
    assert_eq!(engine.last_words(), [""; 0]);
}

#[test]
fn takes_any_case_spacing_and_stone_order() {
    let mut engine = Engine::launch();
    assert_eq!(engine.ask("\u{feff}\n\n  start\t15 "), "OK");
    engine.send(b"info folder caf\xe9\nInfo TIMEOUT_TURN 20\nINFO evaluate 3,4");
    assert_eq!(engine.ask(format!("board\n{SCATTERED_OPPONENT}\n\n{OWN_FOUR}\ndone")), "4,0");
    assert_eq!(
        engine.ask("BOARD\n0,3,2\n9,9,1\n 0, 0, 2\n0,1,2\n7,9,1\n5,9,1\n0,2,2\nDONE"),
        "0,4"
    );
}

#[test]
fn a_line_may_end_in_cr_alone() {
    let mut engine = Engine::launch();
    let lines = format!("START 15\nBOARD\n{OWN_FOUR}\nDONE\n").replace('\n', "\r");
    engine.child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
    assert_eq!([engine.next_line(), engine.next_line()], ["OK", "4,0"]);
}

#[test]
fn plays_positions_with_uneven_counts() {
    let mut engine = Engine::started();
    assert_eq!(engine.ask(format!("BOARD\n{OWN_FOUR}\nDONE")), "4,0");
    assert_eq!(engine.ask("BOARD\n14,14,2\n13,14,2\n12,14,2\n11,14,2\nDONE"), "10,14");
    assert_eq!(engine.ask("START 5"), "OK");
    assert!(engine.ask_move("BOARD\n1,1,1\n3,1,1\n1,3,1\n3,3,1\nDONE").row() < 5);
}

#[test]
fn takes_stones_back() {
    let mut engine = Engine::started();
    assert_eq!(engine.ask(format!("BOARD\n{OWN_FOUR}\n{SCATTERED_OPPONENT}\nDONE")), "4,0");
    engine.refuses("TURN 9,9", "the game is over");
    assert_eq!([engine.ask("TAKEBACK 4,0"), engine.ask("TAKEBACK 6,9")], ["OK", "OK"]);
    engine.refuses("TAKEBACK 6,9", "no stone at 6,9");
    assert_eq!(engine.ask("TURN 6,9"), "4,0");
}

#[test]
fn a_bad_line_gets_one_error_and_the_position_is_kept() {
    let mut engine = Engine::started();
    assert_eq!(engine.ask(format!("BOARD\n{OWN_FOUR}\n{SCATTERED_OPPONENT}\nDONE")), "4,0");
    assert_eq!([engine.ask("TAKEBACK 4,0"), engine.ask("TAKEBACK 6,9")], ["OK", "OK"]);
    let long_line = "7".repeat(100_000);
    for (lines, cause) in [
        ("TURN", "TURN x,y"),
        ("TURN 1", "TURN x,y"),
        ("TURN -1,2", "TURN x,y"),
        ("TURN 1,2,3", "TURN x,y"),
        ("TURN 99999999999999999999,1", "TURN x,y"),
        ("TURN 15,0", "15,0 is off the board"),
        ("TURN 0,0", "0,0 is taken"),
        ("TAKEBACK é", "TAKEBACK x,y"),
        ("BEGIN", "empty board"),
        ("START", "START n"),
        ("START 4", "five must fit"),
        ("START 27", "at most 26"),
        ("RECTSTART 0,9", "five must fit"),
        ("RESTART 15", "nothing after"),
        ("DONE", "BOARD before DONE"),
        ("INFO", "INFO key value"),
        ("INFO timeout_turn -5", "whole number"),
        ("INFO max_memory NaN", "whole number"),
        ("BOARD\n1,1\n2,2,1\nDONE", "x,y,1"),
        ("BOARD\n1,1,3\nDONE", "continuous"),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "1,1 is taken"),
        ("BOARD\n1,15,2\nDONE", "off the board"),
        (&format!("BOARD\n{OWN_FOUR}\n4,0,1\nDONE"), "the game is over"),
        (&format!("BOARD\n{}DONE", "1,1,1\n".repeat(5000)), "more than 676"),
        (&format!("BOARD\n{long_line}\nDONE"), "too long"),
        (&long_line, "too long"),
    ] {
        engine.refuses(lines, cause);
    }
    for unknown in ["HELLO", "PLAY 1,1"] {
        assert!(engine.ask(unknown).starts_with("UNKNOWN "));
    }
    assert_eq!(engine.ask("TURN 6,9"), "4,0");
}

#[test]
fn an_endless_line_gets_an_error_and_ends_the_engine() {
    for before in ["", "BOARD"] {
        let mut engine = Engine::started();
        engine.send(before);
        let mut input = engine.child.stdin.take().unwrap();
        thread::spawn(move || while input.write_all(&[0; 4096]).is_ok() {});
        assert_eq!(engine.last_words_with_status(1), ["ERROR the line is too long"]);
    }
}

#[test]
fn a_refused_argument_stays_text() {
    for argument in ["a\x1b[2Jb", "--\u{9b}2J", "a\u{202e}b"] {
        let output = Command::new(env!("CARGO_BIN_EXE_pbrain-ttt")).arg(argument).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(message.is_ascii() && message.contains("\\u{"), "{message:?}");
    }
}

#[test]
fn nothing_is_played_before_start() {
    let mut engine = Engine::launch();
    for lines in ["BEGIN", "TURN 1,1", "BOARD\nDONE", "RESTART", "TAKEBACK 1,1"] {
        engine.refuses(lines, "START first");
    }
}

#[test]
fn a_setting_that_cannot_be_met_is_refused_at_the_next_move() {
    let mut engine = Engine::started();
    for rule in [2, 3, 6, 8, 10, 12, 16] {
        assert_eq!(engine.ask(format!("INFO rule {rule}\nRESTART")), "OK");
        engine.refuses("BEGIN", "is not supported");
    }
    engine.refuses("INFO rule 0\nINFO max_memory 1000\nTURN 7,7", "max_memory");
    assert_ne!(engine.ask_move("INFO max_memory 0\nTURN 7,7"), Move::new(7, 7));
}

#[test]
fn end_during_a_search_exits_in_silence() {
    let mut engine = Engine::started();
    engine.think();
    engine.send("END");
    assert_eq!(engine.last_words(), [""; 0]);
}

#[test]
fn a_manager_that_goes_away_ends_the_search() {
    let mut engine = Engine::started();
    engine.think();
    drop(engine.child.stdin.take());
    assert_eq!(engine.last_words().len(), 1);
}

#[test]
fn a_script_gets_every_answer() {
    for ending in ["", "END\nABOUT"] {
        let mut engine = Engine::launch();
        engine.send(format!("START 15\nBOARD\n{OWN_FOUR}\n{SCATTERED_OPPONENT}\nDONE\n{ending}"));
        drop(engine.child.stdin.take());
        assert_eq!(engine.last_words(), ["OK", "4,0"]);
    }
}

#[test]
fn plays_whole_games_by_every_rule() {
    for &rule in Rule::CLUB {
        let mut engine = Engine::started();
        engine.send(format!("INFO rule {}\nINFO max_node 3000", rule.gomocup_number().unwrap()));
        engine.send("INFO timeout_turn 10000");
        let game = play(&mut engine, Rules::GOMOKU.with_rule(rule).unwrap(), by_turn);
        assert_eq!(game.outcome(), Some(Outcome::Win(Player::X)), "{rule}");
    }
}

#[test]
fn a_row_that_the_rule_does_not_count_is_not_taken_for_a_win() {
    let six = stones("0,0 1,0 2,0 4,0 5,0", "0,9 1,9 2,9 3,9 9,9");
    let closed_five = stones("1,0 2,0 3,0 4,0 9,12 12,12", "0,0 6,0 0,9 1,9 2,9 3,9");
    for (rule, position, reply) in [
        (0, &six, "3,0"),
        (1, &six, "4,9"),
        (4, &six, "4,9"),
        (1, &closed_five, "5,0"),
        (9, &closed_five, "4,9"),
    ] {
        let mut engine = Engine::started();
        assert_eq!(engine.ask(format!("INFO rule {rule}\n{position}")), reply, "rule {rule}");
    }
    let as_white = stones("0,0 1,0 2,0 4,0 5,0", "0,9 1,9 2,9 3,9 9,9 12,12");
    assert_eq!(Engine::started().ask(format!("INFO rule 4\n{as_white}")), "3,0");
}

#[test]
fn swap2_is_opened_and_answered() {
    let mut engine = Engine::started();
    let opening = engine.ask("INFO rule 1\nSWAP2BOARD\nDONE");
    let cells: std::collections::HashSet<&str> = opening.split(' ').collect();
    assert!(cells.len() == 3 && cells.iter().all(|cell| cell.contains(',')), "{opening}");
    engine.send("INFO timeout_turn 10000\nINFO max_node 5000");
    assert_eq!(engine.ask("SWAP2BOARD\n7,7\n0,0\n8,7\nDONE"), "SWAP");
    assert_eq!(engine.ask("SWAP2BOARD\n7,7\n0,0\n8,7\n14,0\n8,8\nDONE"), "SWAP");
    engine.ask_move("SWAP2BOARD\n0,0\n7,7\n14,14\nDONE");
    engine.ask_move("SWAP2BOARD\n0,0\n7,7\n14,14\n8,7\n0,14\nDONE");
    engine.refuses("SWAP2BOARD\n7,7\nDONE", "0, 3 or 5");
    engine.refuses("SWAP2BOARD\n7,7\n7,7\n8,8\nDONE", "7,7 is taken");
}
