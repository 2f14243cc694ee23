//! The analysis board's list of moves: the line on show, and under each move its alternatives.

use ratatui::layout::Rect;
use ratatui::text::Span;
use ttt_play::{Caption, Ply, View};
use ttt_record::Step;

use super::canvas::Canvas;
use crate::input::Input;
use crate::theme::Theme;

/// Pieces of text, each with the place that a click on it goes to.
type Row = Vec<(Span<'static>, Option<usize>)>;

/// The alternatives to the move on show, for a window that has no room for the list.
pub(crate) fn other_moves(view: &View) -> Option<String> {
    let ply = view.plies.iter().find(|ply| ply.node == view.node && !ply.others.is_empty())?;
    let others: Vec<_> = ply.others.iter().map(|(_, step)| view.name(step)).collect();
    Some(format!("{}, {} {}", view.name(&ply.step), Caption::Or, others.join(" ")))
}

fn ply_row(ply: &Ply, number: usize, view: &View, theme: Theme) -> Row {
    let (style, is_on_show) = (theme.player(ply.side), ply.node == view.node);
    let margin = if ply.is_aside { theme.grid().vertical } else { " " };
    let count = match ply.step {
        Step::Edit(_) => " ".repeat(6),
        _ => format!("{}{number:>3}. ", ply.side),
    };
    let spans = [
        Span::styled(margin, theme.accent()),
        Span::styled(count, theme.faint()),
        Span::styled(view.name(&ply.step), if is_on_show { style.reversed() } else { style }),
        Span::styled(if ply.has_comment { " *" } else { "" }, theme.accent()),
    ];
    spans.map(|span| (span, Some(ply.node))).into()
}

fn other_rows(ply: &Ply, view: &View, theme: Theme, width: usize) -> Vec<Row> {
    let lead = Span::styled(format!("   {}", Caption::Or), theme.faint());
    let (mut rows, mut used) = (Vec::<Row>::new(), width);
    for (node, step) in &ply.others {
        let entry = format!(" {}", view.name(step));
        if used + entry.len() > width {
            used = lead.width();
            let margin = if rows.is_empty() { lead.clone() } else { Span::raw(" ".repeat(used)) };
            rows.push(vec![(margin, None)]);
        }
        used += entry.len();
        let last = rows.len() - 1;
        rows[last].push((Span::styled(entry, theme.player(ply.side).not_bold()), Some(*node)));
    }
    rows
}

pub(crate) fn tree(canvas: &mut Canvas, room: Rect, view: &View) {
    let (theme, inside) = (canvas.theme, canvas.panel(Caption::Moves, room));
    let start = if view.node == 0 { theme.faint().reversed() } else { theme.faint() };
    let mut rows = vec![vec![
        (Span::raw(" "), None),
        (Span::styled(Caption::TheStart.to_string(), start), Some(0)),
    ]];
    let (mut current, mut number) = (0, 0);
    for ply in &view.plies {
        number += usize::from(!matches!(ply.step, Step::Edit(_)));
        if ply.node == view.node {
            current = rows.len();
        }
        rows.push(ply_row(ply, number, view, theme));
        rows.extend(other_rows(ply, view, theme, inside.width.into()));
    }
    // Most of the room is for what lies ahead.
    let height = usize::from(inside.height);
    let top = current.saturating_sub(height / 4).min(rows.len().saturating_sub(height));
    for (row, area) in rows.into_iter().skip(top).zip(inside.rows()) {
        let mut x = area.x;
        for (span, node) in row {
            let place = Rect { x, width: span.width() as u16, ..area }.intersection(area);
            x = place.right();
            canvas.put(span, place);
            node.inspect(|&node| canvas.button(place, Input::Row(node)));
        }
    }
}
