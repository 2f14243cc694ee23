//! Swap2 and random openings.

use proptest::prelude::*;
use ttt_core::{Level, Limits, Minimax, Player, Solver, Value};
use ttt_play::{Action, Choice, First, Opponent, Phase, Series, Settings, Start};

use crate::table::Table;
use crate::{cell, seeded};

fn table(rules: &str, start: Start, opponent: Opponent, opener: Player) -> Table {
    let mut settings = Settings::new(rules.parse().unwrap(), opponent);
    (settings.start, settings.first) = (start, First::Always(opener));
    let mut table = Table::new(Action::open(Series::new(settings)));
    table.limits = Limits::unlimited().with_nodes(200_000);
    table
}

fn place(table: &mut Table, cells: &str) -> String {
    cells.split(' ').map(|name| table.act(Action::Play(cell(name)))).collect()
}

/// Who acts, whose mark is next, and who owns the first mark.
fn state(table: &Table) -> (Phase, Player, Player, Player) {
    let view = table.view();
    (view.phase, view.to_act, view.board.to_move(), view.board.starter())
}

#[test]
fn each_way_through_swap2_leaves_the_right_player_to_move() {
    use Player::{O, X};
    for (first, last, ending) in [
        (Choice::Stay, None, (O, X)),
        (Choice::Swap, None, (X, O)),
        (Choice::TwoMore, Some(Choice::Stay), (O, X)),
        (Choice::TwoMore, Some(Choice::Swap), (X, O)),
    ] {
        let mut table =
            Table::with("ttt game 2\nboard: 15x15:5:renju\nstart: swap2\nstage: placing");
        assert!(place(&mut table, "h8 h9").contains("Player 1 (X) places an O on h9"));
        place(&mut table, "j10");
        assert_eq!(state(&table), (Phase::Choosing, O, O, X));
        assert_eq!(place(&mut table, "a1"), "choose a side first\n");
        table.act(Action::Choose(first));
        if let Some(last) = last {
            place(&mut table, "a1");
            assert_eq!(state(&table), (Phase::ToMove, O, X, X));
            place(&mut table, "a2");
            assert_eq!(
                (state(&table), table.view().choices.len()),
                ((Phase::Choosing, X, O, X), 2)
            );
            assert!(table.act(Action::Choose(Choice::TwoMore)).contains("not on offer"));
            table.act(Action::Choose(last));
        }
        let (mover, black) = ending;
        assert_eq!(state(&table), (Phase::ToMove, mover, mover, black));
        assert_eq!(table.view().board.get(cell("h8")), Some(black));
        assert!(table.act(Action::Undo).contains("nothing to undo"));
        table.act(Action::Resign);
        table.act(Action::Next);
        assert_eq!(state(&table), (Phase::ToMove, O, O, O), "the other player opens next");
    }
}

#[test]
fn the_computer_takes_the_better_side_and_the_game_earns_points() {
    for (cells, black) in [("d4 a1 d3", Player::O), ("a1 d4 g7", Player::X)] {
        let mut table = table("7", Start::Swap2, Opponent::Computer(Level::Easy), Player::X);
        place(&mut table, cells);
        assert_eq!((state(&table).3, state(&table).1), (black, Player::X));
        assert!(!table.series().is_assisted());
    }
}

#[test]
fn the_computer_opens_and_answers_two_more_marks() {
    let mut table = table("15", Start::Swap2, Opponent::Computer(Level::Easy), Player::O);
    assert!(table.settle().contains("Computer (O) places"));
    assert_eq!((table.view().board.mark_count(), table.view().choices.len()), (3, 3));
    assert!(table.act(Action::Undo).contains("nothing to undo"));
    table.act(Action::Choose(Choice::TwoMore));
    place(&mut table, "a1 o15");
    assert_eq!((table.view().phase, table.view().to_act), (Phase::ToMove, Player::X));
    assert!(table.view().board.mark_count() >= 5);
}

#[test]
fn the_computer_adds_two_marks_to_a_level_opening() {
    // An opening that looks level to one search may not to the next.
    let answer = |seed| {
        let mut table = table("15", Start::Swap2, Opponent::Computer(Level::Easy), Player::X);
        table.limits = Limits::unlimited().with_nodes(600_000);
        let opening = Minimax::new(seed).balanced_opening(table.view().board, 3..=3, &table.limits);
        let moves = opening.board.history().iter();
        let said: String = moves.map(|&cell| table.act(Action::Play(cell))).collect();
        said.contains("Computer (O) places").then_some(table)
    };
    let table = (0..8).find_map(answer).unwrap();
    assert_eq!(state(&table), (Phase::Choosing, Player::X, Player::O, Player::X));
    assert_eq!((table.view().board.mark_count(), table.view().choices.len()), (5, 2));
}

#[test]
fn a_hint_names_the_better_side_and_costs_the_points() {
    let record = "ttt game 2\nboard: 7\nlevel: easy\nstarted: o\nstart: swap2\nstage: choosing\nmoves: d4 a1 d3";
    let mut table = Table::with(record);
    assert!(table.act(Action::Hint).contains("Hint: swap"));
    assert!(table.series().is_assisted() && table.view().phase == Phase::Choosing);
}

#[test]
fn a_random_opening_that_is_called_drawn_is_drawn_and_each_game_has_its_own() {
    let mut table = table("7", Start::Random, Opponent::Human, Player::X);
    table.limits = Limits::unlimited().with_nodes(2_000_000);
    let (mut said, mut openings) = (table.settle(), Vec::new());
    for _ in 0..4 {
        let board = table.view().board.clone();
        assert!(said.contains("is proven drawn") && board.mark_count() >= 2, "{said}");
        assert_eq!(Solver::new().solve_value(&board).value, Value::Draw);
        assert!(!table.series().is_assisted() && !openings.contains(&board));
        openings.push(board);
        table.act(Action::Resign);
        said = table.act(Action::Next);
    }
}

#[test]
fn a_random_opening_says_when_it_is_only_estimated_or_not_found() {
    let mut large = table("15", Start::Random, Opponent::Human, Player::X);
    large.limits = Limits::unlimited().with_nodes(2_000_000);
    assert!(large.settle().contains("is estimated to be level"));
    let mut hopeless = table("2", Start::Random, Opponent::Human, Player::X);
    assert!(hopeless.settle().contains("No level opening was found"));
    assert_eq!((hopeless.view().phase, hopeless.view().board.mark_count()), (Phase::ToMove, 0));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_actions_leave_a_game_that_a_record_keeps_whole(
        rules in prop::sample::select(&["2", "3", "4x4:3:exact", "6x6:5:renju"][..]),
        start in prop::sample::select(Start::ALL),
        against_computer in any::<bool>(),
        steps in prop::collection::vec((0..16_usize, 0..100_usize), 0..30),
    ) {
        let opponent = if against_computer { Opponent::Computer(Level::Easy) } else { Opponent::Human };
        let mut settings = Settings::new(rules.parse().unwrap(), opponent);
        (settings.start, settings.clock) = (start, "1+1".parse().ok());
        let cells: Vec<_> = settings.rules.cells().collect();
        let mut table = Table::new(Action::open(Series::new(settings)));
        table.limits = Limits::unlimited().with_nodes(300);
        for (kind, pick) in steps {
            table.session.pass_time(std::time::Duration::from_millis(100 * pick as u64));
            table.session.act(match kind {
                0 | 1 => Action::Undo,
                2 => Action::Redo,
                3..=5 => Action::Choose(Choice::ALL[pick % 3]),
                6 => Action::Next,
                7 if pick < 20 => Action::Resign,
                7 => Action::Hint,
                _ => Action::Play(cells[pick % cells.len()]),
            });
            if pick % 4 > 0 {
                table.settle();
            }
            let (series, record) = (table.series(), table.series().to_record());
            let again = Series::from_text(&record, None).unwrap();
            prop_assert_eq!(again.to_record(), record);
            prop_assert_eq!((again.to_act(), again.choices()), (series.to_act(), series.choices()));
            prop_assert_eq!(table.view().phase == Phase::Thinking, series.awaits_computer());
            prop_assert!(!series.awaits_computer() || table.session.job().is_some());
        }
    }
}
