//! Fits the scale of the estimate to the results of games, and shows how true it is.

use ttt_core::tuning::Calibration;
use ttt_core::{Board, Outcome};

use crate::games::Game;

/// A position, its search's log-odds, and what the mover really scored.
struct Sample {
    board: Board,
    log_odds: f64,
    score: f64,
}

fn samples(game: &Game) -> Vec<Sample> {
    let end = game.positions().last().and_then(|(board, turn)| board.after(turn.played).ok());
    let winner = end.and_then(|board| board.outcome()).and_then(Outcome::winner);
    let sample = |(board, turn): (Board, &crate::games::Turn)| Sample {
        score: winner.map_or(0.5, |winner| f64::from(winner == board.to_move())),
        log_odds: turn.log_odds.into(),
        board,
    };
    game.positions().map(sample).collect()
}

/// The cross-entropy of the results.
fn surprise(calibration: Calibration, samples: &[Sample]) -> f64 {
    let each = samples.iter().map(|Sample { board, log_odds, score }| {
        let expected = calibration.expected_score(*log_odds, board);
        -score * expected.ln() - (1.0 - score) * (1.0 - expected).ln()
    });
    each.sum()
}

/// Coordinate descent, in ever smaller steps.
fn fit(samples: &[Sample]) -> Calibration {
    let from = |[optimism, trust, crowding]: [f64; 3]| Calibration { optimism, trust, crowding };
    let mut best = [0.0, 1.0, 0.0];
    let mut least = surprise(from(best), samples);
    for step in [0.32, 0.08, 0.02, 0.01] {
        loop {
            let before = least;
            for (index, change) in (0..3).flat_map(|index| [(index, step), (index, -step)]) {
                let mut tried = best;
                tried[index] += change;
                let found = surprise(from(tried), samples);
                if found < least {
                    (best, least) = (tried, found);
                }
            }
            if least == before {
                break;
            }
        }
    }
    from(best)
}

/// Each tenth of the built-in scale against the real scores, and then the best fit.
pub(crate) fn report(games: &[Game]) -> String {
    let samples: Vec<Sample> = games.iter().flat_map(samples).collect();
    let mut tenths = [[0.0; 3]; 10];
    for Sample { board, log_odds, score } in &samples {
        let expected = Calibration::BUILT_IN.expected_score(*log_odds, board);
        let [count, claimed, real] = &mut tenths[(expected * 10.0) as usize];
        (*count, *claimed, *real) = (*count + 1.0, *claimed + expected, *real + score);
    }
    let row = |[count, claimed, real]: [f64; 3]| {
        format!("{:8.1}% {:5.1}% {count:10}\n", 100.0 * claimed / count, 100.0 * real / count)
    };
    let rows: String = tenths.into_iter().filter(|tenth| tenth[0] > 0.0).map(row).collect();
    format!("estimated   real  positions\n{rows}best fit: {:.2?}\n", fit(&samples))
}

#[cfg(test)]
mod tests {
    use ttt_core::Rules;

    use super::*;

    #[test]
    fn the_fit_recovers_the_numbers_that_made_the_scores() {
        let truth = Calibration { optimism: 0.24, trust: 0.6, crowding: 1.5 };
        let boards = [Rules::GOMOKU, Rules::new(11, 5).unwrap()].map(Board::new);
        let sample = |index: usize| {
            let (board, log_odds) = (boards[index % 2].clone(), index as f64 / 10.0 - 4.0);
            Sample { score: truth.expected_score(log_odds, &board), board, log_odds }
        };
        let found = fit(&(0..80).map(sample).collect::<Vec<_>>());
        let errors = [found.optimism - 0.24, found.trust - 0.6, found.crowding - 1.5];
        assert!(errors.iter().all(|error| error.abs() < 0.05), "{found:?}");
    }
}
