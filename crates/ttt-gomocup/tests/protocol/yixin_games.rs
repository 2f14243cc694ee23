//! Whole games in Yixin-Board.

use std::collections::HashSet;

use ttt_core::{Agent, Board, Easy, Limits, Minimax, Move, Outcome, Rule, Rules};

use crate::window::{Window, cell};

fn window_with(rule: Rule, moves: &str) -> Window {
    let mut window = Window::open(Rules::GOMOKU.with_rule(rule).unwrap());
    moves.split_whitespace().for_each(|name| window.play(name.parse().unwrap()));
    window
}

fn person_moves(window: &mut Window) {
    let seed = window.board.mark_count() as u64;
    window.play(Easy::new(seed).choose_move(&window.board).unwrap());
}

/// From the engine's turn to its win, with a pair of moves taken back on the way.
fn play_out(mut window: Window) {
    let engine = window.board.to_move();
    for turn in 0.. {
        window.engine_moves();
        if window.board.is_over() {
            break;
        }
        if turn == 1 {
            window.undo();
            window.undo();
        }
        person_moves(&mut window);
    }
    assert_eq!(window.board.outcome(), Some(Outcome::Win(engine)));
    window.close();
}

#[test]
fn a_game_with_an_undo_is_played_on_any_board_under_each_rule() {
    for (width, height, rule) in
        [(15, 10, Rule::Freestyle), (10, 22, Rule::Exact), (15, 15, Rule::Renju)]
    {
        let rules = Rules::rectangular(width, height, 5).unwrap().with_rule(rule).unwrap();
        let mut window = Window::open(rules);
        window.play(Move::new(width - 3, height - 3));
        play_out(window);
    }
}

#[test]
fn the_engine_opens_swap2() {
    let mut window = window_with(Rule::Exact, "");
    window.take_opening("yxswap2step1");
    play_out(window);
}

#[test]
fn the_engine_answers_swap2_in_time() {
    for (opening, chance) in [("c3 h8 m4", 1), ("c3 h8 m4 i10 e12", 2)] {
        let mut window = window_with(Rule::Exact, opening);
        if window.offer_swap2(chance) {
            person_moves(&mut window);
        }
        play_out(window);
    }
}

#[test]
fn the_engine_takes_the_better_side_in_swap2() {
    for (opening, chance, swaps) in [
        ("h8 a1 i8", 1, true),
        ("a1 h8 o15", 1, false),
        ("h8 a1 i8 o1 i9", 2, true),
        ("a1 h8 o15 i8 a15", 2, false),
    ] {
        let mut window = window_with(Rule::Exact, opening).unhurried();
        assert_eq!(window.offer_swap2(chance), swaps, "{opening}");
    }
}

#[test]
fn the_engine_adds_two_stones_to_a_level_opening_and_plays_on() {
    let rules = Rules::GOMOKU.with_rule(Rule::Exact).unwrap();
    // An opening that looks level to one search may not to the next.
    let answer = |seed| {
        let limits = Limits::unlimited().with_nodes(1_000_000);
        let opening = Minimax::new(seed).balanced_opening(&Board::new(rules), 3..=3, &limits);
        let mut window = Window::open(rules).unhurried();
        window.board = opening.board;
        window.send("INFO max_node 1000000");
        (window.offer_swap2(1) && window.board.mark_count() == 5).then_some(window)
    };
    let mut window = (0..8).find_map(answer).unwrap();
    window.send("INFO max_node 20000");
    person_moves(&mut window);
    play_out(window);
}

#[test]
fn after_a_swap_the_engine_knows_its_own_stones() {
    let mut window = window_with(Rule::Exact, "g8 a1 h8 o1 i8").unhurried();
    assert!(window.offer_swap2(2));
    window.play("a15".parse().unwrap());
    for filler in ["o15", "a8"] {
        window.engine_moves();
        if !window.board.is_over() {
            window.play(filler.parse().unwrap());
        }
    }
    assert_eq!(window.board.outcome(), Some(Outcome::Win(window.board.starter())));
}

#[test]
fn the_engine_opens_soosorv_and_offers_fifth_moves_that_differ() {
    let mut window = window_with(Rule::Renju, "");
    window.take_opening("yxsoosorvstep1");
    for (stone, reach) in window.board.history().iter().zip(0..) {
        assert!(stone.distance(Move::new(7, 7)) <= reach, "{stone}");
    }

    // These four stones are their own mirror image.
    let mut window = window_with(Rule::Renju, "h8 h7 h9 h10");
    window.send_moves("yxsoosorvstep5 8", &[]);
    assert_eq!(window.reply(), "MOVE5 REFRESH");
    let offers: Vec<Move> = (0..8).map(|_| cell(&window.reply_after("MOVE5 "), ' ')).collect();
    assert_eq!(window.reply(), "MOVE5 DONE");
    let position = |&offer| window.board.after(offer).unwrap().canonical_key();
    assert_eq!(offers.iter().map(position).collect::<HashSet<_>>().len(), 8);
}

#[test]
fn the_engine_takes_the_better_side_in_soosorv() {
    for (opening, command, chance, swaps) in [
        ("h8 a1 i8", "yxsoosorvstep2", 1, true),
        ("a1 h8 o15", "yxsoosorvstep2", 1, false),
        ("a1 h8 o15 i8", "yxsoosorvstep4 8", 2, true),
        ("h8 a1 i8 o1", "yxsoosorvstep4 1", 2, false),
    ] {
        let mut window = window_with(Rule::Renju, opening).unhurried();
        window.send_moves(command, &[]);
        assert_eq!(window.swaps(chance), swaps, "{opening}");
    }
}

#[test]
fn the_engine_plays_white_in_soosorv_and_picks_the_weakest_offer() {
    let mut window = window_with(Rule::Renju, "h8 h7 j6");
    window.send_moves("yxsoosorvstep3", &[]);
    let reply = window.reply_after("MOVE4 ");
    let (fourth, count) = reply.rsplit_once(' ').unwrap();
    assert!(window.board.is_legal(cell(fourth, ' ')) && matches!(count.parse(), Ok(1..=8)));

    let mut window = window_with(Rule::Renju, "g8 g7 h8 h6").unhurried();
    let offers = ["i8", "a15", "f8"].map(|name| name.parse().unwrap());
    window.send_moves("yxsoosorvstep6", &offers);
    assert_eq!(cell(&window.reply_after("MOVE5C "), ' '), offers[1]);
    window.play(offers[1]);
    play_out(window);
}
