//! Where Yixin-Board and Gomocup's managers mean different things by the same words.

use crate::engine::{Engine, stones};

const SIGNS: [&str; 7] = [
    "yxshowinfo",
    "YXHASHCLEAR",
    "info timeout_turn 20",
    "INFO show_detail 0",
    "INFO hash_size 1024",
    "INFO time_increment 0",
    "INFO max_node -1",
];

/// In renju the brain may not make six, and must block at 4,9.
fn six_or_block() -> String {
    stones("0,0 1,0 2,0 4,0 5,0", "0,9 1,9 2,9 3,9 9,9")
}

#[test]
fn rule_2_is_renju_only_after_a_sign_of_yixin_board() {
    for sign in SIGNS {
        let mut engine = Engine::started();
        engine.refuses(&format!("YXSTOP\nINFO rule 2\n{}", six_or_block()), "continuous");
        assert_eq!(engine.ask_aloud(&format!("{sign}\n{}", six_or_block())).0, "4,9", "{sign}");
    }
    for start in ["start 15", "start 15 15", "START 15 15"] {
        let mut engine = Engine::launch();
        assert_eq!(engine.ask(format!("INFO rule 2\n{start}")), "OK");
        assert_eq!(engine.ask(six_or_block()), "4,9", "{start}");
        engine.refuses(&format!("INFO rule 8\n{}", six_or_block()), "rule 8 is not supported");
    }
}

#[test]
fn yixin_board_gives_the_row_first() {
    let in_any_order = SIGNS
        .iter()
        .flat_map(|sign| [format!("{sign}\nSTART 15 10"), format!("START 15 10\n{sign}")]);
    for start in in_any_order.chain(["start 15 10".to_owned()]) {
        let mut engine = Engine::launch();
        assert_eq!(engine.ask_aloud(&start).0, "OK");
        let four = stones("5,10 5,11 5,12 5,13", "5,9");
        assert_eq!(engine.ask_aloud(&four).0, "5,14", "{start}");
        assert_eq!(engine.ask("RESTART"), "OK");
        engine.refuses("TURN 12,5", "off the board");
    }
}

#[test]
fn others_give_the_column_first() {
    for start in ["START 15 10", "RECTSTART 15,10", "rectstart 15,10"] {
        let mut engine = Engine::launch();
        assert_eq!(engine.ask(start), "OK");
        assert_eq!(engine.ask(stones("10,5 11,5 12,5 13,5", "9,5")), "14,5", "{start}");
        // A game that has begun keeps its axes, whatever comes.
        assert_eq!(engine.ask("takeback 14,5"), "OK");
        engine.refuses("turn 5,12", "off the board");
    }
}
