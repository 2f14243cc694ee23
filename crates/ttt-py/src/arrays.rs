//! Boards as NumPy arrays.

use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;
use ttt_core::{Board, Move, Rule, Rules, Value};

use crate::arguments::{Any, bad_value};
use crate::names::action;

pub(crate) type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;

pub(crate) fn number(value: Value) -> f32 {
    match value {
        Value::Win => 1.0,
        Value::Draw => 0.0,
        Value::Loss => -1.0,
        Value::Unknown => f32::NAN,
    }
}

/// For each cell, whether the mover has it and whether the opponent does. `outer` is the shape in
/// which the boards lie, which is empty for one by itself.
pub(crate) fn planes<'py>(
    py: Python<'py>,
    (boards, outer): (&[Board], &[usize]),
    rules: Rules,
) -> PyResult<Array<'py, i8>> {
    // The marks of ultimate do not tell where the mover is sent, so the legal moves follow them.
    let (depth, flags) = match rules.rule() == Rule::Ultimate {
        true => (3, flags::<3>(boards, rules)),
        false => (2, flags::<2>(boards, rules)),
    };
    PyArray1::from_vec(py, flags).reshape([outer, &[rules.height(), rules.width(), depth]].concat())
}

fn flags<const DEPTH: usize>(boards: &[Board], rules: Rules) -> Vec<i8> {
    let mut flags = vec![[0; DEPTH]; boards.len() * rules.cell_count()];
    for (board, cells) in boards.iter().zip(flags.chunks_exact_mut(rules.cell_count())) {
        let mover = board.to_move();
        for (row, cells) in cells.chunks_exact_mut(rules.width()).enumerate() {
            for (column, flags) in cells.iter_mut().enumerate() {
                let mark = board.get(Move::new(column, row));
                flags[0] = i8::from(mark == Some(mover));
                flags[1] = i8::from(mark == Some(mover.opponent()));
            }
        }
        if DEPTH > 2 {
            board.legal_moves().for_each(|cell| cells[action(cell, rules)][DEPTH - 1] = 1);
        }
    }
    flags.into_flattened()
}

/// For each action, whether it is legal.
pub(crate) fn masks<'py>(
    py: Python<'py>,
    (boards, outer): (&[Board], &[usize]),
    rules: Rules,
) -> PyResult<Array<'py, bool>> {
    let mut flags = vec![false; boards.len() * rules.cell_count()];
    for (board, mask) in boards.iter().zip(flags.chunks_mut(rules.cell_count())) {
        board.legal_moves().for_each(|cell| mask[action(cell, rules)] = true);
    }
    PyArray1::from_vec(py, flags).reshape([outer, &[rules.cell_count()]].concat())
}

/// The items of an array of just this type at once, and those of any other sequence by `read`.
pub(crate) fn items<T: Element>(
    given: &Any<'_>,
    read: impl Fn(&Any<'_>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    if let Ok(array) = given.cast::<PyArray1<T>>()
        && let Ok(items) = array.to_vec()
    {
        return Ok(items);
    }
    if given.cast::<PyUntypedArray>().is_ok_and(|array| array.ndim() != 1) {
        return Err(bad_value("the array must have one dimension"));
    }
    // Without a length it might be endless.
    let length = given.len()?;
    given.try_iter()?.take(length).map(|item| read(&item?)).collect()
}
