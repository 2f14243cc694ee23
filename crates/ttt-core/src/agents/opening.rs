//! Random openings that favour neither side.

use std::ops::RangeInclusive;

use crate::meter::Meter;
use crate::{Assessment, Board, Limits, Minimax, Move, Rule, Solver, Value};

/// An estimate within this much of a half counts as level.
const LEVEL: f64 = 0.05;
/// The nodes for each look at an opening, and how far from a half it may seem and get the next.
const LOOKS: [(u64, f64); 3] = [(3_000, 0.2), (25_000, 0.1), (150_000, LEVEL)];
/// On a board of up to this many cells, a proof is sought, and in freestyle nothing less will do.
const PROVABLE_CELLS: usize = 56;
const NODES_PER_PROOF: u64 = 100_000;
/// After so many failures, openings get one move more.
const TRIES_PER_LENGTH: usize = 16;
/// With four in a line on 7x7, only one random opening in thousands is drawn.
const MOST_TRIES: usize = 30_000;
const MOST_NODES: u64 = 30_000_000;
/// How far the marks lie from the middle of the opening.
const SPREAD: usize = 3;

/// What [`Minimax::balanced_opening`] has found.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Opening {
    /// The position, with the new moves at the end of its history.
    pub board: Board,
    /// Its worth for the side to move, and whether that is proven.
    pub assessment: Assessment,
}

impl Opening {
    /// Whether it is proven drawn, or estimated within five points in a hundred of level.
    pub fn is_level(&self) -> bool {
        is_even(self.assessment) && self.board.can_be_won()
    }

    fn tilt(&self) -> f64 {
        (self.assessment.expected_score() - 0.5).abs()
    }
}

pub(super) fn is_even(assessment: Assessment) -> bool {
    (assessment.expected_score() - 0.5).abs() <= LEVEL
}

impl Minimax {
    /// Adds random moves to `board`, as few of `moves` as will do, that leave it level.
    /// If the limits or its patience end first, or the board allows none, it gives the most level
    /// opening that it has seen.
    ///
    /// ```
    /// use ttt_core::{Board, Limits, Minimax};
    ///
    /// let opening = Minimax::new(1).balanced_opening(&Board::default(), 2..=3, &Limits::unlimited());
    /// assert!(opening.is_level() && opening.board.mark_count() >= 2);
    /// ```
    pub fn balanced_opening(
        &mut self,
        board: &Board,
        moves: RangeInclusive<usize>,
        limits: &Limits,
    ) -> Opening {
        let meter = Meter::start(limits);
        let mut try_one = |tries: usize| {
            let count = (moves.start() + tries / TRIES_PER_LENGTH).min(*moves.end());
            let candidate = self.scatter(board, count);
            self.weigh(candidate, &meter)
        };
        // One that was looked at longer is the surer, and of two wins the longer is harder to find.
        let merit = |(opening, looks): &(Opening, usize)| {
            let plies = match opening.assessment {
                Assessment::Proven { plies, .. } => plies,
                _ => None,
            };
            (opening.board.can_be_won(), *looks, -opening.tilt(), plies.unwrap_or(usize::MAX))
        };
        let mut best = try_one(0);
        for tries in 1..MOST_TRIES {
            let is_found = best.1 == LOOKS.len() && best.0.is_level();
            if is_found || meter.has_spent(1.0) || meter.nodes() > MOST_NODES {
                break;
            }
            let next = try_one(tries);
            if merit(&next) > merit(&best) {
                best = next;
            }
        }
        best.0
    }

    /// Random moves near each other. They leave no line one mark short, if they can help it.
    fn scatter(&mut self, board: &Board, count: usize) -> Board {
        let (rules, mut board) = (board.rules(), board.clone());
        let is_inland = |at: usize, side: usize| (side / 5..side - side / 5).contains(&at);
        let inland = rules.cells().filter(|cell| {
            is_inland(cell.column(), rules.width()) && is_inland(cell.row(), rules.height())
        });
        let middle = board.last_move().or_else(|| self.dice.pick(inland));
        let is_near = |cell: &Move| middle.is_none_or(|middle| middle.distance(*cell) <= SPREAD);
        for _ in 0..count {
            let is_quiet = |next: &Board| next.winning_moves(board.to_move()).next().is_none();
            let mut near = (0..8).filter_map(|_| {
                board.after(self.dice.pick(board.legal_moves().filter(is_near))?).ok()
            });
            let next = near.find(is_quiet);
            let any = || board.after(self.dice.pick(board.legal_moves())?).ok();
            board = next.or_else(any).unwrap_or(board);
        }
        board
    }

    /// The opening with its worth, and how many of the [`LOOKS`] it has passed.
    fn weigh(&mut self, board: Board, meter: &Meter) -> (Opening, usize) {
        let limits = |nodes: u64| meter.rest(1.0).with_nodes(nodes).with_progress(|_| ());
        let is_provable = board.rules().cell_count() <= PROVABLE_CELLS;
        if is_provable || board.is_over() {
            let solution = Solver::with_limits(limits(NODES_PER_PROOF)).solve(&board);
            meter.add_nodes(solution.nodes);
            let (value, plies) = (solution.value, solution.plies);
            if value != Value::Unknown {
                let looks = if value == Value::Draw { LOOKS.len() } else { 0 };
                return (Opening { board, assessment: Assessment::Proven { value, plies } }, looks);
            }
        }
        let assessment = Assessment::Estimated { expected_score: 0.5 };
        let (mut opening, mut looks) = (Opening { board, assessment }, 0);
        let needs_proof = is_provable && opening.board.rules().rule() == Rule::Freestyle;
        for &(nodes, most_tilt) in if needs_proof { &LOOKS[..1] } else { &LOOKS } {
            let Ok(decision) = self.decide(&opening.board, &limits(nodes)) else { break };
            meter.add_nodes(decision.nodes);
            opening.assessment = decision.assessment;
            if opening.tilt() > most_tilt || meter.has_spent(1.0) {
                break;
            }
            looks += 1;
        }
        (opening, looks)
    }
}
