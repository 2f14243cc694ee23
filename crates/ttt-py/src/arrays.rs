//! Boards as NumPy arrays.

use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;
use ttt_core::{Board, Move, Rules};

use crate::arguments::{Any, bad_value};
use crate::names::action;

pub(crate) type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;

/// For each cell, whether the mover has it and whether the opponent does. `outer` is the shape in
/// which the boards lie, which is empty for one by itself.
pub(crate) fn planes<'py>(
    py: Python<'py>,
    (boards, outer): (&[Board], &[usize]),
    rules: Rules,
) -> PyResult<Array<'py, i8>> {
    let mut flags = vec![0; boards.len() * rules.cell_count() * 2];
    let mut rows = flags.chunks_exact_mut(rules.width() * 2);
    for board in boards {
        let mover = board.to_move();
        for (row, flags) in rows.by_ref().take(rules.height()).enumerate() {
            for (column, flags) in flags.chunks_exact_mut(2).enumerate() {
                let mark = board.get(Move::new(column, row));
                flags[0] = i8::from(mark == Some(mover));
                flags[1] = i8::from(mark == Some(mover.opponent()));
            }
        }
    }
    PyArray1::from_vec(py, flags).reshape([outer, &[rules.height(), rules.width(), 2]].concat())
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
