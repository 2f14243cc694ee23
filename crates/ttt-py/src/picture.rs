//! A board as text for a terminal, and as SVG for a notebook.

use ttt_core::{Board, Move, Player};

use crate::names::side;

const CELL: usize = 32;

fn letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

fn status(board: &Board) -> String {
    board.outcome().map_or_else(|| format!("{} to move", board.to_move()), |end| end.to_string())
}

pub(crate) fn text(board: &Board) -> String {
    let (width, height) = (board.rules().width(), board.rules().height());
    let mut text = "  ".to_owned();
    text.extend((0..width).flat_map(|column| [' ', letter(column)]));
    for row in 0..height {
        text += &format!("\n{:2}", row + 1);
        let marks = (0..width).map(|column| board.get(Move::new(column, row)).map_or(".", side));
        text.extend(marks.flat_map(|mark| [" ", mark]));
    }
    format!("{text}\n{}", status(board))
}

pub(crate) fn svg(board: &Board) -> String {
    let rules = board.rules();
    let (width, height) = ((rules.width() + 1) * CELL + 16, (rules.height() + 2) * CELL);
    let middle = |place: usize| (place + 1) * CELL + CELL / 2;
    let label = |x, y, text: String| format!(r#"<text x="{x}" y="{y}" dy="4">{text}</text>"#);
    // It brings its own ground, to be legible in a light notebook and a dark one.
    let mut parts = vec![format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" aria-label="{board}" font-family="sans-serif" font-size="13" text-anchor="middle" fill="#555"><rect width="100%" height="100%" rx="8" fill="#f6f4ef"/>"##
    )];
    parts.extend((0..rules.width()).map(|at| label(middle(at), 20, letter(at).to_string())));
    parts.extend((0..rules.height()).map(|at| label(18, middle(at), (at + 1).to_string())));
    parts.push(label((width + 16) / 2, height - CELL / 2, status(board)));
    let winning = board.winning_line();
    for cell in rules.cells() {
        let (x, y) = (middle(cell.column()), middle(cell.row()));
        let fill = match (winning.contains(&cell), board.last_move() == Some(cell)) {
            (true, _) => "#c9ecc9",
            (_, true) => "#fdf0b8",
            _ => "#fff",
        };
        let (left, top) = (x - CELL / 2, y - CELL / 2);
        parts.push(format!(
            r##"<rect x="{left}" y="{top}" width="{CELL}" height="{CELL}" fill="{fill}" stroke="#c8c4ba"/>"##
        ));
        parts.extend(match board.get(cell) {
            Some(Player::X) => Some(format!(
                r##"<path d="M{x} {y}m-8-8l16 16m0-16l-16 16" stroke="#c8402f" stroke-width="3" stroke-linecap="round"/>"##
            )),
            Some(Player::O) => Some(format!(
                r##"<circle cx="{x}" cy="{y}" r="9" fill="none" stroke="#2465b8" stroke-width="3"/>"##
            )),
            None => board.foul(cell).map(|_| label(x, y, "#".to_owned())),
        });
    }
    parts.concat() + "</svg>"
}
