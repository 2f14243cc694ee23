//! Trains the forecast on the measured sizes of proofs. It may change in any release.

use std::array::from_fn;

use super::forecast::{
    BUILT_IN, CELL_BIAS, Edge, FROM_CELL, FROM_LINE, Forecaster, LINE_BIAS, Lanes, ROWS, TO_CELL,
    TO_LINE, Weights, add_product,
};
use super::safe_pairs::remove_safe_pairs;
use crate::bits::Bits;
use crate::dice::Dice;
use crate::meter::Meter;
use crate::solver::freestyle::FreestyleProver;
use crate::solver::freestyle::graph::{Graph, Subgame};
use crate::solver::freestyle::position::{ATTACKER, DEFENDER, Position};
use crate::solver::freestyle::tables::Tables;
use crate::solver::freestyle::worker::Worker;
use crate::solver::prover::Allowance;
use crate::{Board, Limits, Player, Progress};

type Prover<'a> = FreestyleProver<'a, 2, 4>;

/// A forecast of 0 stands for a proof of so many nodes.
const NODES_AT_ZERO: f32 = 55.0;
/// Proofs up to this size are always measured, and larger ones ever more seldom.
const SMALL_PROOF: f32 = 70.0;
const LARGEST_PROOF: f32 = 5_000.0;
const MOVES_MEASURED: usize = 8;
/// Added to every size, since no choice among the smallest proofs matters.
const OVERHEAD: f32 = 8.0;
const NODES_OF_A_WALK: u64 = 200;
const BATCH: usize = 16;

/// A position with the defender to move.
struct Sample {
    board: usize,
    empty: Bits<2>,
    /// For each move, the lines that it leaves open and the nodes that its proof took.
    moves: Vec<(Bits<4>, f32)>,
}

/// The weights after so many rounds from the built-in ones, as the bytes of `forecast.bin`. A round
/// spends `nodes` on measuring proofs on each board, and then learns from all the rounds so far.
/// `None` if a board has over 128 empty cells or 256 lines.
pub fn train_forecast(boards: &[Board], rounds: usize, nodes: u64) -> Option<Vec<u8>> {
    let prover = |board| {
        let subgame = Some(Subgame::of(board)).filter(Graph::<2, 4>::fits)?;
        Some(Prover::new(subgame, 0, None))
    };
    let mut provers: Vec<Prover> = boards.iter().map(prover).collect::<Option<_>>()?;
    let (mut weights, mut samples, mut dice) = (BUILT_IN, Vec::new(), Dice::new(0));
    for _ in 0..rounds {
        for (board, prover) in provers.iter_mut().enumerate() {
            let limits = Limits::unlimited();
            let meter = Meter::start(&limits);
            while meter.nodes() < nodes {
                walk(prover, board, &weights, &meter, &mut dice, &mut samples);
                meter.add_nodes(NODES_OF_A_WALK);
            }
        }
        learn(&mut weights, &provers, &samples, &mut dice);
    }
    Some(weights.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect())
}

/// Plays one game. The attacker prefers the moves under which most of a proof would lie.
fn walk(
    prover: &mut Prover,
    board: usize,
    weights: &Weights,
    meter: &Meter,
    dice: &mut Dice,
    samples: &mut Vec<Sample>,
) -> Option<()> {
    let (mut position, _) = prover.position(&[], Player::X);
    let mut forecaster = Forecaster { weights, ..Forecaster::new() };
    position.open[DEFENDER] = Bits::EMPTY;
    loop {
        let graph = &prover.graph;
        let mut size = |at: &Position<2, 4>| {
            NODES_AT_ZERO * forecaster.forecast(graph, at.empty, at.open[ATTACKER]).exp()
        };
        let is_won = !position.within(ATTACKER, 1).is_empty()
            || position.forks(graph, ATTACKER).next().is_some();
        let cells = position.likely_moves(graph, ATTACKER, position.empty, 128);
        let attacks = (0..cells.len().min(4)).filter(|_| !is_won).filter_map(|_| {
            let next = position.play(graph, ATTACKER, *dice.pick(cells.iter())?);
            Some((-dice.fraction().ln() / size(&next).powf(0.8), next))
        });
        (_, position) = attacks.min_by(|first, second| first.0.total_cmp(&second.0))?;
        if position.within(ATTACKER, 1).is_empty() {
            remove_safe_pairs(graph, &mut position);
        }
        let cells = position.defences(graph);
        let cells = position.likely_moves(graph, DEFENDER, cells, 2 * MOVES_MEASURED);
        let after = cells.into_iter().map(|cell| position.play(graph, DEFENDER, cell));
        let mut moves = Vec::from_iter(after.map(|next| (size(&next), next)));
        moves.sort_by(|first, second| first.0.total_cmp(&second.0));
        moves.truncate(MOVES_MEASURED);
        let (forecast, mut best) = *moves.first().filter(|it| it.0 > 1.2 * OVERHEAD)?;
        let chance = (SMALL_PROOF / forecast).powf(1.3);
        if moves.len() > 1 && forecast < LARGEST_PROOF && dice.fraction() < chance {
            let (mut least, mut sizes) = (4.0 * forecast, Vec::new());
            for (_, next) in moves {
                let size = measure(prover, &next, weights, meter, 3.0 * least + 40.0);
                if size < least {
                    (least, best) = (size, next);
                } else if sizes.len() == 2 && least == 4.0 * forecast {
                    return None;
                }
                sizes.push((next.open[ATTACKER], size + OVERHEAD));
            }
            samples.push(Sample { board, empty: position.empty, moves: sizes });
            if least < 1.5 * OVERHEAD {
                return None;
            }
        }
        position = best;
        remove_safe_pairs(&prover.graph, &mut position);
    }
}

/// The nodes of a blockade with empty tables. One that is given up or fails counts for far more.
fn measure(
    prover: &mut Prover,
    position: &Position<2, 4>,
    weights: &Weights,
    meter: &Meter,
    most: f32,
) -> f32 {
    let nodes = most as u64;
    prover.tables = Tables::new::<2, 4>([0, 64 * nodes as usize, 0, 0]);
    prover.tables.blockades.reserve(nodes / 8, || false);
    let progress = &Progress::default();
    let team = prover.team(&Allowance { meter, progress, share: 1.0, nodes }, 1);
    let mut worker = Worker::new(&team, false);
    worker.forecaster.weights = weights;
    let size = match worker.blockade_for::<ATTACKER>(&mut { *position }, 8) {
        Ok(blockade) if blockade.attacker_wins => 5.0 * most,
        Ok(_) => worker.nodes as f32,
        Err(_) => 2.0 * most,
    };
    worker.finish();
    size
}

/// Six passes of Adam over the samples, with a rate that falls to nothing.
fn learn(weights: &mut Weights, provers: &[Prover], samples: &[Sample], dice: &mut Dice) {
    let (mut mean, mut square) = ([0.0_f32; 8 * ROWS], [0.0_f32; 8 * ROWS]);
    let steps = 6 * samples.len() / BATCH;
    for step in 0..steps {
        let mut slope = [[0.0; 8]; ROWS];
        for _ in 0..BATCH {
            let sample = &samples[dice.below(samples.len() as u32) as usize];
            add_slope(&mut slope, weights, &provers[sample.board].graph, sample);
        }
        let rate = 0.006 * (1.0 - step as f32 / steps as f32);
        for (index, weight) in weights.as_flattened_mut().iter_mut().enumerate() {
            let slope = slope.as_flattened()[index];
            if slope != 0.0 {
                mean[index] += 0.1 * (slope - mean[index]);
                square[index] += 0.01 * (slope * slope - square[index]);
                *weight -= rate * mean[index] / (square[index].sqrt() + 1e-4);
            }
        }
    }
}

/// The loss has three parts: the best moves should be picked, a pick should cost little more than
/// the best, and its forecast should be near its size.
fn add_slope(slope: &mut Weights, weights: &Weights, graph: &Graph<2, 4>, sample: &Sample) {
    let mut forecaster = Forecaster { weights, ..Forecaster::new() };
    let mut forecast = |open| forecaster.forecast(graph, sample.empty, open);
    let forecasts = Vec::from_iter(sample.moves.iter().map(|it| forecast(it.0)));
    let least = sample.moves.iter().map(|it| it.1).fold(f32::MAX, f32::min);
    let regrets = Vec::from_iter(sample.moves.iter().map(|it| (it.1 / least).min(30.0)));
    let shares = |all: Vec<f32>| Vec::from_iter(all.iter().map(|it| it / all.iter().sum::<f32>()));
    let lowest = forecasts.iter().copied().fold(f32::MAX, f32::min);
    let picks = shares(forecasts.iter().map(|it| (2.0 * (lowest - it)).exp()).collect());
    let targets = shares(regrets.iter().map(|it| it.powi(-2)).collect());
    let regret: f32 = picks.iter().zip(&regrets).map(|(pick, regret)| pick * regret).sum();
    for (index, &(open, size)) in sample.moves.iter().enumerate() {
        let excess = (forecasts[index] - (size / NODES_AT_ZERO).ln()).clamp(-1.0, 1.0);
        let push = targets[index] + picks[index] * (0.3 * (regret - regrets[index] + excess) - 1.0);
        if push.abs() > 0.004 {
            forecaster.forecast(graph, sample.empty, open);
            forecaster.backpropagate(graph.win_length, push, slope);
        }
    }
}

impl Forecaster<'_> {
    /// Adds `push` times the slope of the last forecast.
    fn backpropagate(&self, length: usize, push: f32, slope: &mut Weights) {
        let (push, ones) = ([push; 8], [1.0; 8]);
        let gated = |sum: &Lanes, value: &Lanes| from_fn(|it| sum[it] * f32::from(value[it] > 0.0));
        let pushed = |row: usize| from_fn(|lane| push[lane] * self.weights[row][lane]);
        let is_empty = |edge: &&Edge| !edge.kind.is_multiple_of(4);
        let mut cells: Vec<Option<Lanes>> = vec![None; self.cells.len()];
        for edges in self.edges.chunks_exact(length) {
            let line = self.line(edges);
            let back: Lanes = gated(&pushed(FROM_LINE), &line);
            add_product(&mut slope[FROM_LINE], &push, &line);
            add_product(&mut slope[LINE_BIAS + usize::from(edges[0].kind) / 4], &back, &ones);
            for edge in edges.iter().filter(is_empty) {
                let (cell, row) = (usize::from(edge.cell), TO_LINE + usize::from(edge.kind));
                add_product(&mut slope[row], &back, &self.cells[cell]);
                add_product(
                    cells[cell].get_or_insert(pushed(FROM_CELL)),
                    &back,
                    &self.weights[row],
                );
            }
        }
        for (back, cell) in cells.iter_mut().zip(&self.cells) {
            if let Some(back) = back {
                *back = gated(back, cell);
                add_product(&mut slope[FROM_CELL], &push, cell);
                add_product(&mut slope[CELL_BIAS], back, &ones);
            }
        }
        for edge in self.edges.iter().filter(is_empty) {
            let back = cells[usize::from(edge.cell)].unwrap_or_default();
            add_product(&mut slope[TO_CELL + usize::from(edge.kind)], &back, &ones);
        }
    }
}

#[test]
fn the_slope_is_that_of_the_forecast() {
    let board = Board::new("7x6:5".parse().unwrap()).after("c3".parse().unwrap()).unwrap();
    let prover = Prover::new(Subgame::of(&board), 0, None);
    let (Position { empty, open: [open, _], .. }, _) = prover.position(&[], Player::X);
    let at = |weights: &Weights| {
        Forecaster { weights, ..Forecaster::new() }.forecast(&prover.graph, empty, open)
    };
    let (mut forecaster, mut slope) = (Forecaster::new(), [[0.0; 8]; ROWS]);
    forecaster.forecast(&prover.graph, empty, open);
    forecaster.backpropagate(5, 1.0, &mut slope);
    for rows in [TO_CELL..TO_LINE, TO_LINE..LINE_BIAS, LINE_BIAS..FROM_CELL, FROM_CELL..ROWS] {
        let (mut moved, slopes) = (BUILT_IN, slope[rows.clone()].as_flattened());
        let length = slopes.iter().map(|it| it * it).sum::<f32>();
        for (weight, slope) in moved[rows.clone()].as_flattened_mut().iter_mut().zip(slopes) {
            *weight += 0.002 * slope / length;
        }
        let rise = (at(&moved) - at(&BUILT_IN)) / 0.002;
        assert!((0.9..1.1).contains(&rise), "{rows:?}: {rise}");
    }
}
