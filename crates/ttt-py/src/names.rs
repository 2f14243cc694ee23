//! The strings that Python gets for cells and sides.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString};
use ttt_core::{Move, Player, Rules};

pub(crate) const fn side(player: Player) -> &'static str {
    match player {
        Player::X => "x",
        Player::O => "o",
    }
}

/// Each name is made once, since making strings would take most of a random game's time.
pub(crate) fn cells(
    py: Python<'_>,
    cells: impl ExactSizeIterator<Item = Move>,
) -> PyResult<Bound<'_, PyList>> {
    const SIDE: usize = Rules::MAX_SIDE;
    static NAMES: PyOnceLock<Vec<Py<PyString>>> = PyOnceLock::new();
    let names = NAMES.get_or_init(py, || {
        let name = |place| Move::new(place % SIDE, place / SIDE).to_string();
        (0..SIDE * SIDE).map(|place| PyString::intern(py, &name(place)).unbind()).collect()
    });
    PyList::new(py, cells.map(|cell| names[cell.row() * SIDE + cell.column()].bind(py)))
}

/// The action of a cell that is on the board.
pub(crate) fn action(cell: Move, rules: Rules) -> usize {
    rules.index_of(cell).unwrap_or_default()
}
