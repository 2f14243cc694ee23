//! Puzzles, against the solver.

use std::collections::HashSet;

use ttt_coach::{Attempt, Card, Fact, Kind, Problem, Puzzle, PuzzleError, Theme};
use ttt_core::{Limits, Outcome, Player, Rules, Solver, StopSignal, Value};

use crate::shapes::{wins, wins_by_fours};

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
    assert_eq!(generate("3", 0, 0), Err(PuzzleError::Length(1, 8)));
    assert_eq!(generate("3", usize::MAX, 0), Err(PuzzleError::Length(1, 8)));
    assert_eq!(generate("2", 3, 0), Err(PuzzleError::NotFound(3)));

    let stop = StopSignal::new();
    stop.stop();
    let stopped = Limits::unlimited().with_stop(stop);
    assert_eq!(Puzzle::generate(Rules::GOMOKU, 3, 0, &stopped), Err(PuzzleError::Unfinished));
}

fn make(kind: Kind, rules: &str, moves: usize, seed: u64) -> Problem {
    Problem::make(kind, rules.parse().unwrap(), moves, seed, &Limits::unlimited()).unwrap()
}

fn win(problem: Problem) -> Puzzle {
    let Problem::Win(puzzle) = problem else { panic!("{problem:?} is no win") };
    *puzzle
}

const RULES: [&str; 4] = ["15", "15:5:exact", "15:5:renju", "15:5:caro"];

#[test]
fn under_every_rule_a_long_win_is_solved_in_its_moves() {
    for rules in RULES {
        for (kind, moves) in [(Kind::Fours, 15), (Kind::Fours, 6), (Kind::Win, 5), (Kind::Win, 8)] {
            let (mut puzzle, limits) = (win(make(kind, rules, moves, 1)), Limits::unlimited());
            assert!(!puzzle.board().is_set_up() && wins(puzzle.board(), Player::O).is_empty());
            for left in (0..moves).rev() {
                let cell = puzzle.answer(&limits).unwrap();
                let after = puzzle.board().after(cell).unwrap();
                assert!(kind == Kind::Win || left == 0 || !wins(&after, Player::X).is_empty());
                assert_eq!(puzzle.attempt(cell, &limits).unwrap() == Attempt::Solved, left == 0);
            }
        }
    }
}

#[test]
fn a_composed_win_is_no_shorter_than_it_says() {
    for (rules, seed) in ["9:5", "9:5:exact", "9:5:renju", "9:5:caro", "7"].into_iter().zip(0..) {
        let fours = make(Kind::Fours, rules, 5, seed);
        assert!(wins_by_fours(fours.board(), 5) && !wins_by_fours(fours.board(), 4), "{rules}");
        let board = make(Kind::Win, rules, 6, seed).board().clone();
        let within = |plies| Solver::new().wins_within(&board, Player::X, plies);
        assert_eq!([within(9), within(11)], [Some(false), Some(true)], "{board}");
    }
}

#[test]
fn in_a_run_of_fours_only_fours_are_right() {
    let (puzzle, limits) = (win(make(Kind::Fours, "9:5", 4, 2)), Limits::unlimited());
    for tried in puzzle.board().legal_moves() {
        let after = puzzle.board().after(tried).unwrap();
        let is_four = !wins(&after, Player::X).is_empty();
        let holds = |reply| !wins_by_fours(&after.after(reply).unwrap(), 3);
        match puzzle.clone().attempt(tried, &limits).unwrap() {
            Attempt::Wrong { refutation: Some(reply) } => assert!(is_four && holds(reply)),
            Attempt::Wrong { refutation } => {
                assert!(
                    !is_four && puzzle.explain_wrong(tried, refutation) == Fact::NoThreat { tried }
                )
            }
            _ => assert!(is_four && !after.legal_moves().any(holds)),
        }
    }
}

#[test]
fn a_forbidden_cell_wins_for_white_and_only_in_renju() {
    for moves in [2, 5] {
        let problem = make(Kind::Forbidden, "15:5:renju", moves, 3);
        assert_eq!((problem.theme(), problem.board().starter()), (Theme::Forbidden, Player::O));
    }
    let refused = Problem::make(Kind::Forbidden, Rules::GOMOKU, 3, 0, &Limits::unlimited());
    assert_eq!(refused, Err(PuzzleError::NoForbiddenCells));
}

#[test]
fn under_every_rule_a_defence_is_the_only_one() {
    for (rules, moves) in RULES.into_iter().zip([8, 2, 5, 3]).chain([("7", 6), ("3", 2)]) {
        let problem = make(Kind::Defence, rules, moves, 4);
        let within = |cell, plies| {
            Solver::new().wins_within(&problem.board().after(cell).unwrap(), Player::O, plies)
        };
        let key = problem.key().unwrap();
        // Nobody can search an open board for eight moves, so the defence is held to three.
        assert_eq!(within(key, 2 * moves.min(3) - 1), Some(false), "{rules}");
        for other in problem.board().legal_moves().filter(|&other| other != key) {
            let after = problem.board().after(other).unwrap();
            let by_fours = Solver::new().win_by_fours(&after, moves).unwrap().is_some();
            assert!(
                by_fours || within(other, 2 * moves - 1) == Some(true),
                "{other} in {}",
                problem.board()
            );
        }
    }
}

#[test]
fn a_card_gives_its_puzzle_back_and_a_false_one_is_refused() {
    let limits = Limits::unlimited();
    for kind in Kind::ALL {
        let problem = make(kind, "15:5:renju", 3, 5);
        let card: Card = problem.card().to_string().parse().unwrap();
        let again = Problem::of(&card, &limits).unwrap();
        assert_eq!((again.card(), again.task()), (problem.card(), problem.task()));
    }
    for text in [
        "win 1 x../.o./... x 3",
        "win 2 xx./oo./... x 3",
        "fours 99 .../.../... x 3",
        "defend 1 .../.../... x 3",
        "improve b2 .../.../... x 3",
    ] {
        assert_eq!(
            Problem::of(&text.parse().unwrap(), &limits),
            Err(PuzzleError::Unsound),
            "{text}"
        );
    }
    assert_eq!("win two x../.o./... x 3".parse::<Card>(), Err(PuzzleError::Unsound));
}

#[test]
fn the_usual_puzzles_of_7x7_differ() {
    let puzzles: Vec<_> = (0..30).map(|seed| make(Kind::Win, "7", 3, seed)).collect();
    assert_eq!(HashSet::<_>::from_iter(puzzles.iter().map(|it| it.card().name())).len(), 30);
    assert!(HashSet::<_>::from_iter(puzzles.iter().map(Problem::theme)).len() >= 3);
}

#[test]
fn in_the_family_each_puzzle_on_offer_is_found_and_has_the_answer_that_it_asks_for() {
    let limits = Limits::unlimited();
    for rules in ["ultimate", "cube", "gravity", "misere", "5x4:4:gravity", "5:4:misere"] {
        let rules: Rules = rules.parse().unwrap();
        let wins_in = |board: &ttt_core::Board, side, moves: usize| {
            let moves_last = (board.to_move() == side) != rules.rule().line_loses();
            Solver::new()
                .wins_within(board, side, (2 * moves).saturating_sub(moves_last.into()))
                .unwrap()
        };
        for kind in Kind::ALL {
            assert_eq!(kind.suits(rules.rule()), !kind.offered(rules).is_empty());
            if !kind.suits(rules.rule()) {
                assert!(Problem::make(kind, rules, 2, 0, &limits).is_err());
            }
            for moves in kind.offered(rules) {
                let problem = Problem::make(kind, rules, moves, moves as u64, &limits);
                let problem =
                    problem.unwrap_or_else(|error| panic!("{rules} {kind:?} {moves}: {error}"));
                let (card, key): (Card, _) =
                    (problem.card().to_string().parse().unwrap(), problem.key());
                assert_eq!(Problem::of(&card, &limits).unwrap().board(), problem.board());
                let Problem::Win(mut puzzle) = problem else {
                    let holds = |cell| !wins_in(&card.board.after(cell).unwrap(), Player::O, moves);
                    assert!(card.board.legal_moves().filter(|&it| holds(it)).eq(key), "{card}");
                    continue;
                };
                for cell in card.board.legal_moves().filter(|_| kind == Kind::Win) {
                    let after = card.board.after(cell).unwrap();
                    let left = moves - usize::from(!rules.rule().line_loses());
                    let attempt = puzzle.clone().attempt(cell, &limits).unwrap();
                    assert_eq!(
                        matches!(attempt, Attempt::Wrong { .. }),
                        !wins_in(&after, Player::X, left)
                    );
                }
                for left in (0..moves).rev() {
                    let attempt = puzzle.attempt(puzzle.answer(&limits).unwrap(), &limits).unwrap();
                    assert_eq!(attempt == Attempt::Solved, left == 0, "{card}");
                }
                assert_eq!(puzzle.board().outcome(), Some(Outcome::Win(Player::X)), "{card}");
            }
        }
    }
}
