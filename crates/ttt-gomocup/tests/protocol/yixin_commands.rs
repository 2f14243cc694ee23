//! Yixin-Board's own commands, one at a time.

use crate::engine::{Engine, OWN_FOUR, SCATTERED_OPPONENT, stones};

/// An engine whose searches are short and the same each time.
fn engine() -> Engine {
    let mut engine = Engine::launch();
    assert_eq!(engine.ask("INFO max_node 20000\nstart 15 15"), "OK");
    engine
}

#[test]
fn a_position_is_set_and_gives_its_forbidden_cells_and_best_lines() {
    let mut engine = Engine::launch();
    engine.send("info show_detail 1\ninfo rule 2\ninfo max_node -1\ninfo max_depth 3");
    assert_eq!(engine.ask("info timeout_turn 10000\nstart 15 15"), "OK");
    assert_eq!(engine.ask("yxshowforbid"), "FORBID .");
    let two_twos = stones("6,11 7,11 8,9 8,10", "0,0 14,0 0,14 14,14");
    assert_eq!(engine.ask(format!("yx{two_twos}\nyxshowforbid")), "FORBID 0811.");
    let (cell, said) = engine.ask_aloud("yxnbest 2");
    assert!(said.iter().any(|line| line.starts_with("MESSAGE (2) ")), "{said:?}");
    assert!(cell.contains(',') && cell != "8,11", "{cell}");
    assert_eq!(engine.ask(format!("info rule 0\nyx{two_twos}\nyxshowforbid")), "FORBID .");
}

#[test]
fn the_ranges_of_threads_and_tables_are_announced() {
    let (reply, said) = Engine::launch().ask_aloud("yxshowinfo\nSTART 15 15");
    let number = |key| said.iter().find_map(|line| line.strip_prefix(key)?.parse::<u32>().ok());
    assert_eq!(reply, "OK");
    assert!(number("MESSAGE INFO MAX_THREAD_NUM ") >= Some(1), "{said:?}");
    // It is a power of two that must fit a C `int`.
    assert!(matches!(number("MESSAGE INFO MAX_HASH_SIZE "), Some(19..=30)), "{said:?}");
}

#[test]
fn black_is_told_its_forbidden_cells_after_the_brains_move() {
    let mut engine = engine();
    let four_and_two_twos =
        stones("0,0 14,0 0,14 14,14 7,0 2,3 12,7", "6,11 7,11 8,9 8,10 3,3 4,3 5,3 6,3");
    assert_eq!(engine.ask(format!("INFO rule 2\n{four_and_two_twos}")), "7,3");
    assert_eq!(engine.ask("yxshowforbid"), "FORBID 0811.");
}

#[test]
fn a_game_in_which_black_has_only_fouls_is_ended() {
    let only_six = stones("0,0 1,0 2,0 4,0 5,0 2,1 5,1", "0,1 1,1 3,1 4,1");
    let mut engine = Engine::launch();
    assert_eq!(engine.ask("INFO rule 4\nRECTSTART 6,2"), "OK");
    engine.refuses(&only_six, "only forbidden cells");
    assert_eq!(engine.ask_aloud(&only_six.to_lowercase()).0, "-1,-1");
}

#[test]
fn what_is_not_done_is_passed_over_with_all_its_lines() {
    let mut engine = engine();
    engine.send(format!("yxboard\n{OWN_FOUR}\ndone"));
    let listed = |command| format!("{command}\n7,7\n7,8\ndone");
    let silent = ["yxquerydatabaseall", "yxblockpathundo"].map(listed);
    let others = ["yxquerydatabaseall\ndone", "yxblockpathreset", "yxresign", "info usedatabase 0"];
    for lines in silent.iter().map(String::as_str).chain(others) {
        assert!(engine.ask(format!("{lines}\nabout")).starts_with("name="), "{lines}");
    }
    let with_lists = [
        "yxquerydatabaseone",
        "yxsetbestmovedatabase",
        "yxclearbestmovedatabase",
        "yxeditlabeldatabase a b",
        "yxedittvddatabase 2 -1 5 0",
        "yxdeletedatabaseone",
        "yxdeletedatabaseall nonwl",
        "yxblockpath",
    ];
    let with_files =
        ["yxsetdatabase", "yxdbtopos", "yxdbtotxt", "yxtxttodb", "yxhashdump", "yxhashload"];
    let bare = ["yxdbcheck", "yxdbfix", "yxshowhashusage", "yxprintfeature", "yxdraw"];
    let declined = (with_lists.map(listed).into_iter())
        .chain(with_files.map(|command| format!("{command}\nend")))
        .chain(bare.into_iter().chain(["yxforbid add 3 4 0", "yxbalancetwo 50"]).map(String::from));
    for lines in declined {
        let (reply, said) = engine.ask_aloud(&format!("{lines}\nabout"));
        assert!(reply.starts_with("name=") && said.len() == 1, "{lines}: {reply} {said:?}");
    }
    assert_eq!(engine.ask("turn 9,9"), "4,0");
}

#[test]
fn a_blocked_cell_is_not_played_until_it_is_freed() {
    let mut engine = engine();
    let position = format!("board\n{OWN_FOUR}\n{SCATTERED_OPPONENT}\ndone");
    for free in ["yxblockundo\n4,0\ndone", "yxblockreset"] {
        assert_eq!(engine.ask("yxblock\n4,0\ndone\nstart 15 15"), "OK");
        assert_ne!(engine.ask_aloud(&position).0, "4,0");
        assert_ne!(engine.ask_aloud(&format!("yx{position}\nyxnbest 2")).0, "4,0");
        assert_eq!(engine.ask(format!("{free}\n{position}")), "4,0");
    }
    for cell in (0..225).filter(|&cell| cell != 200) {
        engine.send(format!("yxblock\n{},{}\ndone", cell / 15, cell % 15));
    }
    assert_eq!(engine.ask(&position), "13,5");
    let (reply, said) = engine.ask_aloud(&format!("yxblock\n13,5\ndone\n{position}"));
    assert!(reply == "4,0" && said[0].contains("every move is blocked"), "{reply} {said:?}");
}

#[test]
fn the_moves_that_lose_are_marked() {
    let threatened = stones("0,9 2,9 4,9 6,9", "0,0 1,0 2,0 3,0");
    let (reply, said) = engine().ask_aloud(&format!("yx{threatened}\nyxsearchdefend"));
    let marked: Vec<_> =
        said.iter().filter_map(|it| it.strip_prefix("MESSAGE REALTIME LOSE ")).collect();
    assert_eq!((reply.as_str(), marked.len()), ("4,0", 225 - 8 - 1));
    assert!(!marked.contains(&"4,0"));
}

#[test]
fn a_balancing_move_aims_at_the_worth_that_is_asked() {
    let mut engine = engine();
    let both_fours = stones("0,0 1,0 2,0 3,0", "0,9 1,9 2,9 3,9");
    assert_eq!(engine.ask_aloud(&format!("yx{both_fours}\nyxbalanceone 100")).0, "4,0");
    let losing = engine.ask_aloud(&format!("yx{both_fours}\nyxbalanceone -100")).0;
    assert!(losing.contains(',') && losing != "4,0" && losing != "4,9", "{losing}");
    let (first, said) = engine.ask_aloud("yxboard\n7,7,2\ndone\nyxbalancetwo 0");
    assert_eq!(said[0].rsplit(' ').nth(1), Some(first.as_str()));
}

#[test]
fn a_step_of_an_opening_needs_its_stones() {
    let mut engine = engine();
    let four = "7,7\n6,7\n5,9\n6,8";
    engine.refuses("yxswap2step2", "takes 3 stones");
    engine.refuses("yxswap2step3", "takes 5 stones");
    engine.refuses("yxsoosorvstep2\n7,7\ndone", "takes 3 stones");
    engine.refuses("yxsoosorvstep4 2\n7,7\ndone", "takes 4 stones");
    engine.refuses(&format!("yxsoosorvstep5\n{four}\ndone"), "number of fifth moves");
    engine.refuses(&format!("yxsoosorvstep5 9\n{four}\ndone"), "from 1 to 8");
    engine.refuses(&format!("yxsoosorvstep6\n{four}\ndone"), "from 1 to 8");
}
