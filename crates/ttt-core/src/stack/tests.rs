//! The most stack that the searches could need, against what they are given.

use super::gauge::{Reading, measure};
use super::{BORROWED_BYTES, BYTES, RESERVE_BYTES, SMALL_RESERVE_BYTES, borrow};
use crate::launch::MOST_CELLS_IN_PLACE;
use crate::{Board, Limits, Minimax, Proof, Rule, Rules, Solver};

/// What `docs/reference/limits.md` says that a search may take of its caller's stack.
const CALLERS_BYTES: usize = if cfg!(windows) { 144 << 10 } else { 120 << 10 };
/// What `xtask` gives the site, which writes no certificates.
const SITES_BYTES: usize = 4 << 20;
/// For the calls that a last ply makes, which no node sees.
const LEAF_BYTES: usize = 8 << 10;

/// A square board after some moves, given as steps from its centre.
fn board(side: usize, win_length: usize, rule: Rule, moves: &[(usize, usize)]) -> Board {
    let rules = Rules::new(side, win_length).unwrap().with_rule(rule).unwrap();
    let cell = |&(right, down)| crate::Move::new(side / 2 - 2 + right, side / 2 - 2 + down);
    moves.iter().map(cell).fold(Board::new(rules), |board, cell| board.after(cell).unwrap())
}

/// X has a win that takes a pursuit to find.
const WON: [(usize, usize); 4] = [(2, 2), (1, 1), (2, 3), (2, 0)];

/// X wins soon under every rule.
const FAR_AHEAD: [(usize, usize); 6] = [(2, 2), (0, 0), (2, 3), (4, 0), (3, 2), (0, 4)];

fn nodes(count: u64) -> Limits {
    Limits::unlimited().with_nodes(count)
}

fn search_in_every_way(board: &Board) {
    Solver::with_limits(nodes(100_000)).solve(board);
    Minimax::new(1).foresee(board, &nodes(20_000)).unwrap();
    Minimax::new(1).survey(board, 2, &nodes(10_000), drop);
}

impl Reading {
    /// The stack that these searches take, one inside the other, on a board with so many cells.
    fn need(&self, searches: &[&str], cells: usize) -> usize {
        let path = |search| {
            let path = self.paths.get(search).filter(|path| path.ply_bytes > 0);
            let path = path.unwrap_or_else(|| panic!("no {search} was seen: {self:?}"));
            path.ply_bytes * path.most_plies.min(cells)
        };
        searches.iter().map(path).sum()
    }

    fn engines_need(&self, cells: usize) -> usize {
        self.need(&["engine"], cells) + LEAF_BYTES
    }
}

#[test]
fn the_deepest_paths_in_freestyle_fit_the_stack_that_is_provided() {
    // The largest board for each of the wide kinds of set.
    for side in [10, 16, Rules::MAX_SIDE] {
        let reading = measure(BYTES, || {
            for (win_length, moves) in [(5, &WON[..]), (5, &[]), (7, &[])] {
                search_in_every_way(&board(side, win_length, Rule::Freestyle, moves));
            }
            let won = board(side, 5, Rule::Freestyle, &FAR_AHEAD);
            Proof::new(won, Limits::unlimited()).unwrap().certify(std::io::sink()).unwrap();
        });
        let cells = side * side;
        let search = reading.need(&["proof"], cells).max(reading.need(&["pursuit"], cells));
        let search = reading.set_up_bytes + search;
        let certificate = search + reading.need(&["certificate"], cells);
        println!("{side}x{side}: {search} bytes, and {certificate} with a certificate");
        assert!(search < SITES_BYTES - SMALL_RESERVE_BYTES, "{side}: {reading:?}");
        assert!(certificate < BYTES - RESERVE_BYTES, "{side}: {reading:?}");
        assert!(reading.engines_need(cells) < SMALL_RESERVE_BYTES, "{side}: {reading:?}");
    }
}

#[test]
fn the_deepest_paths_under_the_other_rules_fit_too() {
    for rule in [Rule::Exact, Rule::Renju, Rule::Caro] {
        let boards = [&WON[..], &FAR_AHEAD].map(|moves| board(Rules::MAX_SIDE, 5, rule, moves));
        let reading = measure(BYTES, || boards.iter().for_each(search_in_every_way));
        let cells = boards[0].empty_count();
        let need = reading.need(&["variant"], cells).max(reading.engines_need(cells));
        let pursuit = reading.set_up_bytes + reading.need(&["pursuit"], cells);
        println!("{rule}: {} bytes, and {pursuit} for a pursuit", reading.set_up_bytes + need);
        // Only a pursuit goes less deep on a stack that is too small.
        assert!(reading.set_up_bytes + need < BORROWED_BYTES, "{rule}: {reading:?}");
        assert!(pursuit < SITES_BYTES - SMALL_RESERVE_BYTES, "{rule}: {reading:?}");
    }
}

#[test]
fn a_small_board_takes_little_of_its_callers_stack() {
    let side = MOST_CELLS_IN_PLACE.isqrt();
    for &rule in Rule::CLUB {
        let reading = measure(BYTES, || {
            for win_length in if rule == Rule::Renju { 5..=5 } else { 3..=5 } {
                search_in_every_way(&board(side, win_length, rule, &WON[..2]));
                Minimax::new(1).decide(&board(side, win_length, rule, &WON), &nodes(3000)).unwrap();
            }
        });
        let solver = if rule == Rule::Freestyle { "proof" } else { "variant" };
        let need = reading.need(&[solver], side * side).max(reading.engines_need(side * side));
        println!("{rule}: {} bytes", reading.set_up_bytes + need);
        assert!(reading.set_up_bytes + need < CALLERS_BYTES, "{rule}: {reading:?}");
    }
}

#[test]
fn on_a_stack_that_is_too_small_the_solver_goes_less_deep_and_does_not_crash() {
    let solve =
        || _ = Solver::with_limits(nodes(10_000)).solve(&board(17, 5, Rule::Freestyle, &[]));
    let whole = measure(BYTES, solve).paths["proof"];
    let cut_short = measure(BORROWED_BYTES + SMALL_RESERVE_BYTES, || borrow(solve)).paths["proof"];
    assert!(whole.deepest_ply > whole.most_plies, "{whole:?}");
    assert!((10..whole.most_plies).contains(&cut_short.deepest_ply), "{cut_short:?}");
}
