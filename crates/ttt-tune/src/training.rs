//! Gradient descent (Adam) over shuffled batches.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const BATCH: usize = 256;

/// Lowers the loss of `weights` over `samples`, and returns the last epoch's mean loss.
///
/// `learn` adds a sample's gradient to its last argument and returns the sample's loss. The rate
/// falls from `rate` to nothing.
pub(crate) fn descend<S>(
    weights: &mut [f32],
    samples: &mut [S],
    epochs: usize,
    rate: f32,
    mut learn: impl FnMut(&S, &[f32], &mut [f32]) -> f32,
) -> f32 {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let [mut gradient, mut mean, mut square] = [0; 3].map(|_| vec![0.0_f32; weights.len()]);
    let steps = (epochs * samples.len().div_ceil(BATCH)) as f32;
    let (mut step, mut loss) = (0, 0.0);
    for _ in 0..epochs {
        for index in 1..samples.len() {
            samples.swap(index, dice.random_range(0..=index as u32) as usize);
        }
        loss = 0.0;
        for batch in samples.chunks(BATCH) {
            loss += f64::from(
                batch.iter().map(|sample| learn(sample, weights, &mut gradient)).sum::<f32>(),
            );
            step += 1;
            let warm_up = (1.0 - 0.999_f32.powi(step)).sqrt();
            let rate = rate * warm_up * (1.0 - step as f32 / steps);
            for (((weight, gradient), mean), square) in
                weights.iter_mut().zip(&mut gradient).zip(&mut mean).zip(&mut square)
            {
                // The pull towards zero holds down the weights of rare terms.
                let slope = std::mem::take(gradient) + 1e-3 * *weight;
                // The tiny constants keep the averages out of the slow subnormal range.
                *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
                *square = 0.999 * *square + 0.001 * slope * slope + 1e-12;
                *weight -= rate * *mean / square.sqrt();
            }
        }
    }
    (loss / samples.len() as f64) as f32
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_finds_the_slope_of_a_line() {
        let mut samples: Vec<f32> = (0..512).map(|x| x as f32 / 512.0).collect();
        let mut weights = [0.0];
        super::descend(&mut weights, &mut samples, 300, 0.1, |x, weights, gradient| {
            let error = (weights[0] - 3.0) * x;
            gradient[0] += error * x;
            error * error
        });
        assert!((weights[0] - 3.0).abs() < 0.01, "{weights:?}");
    }
}
