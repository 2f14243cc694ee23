//! The solver under gravity and in the cube, on one thread. It fails on a wrong result.
//!
//! Give `boards` for the empty boards, or a file of solved 7x6 positions. Each line of that has the
//! name of a set, the moves as column numbers, the value and the plies, with tabs between them.
//! Give `play` as well to see how often `minimax`, at its usual second, gives such a value away.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use ttt_core::{Agent, Board, Limits, Minimax, Rules, Solver, Value};

/// The published results, by Allen, Allis, Patashnik and Tromp.
const BOARDS: [(&str, Value, Option<usize>); 13] = [
    ("4x4:4:gravity", Value::Draw, None),
    ("5x5:4:gravity", Value::Draw, None),
    ("6x4:4:gravity", Value::Loss, Some(24)),
    ("7x4:4:gravity", Value::Draw, None),
    ("6x5:4:gravity", Value::Draw, None),
    ("5x6:4:gravity", Value::Draw, None),
    ("8x4:4:gravity", Value::Loss, Some(32)),
    ("7x5:4:gravity", Value::Draw, None),
    ("6x6:4:gravity", Value::Loss, Some(36)),
    ("8x5:4:gravity", Value::Win, Some(39)),
    ("7x6:4:gravity", Value::Win, Some(41)),
    ("6x7:4:gravity", Value::Win, Some(41)),
    ("cube", Value::Win, None),
];

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let has = |word: &str| words.iter().any(|it| it == word);
    if words.is_empty() || has("boards") {
        boards();
    }
    for file in words.iter().filter(|it| !["boards", "play"].contains(&it.as_str())) {
        let text = std::fs::read_to_string(file).expect("a file of positions");
        for (name, rows) in sets(&text) {
            print!("{name}, {} positions: ", rows.len());
            if has("play") { play(&rows) } else { solve(&rows) }
        }
    }
}

fn solver() -> Solver {
    Solver::with_limits(Limits::unlimited().with_threads(1))
}

fn boards() {
    for (rules, value, plies) in BOARDS {
        let (board, start) = (Board::new(rules.parse().expect("rules")), Instant::now());
        let found =
            if plies.is_some() { solver().solve(&board) } else { solver().solve_value(&board) };
        assert_eq!((found.value, plies.and(found.plies)), (value, plies), "{rules}");
        println!("{rules}: {value}, {} nodes, {:.2?}", found.nodes, start.elapsed());
    }
}

struct Row {
    board: Board,
    value: Value,
    plies: Option<usize>,
}

fn sets(text: &str) -> BTreeMap<&str, Vec<Row>> {
    let mut sets = BTreeMap::<_, Vec<_>>::new();
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let [name, columns, value, plies] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not four fields: {line}")
        };
        let mut board = Board::new(Rules::usual(ttt_core::Rule::Gravity));
        for column in columns.bytes().map(|digit| usize::from(digit - b'1')) {
            board.play(board.landing(column).expect("an open column")).expect("a legal move");
        }
        let (value, plies) = (value.parse().expect("a value"), plies.parse().ok());
        sets.entry(name).or_default().push(Row { board, value, plies });
    }
    sets
}

/// Each position gets a fresh solver.
fn solve(rows: &[Row]) {
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for Row { board, value, plies } in rows {
        let start = Instant::now();
        let found = solver().solve(board);
        (nodes, time) = (nodes + found.nodes, time + start.elapsed());
        assert_eq!((found.value, found.plies), (*value, *plies), "{board}");
    }
    println!("{nodes} nodes, {time:.2?}");
}

fn play(rows: &[Row]) {
    let open: Vec<&Row> = rows.iter().filter(|row| row.value != Value::Loss).collect();
    let gives_away = |&(row, seed): &(&&Row, u64)| {
        let cell = Minimax::new(seed).choose_move(&row.board).expect("a move");
        let next = row.board.after(cell).expect("a legal move");
        solver().solve_value(&next).value.for_opponent() != row.value
    };
    let lost = open.iter().zip(0..).filter(gives_away).count();
    println!("gave away {lost} of the {} that are not lost", open.len());
}
