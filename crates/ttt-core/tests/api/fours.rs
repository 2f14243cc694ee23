//! Wins by fours alone, against a search that tries every move.

use ttt_core::{Agent, Board, Easy, Limits, Outcome, Solver};

use crate::positions::nodes;

fn plainly_wins(board: &Board, moves: usize) -> bool {
    let mover = board.to_move();
    let is_won = |board: &Board| board.outcome() == Some(Outcome::Win(mover));
    let has_four = |board: &Board| board.winning_moves(mover).next().is_some();
    moves > 0
        && board.legal_moves().map(|cell| board.after(cell).unwrap()).any(|after| {
            let mut answers = after.legal_moves().map(|answer| after.after(answer).unwrap());
            is_won(&after)
                || moves > 1
                    && has_four(&after)
                    && answers.all(|next| has_four(&next) || plainly_wins(&next, moves - 1))
        })
}

#[test]
fn the_shortest_win_is_that_of_a_plain_search_under_every_rule() {
    const MOST: usize = 4;
    let boards = [
        "3",
        "5x4:3",
        "6:4",
        "6:4:caro",
        "7x5:4:exact",
        "8:5",
        "8:5:renju",
        "8:5:caro",
        "8:5:exact",
        "26x4:4",
    ];
    let mut lengths = [0; MOST + 1];
    for (rules, seed) in boards.into_iter().cycle().zip(0..120) {
        let (mut board, mut dice) = (Board::new(rules.parse().unwrap()), Easy::new(seed));
        while let Ok(cell) = dice.choose_move(&board) {
            let line = Solver::new().win_by_fours(&board, MOST).unwrap();
            let moves = line.as_ref().map(|line| line.len().div_ceil(2));
            assert_eq!(moves, (1..=MOST).find(|&moves| plainly_wins(&board, moves)), "{board}");
            if let Some(line) = line {
                let end =
                    line.into_iter().fold(board.clone(), |board, cell| board.after(cell).unwrap());
                assert_eq!(end.outcome(), Some(Outcome::Win(board.to_move())), "{board}");
            }
            lengths[moves.unwrap_or(0)] += 1;
            board.play(cell).unwrap();
        }
    }
    assert!(lengths.iter().all(|&count| count >= 20), "{lengths:?}");
}

#[test]
fn a_four_wins_alone_if_renju_forbids_its_block() {
    let position = "........./....x..../....x..../..xx...../...o...../..o....../.o......./x......../......... o 5 renju setup";
    let board: Board = position.parse().unwrap();
    assert_eq!(Solver::new().win_by_fours(&board, 9).flatten().map(|line| line.len()), Some(3));
    let free: Board = position.replace(" renju", "").parse().unwrap();
    assert_eq!(Solver::new().win_by_fours(&free, 9), Some(None));
}

#[test]
fn a_limit_ends_the_search() {
    // Each row has fours of its own, and none leads anywhere.
    let rows = ["oxxx....oxxx....oxxx......", "", "", "", ""].map(|row| format!("{row:.<26}"));
    let board: Board = format!("{} x 5 setup", vec![rows.join("/"); 5].join("/")).parse().unwrap();
    assert_eq!(Solver::with_limits(nodes(1_000)).win_by_fours(&board, 30), None);
    assert_eq!(Solver::with_limits(Limits::unlimited()).win_by_fours(&board, 2), Some(None));
}
