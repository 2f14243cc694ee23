//! The boxes beside the board. Those of a fixed height return the room left under them.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ttt_core::{Assessment, Player};
use ttt_play::{Caption, ReviewedMove, Series, View};

use super::canvas::Canvas;
use crate::input::Input;

/// Draws a box with so many rows inside, and returns its inside and the room left.
fn box_on_top(canvas: &mut Canvas, title: Caption, rows: u16, room: Rect) -> (Rect, Rect) {
    let [area, rest] =
        Layout::vertical([Constraint::Length(rows + 2), Constraint::Fill(1)]).areas(room);
    (canvas.panel(title, area), rest)
}

pub(crate) fn scoreboard(canvas: &mut Canvas, room: Rect, series: &Series) -> Rect {
    let (theme, score) = (canvas.theme, series.score());
    let player = |player| {
        let is_to_move = series.outcome().is_none() && series.to_act() == player;
        let pointer = if is_to_move { theme.symbol("▸", ">") } else { " " };
        let label = Line::from(vec![
            Span::styled(pointer, theme.accent()),
            Span::styled(format!(" {player} "), theme.player(player)),
            Span::raw(series.name(player).to_string()),
        ]);
        (label, score.wins(player))
    };
    let tally = |label, number| (Line::styled(format!("    {label}"), theme.faint()), number);
    let mut rows = vec![player(Player::X), player(Player::O), tally(Caption::Draws, score.draws())];
    rows.extend(series.level().map(|_| tally(Caption::Points, score.points())));

    let (inside, rest) = box_on_top(canvas, Caption::Score, rows.len() as u16, room);
    for ((label, number), row) in rows.into_iter().zip(inside.rows()) {
        let number = Line::styled(format!(" {number}"), Style::new().bold());
        let widths = [Constraint::Fill(1), Constraint::Length(number.width() as u16)];
        let [left, right] = Layout::horizontal(widths).areas(row);
        canvas.put(label, left);
        canvas.put(number, right);
    }
    rest
}

/// The game's moves, two to a row, scrolled to the one on show. Errors get their signs.
pub(crate) fn move_list(canvas: &mut Canvas, room: Rect, view: &View) {
    let &View { game: board, move_number: current, notation, review, .. } = view;
    if room.height < 4 {
        return;
    }
    let (theme, inside) = (canvas.theme, canvas.panel(Caption::Moves, room));
    let place = |row: usize, column: usize| {
        let width = inside.width / 2;
        Rect::new(inside.x + width * column as u16, inside.y + row as u16, width, 1)
    };
    let history = board.history();
    let digits = history.len().to_string().len().max(2);
    let last_mover = board.to_move().opponent();
    let first = if history.len() % 2 == 1 { last_mover } else { board.to_move() };
    let players = [first, first.opponent()];
    for (column, player) in players.into_iter().enumerate() {
        canvas.put(
            Span::styled(format!("{:digits$}  {player}", ""), theme.player(player)),
            place(0, column),
        );
    }

    let rows = usize::from(inside.height) - 1;
    let last_top = history.len().div_ceil(2).saturating_sub(rows);
    let top = (current / 2).saturating_sub(rows / 2).min(last_top);
    for (index, &cell) in history.iter().enumerate().skip(2 * top).take(2 * rows) {
        let number = index + 1;
        let sign = review.map_or("", |review| review.moves()[index].grade.sign());
        let style = theme.player(players[index % 2]).not_bold();
        let style = if number == current && review.is_some() { style.reversed() } else { style };
        let entry = Line::from(vec![
            Span::styled(format!("{number:>digits$}. "), theme.faint()),
            Span::styled(notation.name(cell), style),
            Span::styled(sign, theme.accent()),
        ]);
        let area = place(1 + index / 2 - top, index % 2);
        canvas.put(entry, area);
        canvas.button(area, Input::Row(number));
    }
}

/// Who stood better after each move: a bar up for X or down for O, solid only if it is proven.
pub(crate) fn plot(
    canvas: &mut Canvas,
    room: Rect,
    moves: &[ReviewedMove],
    current: usize,
) -> Rect {
    const REACH: i16 = 2;
    let theme = canvas.theme;
    let (inside, rest) = box_on_top(canvas, Caption::WhoStoodBetter, 2 * REACH as u16 + 1, room);
    for (player, y) in [(Player::X, inside.y), (Player::O, inside.bottom() - 1)] {
        canvas.put(
            Span::styled(player.to_string(), theme.player(player)),
            Rect { y, height: 1, ..inside },
        );
    }
    let columns = usize::from(inside.width) - 2;
    let width = (columns / moves.len().max(1)).clamp(1, 3);
    // In a long game a column stands for several moves, and shows the one on show or else the last.
    let used = columns.min(moves.len());
    for column in 0..used {
        let part = &moves[column * moves.len() / used..(column + 1) * moves.len() / used];
        let reviewed = part.iter().find(|it| it.number == current).unwrap_or(&part[part.len() - 1]);
        let bar = Rect { x: inside.x + 2 + (column * width) as u16, width: width as u16, ..inside };
        let height = ((2.0 * reviewed.score_for_x() - 1.0) * f64::from(REACH)).round() as i16;
        let is_proven = matches!(reviewed.after, Assessment::Proven { .. });
        let fill = if is_proven { theme.symbol("█", "#") } else { theme.symbol("░", ":") };
        for (level, row) in (-REACH..=REACH).rev().zip(bar.rows()) {
            let (symbol, style) = match level {
                0 if reviewed.number == current => (theme.symbol("━", "="), theme.accent()),
                0 if is_proven => (theme.grid().horizontal, theme.faint()),
                0 => (theme.symbol("·", "."), theme.faint()),
                1.. if level <= height => (fill, theme.player(Player::X)),
                ..0 if level >= height => (fill, theme.player(Player::O)),
                _ => continue,
            };
            canvas.put(Span::styled(symbol.repeat(width), style), row);
        }
        canvas.button(bar, Input::Row(reviewed.number));
    }
    rest
}
