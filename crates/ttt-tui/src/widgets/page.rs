//! The layout of every screen that shows a board.

use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ttt_core::{Move, Rules};
use ttt_play::describe_rules;

use super::board::{BoardView, Geometry};
use super::canvas::{Canvas, Key, LEAST_WINDOW};
use crate::context::Notice;

const SIDE_WIDTH: u16 = 24;
/// The panels give way rather than leave the board fewer columns than this.
const LEAST_BESIDE: u16 = 34;
/// The heading, the status and the keys.
const FIXED_ROWS: u16 = 3;
/// The notice gives way, down to two rows, rather than leave the board fewer rows than this.
const LEAST_BODY_HEIGHT: u16 = 9;
/// Smaller boards are drawn in a page of this size, if the window has the room.
const USUAL_BODY_HEIGHT: u16 = 19;

/// The part of the board that was last drawn, and where.
#[derive(Default)]
pub(crate) struct Viewport(Option<Geometry>);

impl Viewport {
    pub(crate) fn cell_at(&self, position: Position) -> Option<Move> {
        self.0.as_ref()?.cell_at(position)
    }
}

pub(crate) struct Page<'a> {
    /// For the right of the heading.
    pub(crate) title: String,
    /// It stands at the end of the heading, and nothing takes its place.
    pub(crate) clocks: Line<'a>,
    pub(crate) view: BoardView<'a>,
    /// The cell that must be in sight.
    pub(crate) focus: Move,
    pub(crate) status: Line<'a>,
    pub(crate) notice: &'a Notice,
    /// The rows that the notice may need.
    pub(crate) notice_rows: u16,
    pub(crate) keys: &'a [Key],
}

impl Page<'_> {
    pub(crate) const USUAL_WIDTH: u16 = 78;

    pub(crate) fn least_size(rules: Rules) -> Size {
        let board = Geometry::least_size(rules);
        Size::new(board.width.max(LEAST_WINDOW.width), LEAST_WINDOW.height)
    }

    /// Whether a window has the room for panels beside this board.
    pub(crate) fn has_side(window: Rect, rules: Rules) -> bool {
        window.width >= Geometry::least_size(rules).width.max(LEAST_BESIDE) + SIDE_WIDTH
    }

    /// Draws the page, and returns the room for panels beside the board, if there is any.
    pub(crate) fn draw(self, canvas: &mut Canvas, viewport: &mut Viewport) -> Option<Rect> {
        let (window, rules) = (canvas.area(), self.view.board.rules());
        let has_side = Self::has_side(window, rules);
        let side_width = if has_side { SIDE_WIDTH } else { 0 };
        // A narrow window wraps the notice into more rows.
        let wanted = self.notice_rows + u16::from(window.width < Self::USUAL_WIDTH);
        let notice_rows =
            wanted.min(window.height.saturating_sub(FIXED_ROWS + LEAST_BODY_HEIGHT).max(2));
        let top_row = viewport.0.as_ref().map(Geometry::top_row);
        let fit = |room| Geometry::fit(rules, room, top_row, self.focus);

        let most =
            Rect::new(0, 0, window.width - side_width, window.height - FIXED_ROWS - notice_rows);
        let board = fit(most).area;
        let body_height = board.height.max(USUAL_BODY_HEIGHT).min(most.height);
        let gap = ((most.height - body_height) / 3).min(1);
        let width = (board.width + side_width + 4).max(Self::USUAL_WIDTH);
        let page = canvas.centre(width, body_height + FIXED_ROWS + notice_rows + 3 * gap);
        let rows = [1, gap, body_height, gap, 1, notice_rows + gap, 1];
        let [heading, _, body, _, status, notice, keys] = Layout::vertical(rows).areas(page);

        let geometry = fit(Rect { width: body.width - side_width, ..body });
        self.view.draw(canvas, &geometry);
        viewport.0 = Some(geometry);

        let name = Span::styled("ttt  ", canvas.theme.accent()) + describe_rules(rules).bold();
        let clocks = [Constraint::Fill(1), Constraint::Length(self.clocks.width() as u16)];
        let [heading, clocks] = Layout::horizontal(clocks).areas(heading);
        canvas.put(self.clocks, clocks);
        let [left, right] =
            Layout::horizontal([Constraint::Length(name.width() as u16 + 2), Constraint::Fill(1)])
                .areas(heading);
        canvas.put(name, left);
        let title = Line::styled(self.title, canvas.theme.faint()).right_aligned();
        if title.width() <= usize::from(right.width) {
            canvas.put(title, right);
        }
        canvas.put(self.status, status);
        canvas.put(canvas.notice(self.notice, notice.width), notice);
        canvas.keys(self.keys, keys);
        has_side.then(|| Rect { x: body.right() - SIDE_WIDTH, width: SIDE_WIDTH, ..body })
    }
}
