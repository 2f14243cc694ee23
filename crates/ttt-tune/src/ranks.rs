//! Fits the ranks of moves, so that their softmax predicts the search's best move.

use ttt_core::tuning::{Engine, SCALE, at};

use crate::games::Game;
use crate::training::descend;

/// There are few ranks to fit, so the latest games are plenty.
const MOST_SAMPLES: usize = 150_000;
const EPOCHS: usize = 6;
/// Below these log-odds every move loses, and the best of them means little.
const HOPELESS: f32 = -6.0;

/// For each move of a position, the weights in its rank; the best move comes first.
type Sample = Vec<Vec<u16>>;

/// Sets the ranks in `stored`.
pub(crate) fn fit(engine: &Engine, games: &[Game], stored: &mut [i16]) {
    let positions = games.iter().rev().flat_map(Game::positions);
    let samples =
        positions.filter(|(_, turn)| turn.log_odds > HOPELESS).filter_map(|(board, turn)| {
            let mut moves = engine.ranked_moves(&board);
            let best = moves.iter().position(|&(cell, _)| cell == turn.best)?;
            moves.swap(0, best);
            Some(moves.into_iter().map(|(_, weights)| weights).collect())
        });
    let mut samples: Vec<Sample> = samples.take(MOST_SAMPLES).collect();

    let mut weights = vec![0.0; at::END];
    let loss = descend(&mut weights, &mut samples, EPOCHS, 0.02, |moves, weights, gradient| {
        let odds =
            |terms: &Vec<u16>| terms.iter().map(|&at| weights[usize::from(at)]).sum::<f32>().exp();
        let odds: Vec<f32> = moves.iter().map(odds).collect();
        let total: f32 = odds.iter().sum();
        for (index, (terms, odds)) in moves.iter().zip(&odds).enumerate() {
            for &at in terms {
                gradient[usize::from(at)] += odds / total - f32::from(index == 0);
            }
        }
        (total / odds[0]).ln()
    });
    eprintln!("ranks: {} positions, cross-entropy {loss:.4}", samples.len());
    for at in at::rank(false, 0, 0)..at::END {
        stored[at] = (weights[at] * SCALE).round() as i16;
    }
}
