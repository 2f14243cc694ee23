//! What ends a search. A turn is an hour here, so a limit that is missed means no reply.

use std::thread;
use std::time::Duration;

use ttt_core::Rules;

use crate::engine::{AN_HOUR, Engine, OPEN_GAME, OWN_FOUR};

#[test]
fn each_limit_ends_a_search() {
    for limit in ["timeout_turn 0", "time_left -20", "time_left 900", "timeout_match 900"] {
        let cell = Engine::started().ask_move(&format!("{AN_HOUR}\nINFO {limit}\n{OPEN_GAME}"));
        assert!(Rules::GOMOKU.contains(cell), "{limit}");
    }
}

#[test]
fn moves_at_once_when_told_to_and_thinks_again_afterwards() {
    let mut engine = Engine::started();
    for move_now in ["INFO timeout_turn 0", "YXSTOP"] {
        engine.think();
        assert!(Rules::GOMOKU.contains(engine.ask_move(move_now)));
    }
}

#[test]
fn a_time_left_sent_since_the_last_move_outlasts_a_start() {
    for start in ["start 15 15", "START 15", "RECTSTART 15,12", "RESTART"] {
        let mut engine = Engine::started();
        engine.ask_move("TURN 7,7");
        engine.send(format!("{AN_HOUR}\nINFO time_left 800"));
        assert_eq!([engine.ask(start), engine.ask(start)], ["OK", "OK"]);
        engine.ask_move(OPEN_GAME);
    }
}

#[test]
fn the_spent_clock_of_one_game_does_not_hurry_the_next() {
    for (new_game, replies) in [("START 15", 1), ("RESTART", 1), ("yxswap2step1", 3)] {
        let mut engine = Engine::started();
        engine.ask_move(&format!("INFO time_left 0\n{OPEN_GAME}"));
        engine.send(new_game);
        for _ in 0..replies {
            assert!(!engine.next_line().starts_with("UNKNOWN"));
        }
        engine.think();
    }
}

#[test]
fn a_search_that_yixin_board_has_given_up_does_not_hold_up_the_next() {
    let mut engine = Engine::started();
    let first_word = engine.ask(format!("info show_detail 1\n{AN_HOUR}\n{OPEN_GAME}"));
    assert!(first_word.starts_with("MESSAGE "), "{first_word}");
    // Requests that come together are a script, and each gets its time.
    thread::sleep(Duration::from_millis(200));
    engine.ask_aloud(&format!("INFO time_left 800\nstart 15 15\nboard\n{OWN_FOUR}\ndone"));
    assert_eq!([engine.ask_aloud("").0, engine.ask_aloud("").0], ["OK", "4,0"]);
}

#[test]
fn with_no_time_at_all_a_four_is_still_completed_or_blocked() {
    let mut engine = Engine::started();
    engine.send("info show_detail 1\nINFO time_left 0");
    for owner in ["1", "2"] {
        let four = OWN_FOUR.replace(",1", &format!(",{owner}"));
        assert_eq!(engine.ask_aloud(&format!("board\n{four}\ndone")).0, "4,0");
    }
}
