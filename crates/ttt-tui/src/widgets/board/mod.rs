//! The board: grid, labels, marks, and the signs that point cells out.

mod geometry;
mod marks;

pub(crate) use geometry::Geometry;
pub(crate) use marks::big_mark;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Clear};
use ttt_core::{Board, Move, Player};
use ttt_play::{Labels, Notation, ValueLabel};
use ttt_term::{PLAYABLE, is_in_winning_board, is_shown_playable, part_of_large_mark};

use super::canvas::Canvas;
use crate::theme::Theme;
use geometry::{LABEL_WIDTH, Scale};

/// A position, and what to point out on it.
pub(crate) struct BoardView<'a> {
    pub(crate) board: &'a Board,
    pub(crate) notation: Notation,
    pub(crate) cursor: Option<Move>,
    /// The coach's move.
    pub(crate) advice: Option<Move>,
    /// Marks or empty cells that the coach speaks of.
    pub(crate) highlights: &'a [Move],
    /// Moves to draw as numbers, where they are not on the board yet.
    pub(crate) line: &'a [(Move, Player)],
    pub(crate) values: &'a [ValueLabel],
}

impl BoardView<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas, geometry: &Geometry) {
        let (theme, scale) = (canvas.theme, geometry.scale);
        if scale.grid {
            draw_grid(canvas, geometry);
        } else {
            draw_partitions(canvas, geometry);
        }
        let winning_line = self.board.winning_line();
        for (cell, inside) in geometry.cells() {
            self.draw_labels(canvas, geometry, cell, inside);
            let part = part_of_large_mark(self.board, cell).filter(|_| self.advice != Some(cell));
            let picture = match (part, self.board.get(cell)) {
                (Some((part, winner)), _) => Text::styled(part, theme.player(winner)),
                (_, Some(player)) => {
                    big_mark(player, scale.cell, theme.unicode).style(theme.player(player))
                }
                _ => self.empty_cell(cell, scale, theme),
            };
            // A narrow cell shares its sides with its neighbours, and must not paint over them.
            let own = inside.inner(Margin::new(u16::from(scale.is_narrow()), 0));
            if winning_line.contains(&cell)
                || part.is_some() && is_in_winning_board(&winning_line, cell)
                || self.board.get(cell).is_some() && self.highlights.contains(&cell)
            {
                canvas.put(Block::new().style(picture.style.reversed()), own);
            }
            let y = own.y + (own.height - picture.height() as u16) / 2;
            let x = own.x + own.width.saturating_sub(picture.width() as u16).div_ceil(2);
            let place = Rect::new(x, y, picture.width() as u16, picture.height() as u16);
            canvas.put(picture, place.intersection(own));
        }
        // Signs come last and the cursor last of all, since they reach into their neighbours.
        let inside = |wanted| geometry.cells().find(|&(cell, _)| Some(cell) == wanted);
        if let Some((_, inside)) = inside(self.board.last_move()) {
            draw_last_move(canvas, inside, scale, self.board.to_move().opponent());
        }
        if let Some((_, inside)) = inside(self.cursor) {
            draw_cursor(canvas, inside, scale);
        }
    }

    fn draw_labels(&self, canvas: &mut Canvas, geometry: &Geometry, cell: Move, inside: Rect) {
        let (theme, area) = (canvas.theme, geometry.area);
        let style = |is_at_cursor| if is_at_cursor { theme.accent() } else { theme.faint() };
        if cell.row() == geometry.rows.start
            && let Some(mut label) = self.notation.column_label(cell.column())
        {
            if geometry.scale.is_narrow() {
                label.drain(..label.len() - 1);
            }
            let x = inside.x + inside.width / 2 - (label.len() as u16 - 1);
            let style = style(self.cursor.is_some_and(|at| at.column() == cell.column()));
            canvas.put(Span::styled(label, style), Rect::new(x, area.y, 2, 1));
        }
        if cell.column() == 0 {
            let label = self.notation.row_label(cell.row()).unwrap_or_default();
            let style = style(self.cursor.is_some_and(|at| at.row() == cell.row()));
            let is_hidden =
                |row| row < self.board.rules().height() && !geometry.rows.contains(&row);
            let more = match cell.row() {
                row if is_hidden(row.wrapping_sub(1)) => theme.symbol("↑", "^"),
                row if is_hidden(row + 1) => theme.symbol("↓", "v"),
                _ => "",
            };
            let line =
                Span::styled(format!("{label:>2}"), style) + Span::styled(more, theme.accent());
            canvas.put(line, Rect::new(area.x, inside.y + (inside.height - 1) / 2, LABEL_WIDTH, 1));
        }
    }

    fn empty_cell(&self, cell: Move, scale: Scale, theme: Theme) -> Text<'static> {
        let room = match scale {
            _ if scale.is_narrow() => 1,
            Scale { grid: true, cell, .. } => usize::from(cell.width),
            // The cursor's brackets take the rest.
            _ if self.cursor == Some(cell) => 1,
            // One column stays free, to part the cell from the next.
            _ => 2,
        };
        if self.board.foul(cell).is_some() {
            return Text::styled("!", theme.error().bold()).centered();
        }
        let mut lines = Vec::new();
        let star = (self.advice == Some(cell))
            .then(|| Span::styled(theme.symbol("★", "*"), theme.accent()));
        let step = self.line.iter().position(|step| step.0 == cell).map(|place| {
            // Without room for all its digits, the last will do.
            let number = if room > 1 { place + 1 } else { (place + 1) % 10 };
            let style = theme.player(self.line[place].1).underlined();
            Span::styled(
                number.to_string(),
                if self.highlights.contains(&cell) { style.reversed() } else { style },
            )
        });
        let is_step = step.is_some();
        let signs = Line::from_iter(star.into_iter().chain(step).take(room));
        lines.extend((signs.width() > 0).then_some(signs));
        if let Some(worth) = self.values.iter().find(|worth| worth.cell == cell) {
            // Without room for the number, the letter stands alone.
            let fitted = if worth.text.len() <= room { &worth.text } else { &worth.text[..1] };
            lines.push(Line::styled(fitted.to_owned(), theme.value(worth.value)));
        }
        if self.highlights.contains(&cell) && !is_step {
            lines.push(Line::styled("?", theme.accent()));
        }
        let longest_number = self.board.rules().cell_count().to_string().len();
        // Cells with their own numbers could be taken for moves of the line.
        let has_line = self.line.iter().any(|step| self.board.get(step.0).is_none());
        if self.notation.labels() == Labels::Numbers && longest_number <= room && !has_line {
            lines.push(Line::styled(self.notation.name(cell), theme.faint()));
        } else if is_shown_playable(self.board, cell) {
            lines.push(Line::styled(PLAYABLE, theme.accent()));
        } else if !scale.grid {
            lines.push(Line::styled(theme.symbol("·", "."), theme.faint()));
        }
        lines.truncate(usize::from(scale.cell.height));
        Text::from(lines).centered()
    }
}

fn draw_grid(canvas: &mut Canvas, geometry: &Geometry) {
    let (lines, size) = (canvas.theme.grid(), geometry.scale.cell);
    let (blocks, [columns, rows]) = geometry.blocks();
    let row = |left: &str, fill: &str, between: &str, right: &str| {
        let cells = vec![fill.repeat(usize::from(size.width)); columns];
        Line::styled(format!("{left}{}{right}", cells.join(between)), canvas.theme.faint())
    };
    let rule = |left, between, right| row(left, lines.horizontal, between, right);
    let band = vec![row(lines.vertical, " ", lines.vertical, lines.vertical); size.height.into()];
    let mut grid =
        vec![band; rows].join(&rule(lines.vertical_right, lines.cross, lines.vertical_left));
    grid.insert(0, rule(lines.top_left, lines.horizontal_down, lines.top_right));
    grid.push(rule(lines.bottom_left, lines.horizontal_up, lines.bottom_right));

    for block in blocks {
        canvas.put(Text::from(grid.clone()), block.outer(Margin::new(1, 1)));
    }
    // Cells must not inherit the lines' faintness.
    for (_, inside) in geometry.cells() {
        canvas.put(Clear, inside);
    }
}

/// Lines between the blocks of a board that has no grid.
fn draw_partitions(canvas: &mut Canvas, geometry: &Geometry) {
    let ((blocks, _), lines, style) =
        (geometry.blocks(), canvas.theme.grid(), canvas.theme.faint());
    let whole = blocks.iter().copied().reduce(Rect::union).unwrap_or_default();
    let is_column = |x: u16| blocks.iter().any(|block| block.x == x + 1);
    let is_row = |y: u16| blocks.iter().any(|block| block.y == y + 1);
    for place in whole.positions() {
        let line = match (is_column(place.x), is_row(place.y)) {
            (true, true) => lines.cross,
            (true, false) => lines.vertical,
            (false, true) => lines.horizontal,
            (false, false) => continue,
        };
        canvas.put(Span::styled(line, style), Rect::new(place.x, place.y, 1, 1));
    }
}

/// Puts a character at each side of a cell that is one row high.
fn enclose(canvas: &mut Canvas, inside: Rect, [left, right]: [&str; 2], style: Style) {
    canvas.put(Span::styled(left, style), Rect { width: 1, ..inside });
    canvas.put(Span::styled(right, style), Rect { x: inside.right() - 1, width: 1, ..inside });
}

fn draw_frame(canvas: &mut Canvas, inside: Rect, lines: border::Set, style: Style) {
    let frame = Block::bordered().border_set(lines).border_style(Style::reset().patch(style));
    canvas.put(frame, inside.outer(Margin::new(1, 1)));
}

fn draw_last_move(canvas: &mut Canvas, inside: Rect, scale: Scale, player: Player) {
    let style = canvas.theme.player(player);
    if scale.cell.height == 1 {
        enclose(canvas, inside, ["(", ")"], style);
        if !scale.grid {
            // Here the cursor's brackets can cover the parentheses.
            canvas.put(Block::new().style(style.underlined()), inside.inner(Margin::new(1, 0)));
        }
    } else {
        draw_frame(canvas, inside, canvas.theme.border(), style.not_bold());
        let corner = Rect { x: inside.right() - 1, width: 1, height: 1, ..inside };
        canvas.put(Span::styled(canvas.theme.symbol("•", "<"), style), corner);
    }
}

fn draw_cursor(canvas: &mut Canvas, inside: Rect, scale: Scale) {
    let theme = canvas.theme;
    if scale.grid {
        draw_frame(canvas, inside, theme.cursor_border(), theme.accent());
    } else {
        enclose(canvas, inside, ["[", "]"], theme.accent());
    }
}
