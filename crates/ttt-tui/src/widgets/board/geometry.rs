//! Where each cell of a board lies on the screen.

use std::ops::Range;

use ratatui::layout::{Constraint, Position, Rect, Size};
use ttt_core::{Move, Rules};

/// Columns to the left of the board, for row labels. Column labels take one row above it.
pub(super) const LABEL_WIDTH: u16 = 3;

/// What parts two blocks of cells, such as the small boards of ultimate.
const BLOCK_GAP: Size = Size::new(2, 1);

/// One way to draw cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scale {
    /// The inside of a cell. Without a grid, it includes a space each side for markers.
    pub(super) cell: Size,
    /// The distance from one cell to the next.
    pitch: Size,
    pub(super) grid: bool,
}

impl Scale {
    /// Neighbours share the space between them.
    const SMALLEST: Self = Self { cell: Size::new(3, 1), pitch: Size::new(2, 1), grid: false };

    fn largest_first() -> impl Iterator<Item = Self> {
        // Characters are twice as high as wide, so these cells look square.
        let boxed = |height| Self {
            cell: Size::new(2 * height + 1, height),
            pitch: Size::new(2 * height + 2, height + 1),
            grid: true,
        };
        let spaced = Self { pitch: Size::new(3, 1), ..Self::SMALLEST };
        [9, 7, 5, 4, 3, 2, 1].map(boxed).into_iter().chain([spaced, Self::SMALLEST])
    }

    /// The room that a board takes with so many of its rows, labels included.
    fn size(self, rules: Rules, rows: usize) -> Size {
        let (lines, columns) = (2 * u16::from(self.grid), rules.width());
        let gaps = rules.rule().block_side().map_or(0, |side| (columns / side - 1) as u16);
        Size::new(
            LABEL_WIDTH
                + lines
                + self.cell.width
                + self.pitch.width * (columns as u16 - 1)
                + gaps * BLOCK_GAP.width,
            1 + lines
                + self.cell.height
                + self.pitch.height * (rows as u16 - 1)
                + gaps * BLOCK_GAP.height,
        )
    }

    /// Whether there is room for only one character in a cell.
    pub(super) fn is_narrow(self) -> bool {
        self == Self::SMALLEST
    }
}

/// A board, or as many of its rows as fit, at the largest scale that an area allows.
#[derive(Clone, Debug)]
pub(crate) struct Geometry {
    pub(super) scale: Scale,
    pub(super) columns: usize,
    block_side: Option<usize>,
    /// The rows in sight.
    pub(super) rows: Range<usize>,
    /// All that is drawn, labels included.
    pub(crate) area: Rect,
}

impl Geometry {
    /// The least room in which the board can be played, by scrolling if it is tall.
    pub(crate) fn least_size(rules: Rules) -> Size {
        let scrolls = rules.rule().block_side().is_none();
        Scale::SMALLEST.size(rules, if scrolls { rules.height().min(7) } else { rules.height() })
    }

    /// Centres the board in `room`. If it is too tall, shows the rows from `top_row`, or as near
    /// to that as keeps `focus` in sight.
    pub(crate) fn fit(rules: Rules, room: Rect, top_row: Option<usize>, focus: Move) -> Self {
        let (columns, height) = (rules.width(), rules.height());
        let fits = |scale: &Scale| {
            let size = scale.size(rules, height);
            size.width <= room.width && size.height <= room.height
        };
        let (scale, rows) = match Scale::largest_first().find(fits) {
            Some(scale) => (scale, 0..height),
            None => {
                let shown = usize::from(room.height.saturating_sub(1)).clamp(1, height);
                // A row beyond the focus stays in sight, so that the last row is known as such.
                let top = top_row.unwrap_or(focus.row().saturating_sub(shown / 2));
                let top = top.min(focus.row().saturating_sub(1));
                let top = top.max((focus.row() + 2).saturating_sub(shown)).min(height - shown);
                (Scale::SMALLEST, top..top + shown)
            }
        };
        let size = scale.size(rules, rows.len());
        let area = room.centered(Constraint::Length(size.width), Constraint::Length(size.height));
        Self { scale, columns, block_side: rules.rule().block_side(), rows, area }
    }

    pub(crate) fn top_row(&self) -> usize {
        self.rows.start
    }

    /// The cells in sight, each with the inside of its box.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Move, Rect)> {
        let cells = |row| (0..self.columns).map(move |column| Move::new(column, row));
        self.rows.clone().flat_map(cells).map(|cell| (cell, self.inside(cell)))
    }

    fn inside(&self, cell: Move) -> Rect {
        let Scale { cell: size, pitch, grid } = self.scale;
        let line = u16::from(grid);
        let x = self.area.x + LABEL_WIDTH + line + pitch.width * cell.column() as u16;
        let y = self.area.y + 1 + line + pitch.height * (cell.row() - self.rows.start) as u16;
        let [across, down] = [cell.column(), cell.row()]
            .map(|at| self.block_side.map_or(0, |side| at / side) as u16);
        Rect::new(
            x + across * BLOCK_GAP.width,
            y + down * BLOCK_GAP.height,
            size.width,
            size.height,
        )
    }

    /// What the cells of each block cover, and a block's columns and rows. A board
    /// without blocks is one.
    pub(super) fn blocks(&self) -> (Vec<Rect>, [usize; 2]) {
        let [columns, rows] =
            self.block_side.map_or([self.columns, self.rows.len()], |side| [side; 2]);
        let is_first = |cell: Move| {
            cell.column().is_multiple_of(columns)
                && (cell.row() - self.rows.start).is_multiple_of(rows)
        };
        let whole = |(first, inside): (Move, Rect)| {
            inside
                .union(self.inside(Move::new(first.column() + columns - 1, first.row() + rows - 1)))
        };
        (self.cells().filter(|&(cell, _)| is_first(cell)).map(whole).collect(), [columns, rows])
    }

    /// The cell under the mouse. What lies between two cells belongs to neither.
    pub(crate) fn cell_at(&self, position: Position) -> Option<Move> {
        let mut under = self.cells().filter(|(_, inside)| inside.contains(position));
        under.next().filter(|_| under.next().is_none()).map(|(cell, _)| cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_stays_in_its_room_with_the_focus_in_sight_and_clickable() {
        for rules in ["2", "3", "7", "9x4", "2x26", "26x2", "26", "ultimate", "cube"] {
            let rules: Rules = rules.parse().unwrap();
            let least = Geometry::least_size(rules);
            for (wider, taller) in [(0, 0), (1, 3), (30, 12), (200, 0), (0, 99), (400, 140)] {
                let room = Rect::new(2, 1, least.width + wider, least.height + taller);
                for focus in rules.cells().step_by(7) {
                    let geometry = Geometry::fit(rules, room, Some(5), focus);
                    let inside = geometry.inside(focus);
                    assert_eq!(room.union(geometry.area), room);
                    assert_eq!(geometry.area.union(inside), geometry.area);
                    let middle = (inside.x + inside.width / 2, inside.y + inside.height / 2);
                    assert_eq!(geometry.cell_at(middle.into()), Some(focus), "{rules} {room}");
                }
            }
        }
    }

    #[test]
    fn labels_and_grid_lines_are_no_cell() {
        let geometry = Geometry::fit(Rules::CLASSIC, Rect::new(0, 0, 16, 8), None, Move::new(0, 0));
        assert_eq!(geometry.cell_at(Position::new(4, 2)), Some(Move::new(0, 0)));
        for position in [(1, 2), (5, 0), (7, 2), (5, 3)] {
            assert_eq!(geometry.cell_at(position.into()), None);
        }
    }
}
