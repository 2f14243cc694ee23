//! One move of a fresh `minimax` agent: proven on small boards, estimated on large ones.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use ttt_core::{Board, Decision, Limits, Minimax};

/// Name, rules and the moves so far.
type Position = (&'static str, &'static str, &'static str);

const SMALL: [Position; 5] = [
    ("empty", "3x3:3", ""),
    ("empty", "4x4:4", ""),
    ("empty", "7x7:4", ""),
    ("lost", "7x7:4", "d4"),
    ("edge opening", "7x7:4", "d1"),
];

const LARGE: [Position; 5] = [
    ("corner", "15x15:5", "b5 f3 c6"),
    ("side", "15x15:5", "o9 n8 i10 l10 j9"),
    ("centre", "15x15:5", "i9 i11 j5 k10 m11 i5"),
    ("empty", "26x26:5", ""),
    ("two fights", "26x26:5", "f6 g7 t19 s20 g5 h4 u21 t20"),
];

/// A node limit, unlike a time limit, gives every run the same work.
const LARGE_BOARD_NODES: u64 = 200_000;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    let by_nodes = Limits::unlimited().with_nodes(LARGE_BOARD_NODES);
    bench_moves(&mut criterion, "minimax", &SMALL, &Limits::default());
    bench_moves(&mut criterion, "large board", &LARGE, &by_nodes);
    criterion.final_summary();
}

fn bench_moves(criterion: &mut Criterion, name: &str, positions: &[Position], limits: &Limits) {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    for (name, rules, moves) in positions {
        let mut board = Board::new(rules.parse().expect("legal rules"));
        for cell in moves.split_whitespace() {
            board.play(cell.parse().expect("a cell")).expect("a legal move");
        }
        if limits.nodes().is_some() {
            group.throughput(Throughput::Elements(decide(&board, limits).nodes));
        }
        group.bench_function(format!("{rules} {name}"), |bencher| {
            bencher.iter(|| decide(&board, limits));
        });
    }
}

fn decide(board: &Board, limits: &Limits) -> Decision {
    Minimax::new(1).decide(board, limits).expect("the game is not over")
}
