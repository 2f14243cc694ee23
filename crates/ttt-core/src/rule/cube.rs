//! The cube, or Qubic: four in any straight line of a 4x4x4 cube. Its layers are the quarters of
//! the grid, in reading order.

use std::sync::LazyLock;

use super::home::{Ends, Evaluation, Facts, Grid, Home, Pruning, Sizes};
use crate::lines::Line;
use crate::marks::Marks;
use crate::{Move, Player, Rules, Symmetry};

const SIDE: usize = 4;

/// A column and a row within a layer, and the layer.
type Point = [usize; 3];

fn point_of(cell: Move) -> Point {
    [cell.column() % SIDE, cell.row() % SIDE, cell.column() / SIDE + cell.row() / SIDE * 2]
}

fn cell_of([column, row, layer]: Point) -> Move {
    Move::new(column + layer % 2 * SIDE, row + layer / 2 * SIDE)
}

/// The cell so many steps away. Outside the cube it is far off any board.
pub(crate) fn step(start: Move, direction: [isize; 3], steps: isize) -> Move {
    let start = point_of(start);
    let point = [0, 1, 2].map(|axis| start[axis].wrapping_add_signed(direction[axis] * steps));
    let is_inside = point.iter().all(|&at| at < SIDE);
    if is_inside { cell_of(point) } else { Move::new(usize::MAX, usize::MAX) }
}

static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    // The upper half of the 27 directions holds one of each opposite pair.
    let directions = (14..27).map(|number| [number % 3 - 1, number / 3 % 3 - 1, number / 9 - 1]);
    let starts = || (0..SIDE.pow(3)).map(|at| Move::new(at % (2 * SIDE), at / (2 * SIDE)));
    let all = directions.flat_map(|way| starts().map(move |at| Line::in_cube(at, way, SIDE)));
    all.filter(|line| line.cells().all(|cell| cell.row() < 2 * SIDE)).collect()
});

/// For each cell, the other cells of each line through it.
static PARTNERS: LazyLock<Vec<Vec<Vec<Move>>>> = LazyLock::new(|| {
    let mut partners = vec![Vec::new(); SIDE.pow(3)];
    for line in LINES.iter() {
        for cell in line.cells() {
            partners[place_of(cell)].push(line.cells().filter(|&it| it != cell).collect());
        }
    }
    partners
});

fn place_of(cell: Move) -> usize {
    cell.row() * 2 * SIDE + cell.column()
}

pub(crate) struct Cube;

impl Home for Cube {
    const FACTS: Facts = Facts {
        name: "cube",
        usual: (2 * SIDE, 2 * SIDE, SIDE),
        sizes: Sizes::OnlyUsual,
        ends: [Ends::Any; 2],
        line_loses: false,
        marks_fall: false,
        grid: Grid::Layers(SIDE),
        pruning: Pruning::Zones,
        evaluation: Evaluation::Lines,
    };
    const SYMMETRIES: &'static [Symmetry] = &Symmetry::ALL;

    fn own_lines() -> Option<&'static [Line]> {
        Some(&LINES)
    }

    fn automorphisms(_: Rules) -> usize {
        192
    }

    /// The 48 turns and mirror images, each with four ways to shuffle the planes along every axis
    /// alike. `docs/reference/certificates.md` has their numbers.
    fn image(_: Rules, number: usize, cell: Move) -> Move {
        const SHUFFLES: [[usize; SIDE]; 4] =
            [[0, 1, 2, 3], [0, 2, 1, 3], [1, 0, 3, 2], [1, 3, 0, 2]];
        let mut point = point_of(cell);
        for (at, bit) in point.iter_mut().zip([1, 2, 8]) {
            *at = if number & bit == 0 { *at } else { SIDE - 1 - *at };
        }
        point.swap(0, usize::from(number & 4 != 0));
        point.rotate_left(number / 16 % 3);
        cell_of(point.map(|at| SHUFFLES[number / 48][at]))
    }

    fn completes_line(marks: &Marks, cell: Move, player: Player) -> bool {
        PARTNERS[place_of(cell)].iter().any(|others| others.iter().all(|&it| marks.has(it, player)))
    }
}
