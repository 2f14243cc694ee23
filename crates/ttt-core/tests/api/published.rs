//! Published values of empty boards, and positions solved by a separate program.

use ttt_core::{Agent, Board, Limits, Minimax, Move, Solver, Value};

use crate::positions::{board, cells};

#[test]
fn empty_boards_have_their_published_values() {
    let draws = ["3x3:3", "4x4:4", "5x5:4", "6x4:4", "7x4:4", "8x4:4", "5x5:5", "6x6:5", "7x7:5"];
    let wins = ["4x3:3", "6x5:4", "5x6:4", "6x6:4", "7x7:4", "8x8:4"];
    for (all_rules, value) in [(&draws[..], Value::Draw), (&wins[..], Value::Win)] {
        for rules in all_rules {
            assert_eq!(Solver::new().solve_value(&board(rules, "")).value, value, "{rules}");
        }
    }
}

#[test]
fn the_starter_wins_in_eleven_plies() {
    for rules in ["6x5:4", "7x7:4"] {
        let solution = Solver::new().solve(&board(rules, ""));
        assert_eq!((solution.value, solution.plies), (Value::Win, Some(11)), "{rules}");
    }
}

struct Solved {
    board: Board,
    value: &'static str,
    plies: Option<usize>,
    best_moves: Vec<Move>,
}

fn solved_positions() -> impl Iterator<Item = Solved> {
    let rows = include_str!("solved.tsv").lines().filter(|line| !line.starts_with('#'));
    rows.map(|row| {
        let [position, value, plies, best] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not four columns: {row}");
        };
        let board = position.parse().unwrap();
        Solved { board, value, plies: plies.parse().ok(), best_moves: cells(best) }
    })
}

#[test]
fn the_solver_agrees_on_solved_positions() {
    let mut solver = Solver::new();
    for Solved { board, value, plies, best_moves } in solved_positions() {
        assert_eq!(solver.solve_value(&board).value.to_string(), value, "{board}");
        let solution = solver.solve(&board);
        assert_eq!(
            (solution.value.to_string().as_str(), solution.plies),
            (value, plies),
            "{board}"
        );
        assert!(best_moves.contains(&solution.best_move.unwrap()), "{board}");
    }
}

#[test]
fn analysis_finds_every_best_move_on_small_boards() {
    for row in solved_positions().filter(|row| row.board.rules().cell_count() <= 25) {
        let mut moves = Solver::new().analyze(&row.board).moves;
        moves.retain(|judged| judged.value.to_string() == row.value && judged.plies == row.plies);
        let found: Vec<Move> = moves.iter().map(|judged| judged.cell).collect();
        assert_eq!(found, row.best_moves, "{}", row.board);
    }
}

#[test]
fn minimax_plays_a_best_move_in_solved_positions() {
    for (row, seed) in solved_positions().zip(0..) {
        let cell = Minimax::new(seed).choose_move_with(&row.board, &Limits::unlimited()).unwrap();
        assert!(row.best_moves.contains(&cell), "{cell} in {}", row.board);
    }
}

#[test]
fn the_atlas_shows_every_board_of_its_ledger_and_the_easy_ones_are_solved_alike() {
    let read = |name| {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/reference");
        std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
    };
    let (page, ledger) = (read("atlas.md"), read("atlas.tsv"));
    assert!(page.contains("Allis") && ledger.contains("\n9x8:5\tdraw\t"));
    for row in ledger.lines().skip(1) {
        let [name, value, nodes, _, _, hash] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not six columns: {row}");
        };
        let empty = board(name, "");
        let (rules, is_easy) = (empty.rules(), nodes.parse::<u64>().unwrap() < 20_000);
        let heading = format!("## {} in a line", rules.win_length());
        let section = page.split(&heading).nth(1).unwrap().split("##").next().unwrap();
        match section.lines().find(|it| it.starts_with(&format!("| {} |", rules.height()))) {
            Some(row) => {
                let shown = row.split('|').nth(2 + rules.width() - rules.win_length()).unwrap();
                assert_eq!(shown.trim_matches([' ', '*']).to_lowercase(), value[..1], "{name}");
            }
            None => assert!(section.contains(&format!("Every board is a {value}")), "{name}"),
        }
        assert_eq!(hash.len(), 64, "{name}");
        if is_easy {
            assert_eq!(Solver::new().solve_value(&empty).value.to_string(), value, "{name}");
        }
    }
}
