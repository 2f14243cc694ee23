//! Pairs of games between two engines.

use ttt_core::tuning::Version;
use ttt_core::{Board, Limits, Player};
use ttt_match::{Pairs, Sprt};

use crate::games::winner;

/// The half points, 0 to 4, that `challenger` takes from an opening played from both sides.
pub(crate) fn half_points(
    [challenger, holder]: [&Version; 2],
    opening: &Board,
    limits: &Limits,
) -> usize {
    let from_side = |(side, engines)| {
        winner(engines, opening.clone(), limits).map_or(1, |winner| 2 * usize::from(winner == side))
    };
    [(Player::X, [challenger, holder]), (Player::O, [holder, challenger])]
        .map(from_side)
        .iter()
        .sum()
}

/// Plays each opening, or until `sprt` has a verdict.
pub(crate) fn play(
    engines: [&Version; 2],
    openings: impl Iterator<Item = Board>,
    limits: &Limits,
    sprt: Option<Sprt>,
) -> Pairs {
    let mut pairs = Pairs::default();
    for opening in openings {
        pairs.0[half_points(engines, &opening, limits)] += 1;
        if sprt.is_some_and(|sprt| sprt.verdict(pairs).is_some()) {
            break;
        }
    }
    pairs
}

pub(crate) fn report(pairs: Pairs, sprt: Option<Sprt>) -> String {
    let games = 2 * pairs.0.iter().sum::<u32>();
    let half_points: u32 = pairs.0.iter().zip(0..).map(|(count, each)| count * each).sum();
    let score = 50.0 * f64::from(half_points) / f64::from(games.max(1));
    let mut report = format!("{score:.1}% of {games} games\n");
    if let Some(elo) = pairs.elo() {
        report += &format!("Elo {elo}\n");
    }
    if let Some(sprt) = sprt {
        let verdict = match sprt.verdict(pairs) {
            Some(true) => "passed",
            Some(false) => "failed",
            None => "undecided",
        };
        report += &format!("SPRT {verdict}, at a log-likelihood ratio of {:.2}\n", sprt.llr(pairs));
    }
    report
}

#[cfg(test)]
mod tests {
    use ttt_core::Rules;
    use ttt_core::tuning::Weights;

    use super::*;
    use crate::games::level_opening;

    #[test]
    fn the_test_passes_the_real_weights_against_none_and_ends_early() {
        let text = include_str!("../../ttt-core/src/engine/nnue/weights.txt");
        let zeros = text.replace(|it: char| it.is_ascii_digit(), "0");
        let [real, blind] = [text, &zeros].map(|it| Version::new(Weights::parse(it).unwrap()));
        let (limits, sprt) = (Limits::unlimited().with_nodes(200), "0,200".parse().ok());
        for (engines, verdict) in [([&real, &blind], "passed"), ([&blind, &real], "failed")] {
            let openings = (0..100).map(|seed| level_opening(&real, Rules::GOMOKU, seed));
            let pairs = play(engines, openings, &limits, sprt);
            assert!(report(pairs, sprt).contains(verdict), "{pairs:?}");
            assert!(pairs.0.iter().sum::<u32>() < 30);
        }
    }

    #[test]
    fn the_report_counts_half_points() {
        assert_eq!(report(Pairs([5, 0, 80, 0, 15]), None), "55.0% of 200 games\nElo +35 +/- 30\n");
    }
}
