//! Hints in steps, a review's lines, puzzles of every kind and the analysis board, in a session.

use ttt_core::{Limits, Player, Solver, Value};
use ttt_play::{Action, Branch, Phase, Place, PuzzleKind, PuzzlePlan, Series};

use crate::table::Table;
use crate::{analysis, board, cell};

#[test]
fn a_hint_says_what_then_where_and_only_then_the_move() {
    let mut table = Table::with("h8 a1 i8 a15 j8");
    table.limits = Limits::unlimited().with_nodes(5_000);
    assert!(table.act(Action::Hint).contains("Hint: X has an open three, which must be stopped."));
    assert!(table.view().highlights.is_empty() && table.series().is_assisted());
    assert!(
        table
            .act(Action::Hint)
            .starts_with("Hint: Look at the marks that are pointed out, around i8.")
    );
    assert_eq!((table.view().highlights.len(), table.view().advice), (3, None));
    assert!(table.act(Action::Hint).contains("it blocks X's open three"));
    assert!([Some(cell("g8")), Some(cell("k8"))].contains(&table.view().advice));
}

#[test]
fn both_lines_of_an_error_can_be_stepped_through() {
    let mut table = Table::with("b2 b1 a1 c3 a3 a2 c1");
    table.act(Action::Review);
    table.act(Action::Follow(Branch::Sequel));
    assert_eq!((table.view().phase, table.view().steps_left), (Phase::Line, 4));
    (0..9).for_each(|_| drop(table.act(Action::Go(Place::Later))));
    assert!(
        table.view().board.is_over()
            && table.view().comment.unwrap().to_string().contains("completes a line")
    );
    table.act(Action::Follow(Branch::Better));
    assert_eq!(table.view().board.history().len(), 2);
    assert_ne!(table.view().board.last_move(), Some(cell("b1")));
    table.act(Action::Back);
    assert_eq!((table.view().phase, table.view().board), (Phase::Review, &board("3", "b2 b1")));
    table.act(Action::Go(Place::After(1)));
    assert!(table.act(Action::Follow(Branch::Better)).contains("no error"));
}

#[test]
fn values_in_a_review_are_those_of_the_movers_choices() {
    let mut table = Table::with("d4 c5 e4 c4 c3 c6 e5 c7");
    table.act(Action::Review);
    table.act(Action::ToggleValues);
    let view = table.view();
    let better =
        view.values.as_ref().unwrap().iter().find(|it| Some(it.cell) == view.advice).unwrap();
    assert_eq!((view.board.to_move(), better.value), (Player::O, Value::Win));
    assert!(view.legend.unwrap().contains("gives X"));
}

#[test]
fn on_gomoku_values_are_estimates_with_lines() {
    let mut table = Table::with("h8 i9 j10 h9 g9");
    table.limits = Limits::unlimited().with_nodes(50_000);
    table.act(Action::ToggleValues);
    let view = table.view();
    assert!(view.values.unwrap().iter().filter(|it| it.value == Value::Unknown).count() >= 4);
    assert!(view.top.len() >= 3 && view.top.iter().all(|it| it.line.len() >= 4));
}

fn puzzles(rules: &str, kind: PuzzleKind, seed: u64) -> Table {
    let plan = PuzzlePlan::of_kind(kind, rules.parse().unwrap(), seed);
    let mut table = Table::new(Action::OpenPuzzles(plan));
    table.settle();
    table
}

#[test]
fn a_slower_win_is_called_that_and_keeps_the_streak() {
    let mut table = puzzles("7", PuzzleKind::Win, 1);
    let moves = Solver::new().analyze(table.view().board).moves;
    let slower =
        moves.iter().find(|it| (it.value, it.plies) == (Value::Win, Some(7))).unwrap().cell;
    let said = table.act(Action::Play(slower));
    assert!(said.starts_with(&format!("{slower} wins too, but more slowly: in 4 moves")), "{said}");
    assert_eq!(table.view().phase, Phase::Puzzle);
    while table.view().phase == Phase::Puzzle {
        let best = Solver::new().solve(table.view().board).best_move.unwrap();
        table.act(Action::Play(best));
    }
    assert_eq!(table.session.profile().streak(), 1);
}

#[test]
fn a_defence_puzzle_has_one_answer_and_every_other_move_loses() {
    for (rules, seed) in [("3", 1), ("3", 2), ("5", 3), ("7", 4), ("7", 5), ("15", 6)] {
        let mut table = puzzles(rules, PuzzleKind::Defence, seed);
        let (position, key) =
            (table.view().board.clone(), table.session.puzzle().unwrap().key().unwrap());
        let plies = 5;
        let holds = |&cell: &_| {
            Solver::new().wins_within(&position.after(cell).unwrap(), Player::O, plies)
                == Some(false)
        };
        assert_eq!(position.legal_moves().filter(holds).collect::<Vec<_>>(), [key], "{position}");

        table.limits = Limits::unlimited().with_nodes(10_000);
        let wrong = position.legal_moves().find(|&cell| cell != key).unwrap();
        assert!(table.act(Action::Play(wrong)).starts_with("Not that one. After"));
        assert!(table.act(Action::Play(key)).contains("the only defence"));
        assert_eq!((table.view().phase, table.session.profile().streak()), (Phase::PuzzleOver, 0));
    }
}

#[test]
fn ones_own_errors_are_puzzles_in_which_any_sound_move_is_right() {
    let mut table = Table::new(Action::Quit);
    for moves in ["b2 b1 a1 c3 a3 a2 c1", "b2 a1"] {
        table.open("ttt game 1\nboard: 3\nlabels: numbers");
        table.act(Action::open(Series::new(table.series().settings().clone())));
        table.play(moves);
        table.act(Action::Resign);
    }
    assert!(
        table
            .act(Action::OpenPuzzles(PuzzlePlan::suiting(PuzzleKind::Own, Default::default(), 0)))
            .contains("In the game, O played 2 here.")
    );
    for corner in ["a1", "c1", "a3", "c3"] {
        assert!(table.act(Action::Play(cell("a2"))).starts_with("Not that one."));
        table.act(Action::Play(cell(corner)));
        assert_eq!(table.view().phase, Phase::PuzzleOver);
        table.act(Action::Undo);
    }
    assert!(table.act(Action::Next).contains("the last of your errors"));
}

#[test]
fn the_analysis_board_finds_the_game_again_after_a_side_line() {
    let game = board("7", "d4 c5 e4 c4");
    let mut table = Table::new(analysis(game.clone()));
    table.act(Action::Go(Place::After(2)));
    table.act(Action::Play(cell("a1")));
    table.act(Action::Play(cell("a2")));
    assert_eq!(table.view().game, &board("7", "d4 c5 a1 a2"));
    assert_eq!(table.view().top[0].line[0], table.view().top[0].cell);
    table.act(Action::Undo);
    table.act(Action::Undo);
    table.act(Action::Go(Place::After(usize::MAX)));
    assert_eq!(table.view().board, &game);
}

#[test]
fn analysis_of_the_game_in_hand_is_help_however_it_is_reached() {
    let record = "ttt game 1\nboard: 3\nlevel: hard\nmoves: a1 b2";
    for (action, is_help) in [
        (Action::Analyse, true),
        (analysis(board("3", "a1 b2")), true),
        (analysis(board("3", "")), false),
    ] {
        let mut table = Table::with(record);
        table.act(action);
        assert_eq!(table.series().is_assisted(), is_help);
    }
}

#[test]
fn a_tournaments_opening_is_nobodys_error_and_survives_saving() {
    let psq = |time| format!("Piskvorky 3x3, 11:11, 0\n2,2,0\n2,1,1\n1,1,{time}\n3,3,{time}\n");
    for (time, errors) in [(0, 1), (500, 0)] {
        let saved = Series::from_text(&psq(time), None).unwrap().to_record();
        let mut table = Table::with(&saved);
        table.act(Action::Review);
        assert_eq!(table.view().review.unwrap().mistakes().count(), errors);
    }
}

#[test]
fn where_nearly_every_move_loses_alike_only_the_others_are_labelled() {
    let mut table = Table::with("h8 i9 i8 g7 j8");
    table.limits = Limits::unlimited().with_nodes(300_000);
    table.act(Action::ToggleValues);
    assert!(table.view().values.unwrap().len() < 10);
    assert!(table.view().legend.unwrap().ends_with("blank L2."));
}
