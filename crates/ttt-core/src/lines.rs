//! The places on a board where a line can be made.

use crate::rule::{Home, at_home, cube};
use crate::{Board, Move, Player, Rules};

/// Right, down, and the two diagonals, as steps across and down.
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// Exactly as many cells in a straight line as it takes to win.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    start: Move,
    direction: (isize, isize),
    /// In the cube, the step from layer to layer.
    rise: Option<i8>,
    length: isize,
}

impl Line {
    /// Every line of the board. Lines that overlap along a row, column or diagonal come in a run.
    pub(crate) fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let own = at_home!(rules.rule(), It => It::own_lines());
        let flat = own.is_none().then(|| Self::flat(rules));
        own.unwrap_or_default().iter().copied().chain(flat.into_iter().flatten())
    }

    pub(crate) fn in_cube(start: Move, [across, down, rise]: [isize; 3], length: usize) -> Self {
        Self { start, direction: (across, down), rise: Some(rise as i8), length: length as isize }
    }

    /// The lines of a flat grid of this size.
    pub(crate) fn flat(rules: Rules) -> impl Iterator<Item = Self> {
        let length = rules.win_length() as isize;
        DIRECTIONS.into_iter().flat_map(move |direction| {
            let edge = rules.cells().filter(move |cell| !rules.contains(cell.step(direction, -1)));
            edge.flat_map(move |first| {
                let lines = (0..).map(move |at| Self {
                    start: first.step(direction, at),
                    direction,
                    rise: None,
                    length,
                });
                lines.take_while(move |line| rules.contains(line.cell(length - 1)))
            })
        })
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Move> + Clone {
        (0..self.length).map(move |steps| self.cell(steps))
    }

    /// The cell this many steps from the first; it may lie beyond either end, or off the board.
    #[inline]
    pub(crate) fn cell(self, steps: isize) -> Move {
        let (across, down) = self.direction;
        match self.rise {
            None => self.start.step(self.direction, steps),
            Some(rise) => cube::step(self.start, [across, down, rise.into()], steps),
        }
    }

    /// The cells just beyond its ends, which may be off the board.
    pub(crate) fn flanks(self) -> [Move; 2] {
        [self.cell(-1), self.cell(self.length)]
    }

    /// Whether it runs askew, or through the layers of the cube.
    pub(crate) fn is_diagonal(self) -> bool {
        self.direction.0 != 0 && self.direction.1 != 0 || self.rise.is_some_and(|rise| rise != 0)
    }

    /// A number for the row, column or diagonal that it lies along.
    pub(crate) fn track(self) -> isize {
        let (across, down) = self.direction;
        let offset = self.start.column() as isize * down - self.start.row() as isize * across;
        let in_cube = |rise: i8| {
            2 * (8 * self.start.row() + self.start.column() + 1) as isize + rise as isize
        };
        8 * offset + 3 * down + across + 1024 * self.rise.map_or(0, in_cube)
    }

    pub(crate) fn empty_cells(self, board: &Board) -> impl Iterator<Item = Move> + Clone {
        self.cells().filter(|&cell| board.get(cell).is_none())
    }

    /// How many more marks `player` needs here, or `None` if the line can no longer win.
    pub(crate) fn missing(self, board: &Board, player: Player) -> Option<usize> {
        self.gaps(board, player).filter(|_| board.marks().allows_flanks(self.flanks(), player))
    }

    /// The number of its empty cells, or `None` if `player` has an opposing mark in the way.
    pub(crate) fn gaps(self, board: &Board, player: Player) -> Option<usize> {
        self.cells().try_fold(0, |missing, cell| match board.get(cell) {
            None => Some(missing + 1),
            Some(owner) => (owner == player).then_some(missing),
        })
    }
}
