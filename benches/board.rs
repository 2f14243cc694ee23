//! The public board: play and undo, whole games at random, and keys.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput};
use ttt_core::{Agent, Board, Easy, Limits, Rules};

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let largest = Rules::new(Rules::MAX_SIDE, 5).expect("legal rules");
    for rules in [Rules::CLASSIC, Rules::SEVEN_BY_SEVEN, Rules::GOMOKU, largest] {
        play_and_undo(&mut criterion, rules);
        random_playout(&mut criterion, rules);
        keys(&mut criterion, rules);
    }
    criterion.final_summary();
}

fn play_and_undo(criterion: &mut Criterion, rules: Rules) {
    let game = playout(rules, &mut Easy::new(1), &Limits::default());
    let mut board = Board::new(rules);
    let mut group = criterion.benchmark_group("play and undo");
    group.throughput(Throughput::Elements(game.history().len() as u64));
    group.bench_function(rules.to_string(), |bencher| {
        bencher.iter(|| {
            for &cell in game.history() {
                board.play(black_box(cell)).expect("a legal move");
            }
            while black_box(board.undo()).is_some() {}
        });
    });
}

fn random_playout(criterion: &mut Criterion, rules: Rules) {
    let (mut agent, limits) = (Easy::new(1), Limits::default());
    let mut group = criterion.benchmark_group(format!("random playout/{rules}"));
    group.bench_function("move by move", |bencher| {
        bencher.iter(|| playout(rules, &mut agent, &limits));
    });
    let mut seed = 0;
    group.bench_function("play_out", |bencher| {
        bencher.iter(|| {
            seed += 1;
            Board::new(rules).play_out(seed)
        });
    });
}

fn keys(criterion: &mut Criterion, rules: Rules) {
    let game = playout(rules, &mut Easy::new(1), &Limits::default());
    let board = game.rewound(game.history().len() / 2);
    let mut group = criterion.benchmark_group(format!("keys/{rules}"));
    group.bench_function("key", |bencher| bencher.iter(|| black_box(&board).key()));
    group.bench_function("canonical_key", |bencher| {
        bencher.iter(|| black_box(&board).canonical_key());
    });
}

fn playout(rules: Rules, agent: &mut Easy, limits: &Limits) -> Board {
    let mut board = Board::new(rules);
    while let Ok(cell) = agent.choose_move_with(&board, limits) {
        board.play(cell).expect("a legal move");
    }
    board
}
