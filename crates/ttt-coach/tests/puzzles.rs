//! Puzzles, against the solver.

use ttt_coach::{Attempt, Puzzle, PuzzleError};
use ttt_core::{Limits, Outcome, Player, Rules, Solver, StopSignal, Value};

fn generate(rules: &str, moves: usize, seed: u64) -> Result<Puzzle, PuzzleError> {
    Puzzle::generate(rules.parse().unwrap(), moves, seed, &Limits::unlimited())
}

#[test]
fn exactly_the_moves_that_win_in_time_are_accepted_and_the_rest_refuted() {
    let cases = [("3", 1), ("3", 2), ("3", 3), ("4", 2), ("5", 3), ("5x4", 3)];
    for ((rules, moves), seed) in cases.into_iter().cycle().zip(0..18) {
        let puzzle = generate(rules, moves, seed).unwrap();
        let analysis = Solver::new().analyze(puzzle.board());
        let in_time = (Value::Win, Some(2 * moves - 1));
        assert_eq!(puzzle.board().to_move(), Player::X);
        assert_eq!((analysis.solution.value, analysis.solution.plies), in_time);

        for judged in analysis.moves {
            let mut tried = puzzle.clone();
            let attempt = tried.attempt(judged.cell, &Limits::unlimited()).unwrap();
            let Attempt::Wrong { refutation } = attempt else {
                assert_eq!(
                    ((judged.value, judged.plies), tried.moves_left()),
                    (in_time, moves - 1)
                );
                continue;
            };
            assert_ne!((judged.value, judged.plies), in_time);
            assert_eq!(tried, puzzle);
            let refuted =
                puzzle.board().after(judged.cell).unwrap().after(refutation.unwrap()).unwrap();
            let rest = Solver::new().solve(&refuted);
            assert!(rest.value != Value::Win || rest.plies.unwrap() + 2 >= 2 * moves, "{refuted}");
        }
    }
}

#[test]
fn on_any_board_the_answers_win_in_the_moves_asked_for() {
    let cases = [("2", 1), ("7", 4), ("9x4", 3), ("15", 3), ("15", 8), ("26", 2), ("26x3", 2)];
    for (rules, moves) in cases {
        let mut puzzle = generate(rules, moves, 1).unwrap();
        for _ in 0..moves {
            let answer = puzzle.answer(&Limits::unlimited()).unwrap();
            puzzle.attempt(answer, &Limits::unlimited()).unwrap();
        }
        assert_eq!(puzzle.board().outcome(), Some(Outcome::Win(Player::X)), "{rules}");
        assert!(puzzle.answer(&Limits::unlimited()).is_err());
    }
}

#[test]
fn the_seed_decides_the_puzzle() {
    assert_eq!(generate("7", 3, 5).unwrap(), generate("7", 3, 5).unwrap());
    assert_ne!(generate("7", 3, 5).unwrap(), generate("7", 3, 6).unwrap());
}

#[test]
fn an_impossible_or_stopped_puzzle_is_an_error() {
    assert_eq!(generate("3", 0, 0), Err(PuzzleError::Length));
    assert_eq!(generate("3", usize::MAX, 0), Err(PuzzleError::Length));
    assert_eq!(generate("2", 3, 0), Err(PuzzleError::NotFound(3)));

    let stop = StopSignal::new();
    stop.stop();
    let stopped = Limits::unlimited().with_stop(stop);
    assert_eq!(Puzzle::generate(Rules::GOMOKU, 3, 0, &stopped), Err(PuzzleError::Unfinished));
}
