//! The searches behind `ttt.solve` and `ttt.analyze`. They answer in the order of the fields there.

use std::sync::Arc;
use std::time::Duration;

use pyo3::prelude::*;
use ttt_core::{Assessment, Limits, Minimax, Move, MoveValue, Solution, Solver, Value};

use crate::board::PyBoard;
use crate::search::{PyLimits, interruptibly};
use crate::status::Status;

const TIME_TO_ANALYZE: Duration = Duration::from_secs(10);

/// The value, the plies, the move, the nodes and the cutoff.
type Solved = (String, Option<usize>, Option<String>, u64, Option<String>);
/// The move, the value, the plies and the score.
pub(crate) type Weighed = (String, String, Option<usize>, f64);

fn solved(solution: &Solution) -> Solved {
    let Solution { value, plies, best_move, nodes, cutoff, .. } = *solution;
    let (cell, cutoff) = (best_move.map(|it| it.to_string()), cutoff.map(|it| it.to_string()));
    (value.to_string(), plies, cell, nodes, cutoff)
}

pub(crate) fn weighed(cell: Move, worth: Assessment) -> Weighed {
    let (value, plies) = match worth {
        Assessment::Proven { value, plies } => (value, plies),
        _ => (Value::Unknown, None),
    };
    (cell.to_string(), value.to_string(), plies, worth.expected_score())
}

pub(crate) fn proven(&MoveValue { cell, value, plies, .. }: &MoveValue) -> Weighed {
    weighed(cell, Assessment::Proven { value, plies })
}

/// Limits that tell their nodes to the status line.
fn watched(verb: &'static str, limits: &Limits) -> (Arc<Status>, Limits) {
    let status = Arc::new(Status::new(verb));
    let told = status.clone();
    (status, limits.clone().with_progress(move |it| told.count(format!("{} nodes", it.nodes))))
}

#[pyfunction]
pub(crate) fn solve(
    py: Python<'_>,
    board: PyBoard,
    value_only: bool,
    limits: &PyLimits,
) -> PyResult<Solved> {
    let (status, limits) = watched("Solving", &limits.0);
    interruptibly(py, &limits, &status, |limits| {
        let mut solver = Solver::with_limits(limits.clone());
        solved(&if value_only { solver.solve_value(&board.0) } else { solver.solve(&board.0) })
    })
}

#[pyfunction]
pub(crate) fn analyze(
    py: Python<'_>,
    board: PyBoard,
    limits: &PyLimits,
) -> PyResult<(Solved, Vec<Weighed>, Vec<String>)> {
    let board = &board.0;
    let (status, limits) = watched("Analyzing", &limits.or_time(TIME_TO_ANALYZE));
    let survey = interruptibly(py, &limits, &status, |limits| {
        Minimax::new(0).survey(board, 1, limits, drop)
    })?;
    let line = match survey.top.first() {
        Some(best) if survey.proven.line.is_empty() => &best.line,
        _ => &survey.proven.line,
    };
    let moves = survey.moves.iter().map(|&(cell, worth)| weighed(cell, worth)).collect();
    Ok((solved(&survey.proven.solution), moves, line.iter().map(Move::to_string).collect()))
}
