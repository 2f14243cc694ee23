//! Proofs of empty boards on one thread, beside the `minimax` crate. Every run starts from nothing,
//! so set-up counts on both sides, and every answer is checked.

mod peer;

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};
use peer::Tuning;
use ttt_core::{Board, Solution, Solver, Value};

/// A board that both sides prove, length and all.
struct Race {
    rules: &'static str,
    value: Value,
    plies: Option<usize>,
    peer: fn() -> Proof,
}

const RACES: [Race; 3] = [
    Race {
        rules: "5x5:4",
        value: Value::Draw,
        plies: None,
        peer: || peer::prove::<5, 5>(Tuning { table_mebibytes: 32, double_step: true }),
    },
    Race {
        rules: "6x5:4",
        value: Value::Win,
        plies: Some(11),
        peer: || peer::prove::<6, 5>(Tuning { table_mebibytes: 2, double_step: false }),
    },
    Race {
        rules: "7x7:4",
        value: Value::Win,
        plies: Some(11),
        peer: || peer::prove::<7, 7>(Tuning { table_mebibytes: 8, double_step: false }),
    },
];

/// The published values that take longest. The others are tests.
const PUBLISHED: [(&str, Value); 3] =
    [("8x4:4", Value::Draw), ("7x7:5", Value::Draw), ("9x4:4", Value::Win)];

struct Proof {
    value: Value,
    plies: Option<usize>,
    nodes: u64,
}

/// The median time of a proof, and its size.
#[derive(Clone, Copy)]
struct Timing {
    milliseconds: f64,
    nodes: u64,
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();

    let races = RACES.map(|Race { rules, value, plies, peer }| {
        let check = |proof: &Proof| assert_eq!((proof.value, proof.plies), (value, plies));
        let ours = time(&mut criterion, "solve", rules, || prove(rules, Solver::solve), check);
        (rules, ours, time(&mut criterion, "minimax crate", rules, peer, check))
    });
    let published = PUBLISHED.map(|(rules, value)| {
        let check = |proof: &Proof| assert_eq!(proof.value, value);
        let run = || prove(rules, Solver::solve_value);
        (rules, time(&mut criterion, "value only", rules, run, check))
    });
    criterion.final_summary();

    print_races(&races);
    if let (yardstick, _, Some(peer)) = races[0] {
        for (rules, timing) in published {
            let Some(Timing { milliseconds, nodes }) = timing else { continue };
            let share = milliseconds / peer.milliseconds;
            println!(
                "{rules}, value only: {milliseconds:.3} ms, {nodes} nodes, \
                 {share:.3} times the minimax crate's time for {yardstick}"
            );
        }
    }
}

fn prove(rules: &str, method: fn(&mut Solver, &Board) -> Solution) -> Proof {
    let board = Board::new(rules.parse().expect("legal rules"));
    let Solution { value, plies, nodes, .. } = method(&mut Solver::new(), &board);
    Proof { value, plies, nodes }
}

/// Benchmarks a proof. `None` if a filter on the command line left it out.
fn time(
    criterion: &mut Criterion,
    group: &str,
    rules: &str,
    run: impl Fn() -> Proof,
    check: impl Fn(&Proof),
) -> Option<Timing> {
    let mut timings = Vec::new();
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).bench_function(rules, |bencher| {
        bencher.iter_custom(|runs| {
            let timed_run = |_| {
                let start = Instant::now();
                let proof = run();
                let elapsed = start.elapsed();
                check(&proof);
                let milliseconds = elapsed.as_secs_f64() * 1e3;
                timings.push(Timing { milliseconds, nodes: proof.nodes });
                elapsed
            };
            (0..runs).map(timed_run).sum()
        });
    });
    timings.sort_by(|a, b| a.milliseconds.total_cmp(&b.milliseconds));
    timings.get(timings.len() / 2).copied()
}

fn print_races(races: &[(&str, Option<Timing>, Option<Timing>)]) {
    let mut ratios = Vec::new();
    for &(rules, ours, peer) in races {
        let (Some(ours), Some(peer)) = (ours, peer) else { continue };
        if ratios.is_empty() {
            println!("board      ttt ms   ttt nodes   minimax ms   minimax nodes      ratio");
        }
        let ratio = peer.milliseconds / ours.milliseconds;
        println!(
            "{rules} {:11.3} {:11} {:12.3} {:15} {ratio:10.1}",
            ours.milliseconds, ours.nodes, peer.milliseconds, peer.nodes
        );
        ratios.push(ratio);
    }
    if ratios.len() == races.len() {
        let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
        println!("geometric mean of the ratios: {mean:.1}\n");
    }
}
