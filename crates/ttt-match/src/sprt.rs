//! A sequential probability ratio test (SPRT) on pairs of games.

use std::str::FromStr;

use crate::tally::Pairs;

const MOST_ELO: f64 = 1000.0;

/// Tells whether one side is stronger by some margin, in no more games than that takes.
///
/// It weighs two Elo differences, and errs about one time in twenty if either is the true one.
/// It is read from text such as `0,10`.
///
/// ```
/// use ttt_match::{Pairs, Sprt};
///
/// let test: Sprt = "0,20".parse()?;
/// assert_eq!(test.verdict(Pairs([5, 0, 20, 0, 8])), None);
/// assert_eq!(test.verdict(Pairs([50, 0, 200, 0, 95])), Some(true));
/// # Ok::<(), ttt_match::ParseSprtError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elos: [f64; 2],
}

/// The text is not two Elo differences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give two Elo differences from -{MOST_ELO} to {MOST_ELO}, the lower first, such as 0,10")]
#[non_exhaustive]
pub struct ParseSprtError;

impl Sprt {
    /// The test ends when [`Sprt::llr`] is this far from 0: the logarithm of 95 to 5.
    pub const BOUND: f64 = 2.944;

    /// The lower difference and the higher.
    pub fn elos(self) -> [f64; 2] {
        self.elos
    }

    /// The log-likelihood ratio: above 0 it speaks for the higher difference, and below for the lower.
    pub fn llr(self, pairs: Pairs) -> f64 {
        let [lower, higher] =
            self.elos.map(|elo| misfit(pairs, 1.0 / (1.0 + 10_f64.powf(-elo / 400.0))));
        lower - higher
    }

    /// `true` for the higher difference, `false` for the lower, and `None` if more games are needed.
    pub fn verdict(self, pairs: Pairs) -> Option<bool> {
        let llr = self.llr(pairs);
        (llr.abs() >= Self::BOUND).then_some(llr > 0.0)
    }
}

/// How much less likely the results are, as a logarithm, under the best-fitting odds that have this
/// mean `score` than under their own. Unlike a normal approximation, this holds for a few pairs too.
fn misfit(Pairs(counts): Pairs, score: f64) -> f64 {
    let results = || {
        let all = counts.into_iter().zip([0.0, 0.25, 0.5, 0.75, 1.0]);
        all.filter(|&(count, _)| count > 0).map(|(count, it)| (f64::from(count), it - score))
    };
    // Those odds are each result's own, divided by `1 + tilt * excess`.
    let (mut low, mut high) = (-1.0 / (1.0 - score), 1.0 / score);
    for _ in 0..48 {
        let tilt = f64::midpoint(low, high);
        let slope: f64 =
            results().map(|(count, excess)| count * excess / (1.0 + tilt * excess)).sum();
        if slope > 0.0 { low = tilt } else { high = tilt }
    }
    results().map(|(count, excess)| count * (f64::midpoint(low, high) * excess).ln_1p()).sum()
}

impl FromStr for Sprt {
    type Err = ParseSprtError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let elo = |text: &str| text.trim().parse().ok().filter(|it: &f64| it.abs() <= MOST_ELO);
        let elos = text.split_once(',').and_then(|(low, high)| Some([elo(low)?, elo(high)?]));
        elos.filter(|[low, high]| low < high).map(|elos| Self { elos }).ok_or(ParseSprtError)
    }
}
