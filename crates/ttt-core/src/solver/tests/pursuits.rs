//! What a pursuit claims, against the search that tries every move.

use crate::meter::Meter;
use crate::solver::driver::findings::Pursuit;
use crate::solver::prover::{Allowance, prover_for};
use crate::{Agent, Board, Hard, Limits, Progress, Rules, Solver};

#[test]
fn a_pursued_win_is_one_and_takes_no_longer_than_claimed() {
    let (limits, mut confirmed) = (Limits::unlimited(), [0; 2]);
    for (side, seed) in [10, 11, 15, 19].into_iter().cycle().zip(0..24) {
        let (mut board, mut agent) = (Board::new(Rules::new(side, 5).unwrap()), Hard::new(seed));
        while let Ok(cell) = agent.choose_move(&board) {
            board.play(cell).unwrap();
        }
        for _ in 0..10 {
            board.undo();
            let (meter, progress) = (Meter::start(&limits), Progress::default());
            let allowance =
                Allowance { meter: &meter, progress: &progress, share: 1.0, nodes: 5_000 };
            let found =
                prover_for(&board, 8 << 20).pursue(&board, &mut Pursuit::default(), &allowance);
            let Some((winner, answer)) = found else { continue };
            let plies = 2 * answer.moves.unwrap() - usize::from(winner == board.to_move());
            let next = answer.cell.map_or(board.clone(), |cell| board.after(cell).unwrap());
            let plies_left = plies - usize::from(answer.cell.is_some());
            let truth = Solver::with_limits(limits.clone().with_nodes(20_000))
                .wins_within(&next, winner, plies_left);
            assert_ne!(truth, Some(false), "{board}");
            confirmed[usize::from(winner == board.to_move())] +=
                usize::from(truth.is_some() && plies > 5);
        }
    }
    assert!(confirmed.iter().all(|&count| count >= 8), "{confirmed:?}");
}
