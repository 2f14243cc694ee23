//! What each level promises about a single move.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use ttt_core::{Agent, AgentError, Assessment, Board, Level, Limits, Minimax, Player, Rules};
use ttt_core::{StopSignal, Value};

use crate::positions::{board, endgame, finish, finished_game, game_in_progress, nodes, seeded};
use crate::reference::Oracle;

#[test]
fn minimax_is_perfect_in_every_position_of_3x3() {
    for starter in [Player::X, Player::O] {
        let empty = Board::with_starter(Rules::CLASSIC, starter);
        let mut oracle = Oracle::new(&empty);
        let mut agents = [1, 2, 3].map(Minimax::new);
        let (mut waiting, mut seen) = (vec![empty], HashSet::new());
        while let Some(board) = waiting.pop() {
            if !seen.insert(board.to_string()) || board.is_over() {
                continue;
            }
            for agent in &mut agents {
                let cell = agent.choose_move_with(&board, &Limits::unlimited()).unwrap();
                let played = oracle.verdict_of_move(&board, cell);
                assert_eq!(played, oracle.verdict(&board), "{cell} in {board}");
            }
            waiting.extend(board.legal_moves().map(|cell| board.after(cell).unwrap()));
        }
        assert_eq!(seen.len(), 5478);
    }
}

#[test]
fn easy_picks_evenly() {
    let (mut agent, mut counts) = (Level::Easy.agent(1), HashMap::new());
    for _ in 0..8000 {
        *counts.entry(agent.choose_move(&board("3", "b2")).unwrap()).or_insert(0) += 1;
    }
    assert!(counts.len() == 8 && counts.values().all(|n| (880..1120).contains(n)), "{counts:?}");
}

#[test]
fn a_seed_and_a_node_limit_repeat_a_game() {
    for rules in ["3x3:3", "7x7:4", "12x9:5"] {
        for &level in &Level::ALL[1..] {
            let game = |seed| {
                finish(board(rules, ""), [level.agent(seed), level.agent(seed + 9)], &nodes(2000))
            };
            let first = game(1);
            assert_eq!(first, game(1), "{level} on {rules}");
            assert!((2..9).any(|seed| game(seed) != first), "{level} on {rules} never varies");
        }
    }
}

#[test]
fn an_open_game_of_gomoku_is_only_estimated() {
    let decision = Minimax::new(1).decide(&board("15", "b5 f3 c6"), &nodes(20_000)).unwrap();
    assert!(matches!(decision.assessment, Assessment::Estimated { .. }), "{decision:?}");
    assert!((0.0..=1.0).contains(&decision.assessment.expected_score()));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_level_plays_a_legal_move(board in game_in_progress(2..=26), seed: u64) {
        let stop = StopSignal::new();
        stop.stop();
        for limits in [nodes(2000), nodes(0), Limits::default().with_stop(stop)] {
            for level in Level::ALL {
                board.after(level.agent(seed).choose_move_with(&board, &limits)?)?;
            }
        }
    }

    #[test]
    fn no_level_moves_in_a_finished_game(board in finished_game(2..=26)) {
        for level in Level::ALL {
            prop_assert_eq!(level.agent(1).choose_move(&board), Err(AgentError::GameOver));
        }
    }

    #[test]
    fn medium_and_above_win_or_else_block(board in game_in_progress(2..=26), seed: u64) {
        let mut urgent: Vec<_> = board.winning_moves(board.to_move()).collect();
        if urgent.is_empty() {
            urgent.extend(board.winning_moves(board.to_move().opponent()));
        }
        for level in [Level::Medium, Level::Hard, Level::Minimax] {
            let cell = level.agent(seed).choose_move_with(&board, &nodes(100))?;
            prop_assert!(urgent.is_empty() || urgent.contains(&cell), "{level} plays {cell}");
        }
    }

    #[test]
    fn minimax_plays_as_an_unpruned_search(
        board in prop_oneof![4 => endgame(3..=7, 10), 1 => endgame(2..=26, 8)],
        seed: u64,
    ) {
        let mut oracle = Oracle::new(&board);
        let decision = Minimax::new(seed).decide(&board, &Limits::unlimited())?;
        let (value, plies) = oracle.verdict(&board);
        prop_assert_eq!(decision.assessment, Assessment::Proven { value, plies });
        prop_assert_eq!(oracle.verdict_of_move(&board, decision.best_move), (value, plies));
    }

    #[test]
    fn what_minimax_calls_proven_at_a_limit_is_true(board in endgame(3..=7, 9), limit in 0..200_u64) {
        let mut oracle = Oracle::new(&board);
        let decision = Minimax::new(1).decide(&board, &nodes(limit))?;
        if let Assessment::Proven { value, plies } = decision.assessment {
            let truth = oracle.verdict(&board);
            prop_assert_ne!(value, Value::Unknown);
            prop_assert_eq!((value, plies.or(truth.1)), truth);
            prop_assert_eq!(oracle.verdict_of_move(&board, decision.best_move).0, value);
        }
    }
}

#[test]
fn pondering_lets_the_next_searches_go_deeper() {
    let (mut board, limits) = (board("15", "b5 f3 c6"), nodes(15_000));
    let ([mut idle, mut ponderer, mut opponent], mut lead) = ([0; 3].map(Minimax::new), 0);
    let decide = |agent: &mut Minimax, board: &Board| {
        let (depths, heard) = std::sync::mpsc::channel();
        let limits = limits.clone().with_progress(move |it| depths.send(it.depth).unwrap());
        (agent.choose_move_with(board, &limits).unwrap(), heard.try_iter().max().unwrap_or(0))
    };
    for _ in 0..7 {
        let (cell, depth) = decide(&mut ponderer, &board);
        lead += depth as isize - decide(&mut idle, &board).1 as isize;
        board.play(cell).unwrap();
        ponderer.ponder(&board, &nodes(150_000));
        board.play(decide(&mut opponent, &board).0).unwrap();
    }
    assert!(lead >= 4, "{lead}");
}

#[test]
fn there_is_no_pondering_where_every_move_has_been_proven() {
    let (mut agent, mut board) = (Minimax::new(0), board("7x7:5", "d4"));
    board.play(agent.choose_move_with(&board, &Limits::unlimited()).unwrap()).unwrap();
    agent.ponder(&board, &nodes(10_000).with_progress(|_| panic!("it has searched")));
}
