//! Each fast prover and each fast position against the plain search of a [`Board`].

use proptest::prelude::*;

use crate::game::{Game, OpenLines, SmallBoards};
use crate::meter::Meter;
use crate::solver::{Inquiry, plain};
use crate::testing::seeded;
use crate::{Agent, Board, Limits, Medium, Rule, Rules, Solver, Value};

fn plainly(board: &Board) -> (Value, Option<usize>) {
    let limits = Limits::unlimited();
    let meter = Meter::start(&limits);
    let prover = plain::prover::<Board>(board, limits.memory());
    let findings = Inquiry::with_prover(board, &meter, prover).exact(board);
    (findings.value(), findings.plies())
}

/// A game of `medium`, as it stood so many moves before its end or when so many cells were open.
fn late_in_a_game(rules: Rules, seed: u64, most_open: usize) -> Option<Board> {
    let (mut board, mut agent) = (Board::new(rules), Medium::new(seed));
    let open = |board: &Board| {
        rules
            .cells()
            .filter(|&it| board.get(it).is_none() && board.small_outcome(it).is_none())
            .count()
    };
    while open(&board) > most_open {
        // Wins are passed over where they can be, or few games would last.
        let mut tries = (0..30).filter_map(|at| {
            let cell = agent.choose_move(&board).ok().filter(|_| at % 2 == 0);
            let any = board.legal_moves().nth((seed as usize / 7 + at) % board.legal_moves().len());
            board.after(cell.or(any)?).ok()
        });
        board = tries.find(|next| !next.is_over())?;
    }
    Some(board)
}

fn agrees_with_the_plain_search(board: &Board) -> Result<(), TestCaseError> {
    let (solution, (value, plies)) = (Solver::new().solve(board), plainly(board));
    prop_assert_eq!((solution.value, solution.plies), (value, plies), "{}", board);
    let next = board.after(solution.best_move.unwrap())?;
    prop_assert_eq!(plainly(&next), (value.for_opponent(), plies.map(|it| it - 1)), "{}", board);
    Ok(())
}

fn sized(rule: Rule, sides: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Rules> {
    (sides.clone(), sides, 2..=5_usize)
        .prop_filter_map("no such board", move |(width, height, win)| {
            Rules::from_parts((width, height), Some(win), rule).ok()
        })
}

fn family() -> impl Strategy<Value = Rules> {
    let usual = prop::sample::select(Rule::FAMILY).prop_map(Rules::usual);
    prop_oneof![usual, sized(Rule::Gravity, 2..=12), sized(Rule::Misere, 2..=7)]
}

/// Plays a game on both, and then takes it back.
fn follows_the_board<G: Game>(rules: Rules, seed: u64) {
    let mut board = Board::new(rules);
    let (mut game, mut path) = (G::of(&board), Vec::new());
    let look = |game: &G| (game.key(), game.estimate(), game.result());
    let mut end = board.clone();
    end.play_out(seed);
    for &cell in end.history() {
        assert_eq!(look(&game), look(&G::of(&board)), "{board}");
        let mut moves = Vec::new();
        game.moves(|place| moves.extend(rules.cell_at(place)));
        moves.sort();
        let forced: Vec<_> =
            board.winning_moves(board.to_move()).chain(board.blocks()).take(1).collect();
        assert!(moves == forced || board.legal_moves().eq(moves), "{board}");
        path.push((look(&game), game.play(rules.place_of(cell))));
        board.play(cell).unwrap();
        assert_eq!(game.result(), Game::result(&board), "{board}");
    }
    for (before, undo) in path.into_iter().rev() {
        game.undo(undo);
        assert_eq!(look(&game), before);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn gravity_of_any_size(rules in sized(Rule::Gravity, 2..=12), seed: u64) {
        late_in_a_game(rules, seed, 15).map_or(Ok(()), |board| agrees_with_the_plain_search(&board))?;
    }

    #[test]
    fn gravity_with_four_in_a_line(width in 4..=9_usize, height in 4..=8_usize, seed: u64) {
        let rules = Rules::from_parts((width, height), Some(4), Rule::Gravity)?;
        late_in_a_game(rules, seed, 19).map_or(Ok(()), |board| agrees_with_the_plain_search(&board))?;
    }

    #[test]
    fn ultimate(seed: u64) {
        let board = late_in_a_game(Rules::usual(Rule::Ultimate), seed, 14);
        board.map_or(Ok(()), |board| agrees_with_the_plain_search(&board))?;
    }

    #[test]
    fn the_cube(seed: u64) {
        let board = late_in_a_game(Rules::usual(Rule::Cube), seed, 13);
        board.map_or(Ok(()), |board| agrees_with_the_plain_search(&board))?;
    }

    #[test]
    fn the_rules_of_the_clubs(rule in prop::sample::select(Rule::CLUB), side in 5..=7_usize, seed: u64) {
        let board = late_in_a_game(Rules::from_parts((side, side), None, rule)?, seed, 10);
        board.map_or(Ok(()), |board| agrees_with_the_plain_search(&board))?;
    }

    #[test]
    fn fast_positions_follow_the_board(rules in family(), seed: u64) {
        match rules.rule() == Rule::Ultimate {
            true => follows_the_board::<SmallBoards>(rules, seed),
            false => follows_the_board::<OpenLines>(rules, seed),
        }
    }
}
