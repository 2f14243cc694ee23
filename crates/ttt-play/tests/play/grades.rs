//! The grades and lines of a review, against the solver and on games that people lose.

use ttt_core::{Board, Level, Limits, Move, Outcome, Player, Solver, Value};
use ttt_play::{Grade, Opponent, Review, Series, Settings};

use crate::{board, cell, said};

fn play(rules: &str, levels: [Level; 2], seed: u64) -> Board {
    let mut game = Board::new(rules.parse().unwrap());
    let mut agents = [levels[0].agent(seed), levels[1].agent(!seed)];
    while let Ok(cell) = agents[game.to_move().index()].choose_move(&game) {
        game.play(cell).unwrap();
    }
    game
}

fn review(game: &Board, nodes: u64) -> Review {
    Review::new(game, 0, &Limits::unlimited().with_nodes(nodes), |_| {})
}

fn after(board: &Board, line: &[Move]) -> Board {
    line.iter().fold(board.clone(), |board, &cell| board.after(cell).unwrap())
}

/// Orders moves as the solver does: by value, then a quick win or a slow loss first.
fn merit(board: &Board, cell: Move) -> (i32, i64) {
    let reply = Solver::new().solve(&board.after(cell).unwrap());
    let plies = reply.plies.unwrap_or(0) as i64;
    match reply.value {
        Value::Loss => (1, -plies),
        Value::Win => (-1, plies),
        _ => (0, 0),
    }
}

#[test]
fn on_3x3_and_7x7_every_grade_agrees_with_the_solver() {
    for seed in 0..36 {
        let skill = |step: usize| Level::SKILLS[(seed + step) % 10];
        let game = play(if seed % 4 == 0 { "7" } else { "3" }, [skill(0), skill(3)], seed as u64);
        let (review, mut position) = (review(&game, 20_000_000), Board::new(game.rules()));
        let mut loser_could_do_better = false;
        for reviewed in review.moves() {
            let best = merit(&position, Solver::new().solve(&position).best_move.unwrap());
            let played = merit(&position, reviewed.cell);
            let is_right = match reviewed.grade {
                Grade::Best => played == best,
                Grade::Good => played.0 == best.0,
                Grade::Inaccuracy => played.0 == best.0 && played < best,
                Grade::Mistake => played < best && (played.0 == best.0 || played.0 == 0),
                Grade::Blunder => played.0 == -1 && best.0 > -1,
            };
            assert!(is_right && reviewed.is_proven(), "{reviewed:?} in {position}");
            assert!(reviewed.better.is_none_or(|hint| merit(&position, hint.cell) == best));
            let is_loser = game.outcome() == Some(Outcome::Win(reviewed.player.opponent()));
            loser_could_do_better |= is_loser && played < best;

            let better_end = after(&position, review.better_line(reviewed.number));
            assert!(reviewed.better.is_none() || better_end.is_over() || best.0 == 0);
            position.play(reviewed.cell).unwrap();
            let line = review.line(reviewed.number);
            if played.0 != 0 {
                let winner =
                    if played.0 > 0 { reviewed.player } else { reviewed.player.opponent() };
                assert_eq!(after(&position, line).outcome(), Some(Outcome::Win(winner)));
                assert_eq!(line.len() as i64, played.1.abs(), "{position}");
            }
        }
        let loser = game.outcome().and_then(Outcome::winner).map(Player::opponent);
        assert_eq!(review.mistakes().any(|it| Some(it.player) == loser), loser_could_do_better);
    }
}

#[test]
fn in_a_hundred_lost_games_every_loser_who_had_a_better_move_is_shown_one() {
    let boards = ["3", "4:3", "3", "5:4", "7", "3", "6:4", "9:4", "11:5", "15"];
    let games = (0..).map(|seed: usize| {
        let levels = [seed / 10 % 7, seed / 3 % 7].map(|index| Level::SKILLS[index]);
        play(boards[seed % 10], levels, seed as u64)
    });
    for game in games
        .filter(|game| game.outcome() != Some(Outcome::Draw) && game.mark_count() < 40)
        .take(100)
    {
        let review = review(&game, if game.rules().win_length() < 5 { 20_000 } else { 2_000 });
        let series = Series::from_board(Settings::new(game.rules(), Opponent::Human), game.clone());
        if series.lesson(&review).is_some_and(|lesson| lesson.player == game.to_move()) {
            continue;
        }
        let mut position = game.clone();
        while let Some(cell) = position.undo().and(position.undo()) {
            let best = Solver::new().solve(&position).best_move.unwrap();
            assert_eq!(merit(&position, cell), merit(&position, best), "{:?}", game.history());
        }
    }
}

#[test]
fn corners_are_errors_in_gomoku_and_so_is_ignoring_an_open_three() {
    let game = board("15", "h8 a1 i8 a15 j8 o1 k8 o15 l8");
    let review = review(&game, 60_000);
    assert_eq!(review.mistakes().map(|it| it.number).collect::<Vec<_>>(), [2, 4, 6]);
    let words = said(review.explain(6));
    assert!(
        words.contains("ignores X's open three, and loses") && words.contains("an open four"),
        "{words}"
    );
    assert_eq!(review.cells(6), ["h8", "i8", "j8"].map(cell));
    assert!([cell("g8"), cell("k8")].contains(&review.better_line(6)[0]));
    assert!(said(review.explain(8)).contains("too late to stop X's open four. Either end"));
}

#[test]
fn missing_a_win_in_one_and_losing_too_soon_are_errors_though_the_value_stays() {
    let game = board("7", "d4 a1 e4 a7 c4 g7 c3 g1 c5 a2 b4");
    let review = review(&game, 1_000_000);
    for number in [7, 9] {
        assert_eq!(review.moves()[number - 1].grade, Grade::Mistake);
        assert!(said(review.explain(number)).contains("misses a win in one"));
    }
    let words = said(review.explain(4));
    assert!(words.contains("though with best play X wins in"), "{words}");
}

#[test]
fn a_four_on_the_way_to_a_win_is_not_blamed_for_the_block_that_it_forces() {
    // From Gomocup 2019. The win after the block is too long for the brief search of an only move.
    let before = "f11 f10 g10 f8 f9 f12 i8 h9 i12 h11 h10 e11 g13 g9 h8";
    let win = "e12 g12 e10 e13 e9 e8 d10 c11 g11 d8 c10 b10 d11 b9 d13 d9 d14";
    let review = review(&board("20", &format!("{before} d12 c13 {win}")), 20_000);
    let (four, block) = (review.moves()[15], review.moves()[16]);
    assert_eq!(block.before, block.after);
    assert!(!four.grade.is_error() && four.after.expected_score() > 0.99, "{four:?}");
}
