//! Gravity: a mark falls to the lowest empty cell of its column.

use super::home::{Ends, Evaluation, Facts, Grid, Home, Pruning, Sizes};
use crate::dice::scaled;
use crate::marks::Marks;
use crate::{Board, Move, Moves, PlayError, Player, SetupError, Symmetry};

pub(crate) struct Gravity;

impl Home for Gravity {
    const FACTS: Facts = Facts {
        name: "gravity",
        usual: (7, 6, 4),
        sizes: Sizes::Any(4),
        ends: [Ends::Any; 2],
        line_loses: false,
        marks_fall: true,
        grid: Grid::Whole,
        pruning: Pruning::Columns,
        evaluation: Evaluation::Lines,
    };
    const SYMMETRIES: &'static [Symmetry] = &[Symmetry::Identity, Symmetry::FlipLeftRight];

    fn refusal(marks: &Marks, cell: Move, _: Player) -> Option<PlayError> {
        is_afloat(marks, cell).then_some(PlayError::Afloat(cell))
    }

    fn legal(marks: &Marks, _: Player, empty: Moves) -> Moves {
        empty.masked(|row| if row + 1 < marks.rules.height() { marks.taken(row + 1) } else { !0 })
    }

    #[inline(always)]
    fn try_at_random(marks: &Marks, _: Player, bits: u64) -> Option<Move> {
        landing(marks, scaled(bits as u32, marks.rules.width()))
    }

    fn within_reach(board: &Board, _: Player) -> Moves {
        board.legal_moves()
    }

    fn check(marks: &Marks) -> Result<(), SetupError> {
        let mut taken = marks.rules.cells().filter(|&cell| !marks.is_empty(cell));
        let afloat = taken.find(|&cell| is_afloat(marks, cell));
        afloat.map_or(Ok(()), |cell| Err(PlayError::Afloat(cell).into()))
    }
}

fn is_afloat(marks: &Marks, cell: Move) -> bool {
    marks.is_empty(cell.step((0, 1), 1))
}

/// Where a mark comes to rest in a column of the board, unless that is full.
#[inline(always)]
pub(crate) fn landing(marks: &Marks, column: usize) -> Option<Move> {
    let empty = (0..marks.rules.height()).filter(|&row| marks.taken(row) >> column & 1 == 0);
    Some(Move::new(column, empty.count().checked_sub(1)?))
}
