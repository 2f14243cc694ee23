//! Whether `minimax`, at the default second on one thread, plays 7x7:4 perfectly. It depends on the
//! machine's speed, so it is a benchmark and not a test. It fails if any result is given away.

use std::time::{Duration, Instant};

use ttt_core::{
    Agent, Board, Easy, Hard, Level, Minimax, Move, Outcome, Player, Rules, Solver, Value,
};

const POSITIONS: u64 = 2_000;

fn main() {
    let mut slowest = Duration::ZERO;
    let (mut held, mut drawn, mut sparse) = (0, 0, 0);
    for seed in 0.. {
        let board = position(seed);
        let value = Solver::new().solve_value(&board).value;
        if board.is_over() || value == Value::Loss {
            continue;
        }
        let start = Instant::now();
        let cell = Minimax::new(seed).choose_move(&board).expect("a move");
        slowest = slowest.max(start.elapsed());
        let next = board.after(cell).expect("a legal move");
        let kept = Solver::new().solve_value(&next).value.for_opponent();
        assert_eq!(kept, value, "{cell} gives away {board}");
        held += 1;
        drawn += u64::from(value == Value::Draw);
        sparse += u64::from(board.mark_count() <= 6);
        if held == POSITIONS {
            break;
        }
    }
    println!("kept the value of {held} positions ({drawn} drawn, {sparse} with at most six marks)");
    println!("slowest move: {slowest:.2?}");

    let rules = Rules::SEVEN_BY_SEVEN;
    let is_on_edge = |cell: &Move| [cell.column(), cell.row()].iter().any(|at| [0, 6].contains(at));
    let edge_openings =
        rules.cells().filter(is_on_edge).filter_map(|cell| Board::new(rules).after(cell).ok());
    let starts = edge_openings.chain(std::iter::repeat_n(Board::new(rules), 24));
    let mut games = 0;
    for (start, seed) in starts.zip(0..) {
        for level in [Level::Hard, Level::Minimax] {
            assert_eq!(
                winner(start.clone(), level, seed),
                Some(start.to_move()),
                "{start} against {level}"
            );
            games += 1;
        }
    }
    println!("won all {games} games that it started or that were opened on the edge");
}

/// In turn: a few random marks anywhere, a few near the edge (the longest wins), and a longer game
/// of sensible moves (the draws).
fn position(seed: u64) -> Board {
    let mut board = Board::new(Rules::SEVEN_BY_SEVEN);
    let (mut easy, mut hard) = (Easy::new(seed), Hard::new(seed));
    let plies = if seed % 3 == 2 { 4 + seed / 3 % 16 } else { 1 + seed / 3 % 6 };
    let from_centre = |cell: &Move| cell.column().abs_diff(3).max(cell.row().abs_diff(3));
    for ply in 0..plies {
        let cell = match seed % 3 {
            1 => (0..3).filter_map(|_| easy.choose_move(&board).ok()).max_by_key(from_centre),
            2 if ply >= 2 => hard.choose_move(&board).ok(),
            _ => easy.choose_move(&board).ok(),
        };
        board = cell.and_then(|cell| board.after(cell).ok()).unwrap_or(board);
    }
    board
}

/// Who wins when `minimax` moves first from `board`, against `level`.
fn winner(mut board: Board, level: Level, seed: u64) -> Option<Player> {
    let mut agents = [Level::Minimax.agent(seed), level.agent(!seed)];
    while let Ok(cell) = agents[0].choose_move(&board) {
        board.play(cell).expect("a legal move");
        agents.reverse();
    }
    board.outcome().and_then(Outcome::winner)
}
