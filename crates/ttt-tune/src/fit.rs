//! Fits the estimate, so that it predicts what the search found then and later in the game.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ttt_core::tuning::{Engine, OUTPUT_SCALE, SCALE, TERMS, UNITS, Weights, at};

use crate::games::Game;
use crate::ranks;
use crate::training::descend;

/// The share of a position's target that comes from the next position's.
const HINDSIGHT: f32 = 0.6;
/// Each unit is stored so that its largest input is this, well inside 16 bits.
const LARGEST_INPUT: f32 = 12_000.0;
const INPUTS: usize = 2 * TERMS;

struct Sample {
    /// The mover's terms and then the opponent's, each with how often it occurs.
    counts: Box<[(u16, u16)]>,
    expected_score: f32,
}

pub(crate) fn weights_for(games: &[Game], epochs: usize) -> Weights {
    let engine = Engine::new(&Weights::built_in());
    let mut stored = vec![0; at::END];
    let mut samples: Vec<Sample> =
        games.iter().flat_map(|game| samples_of(&engine, game)).collect();
    fit_estimate(&mut samples, epochs, &mut stored);
    ranks::fit(&engine, games, &mut stored);
    Weights(stored)
}

fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn samples_of(engine: &Engine, game: &Game) -> Vec<Sample> {
    let positions: Vec<_> = game.positions().collect();
    let mut later = None;
    let sample = |(board, turn): &(_, &crate::games::Turn)| {
        let found = sigmoid(turn.log_odds);
        // What followed a stray move says nothing about the position before it.
        let hindsight =
            later.filter(|_| turn.played == turn.best).map_or(found, |later| 1.0 - later);
        let expected_score = found + HINDSIGHT * (hindsight - found);
        later = Some(expected_score);
        let counts = engine.term_counts(board)?;
        let counts = (0..).zip(counts.into_iter().flatten()).filter(|&(_, count)| count > 0);
        Some(Sample { counts: counts.collect(), expected_score })
    };
    positions.iter().rev().filter_map(sample).collect()
}

/// The units' inputs. `scales` brings common and rare terms to a like size.
fn unit_inputs(sample: &Sample, weights: &[f32], scales: &[f32]) -> [f32; UNITS] {
    let mut inputs: [f32; UNITS] = std::array::from_fn(|unit| weights[at::BIASES + unit]);
    for &(term, count) in &sample.counts {
        let amount = f32::from(count) * scales[usize::from(term)];
        for (input, weight) in
            inputs.iter_mut().zip(&weights[at::inputs(0, term.into())..][..UNITS])
        {
            *input += amount * weight;
        }
    }
    inputs
}

fn fit_estimate(samples: &mut [Sample], epochs: usize, stored: &mut [i16]) {
    let mut squares = [0.0; INPUTS];
    for &(term, count) in samples.iter().flat_map(|sample| &sample.counts) {
        squares[usize::from(term)] += f64::from(count).powi(2);
    }
    let scales = squares.map(|sum| (1.0 + sum / samples.len() as f64).sqrt().recip() as f32);

    let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut weights: Vec<f32> = (0..at::OUTPUTS).map(|_| dice.random_range(-0.03..0.03)).collect();
    weights[at::BIASES..].fill(0.5);
    weights.extend((0..UNITS).map(|unit| if unit % 2 == 0 { 0.4 } else { -0.4 }));

    let loss = descend(&mut weights, samples, epochs, 0.004, |sample, weights, gradient| {
        let inputs = unit_inputs(sample, weights, &scales);
        let outputs = &weights[at::OUTPUTS..][..UNITS];
        let estimate =
            sigmoid(inputs.iter().zip(outputs).map(|(input, share)| input.max(0.0) * share).sum());
        let error = estimate - sample.expected_score;
        let slopes: [f32; UNITS] =
            std::array::from_fn(|unit| error * outputs[unit] * f32::from(inputs[unit] > 0.0));
        for unit in 0..UNITS {
            gradient[at::OUTPUTS + unit] += error * inputs[unit].max(0.0);
            gradient[at::BIASES + unit] += slopes[unit];
        }
        for &(term, count) in &sample.counts {
            let amount = f32::from(count) * scales[usize::from(term)];
            for (gradient, slope) in
                gradient[at::inputs(0, term.into())..][..UNITS].iter_mut().zip(slopes)
            {
                *gradient += amount * slope;
            }
        }
        error * error
    });
    eprintln!("estimate: {} positions, mean squared error {loss:.5}", samples.len());

    let mut largest = [1.0_f32; UNITS];
    for sample in &*samples {
        for (largest, input) in largest.iter_mut().zip(unit_inputs(sample, &weights, &scales)) {
            *largest = largest.max(input.abs());
        }
    }
    for (unit, largest) in largest.into_iter().enumerate() {
        let factor = LARGEST_INPUT / largest;
        for (term, scale) in scales.iter().enumerate() {
            let at = at::inputs(0, term) + unit;
            stored[at] = (weights[at] * scale * factor).round() as i16;
        }
        stored[at::BIASES + unit] = (weights[at::BIASES + unit] * factor).round() as i16;
        stored[at::OUTPUTS + unit] =
            (weights[at::OUTPUTS + unit] * SCALE * OUTPUT_SCALE / factor).round() as i16;
    }
}
